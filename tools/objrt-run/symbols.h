/* symbols.h: names code addresses. */
#pragma once

#include <stdint.h>
#include <stdio.h>

/*
 * Prints " FUNCTION at FILE:LINE", as far as they are known, then a line for each function that
 * it was inlined into. Every call must name the same ELF file.
 */
void print_location(FILE *output, const char *elf_path, uint64_t address);
