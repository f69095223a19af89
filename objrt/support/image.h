/* image.h: where the runtime finds the tables that objrt-link added to the image. */
#pragma once

#include <objc/objc.h>
#include <string.h>

#include "support/address.h"

extern const struct objrt_image objrt_image __asm__(IMAGE_SYMBOL)
    __attribute__((visibility("hidden")));
