/* out_of_memory.c: stops a program whose heap is full. An exception would need memory itself. */
#include "memory.h"

#include <stdio.h>

void objrt_out_of_memory_for(const char *what, size_t size)
{
    char message[256];
    (void)snprintf(
        message, sizeof message,
        "out of memory: the heap has no %lu bytes for %.100s; give objrt_port_alloc more "
        "RAM",
        (unsigned long)size, what);
    objrt_port_fatal(message);
}
