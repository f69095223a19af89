/*
 * rng200_model.c: runs the Pi's driver against a model of the generator, which QEMU lacks.
 *
 * The model prints each write, and its words are 1, 4, 9 and so on. STATE is how it starts.
 */
#include <assert.h>
#include <stdio.h>

#include "boot/boot.h"

enum state { OFF, RUNNING, FAILS_ONCE, FAILS_ALWAYS, SILENT, STUCK };

#ifndef STATE
#define STATE OFF
#endif

enum { WARM_UP_POLLS = 5, WORDS_BEFORE_FAILURE = 3, NIST_FAILURE = 1 << 5 };

static const enum state state = STATE;
static uint32_t control = state == OFF ? 0 : 0x7FFF, status;
static unsigned polls, words;
static bool has_word;

static uint32_t model_read(uintptr_t address)
{
    switch (address) {
    case 0xFE104000:
        return control;
    case 0xFE10400C:
        return control && ++polls > WARM_UP_POLLS ? 0x40001 : 0;
    case 0xFE104018:
        return state == FAILS_ALWAYS ? 1U << 31 : status;
    case 0xFE104024:
        has_word = state != SILENT && polls % 3;
        return 2 << 8 | has_word;
    default:
        assert(address == 0xFE104020 && has_word && polls > WARM_UP_POLLS && !status);
        has_word = false;
        if (++words == WORDS_BEFORE_FAILURE && state == FAILS_ONCE)
            status = NIST_FAILURE;
        return state == STUCK ? 7 : words * words;
    }
}

static void model_write(uintptr_t address, uint32_t value)
{
    if (state != FAILS_ALWAYS)
        printf("%lx=%x ", address - 0xFE104000, value);
    if (address == 0xFE104000)
        control = value, polls = 0;
    if (address == 0xFE104018)
        status &= ~value;
}

#define mmio_read model_read
#define mmio_write model_write
#define boot_device_answers(address) true
#include "board/rpi4/rng200.c" /* NOLINT(bugprone-suspicious-include) */
