/*
 * profile.c: saves clang's coverage counters, as Debian has no arm64 build of its profile library.
 *
 * Every process that ends or aborts adds its counts to the one raw profile that PROFILE names.
 */
#include <fcntl.h>
#include <signal.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

/* LLVM's raw profile, version 10. */
enum { VERSION = 10, RECORD_SIZE = 64, LAST_VALUE_KIND = 2 };
struct header {
    uint64_t magic, version, binary_ids_size, records, padding_before_counters, counters;
    uint64_t padding_after_counters, bitmap_size, padding_after_bitmap, names_size;
    uint64_t counters_delta, bitmap_delta, names_delta, tables, table_names_size, last_value_kind;
};

extern char __start___llvm_prf_data[], __stop___llvm_prf_data[];
extern char __start___llvm_prf_names[], __stop___llvm_prf_names[];
extern uint64_t __start___llvm_prf_cnts[], __stop___llvm_prf_cnts[];

static uint64_t *saved;

__attribute__((destructor)) static void save(void)
{
    for (ptrdiff_t i = 0; i < __stop___llvm_prf_cnts - __start___llvm_prf_cnts; i++)
        saved[i] += __start___llvm_prf_cnts[i];
}

static void save_and_stop(int signal_number)
{
    save();
    _exit(128 + signal_number);
}

__attribute__((constructor)) static void open_profile(void)
{
    size_t data_size = (size_t)(__stop___llvm_prf_data - __start___llvm_prf_data);
    struct header header = {
        .magic = 0xff6c70726f667281,
        .version = VERSION,
        .records = data_size / RECORD_SIZE,
        .counters = (size_t)(__stop___llvm_prf_cnts - __start___llvm_prf_cnts),
        .names_size = (size_t)(__stop___llvm_prf_names - __start___llvm_prf_names),
        .counters_delta = (uintptr_t)__start___llvm_prf_cnts - (uintptr_t)__start___llvm_prf_data,
        .last_value_kind = LAST_VALUE_KIND};
    size_t size = sizeof header + data_size + header.counters * sizeof *saved +
                  __builtin_align_up(header.names_size, sizeof *saved);
    const char *path = getenv("PROFILE");
    int file = path ? open(path, O_RDWR | O_CREAT, 0600) : -1;
    if (file < 0 || ftruncate(file, (off_t)size) != 0)
        abort();
    char *profile = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    if (profile == MAP_FAILED)
        abort();
    memcpy(profile, &header, sizeof header);
    memcpy(profile + sizeof header, __start___llvm_prf_data, data_size);
    saved = (uint64_t *)(profile + sizeof header + data_size);
    memcpy(saved + header.counters, __start___llvm_prf_names, header.names_size);
    signal(SIGABRT, save_and_stop);
}
