/* property_attributes.c: fuzzes the two readers of attribute strings, which must agree. */
#include "fuzz_input.h"

#include <assert.h>
#include <objc/runtime.h>

/* Here a property is its own attribute string. */
const char *property_getAttributes(objc_property_t property) { return (const char *)property; }

static void check_lookup(objc_property_t property, const objc_property_attribute_t *list,
                         const char *name)
{
    while (strcmp(list->name, name) != 0)
        list++;
    char *value = property_copyAttributeValue(property, name);
    assert(*name ? strcmp(value, list->value) == 0 : !value);
    free(value);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = copy_as_string(data, size);
    objc_property_t property = (objc_property_t)text;
    unsigned count;
    objc_property_attribute_t *list = property_copyAttributeList(property, &count);
    assert((list != NULL) == (text[strspn(text, ",")] != '\0'));
    assert(list ? !list[count].name && !list[count].value : count == 0);
    for (unsigned i = 0; i < count; i++)
        assert(strstr(text, list[i].name) && strstr(text, list[i].value));
    if (count) {
        check_lookup(property, list, list[count / 2].name);
        check_lookup(property, list, list[count - 1].name);
    }
    assert(!property_copyAttributeValue(property, "no,name"));
    free(list);
    free(text);
    return 0;
}
