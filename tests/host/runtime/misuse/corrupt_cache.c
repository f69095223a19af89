/* corrupt_cache.c: fills every bucket of a cache with junk, as a stray memset would. */
#include <objc/message.h>
#include <string.h>

#include "dispatch/cache.h"

int main(void)
{
    id (*send)(Class, SEL) = (id(*)(Class, SEL))objc_msgSend;
    Class cls = objc_getClass("NSObject");
    for (int i = 0; i < 2; i++)
        send(cls, sel_registerName("self"));
    cache_t cache = object_getClass((id)cls)->cache;
    memset(AT(bucket_t, (addr32_t)cache), 0x55, ((cache >> 32) + 1) * sizeof(bucket_t));
    send(cls, sel_registerName("class"));
}
