/* files.c: file calls fail with a reason. With SUPPLIED, the program brings one file of its own. */
#include <errno.h>
#include <fcntl.h>
#include <objrt/selftest.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef SUPPLIED
enum { THE_FILE = 3 };
typedef __typeof__(read(0, NULL, 0)) byte_count;

static char name[16] = "old";
static const char *unread = "contents";

static int find(const char *path)
{
    if (strcmp(path, name) == 0)
        return THE_FILE;
    errno = EACCES;
    return -1;
}

int open(const char *path, int flags, ...)
{
    (void)flags;
    return find(path);
}

int rename(const char *path, const char *new_path)
{
    if (find(path) < 0)
        return -1;
    strlcpy(name, new_path, sizeof name);
    return 0;
}

int unlink(const char *path) { return rename(path, ""); }

byte_count read(int file, void *bytes, size_t size)
{
    if (file != THE_FILE || size == 0 || !*unread)
        return 0;
    *(char *)bytes = *unread++;
    return 1;
}

int close(int file) { return file == THE_FILE ? 0 : -1; }

TEST(the_library_uses_the_calls_that_a_program_supplies)
{
    char line[16];
    CHECK_EQ(rename("old", "new"), 0);
    CHECK(remove("old") == -1 && errno == EACCES);
    FILE *stream = fopen("new", "r");
    if (!CHECK(stream))
        return;
    CHECK_EQ(fileno(stream), THE_FILE);
    CHECK_STR(fgets(line, sizeof line, stream), "contents");
    CHECK_EQ(fclose(stream), 0);
    CHECK_EQ(remove("new"), 0);
    CHECK_STR(name, "");
}
#else
#define CHECK_FAILS(failed, reason) \
    do { \
        errno = 0; \
        CHECK(failed); \
        CHECK_EQ(errno, reason); \
    } while (0)

// NOLINTBEGIN(clang-analyzer-unix.Stream)
TEST(no_file_exists_and_none_can_be_made)
{
    char path[8];
    CHECK_FAILS(!fopen("a", "r"), ENOENT);
    CHECK_FAILS(!fopen("a", "w"), EROFS);
    CHECK_FAILS(!tmpfile(), EROFS);
    CHECK_FAILS(mkdir("a", 0777) == -1, EROFS);
    CHECK_FAILS(remove("a") == -1, ENOENT);
    CHECK_FAILS(rename("a", "b") == -1, ENOENT);
    CHECK_FAILS(link("a", "b") == -1, ENOENT);
    CHECK_FAILS(stat("a", &(struct stat){0}) == -1, ENOENT);
    CHECK_FAILS(access("a", R_OK) == -1, ENOENT);
    CHECK_FAILS(chmod("a", 0) == -1, ENOENT);
    CHECK_FAILS(chdir("a") == -1, ENOENT);
    CHECK_FAILS(rmdir("a") == -1, ENOENT);
    CHECK_FAILS(truncate("a", 0) == -1, ENOENT);
    CHECK_FAILS(!getcwd(path, sizeof path), ENOENT);
}
// NOLINTEND(clang-analyzer-unix.Stream)

TEST(only_the_console_is_open)
{
    CHECK_FAILS(fsync(STDOUT_FILENO) == -1, EINVAL);
    CHECK_FAILS(dup(STDOUT_FILENO) == -1, EMFILE);
    CHECK_FAILS(ftruncate(7, 0) == -1, EBADF);
    CHECK_FAILS(fcntl(7, F_GETFL) == -1, EBADF);
}
#endif
