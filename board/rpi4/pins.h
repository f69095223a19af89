/* pins.h: the BCM2711's GPIO block. Callers check pin numbers and serialize the two setters. */
#ifndef BOARD_RPI4_PINS_H
#define BOARD_RPI4_PINS_H

#include <stdbool.h>

/* The hardware's codes. */
enum { PIN_INPUT = 0, PIN_OUTPUT = 1, PIN_ALT0 = 4 };
enum { PIN_PULL_NONE = 0, PIN_PULL_UP = 1 };

void pin_set_function(unsigned pin, unsigned function);
void pin_set_pull(unsigned pin, unsigned pull);
void pin_write(unsigned pin, bool high);
bool pin_read(unsigned pin);

#endif
