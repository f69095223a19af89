/* property_list.m: indents, quotes and nests the elements of a description. */
#include "property_list.h"

#include <stdio.h>

/* A collection that holds itself would otherwise run out of stack. */
enum { MAX_LEVEL = 64 };

NSString *objrt_create_property_list(id<ObjrtPropertyList> collection)
{
    SCOPED_BUFFER(buffer);
    [collection objrt_appendPropertyList:&buffer level:0];
    return objrt_string_create(text_of_buffer(&buffer));
}

void objrt_append_indent(struct buffer *buffer, unsigned level)
{
    objrt_buffer_append_spaces(buffer, (size_t)4 * level);
}

static BOOL needs_quotes(struct text text)
{
    for (size_t i = 0; i < text.size; i++) {
        unsigned byte = (unsigned char)text.bytes[i];
        if (!is_digit(byte) && (byte | ('a' - 'A')) - 'a' >= 26)
            return YES;
    }
    return text.size == 0;
}

static void append_quoted(struct buffer *buffer, struct text text)
{
    static const char escaped[] = "\"\\\n\t\r";
    static const char letters[] = "\"\\ntr";
    objrt_buffer_append_string(buffer, "\"");
    struct unit_reader reader = {text, 0};
    for (int32_t unit; (unit = read_unit(&reader)) != NO_MORE_UNITS;) {
        char form[sizeof "\\U0000"] = {(char)unit};
        const char *escape = unit < 0x80 ? memchr(escaped, unit, sizeof escaped - 1) : NULL;
        if (escape)
            (void)snprintf(form, sizeof form, "\\%c", letters[escape - escaped]);
        else if (unit < ' ' || unit > '~')
            (void)snprintf(form, sizeof form, "\\U%04x", (unichar)unit);
        objrt_buffer_append_string(buffer, form);
    }
    objrt_buffer_append_string(buffer, "\"");
}

/* Not inlined, so that its buffer is not on the stack once for each level. */
__attribute__((noinline)) static void append_leaf(struct buffer *buffer, id object)
{
    SCOPED_BUFFER(description);
    objrt_append_description(&description, object);
    if (needs_quotes(text_of_buffer(&description)))
        append_quoted(buffer, text_of_buffer(&description));
    else
        objrt_text_append(buffer, text_of_buffer(&description));
}

void objrt_append_element(struct buffer *buffer, id object, unsigned level)
{
    if (!class_respondsToSelector(object_getClass(object), @selector(objrt_appendPropertyList:
                                                                                        level:))) {
        append_leaf(buffer, object);
        return;
    }
    if (level + 1 >= MAX_LEVEL)
        objrt_raise("NSInvalidArgumentException",
                    "cannot describe collections nested more than %d deep; does one hold itself?",
                    MAX_LEVEL);
    [object objrt_appendPropertyList:buffer level:level + 1];
}
