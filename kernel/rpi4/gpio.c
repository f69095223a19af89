/* gpio.c: makes the Pi's pins safe to use from any core. */
#include <kernel/kernel.h>
#include <kernel/rpi4.h>

#include "board/rpi4/pins.h"
#include "kernel/cpu/spinlock.h"

/* Several pins share each configuration register. */
static struct spinlock configuration_lock;

static unsigned checked(unsigned pin)
{
    if (pin >= GPIO_COUNT)
        kernel_panic("no such GPIO pin: they run from 0 to 57");
    return pin;
}

static void configure(void (*set)(unsigned, unsigned), unsigned pin, unsigned value)
{
    uintptr_t state = spinlock_acquire(&configuration_lock);
    set(pin, value);
    spinlock_release(&configuration_lock, state);
}

void gpio_set_function(unsigned pin, enum gpio_function function)
{
    if ((unsigned)function > GPIO_ALT3)
        kernel_panic("gpio_set_function: no such function");
    configure(pin_set_function, checked(pin), function);
}

void gpio_set_pull(unsigned pin, enum gpio_pull pull)
{
    if ((unsigned)pull > GPIO_PULL_DOWN)
        kernel_panic("gpio_set_pull: no such pull");
    configure(pin_set_pull, checked(pin), pull);
}

void gpio_write(unsigned pin, bool high) { pin_write(checked(pin), high); }

bool gpio_read(unsigned pin) { return pin_read(checked(pin)); }
