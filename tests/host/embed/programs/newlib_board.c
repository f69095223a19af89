/* newlib_board.c: the least that newlib needs from QEMU's virt, for the u-boot host's layout. */
#include <stdint.h>
#include <sys/reent.h>
#include <unistd.h>

#define UART_DATA (*(volatile uint32_t *)0x09000000)
#define PSCI_SYSTEM_OFF 0x84000008

extern char __heap_start[];

struct _reent *__getreent(void) { return _impure_ptr; }

void *_sbrk(ptrdiff_t bytes)
{
    static char *end = __heap_start;
    end += bytes;
    return end - bytes;
}

int _write(int file, const char *bytes, size_t size)
{
    (void)file;
    for (size_t i = 0; i < size; i++)
        UART_DATA = (unsigned char)bytes[i];
    return (int)size;
}

void _exit(int status)
{
    (void)status;
    __asm__ volatile("mov x0, %0; hvc #0" : : "r"((uint64_t)PSCI_SYSTEM_OFF) : "x0");
    __builtin_trap();
}

int fail(void) { return -1; }

#define FAILS __attribute__((alias("fail")))
FAILS int _close(void), _fstat(void), _isatty(void), _lseek(void), _read(void);
FAILS int _kill(void), _getpid(void);
