/* early_input.c: boots only once the UART holds input. Link with --wrap=objrt_board_init. */
#include <stdbool.h>
#include <stdint.h>

#define UART_FLAGS (*(volatile uint32_t *)0xFE201018)

enum { RECEIVE_FULL = 1 << 6 };

void __real_objrt_board_init(void);
bool objrt_board_console_put(uint8_t byte);

void __wrap_objrt_board_init(void)
{
    /* As firmware or the serial loader does. */
    __real_objrt_board_init();
    objrt_board_console_put('\n');
    while (!(UART_FLAGS & RECEIVE_FULL))
        continue;
    __real_objrt_board_init();
}
