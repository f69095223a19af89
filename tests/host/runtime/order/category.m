/* category.m: a category named CATEGORY, in a file that defines no symbol. */
#include "classes.h"

#ifndef CATEGORY
#define CATEGORY Unnamed
#endif
#define QUOTE(name) #name
#define NAME_OF(name) QUOTE(name)

@implementation Base (CATEGORY)
+ (void)load
{
    printf("%s ", NAME_OF(CATEGORY));
}
+ (const char *)winner
{
    return NAME_OF(CATEGORY);
}
@end
