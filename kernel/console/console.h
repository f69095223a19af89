/* console.h: the kernel's own uses of the console. */
#ifndef KERNEL_CONSOLE_H
#define KERNEL_CONSOLE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The most that console_write keeps in one piece. */
enum { CONSOLE_LINE_SIZE = 512 };

/* Like console_write, with a newline in the same piece. */
void console_write_line(const char *text, size_t size);

/* Sends as much of the queue as the UART takes now. Interrupts must be masked. */
void console_resume(void);

/* The next byte of stdin, or -1 from its end on. */
int console_read_text(void);

/* Releases the console if the calling core faulted while holding it. */
void console_let_go(void);

/*
 * Takes the console for good and sends what was queued. Other writers then wait for ever.
 * Interrupts must be masked. Returns even if the lock's holder never lets go.
 */
void console_seize(void);

/* These go straight to the UART: only for a core that has seized the console, or runs alone. */
void console_put(char byte);
void console_put_text(const char *text);
void console_put_decimal(unsigned value);
void console_put_hex(uint64_t value, unsigned digits);

/* Ends the current line, unless it is empty. */
void console_put_line_break(void);

#endif
