/* devices.h: where the Pi's own devices are. */
#pragma once

#include "board/rpi4/mailbox.h"
#include "board/rpi4/pins.h"
#include "board/rpi4/power.h"
#include "board/rpi4/rng200.h"

static const struct mailbox rpi4_mailbox = {.base = 0xFE00B880};
static const struct power rpi4_power = {.base = 0xFE100000};
static const struct rng200 rpi4_rng = {.base = 0xFE104000};
static const struct pins rpi4_pins = {.base = 0xFE200000};
