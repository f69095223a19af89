/*
 * stubs.c: what every ARC function with a cleanup names, without the unwinder behind it.
 *
 * Nothing here can run unless something throws, and whatever throws links the real ones.
 */
#include "exceptions/exception.h"
#include "support/fatal.h"

IF_LINKED _Unwind_Reason_Code objrt_personality(PERSONALITY_PARAMETERS);

_Unwind_Reason_Code __objc_personality_v0(PERSONALITY_PARAMETERS)
{
    return objrt_personality(version, actions, exception_class, header, frame);
}

/* C with cleanups names this one, which ours can stand in for. */
__attribute__((weak, alias("__objc_personality_v0")))
_Unwind_Reason_Code __gcc_personality_v0(PERSONALITY_PARAMETERS);

__attribute__((weak)) void _Unwind_Resume(struct _Unwind_Exception *header)
{
    objrt_fatal("resumed exception %p with no unwinder linked", (void *)header);
}
