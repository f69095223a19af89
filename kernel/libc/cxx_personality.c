/*
 * cxx_personality.c: lets Objective-C++ link with no C++ library.
 *
 * clang names C++'s personality routine in a file that has cleanups but no @catch. With C++'s own
 * exceptions off, C's routine does the same job. It has a file to itself, so that it is not linked
 * if the program's C++ library defines it.
 */
#include <unwind.h>

_Unwind_Reason_Code __gcc_personality_v0(int version, _Unwind_Action actions,
                                         _Unwind_Exception_Class exception_class,
                                         struct _Unwind_Exception *header,
                                         struct _Unwind_Context *frame);

_Unwind_Reason_Code __gxx_personality_v0(int version, _Unwind_Action actions,
                                         _Unwind_Exception_Class exception_class,
                                         struct _Unwind_Exception *header,
                                         struct _Unwind_Context *frame)
{
    return __gcc_personality_v0(version, actions, exception_class, header, frame);
}
