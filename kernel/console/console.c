/*
 * console.c: shares the UART between cores and handlers.
 *
 * A writer queues its bytes in one step, then feeds the queue to the UART a burst at a time,
 * waiting with interrupts unmasked. A writer that cannot unmask them leaves the rest to the alarm.
 */
#include "kernel/console/console.h"

#include <kernel/kernel.h>
#include <string.h>

#include "board/board.h"
#include "kernel/cpu/spinlock.h"
#include "kernel/time/alarm.h"

enum { QUEUE_SIZE = 4096, BURST = 16, SEIZE_LIMIT_MS = 1000 };
enum { END_OF_TEXT = 0x04, EAGER_POLLS = 500, NAP_US = 500 };

static struct {
    struct spinlock lock;
    /* The core that is copying a writer's bytes, plus one: a bad pointer faults there. */
    atomic_uint copier;
    /* Guarded by the lock. The counts only grow. */
    uint64_t queued, sent;
    bool return_sent, mid_line;
    char bytes[QUEUE_SIZE];
} output;

static struct {
    struct spinlock lock;
    atomic_bool ended;
} input;

/* A program that listens gets the exact bytes; a person at a terminal needs carriage returns. */
static bool is_terminal(void) { return !boot_launch.token; }

static bool try_put_nolock(char byte)
{
    if (byte == '\n' && is_terminal() && !output.return_sent) {
        if (!board_console_put('\r'))
            return false;
        output.return_sent = true;
    }
    if (!board_console_put((uint8_t)byte))
        return false;
    output.return_sent = false;
    output.mid_line = byte != '\n';
    return true;
}

/* Returns false if the UART is full. */
static bool send_burst_nolock(void)
{
    for (unsigned i = 0; i < BURST && output.sent < output.queued; i++) {
        if (!try_put_nolock(output.bytes[output.sent % QUEUE_SIZE]))
            return false;
        output.sent++;
    }
    return true;
}

static void queue_nolock(const char *bytes, size_t size)
{
    size_t start = output.queued % QUEUE_SIZE;
    size_t before_wrap = size < QUEUE_SIZE - start ? size : QUEUE_SIZE - start;
    atomic_store_explicit(&output.copier, boot_cpu_index() + 1, memory_order_relaxed);
    atomic_signal_fence(memory_order_seq_cst);
    memcpy(&output.bytes[start], bytes, before_wrap);
    memcpy(output.bytes, bytes + before_wrap, size - before_wrap);
    atomic_store_explicit(&output.copier, 0, memory_order_release);
    output.queued += size;
}

/* Returns how far the queue must be sent for these bytes to be out. */
static uint64_t queue(const char *bytes, size_t size, bool add_newline)
{
    for (;; relax()) {
        uintptr_t state = spinlock_acquire(&output.lock);
        bool fits = output.queued - output.sent + size + add_newline <= QUEUE_SIZE;
        if (fits) {
            queue_nolock(bytes, size);
            if (add_newline)
                queue_nolock("\n", 1);
        } else {
            send_burst_nolock();
        }
        uint64_t end = output.queued;
        spinlock_release(&output.lock, state);
        if (fits)
            return end;
    }
}

static void send_until(uint64_t end)
{
    for (;;) {
        uintptr_t state = spinlock_acquire(&output.lock);
        bool full = !send_burst_nolock();
        bool done = output.sent >= end || output.sent == output.queued;
        spinlock_release(&output.lock, state);
        if (done)
            return;
        if (full && (irq_state() & IRQ_STATE_MASKED))
            break;
        if (full)
            relax();
    }
    alarm_set(UINT64_MAX);
}

void console_resume(void) { send_until(UINT64_MAX); }

static void write_pieces(const char *bytes, size_t size, bool add_newline)
{
    for (; size > CONSOLE_LINE_SIZE; bytes += CONSOLE_LINE_SIZE, size -= CONSOLE_LINE_SIZE)
        queue(bytes, CONSOLE_LINE_SIZE, false);
    send_until(queue(bytes, size, add_newline));
}

void console_write(const void *bytes, size_t size)
{
    if (size)
        write_pieces(bytes, size, false);
}

void console_write_line(const char *text, size_t size) { write_pieces(text, size, true); }

int console_poll(void)
{
    uintptr_t state = spinlock_acquire(&input.lock);
    int byte = board_console_get();
    spinlock_release(&input.lock, state);
    return byte;
}

int console_read(void)
{
    int byte;
    /* Keep up with a stream, but nap through a silence: for less time than fills the FIFO. */
    for (uint64_t polls = 0; (byte = console_poll()) < 0; polls++)
        delay_us(polls < EAGER_POLLS ? 1 : NAP_US);
    return byte;
}

int console_read_text(void)
{
    int byte = input.ended ? END_OF_TEXT : console_read();
    if (byte == END_OF_TEXT) {
        input.ended = true;
        return -1;
    }
    return byte == '\r' && is_terminal() ? '\n' : byte;
}

void console_let_go(void)
{
    if (output.copier == boot_cpu_index() + 1) {
        output.copier = 0;
        spinlock_release(&output.lock, irq_mask());
    }
}

void console_seize(void)
{
    uint64_t deadline = deadline_in_ms(SEIZE_LIMIT_MS);
    while (!spinlock_seize(&output.lock) && !deadline_passed(deadline))
        continue;
    /* Bounded, in case what went wrong also overwrote the counts. */
    for (unsigned i = 0; i < QUEUE_SIZE && output.sent < output.queued; i++)
        console_put(output.bytes[output.sent++ % QUEUE_SIZE]);
}

void console_put(char byte)
{
    while (!try_put_nolock(byte))
        relax();
}

void console_put_text(const char *text)
{
    while (*text)
        console_put(*text++);
}

void console_put_decimal(unsigned value)
{
    unsigned place = 1;
    while (value / place >= 10)
        place *= 10;
    for (; place; place /= 10)
        console_put((char)('0' + value / place % 10));
}

void console_put_hex(uint64_t value, unsigned digits)
{
    while (digits--)
        console_put("0123456789abcdef"[(value >> 4 * digits) % 16]);
}

void console_put_line_break(void)
{
    if (output.mid_line)
        console_put('\n');
}
