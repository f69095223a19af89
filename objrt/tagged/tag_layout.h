/* tag_layout.h: where the messenger finds the tag; <objrt/tagged.h> reads the same bits. */
#pragma once

#define TAG_BITS 3
#define TAG_EXTENDED 7 /* in the low bits: the tag is TAG_FIRST_EXTENDED plus the field below */
#define TAG_FIRST_EXTENDED 8
#define TAG_EXTENDED_SHIFT 55
#define TAG_EXTENDED_BITS 8
#define TAG_CLASS_SIZE_LOG2 2
