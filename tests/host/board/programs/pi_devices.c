/* pi_devices.c: uses the Pi's pins and watchdog, as its argument says. */
#include <assert.h>
#include <kernel/kernel.h>
#include <kernel/rpi4.h>
#include <string.h>

#define GPIO_FUNCTIONS ((volatile uint32_t *)0xFE200000)
#define GPIO_PULLS ((volatile uint32_t *)0xFE2000E4)

static void use_pins(void)
{
    gpio_set_function(20, GPIO_ALT5);
    gpio_set_function(21, GPIO_ALT3);
    gpio_set_function(29, GPIO_ALT0);
    gpio_set_function(21, GPIO_OUTPUT);
    assert(GPIO_FUNCTIONS[2] == (2 | 1 << 3 | 4 << 27));

    uint32_t others = GPIO_PULLS[1] >> 4;
    gpio_set_pull(16, GPIO_PULL_UP);
    gpio_set_pull(17, GPIO_PULL_DOWN);
    assert(GPIO_PULLS[1] == (others << 4 | 2 << 2 | 1));

    gpio_write(21, true);
    gpio_write(GPIO_ACT_LED, false);
    assert(gpio_read(21) && !gpio_read(GPIO_ACT_LED));
    gpio_write(21, false);
    gpio_write(GPIO_ACT_LED, true);
    assert(!gpio_read(21) && gpio_read(GPIO_ACT_LED));
}

int main(int argc, char **argv)
{
    const char *task = argc > 1 ? argv[1] : "";
    if (strcmp(task, "pins") == 0) {
        use_pins();
    } else if (strcmp(task, "bad pin") == 0) {
        gpio_write(GPIO_COUNT, true);
    } else if (strcmp(task, "bad watchdog") == 0) {
        watchdog_feed(WATCHDOG_MAX_MS + 1);
    } else {
        watchdog_stop();
        watchdog_feed(2000);
        for (;;)
            interrupt_wait();
    }
    return 0;
}
