/* pl011_console.c: board.h's console, for a board whose console is a PL011. */
#include "board/board.h"
#include "board/drivers/pl011.h"

bool board_console_put(uint8_t byte) { return pl011_put(&board_console_uart, byte); }

int board_console_get(void) { return pl011_get(&board_console_uart); }

void board_console_drain(void) { pl011_drain(&board_console_uart); }
