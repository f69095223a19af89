/* alarm.h: the kernel's own timer on each core, apart from the one that programs use. */
#pragma once

#include <stdint.h>

#include "arm64/private_name.h"

/*
 * Interrupts the calling core after `ticks`, or after a millisecond if that is sooner. The
 * interrupt ends a wfi, sends queued console output and continues an ordering request. Interrupts
 * must be masked.
 */
void alarm_set(uint64_t ticks) PRIVATE_NAME(alarm_set);
