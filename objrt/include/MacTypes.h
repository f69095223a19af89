/* MacTypes.h: Apple's names for the scalar types, which come with Foundation. */
#ifndef OBJRT_MACTYPES_H
#define OBJRT_MACTYPES_H

#include <stdint.h>

typedef uint8_t UInt8, Byte, Boolean;
typedef int8_t SInt8;
typedef uint16_t UInt16;
typedef int16_t SInt16;
typedef uint32_t UInt32;
typedef int32_t SInt32;
typedef unsigned long long UInt64;
typedef long long SInt64;
typedef float Float32;
typedef double Float64;

#ifndef TRUE
#define TRUE 1
#endif
#ifndef FALSE
#define FALSE 0
#endif

#endif
