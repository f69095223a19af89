/*
 * mailbox.h: asks the VideoCore firmware questions.
 *
 * Only one core at a time may ask. The question is built on the caller's stack, which must be in
 * the first GiB and mapped at its physical address, as every core's stacks are.
 */
#pragma once

#include <stdint.h>

#include "arm64/private_name.h"

struct mailbox {
    uintptr_t base;
};

/* Each returns 0 if the firmware does not answer. */
uint32_t mailbox_uart_clock_hz(const struct mailbox *mailbox) PRIVATE_NAME(mailbox_uart_clock_hz);
uintptr_t mailbox_ram_end(const struct mailbox *mailbox) PRIVATE_NAME(mailbox_ram_end);
