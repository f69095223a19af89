/* objects.c: `objects LIVE N` replaces one of LIVE objects N times, at random and in many sizes. */
#include <objrt/objrt.h>
#include <stdlib.h>

static id objects[10000];

int main(int argc, char **argv)
{
    size_t live = argc == 3 ? strtoul(argv[1], NULL, 10) : 0;
    if (live == 0 || live > sizeof objects / sizeof *objects)
        return 2;
    uint32_t random = 1;
    for (long left = atol(argv[2]); left > 0; left--) {
        random = random * 1664525 + 1013904223;
        id *place = &objects[(random >> 8) % live];
        objc_release(*place);
        *place = class_createInstance(OBJRT_CLASS(NSObject), random >> 25);
    }
    return 0;
}
