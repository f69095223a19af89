/* sdk.h: finds the SDK's files, and reads what they say of a board. */
#pragma once

#include <limits.h>

/* `file` is relative to the SDK that holds this program. */
void find_in_sdk(char path[PATH_MAX], const char *file);

/*
 * Returns a setting from the board's board.mk, such as "qemu", as a string to free. It is empty if
 * the board does not set it. Exits if the SDK has no such board.
 */
char *board_setting(const char *board, const char *name);
