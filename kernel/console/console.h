/* console.h: the kernel's own uses of the console. */
#ifndef KERNEL_CONSOLE_CONSOLE_H
#define KERNEL_CONSOLE_CONSOLE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "arm64/private_name.h"

/* The most that console_write keeps in one piece. */
enum { CONSOLE_LINE_SIZE = 512 };

/* Like console_write, with a newline in the same piece. */
void console_write_line(const char *text, size_t size) PRIVATE_NAME(console_write_line);

/* Sends as much of the queue as the UART takes now. Interrupts must be masked. */
void console_resume(void) PRIVATE_NAME(console_resume);

/* The next byte of stdin, or -1 from its end on. */
int console_read_text(void) PRIVATE_NAME(console_read_text);

/* Releases the console if the calling core faulted while holding it. */
void console_unlock_after_fault(void) PRIVATE_NAME(console_unlock_after_fault);

/*
 * Takes the console for good and sends what was queued. Other writers then wait for ever.
 * Interrupts must be masked. Returns even if the lock's holder never lets go.
 */
void console_seize(void) PRIVATE_NAME(console_seize);

#endif
