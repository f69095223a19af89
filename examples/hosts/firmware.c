/* firmware.c: the C side of the firmware. It starts the runtime, then talks to an object. */
#include <objrt/objrt.h>
#include <objrt/port.h>
#include <stdio.h>

#include "mmu.h"

OBJRT_DECLARE_CLASS(Sensor);
OBJRT_MESSAGE(record, "record:", BOOL, int);
OBJRT_MESSAGE(summary, "summary", const char *);

extern char __ram[];
static char arena[64 * 1024];

int main(void)
{
    mmu_enable((uintptr_t)__ram);
    objrt_init(arena, sizeof arena);

    void *pool = objc_autoreleasePoolPush();
    id sensor = OBJRT_SEND(OBJRT_CLASS(Sensor), new);
    int kept = 0;
    for (int reading = 40; reading <= 130; reading += 30)
        kept += OBJRT_SEND(sensor, record, reading);
    printf("EL%u: %s\n", exception_level(), OBJRT_SEND(sensor, summary));
    objc_release(sensor);
    objc_autoreleasePoolPop(pool);
    return kept != 3;
}
