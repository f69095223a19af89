/* gpio.c: makes the Pi's pins safe to use from any core. */
#include <kernel/kernel.h>
#include <kernel/rpi4.h>

#include "arm64/fair_lock.h"
#include "arm64/interrupts.h"
#include "board/rpi4/devices.h"

/* Several pins share each configuration register. */
static objrt_fair_lock configuration_lock;

static unsigned checked(unsigned pin)
{
    if (pin >= GPIO_COUNT)
        kernel_panic("no such GPIO pin: they run from 0 to 57");
    return pin;
}

static void configure(void (*set)(const struct pins *, unsigned, unsigned), unsigned pin,
                      unsigned value)
{
    uintptr_t state = irq_mask();
    struct objrt_fair_waiter waiter = {0};
    while (!objrt_fair_poll(&configuration_lock, &waiter))
        relax();
    set(&rpi4_pins, pin, value);
    objrt_fair_release(&configuration_lock);
    irq_restore(state);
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

void gpio_write(unsigned pin, bool high) { pin_write(&rpi4_pins, checked(pin), high); }

bool gpio_read(unsigned pin) { return pin_read(&rpi4_pins, checked(pin)); }
