/* console.m: echoes its input, prints wide text and logs numbers, then leaves by quick_exit. */
#import <Foundation/Foundation.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <wchar.h>

static void never(void) { (void)fputs("atexit\n", stderr); }
static void last(void) { (void)fputs("last\n", stderr); }
static void added(void) { (void)fputs("added\n", stderr); }

static void first(void)
{
    (void)fputs("first\n", stderr);
    (void)at_quick_exit(added);
}

int main(void)
{
    for (char line[16]; fgets(line, sizeof line, stdin);)
        (void)fprintf(stderr, "<%s>", line);
    (void)setlocale(LC_ALL, "C.UTF-8");
    (void)wprintf(L"%d €\n", 5);
    NSLog(@"%.1f %.17g %.20Lf %s", 0.047, 0.1, 0.1L, @encode(char));
    (void)atexit(never);
    (void)at_quick_exit(last);
    (void)at_quick_exit(first);
    quick_exit(3);
}
