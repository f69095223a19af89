/* wire.h: a frame is a type, a payload and a CRC-8, with FLAG after it and ESCAPE as in HDLC. */
#pragma once

enum { FLAG = 0x7e, ESCAPE = 0x7d, ESCAPED_BIT = 0x20, POLYNOMIAL = 0x07, LONGEST_FRAME = 32 };
enum { TYPE_MOVE = 1, TYPE_STATUS = 2 };
