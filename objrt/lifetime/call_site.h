/* call_site.h: reads the instructions after a call, to learn what becomes of its result. */
#ifndef OBJRT_CALL_SITE_H
#define OBJRT_CALL_SITE_H

#include <stdbool.h>
#include <stdint.h>

enum { INSTRUCTION_BYTES = 4, MOST_INSTRUCTIONS_TO_CLAIM = 8 };

/*
 * Where the claim of the result will return to, or 0 if ARC's marker does not follow the call.
 * Unoptimized code moves the result to the stack and back before the marker.
 */
uintptr_t objrt_claim_after(uintptr_t returns_to);

/* Where the first call after `address` returns to, or 0 if some other branch comes first. */
uintptr_t objrt_next_return_address(uintptr_t address);

/*
 * Whether the caller is seen to return the result, or to store it anywhere but in one of its own
 * variables. It follows one path a short way, and not into calls, so false proves nothing.
 */
bool objrt_caller_keeps_result(uintptr_t returns_to);

#endif
