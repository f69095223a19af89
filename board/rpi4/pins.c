/* pins.c: the registers of the BCM2711's GPIO block. */
#include "board/rpi4/pins.h"

#include "boot/arm64.h"

#define GPIO_BASE 0xFE200000UL

enum { FUNCTION = 0x00, SET = 0x1C, CLEAR = 0x28, LEVEL = 0x34, PULL = 0xE4 };
enum { FUNCTION_BITS = 3, PULL_BITS = 2, REGISTER_BITS = 32 };

static uintptr_t register_for(unsigned pin, unsigned first_register, unsigned bits)
{
    return GPIO_BASE + first_register + sizeof(uint32_t) * (pin / (REGISTER_BITS / bits));
}

static void set_field(unsigned pin, unsigned first_register, unsigned bits, unsigned value)
{
    uintptr_t address = register_for(pin, first_register, bits);
    unsigned shift = pin % (REGISTER_BITS / bits) * bits;
    uint32_t field = ((1U << bits) - 1) << shift;
    mmio_write(address, (mmio_read(address) & ~field) | value << shift);
    dsb();
}

void pin_set_function(unsigned pin, unsigned function)
{
    set_field(pin, FUNCTION, FUNCTION_BITS, function);
}

void pin_set_pull(unsigned pin, unsigned pull) { set_field(pin, PULL, PULL_BITS, pull); }

void pin_write(unsigned pin, bool high)
{
    mmio_write(register_for(pin, high ? SET : CLEAR, 1), 1U << pin % REGISTER_BITS);
}

bool pin_read(unsigned pin)
{
    return mmio_read(register_for(pin, LEVEL, 1)) >> pin % REGISTER_BITS & 1;
}
