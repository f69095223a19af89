/* methods.m: looking at the methods of linked classes. */
#include "../support/support.h"

#pragma clang diagnostic ignored "-Wobjc-protocol-method-implementation"

@interface MethodsBase : NSObject
@end
@implementation MethodsBase
- (long)plain
{
    return 1;
}
- (long)covered
{
    return 2;
}
- (struct two_words)scale:(double)factor text:(const char *)text
{
    return (struct two_words){0, 0};
}
+ (long)onTheClass
{
    return 3;
}
@end

@implementation MethodsBase (Cover)
- (long)covered
{
    return 20;
}
@end

@interface MethodsEmpty : MethodsBase
@end
@implementation MethodsEmpty
@end

TEST(methods_are_found_in_ancestors)
{
    Class base = [MethodsBase class], empty = [MethodsEmpty class];
    Method method = class_getInstanceMethod(base, @selector(plain));
    CHECK_EQ(class_getInstanceMethod(empty, @selector(plain)), method);
    CHECK_EQ(method_getName(method), @selector(plain));
    CHECK_EQ(call_long(method_getImplementation(method), nil, NULL), 1);
    CHECK_EQ(class_getInstanceMethod(base, @selector(onTheClass)), NULL);
    CHECK_EQ(class_getClassMethod(base, @selector(plain)), NULL);

    Method class_method = class_getClassMethod(empty, @selector(onTheClass));
    CHECK(class_method);
    CHECK_EQ(class_getInstanceMethod(metaclass_of(base), @selector(onTheClass)), class_method);
    CHECK_EQ(class_getClassMethod(metaclass_of(base), @selector(onTheClass)), class_method);
    CHECK(class_respondsToSelector(empty, @selector(plain)));
    CHECK(!class_respondsToSelector(empty, @selector(onTheClass)));
    CHECK(class_respondsToSelector(metaclass_of(empty), @selector(onTheClass)));
}

/* The dispatch table may hold a guard or a barrier in front of a method; no caller may see it. */
TEST(methods_have_one_imp_however_it_is_asked_for)
{
    MethodsEmpty *obj = [MethodsEmpty new];
    SEL sel = @selector(covered);
    CHECK_EQ([obj covered], 20);
    IMP imp = method_getImplementation(class_getInstanceMethod([MethodsBase class], sel));
    CHECK_EQ(call_long(imp, obj, NULL), 20);
    CHECK_EQ(class_getMethodImplementation([MethodsEmpty class], sel), imp);
    CHECK_EQ([obj methodForSelector:sel], imp);
    CHECK_EQ([MethodsEmpty instanceMethodForSelector:sel], imp);
}

TEST(methods_listed_include_those_that_a_category_hides)
{
    unsigned count = 0;
    Method *methods = class_copyMethodList([MethodsBase class], &count);
    CHECK_EQ(count, 4);
    CHECK_EQ(methods[count], NULL);
    trace_take();
    for (unsigned i = 0; i < count; i++) {
        if (method_getName(methods[i]) == @selector(covered))
            trace("%ld", call_long(method_getImplementation(methods[i]), nil, NULL));
    }
    CHECK_TRACE("20 2");
    free(methods);

    methods = class_copyMethodList(metaclass_of([MethodsBase class]), NULL);
    CHECK_EQ(method_getName(methods[0]), @selector(onTheClass));
    CHECK_EQ(methods[1], NULL);
    free(methods);

    CHECK_EQ(class_copyMethodList([MethodsEmpty class], &count), NULL);
    CHECK_EQ(count, 0);
}

static void check_and_free(char *text, const char *expected)
{
    CHECK_STR(text, expected);
    free(text);
}

TEST(methods_describe_their_types)
{
    Method method = class_getInstanceMethod([MethodsBase class], @selector(scale:text:));
    CHECK_STR(method_getTypeEncoding(method), "{two_words=qq}32@0:8d16r*24");
    CHECK_EQ(method_getDescription(method)->name, @selector(scale:text:));
    CHECK_STR(method_getDescription(method)->types, method_getTypeEncoding(method));
    CHECK_EQ(method_getNumberOfArguments(method), 4);
    check_and_free(method_copyReturnType(method), "{two_words=qq}");
    check_and_free(method_copyArgumentType(method, 1), ":");
    check_and_free(method_copyArgumentType(method, 3), "r*");
    CHECK_EQ(method_copyArgumentType(method, 4), NULL);

    char type[16];
    method_getReturnType(method, type, sizeof type);
    CHECK_STR(type, "{two_words=qq}");
    method_getArgumentType(method, 2, type, sizeof type);
    CHECK_STR(type, "d");
    method_getArgumentType(method, 4, type, sizeof type);
    CHECK_STR(type, "");
}

TEST(methods_of_nothing)
{
    unsigned count = 1;
    CHECK_EQ(class_copyMethodList(Nil, &count), NULL);
    CHECK_EQ(count, 0);
    CHECK_EQ(class_getInstanceMethod(Nil, @selector(plain)), NULL);
    CHECK_EQ(class_getInstanceMethod([MethodsBase class], NULL), NULL);
    CHECK_EQ(class_getClassMethod(Nil, @selector(plain)), NULL);
    CHECK_EQ(class_getMethodImplementation(Nil, @selector(plain)), NULL);
    CHECK_EQ(class_getMethodImplementation([MethodsBase class], NULL), NULL);
    CHECK(!class_respondsToSelector(Nil, @selector(plain)));
    CHECK(!class_respondsToSelector([MethodsBase class], NULL));
    CHECK_EQ(method_getName(NULL), NULL);
    CHECK_EQ(method_getImplementation(NULL), NULL);
    CHECK_EQ(method_getTypeEncoding(NULL), NULL);
    CHECK_EQ(method_getDescription(NULL), NULL);
    CHECK_EQ(method_getNumberOfArguments(NULL), 0);
    CHECK_EQ(method_copyReturnType(NULL), NULL);
    CHECK_EQ(method_copyArgumentType(NULL, 0), NULL);
}
