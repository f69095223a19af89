/* NSConstantString.m: the class of literals, alone in its file so that a program can replace it. */
#include "string_storage.h"

@implementation NSConstantString
@end
