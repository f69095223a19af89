/* private_name.h: keeps the SDK's own symbols from clashing with a program's. */
#pragma once

/*
 * Follows a declaration, before any attribute. The source goes on using `name`, while the linker
 * and assembly files see objrt_name:
 *
 *     void alarm_set(uint64_t ticks) PRIVATE_NAME(alarm_set);
 */
#define PRIVATE_NAME(name) __asm__("objrt_" #name)
