/*
 * direct.h: console output with no queue and no lock.
 *
 * The caller must be the only writer: it holds the output lock, has called console_seize, or runs
 * before the other cores have started.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "arm64/private_name.h"
#include "boot/boot.h"

/* A launcher such as objrt-run gets the exact bytes. A terminal needs carriage returns. */
static inline bool console_is_terminal(void) { return !boot_launch.token; }

/* Returns false at once if the UART is full. Try again with the same byte. */
bool console_try_put(char byte) PRIVATE_NAME(console_try_put);

/* These wait for room in the UART. */
void console_put(char byte) PRIVATE_NAME(console_put);
void console_put_text(const char *text) PRIVATE_NAME(console_put_text);
void console_put_decimal(unsigned value) PRIVATE_NAME(console_put_decimal);
void console_put_hex(uint64_t value, unsigned digits) PRIVATE_NAME(console_put_hex);

/* Ends the current line, unless it is empty. */
void console_put_line_break(void) PRIVATE_NAME(console_put_line_break);
