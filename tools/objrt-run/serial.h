/* serial.h: boots an image on a board that runs the serial loader. */
#pragma once

#include "image.h"
#include "process.h"

/* Waits up to `patience` seconds for the loader, uploads, and returns the board's console. */
struct channel upload_image(const struct image *image, const char *device, double patience);
