/* planted_bugs_mrc.m: misuse that a sanitizer can find only from inside the runtime's own code. */
#import <objc/NSObject.h>
#include <objrt/objrt.h>
#include <objrt/selftest.h>

TEST_FATAL(planted_use_after_free, "heap-use-after-free")
{
    id object = [NSObject new];
    [object release];
    CHECK(object_getClass(object));
}

TEST_FATAL(planted_misaligned_store, "misaligned address")
{
    static _Alignas(id) char bytes[2 * sizeof(id)];
    objc_storeStrong((id *)(bytes + 1), [NSObject new]);
}
