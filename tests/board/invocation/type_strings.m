/* type_strings.m: what NSGetSizeAndAlignment and NSMethodSignature make of a type string. */
#include "raises.h"

#include <objc/runtime.h>
#include <objrt/types.h>
#include <stdio.h>

#pragma clang diagnostic ignored "-Wencode-type"

typedef float InvVector __attribute__((vector_size(16)));
struct InvPacked {
    char tag;
    int value;
} __attribute__((packed));
struct InvAligned {
    int value;
} __attribute__((aligned(16)));
struct InvBits {
    unsigned ready : 1, count : 7;
};
struct InvHoldsVector {
    InvVector vector;
    int tag;
};
struct InvOnlyVectors {
    InvVector rows[4];
};
struct InvNested {
    char tag;
    union {
        short halves[3];
        long double wide;
    } either;
    struct InvBits *bits;
    float _Complex pair;
};
enum InvWide { InvWideValue = 1LL << 40 };

/* Only the type strings that clang writes for these are used. */
@protocol InvAwkward
@optional
- (void)packed:(struct InvPacked)value;
- (void)aligned:(struct InvAligned)value then:(int)next;
- (void)bits:(struct InvBits)value;
- (void)vector:(InvVector)value;
- (void)number:(int)number vector:(InvVector)value;
- (InvVector)vectorResult;
- (void)holdsVector:(struct InvHoldsVector)value;
- (struct InvOnlyVectors)onlyVectors;
- (void)wide:(enum InvWide)value;
- (void)bits:(struct InvBits *)bits packed:(struct InvPacked *)packed vector:(InvVector *)vector;
- (oneway void)array:(int[100])array in:(in bycopy id)object text:(const char *)text;
@end

@interface InvAwkward : NSObject <InvAwkward>
@end
@implementation InvAwkward
@end

static NSMethodSignature *awkward(SEL selector)
{
    return [InvAwkward instanceMethodSignatureForSelector:selector];
}

static NSMethodSignature *parse(const char *types)
{
    return [NSMethodSignature signatureWithObjCTypes:types];
}

#define CHECK_MEASURES(T) \
    do { \
        NSUInteger size = 0, alignment = 0; \
        CHECK_STR(NSGetSizeAndAlignment(@encode(T), &size, &alignment), ""); \
        CHECK_EQ(size, sizeof(T)); \
        CHECK_EQ(alignment, _Alignof(T)); \
    } while (0)

TEST(types_measure_as_clang_does)
{
    CHECK_MEASURES(BOOL);
    CHECK_MEASURES(long);
    CHECK_MEASURES(_Float16);
    CHECK_MEASURES(unsigned __int128);
    CHECK_MEASURES(long double _Complex);
    CHECK_MEASURES(void (^)(int));
    CHECK_MEASURES(int (*)(void));
    CHECK_MEASURES(short[3][5]);
    CHECK_MEASURES(struct InvNested);
    CHECK_MEASURES(struct InvPacked[3]);
    CHECK_MEASURES(struct InvAligned);
    CHECK_MEASURES(struct InvBits);
    CHECK_MEASURES(struct InvHoldsVector);
    CHECK_MEASURES(struct InvOnlyVectors);
}

TEST(types_measure_one_at_a_time)
{
    NSUInteger size = 0;
    CHECK_STR(NSGetSizeAndAlignment("{?=\"a\"@\"NSString\"\"b\"@\"c\"i}q", &size, NULL), "q");
    CHECK_EQ(size, 24);
    CHECK_STR(NSGetSizeAndAlignment("@?<v@?@?<v@?>>i", NULL, NULL), "i");
    CHECK_STR(NSGetSizeAndAlignment("(either<void (int), a<b>>=id)c", &size, NULL), "c");
    CHECK_EQ(size, 8);
    CHECK_STR(NSGetSizeAndAlignment("l", &size, NULL), "");
    CHECK_EQ(size, 4);
    CHECK_RAISES("bit-field", NSGetSizeAndAlignment("{Undeclared=b1b7}", NULL, NULL));
    const char *none = NULL;
    /* NOLINTNEXTLINE(clang-analyzer-nullability.NullPassedToNonnull): that is the test */
    CHECK_RAISES("NULL", NSGetSizeAndAlignment(none, NULL, NULL));
}

TEST(signature_describes_a_method)
{
    @autoreleasepool {
        NSMethodSignature *signature = awkward(@selector(array:in:text:));
        CHECK_EQ(signature.numberOfArguments, 5);
        CHECK(signature.isOneway);
        CHECK_STR(signature.methodReturnType, "Vv");
        CHECK_EQ(signature.methodReturnLength, 0);
        CHECK_STR([signature getArgumentTypeAtIndex:1], ":");
        CHECK_STR([signature getArgumentTypeAtIndex:2], "[100i]");
        CHECK_STR([signature getArgumentTypeAtIndex:3], "nO@");
        CHECK_STR([signature getArgumentTypeAtIndex:4], "r*");
        CHECK_RAISES("index (5) out of bounds [0, 4]", [signature getArgumentTypeAtIndex:5]);
        CHECK(!parse("{V=ii}@:").isOneway);
        CHECK_EQ(parse("{V=ic}@:").methodReturnLength, 8);
        CHECK(parse("v@:{L=[100q]}").frameLength >= parse("v@:").frameLength + 800);
        CHECK_RAISES("use +signatureWithObjCTypes:", (void)[NSMethodSignature new]);
    }
}

TEST(signatures_compare_by_their_types)
{
    @autoreleasepool {
        CHECK([parse("i20@0:8i16") isEqual:parse("i@:i")]);
        CHECK_EQ(parse("i20@0:8i16").hash, parse("i@:i").hash);
        CHECK(![parse("i@:i") isEqual:parse("i@:I")]);
        CHECK(![parse("i@:i") isEqual:parse("i@:")]);
        CHECK(![parse("i@:i") isEqual:[NSObject new]]);
        CHECK(![parse("i@:i") isEqual:nil]);
    }
}

TEST(signature_takes_weak_references_and_associations)
{
    @autoreleasepool {
        static char key;
        __attribute__((objc_precise_lifetime)) NSMethodSignature *signature = parse("v@:");
        __weak id weak_signature = signature;
        objc_setAssociatedObject(signature, &key, @"note", OBJC_ASSOCIATION_RETAIN);
        CHECK(weak_signature == signature);
        CHECK([objc_getAssociatedObject(signature, &key) isEqual:@"note"]);
        objc_removeAssociatedObjects(signature);
    }
}

/* More than the cache of signatures holds, all from one buffer. */
TEST(signatures_do_not_depend_on_the_callers_string)
{
    char types[32];
    for (unsigned i = 0; i < 400; i++) {
        @autoreleasepool {
            unsigned length = i % 200 + 1;
            snprintf(types, sizeof types, "{S=[%uc]}@:", length);
            NSMethodSignature *signature = parse(types);
            memset(types, 0, sizeof types);
            CHECK_EQ(signature.methodReturnLength, length);
            CHECK_EQ(signature.methodReturnType[0], '{');
        }
    }
}

TEST(signature_refuses_malformed_strings)
{
    @autoreleasepool {
        CHECK_RAISES("NULL", parse(NULL));
        CHECK_RAISES("the string is empty", parse(""));
        CHECK_RAISES("no type has this code, at offset 3 of \"v@:x%s\"", parse("v@:x%s"));
        CHECK_RAISES("ends inside a type", parse("v@:{P=ii"));
        CHECK_RAISES("ends inside a type", parse("v@:^"));
        CHECK_RAISES("ends inside a type", parse("v@:@\"NSString"));
        CHECK_RAISES("ends inside a type", parse("v@:@?<v"));
        CHECK_RAISES("its own bracket", parse("v@:{P=ii)"));
        CHECK_RAISES("not closed by ']'", parse("v@:[2ii]"));
        CHECK_RAISES("no length", parse("v@:[i]"));
        CHECK_RAISES("no width", parse("v@:^{B=b}"));
        CHECK_RAISES("an argument is void", parse("v@:v"));
        CHECK_RAISES("a member is void", parse("v@:{P=iv}"));
        CHECK_RAISES("the result is an array", parse("[2i]@:"));
        CHECK_RAISES("not made of numbers", parse("v@:j@"));
        CHECK_RAISES("a blank", parse("v@: i"));
    }
}

TEST(signature_takes_structs_that_only_a_protocol_names)
{
    @autoreleasepool {
        CHECK_EQ(awkward(@selector(packed:)).numberOfArguments, 3);
        CHECK_EQ(awkward(@selector(aligned:then:)).numberOfArguments, 4);
        CHECK_EQ(awkward(@selector(bits:)).numberOfArguments, 3);
        CHECK_EQ(awkward(@selector(holdsVector:)).numberOfArguments, 3);
        CHECK_EQ(awkward(@selector(onlyVectors)).methodReturnLength, sizeof(struct InvOnlyVectors));
    }
}

TEST(signature_sizes_an_undeclared_struct_by_its_offsets)
{
    @autoreleasepool {
        CHECK_EQ(parse("{Undeclared=ci}21@0:8{Undeclared=ci}16").methodReturnLength, 5);
        CHECK_EQ(parse("v24@0:8{Undeclared=b1b7}16i20").numberOfArguments, 4);
        CHECK_RAISES("if the result is packed", parse("{?=cqcsc}29@0:8{?=cqcsc}16"));
        CHECK_RAISES("if the result is packed", parse("{Around={In=ci}c}21@0:8{In=ci}16"));
    }
}

TEST(signature_refuses_what_it_would_have_to_guess)
{
    @autoreleasepool {
        CHECK_RAISES("over-aligned", parse("v36@0:8{Undeclared=i}16i32"));
        CHECK_RAISES("bit-field", parse("v@:{Undeclared=b1b7}"));
        CHECK_RAISES("bit-field", parse("v32@0:8{Undeclared=b1b7}16"));
        CHECK_RAISES("vector", awkward(@selector(vector:)));
        CHECK_RAISES("vector", awkward(@selector(number:vector:)));
        CHECK_RAISES("vector", awkward(@selector(vectorResult)));
        CHECK_RAISES("vector", parse("v48@0:8{Undeclared=i}16"));
        CHECK_RAISES("vector", parse("{Undeclared=[4]}16@0:8"));
        CHECK_RAISES("wide enum", awkward(@selector(wide:)));
        CHECK_RAISES("opaque", parse("v@:{Hidden}"));
        CHECK_RAISES("opaque", parse("{Hidden=}@:"));
        CHECK_RAISES("unknown type", parse("v@:?"));
        CHECK_RAISES("atomic", parse("v@:A{P=ii}"));
        CHECK_EQ(awkward(@selector(bits:packed:vector:)).numberOfArguments, 5);
    }
}

static NSMethodSignature *parse_nested(size_t depth)
{
    char types[OBJRT_TYPE_MAX_DEPTH + 8] = "v@:";
    memset(types + 3, '^', depth);
    types[3 + depth] = 'i';
    return parse(types);
}

TEST(signature_limits_are_exact)
{
    @autoreleasepool {
        CHECK_EQ(parse_nested(OBJRT_TYPE_MAX_DEPTH).numberOfArguments, 3);
        CHECK_RAISES("more than 64 deep", parse_nested(OBJRT_TYPE_MAX_DEPTH + 1));
        CHECK_EQ(parse("{B=[32768c]}@:").methodReturnLength, OBJRT_SIGNATURE_MAX_BYTES);
        CHECK_RAISES("larger than 32 KiB", parse("{B=[32769c]}@:"));
        CHECK_RAISES("larger than 32 KiB", parse("{B=[20000c]}@:{B=[20000c]}"));
        CHECK_RAISES("larger than 32 KiB", parse("v@:{B=[65560c]}"));
        NSUInteger size = 0;
        NSGetSizeAndAlignment("[1073741824c]", &size, NULL);
        CHECK_EQ(size, OBJRT_TYPE_MAX_SIZE);
        CHECK_RAISES("larger than 1 GiB", NSGetSizeAndAlignment("[1073741825c]", NULL, NULL));
        CHECK_RAISES("larger than 1 GiB", parse("v@:{B=[18446744073709551617q]}"));
    }
}
