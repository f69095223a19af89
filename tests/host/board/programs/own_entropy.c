/* own_entropy.c: a program's own getentropy, whose bytes count up from 0. */
#include <unistd.h>

int getentropy(void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        ((unsigned char *)bytes)[i] = (unsigned char)i;
    return 0;
}
