/* main.m: shows that every +load comes before constructors and main. */
#include "classes.h"

__attribute__((constructor)) static void construct(void) { printf("constructor "); }

int main(void) { printf("main(%s)\n", [Base winner]); }
