/* strings_on_host.c: type and attribute strings that clang's C front end never writes. */
#include <assert.h>
#include <objc/runtime.h>
#include <objrt/types.h>
#include <stdlib.h>
#include <string.h>

/* Here a method or a property is its own string. */
const char *method_getTypeEncoding(Method method) { return (const char *)method; }
const char *property_getAttributes(objc_property_t property) { return (const char *)property; }

static bool is_copy_of(char *copy, const char *expected)
{
    bool equal = copy && strcmp(copy, expected) == 0;
    free(copy);
    return equal;
}

static bool has_attribute(const char *attributes, const char *name, const char *value)
{
    return is_copy_of(property_copyAttributeValue((objc_property_t)attributes, name), value);
}

static const char *refusal(const char *types)
{
    size_t size = objrt_signature_size(types);
    struct objrt_signature *signature = malloc(size);
    struct objrt_type_error error = {"", 0};
    objrt_signature_parse(types, signature, size, &error);
    free(signature);
    return error.cause;
}

int main(void)
{
    assert(has_attribute("T{pair<int, int>=ii},N", "T", "{pair<int, int>=ii}"));
    assert(has_attribute("T{broken,N", "N", ""));
    assert(has_attribute("Ti,\"units\"volts,R", "units", "volts"));
    assert(!has_attribute("Ti,\"units\"volts,R", "u", "nits\"volts"));

    assert(method_getNumberOfArguments((Method) "") == 0);
    assert(is_copy_of(method_copyReturnType((Method) ""), ""));
    assert(method_getNumberOfArguments((Method) "v@:i{unclosed=i") == 3);
    assert(is_copy_of(method_copyArgumentType((Method) "16@0:8", 1), ":"));

    assert(!*refusal("{Mixed=fi}@:{Five=fffff}^d"));
#ifdef OBJRT_NO_SIMD
    assert(strstr(refusal("v@:f"), "floating-point"));
    assert(strstr(refusal("{Point=dd}@:"), "floating-point"));
#else
    assert(!*refusal("{Point=dd}@:f"));
#endif
    return 0;
}
