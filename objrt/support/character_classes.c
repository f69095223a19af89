/*
 * character_classes.c: the table behind isspace and its relatives in picolibc's <ctype.h>.
 *
 * That header reads it wherever plain char is signed, as in Objective-C. A host's picolibc 1.8 that
 * was built with unsigned char does not define it.
 */
enum {
    UPPER = 1,
    LOWER = 2,
    DIGIT = 4,
    SPACE = 8,
    PUNCT = 16,
    CONTROL = 32,
    HEX = 64,
    BLANK = 128
};

#define AT(character) [128 + (character)]
#define FROM(first, last) [128 + (first)... 128 + (last)]

__attribute__((weak)) const unsigned char _ctype_b[128 + 256] = {
    FROM(0, '\t' - 1) = CONTROL,
    FROM('\t', '\r') = CONTROL | SPACE,
    FROM('\r' + 1, ' ' - 1) = CONTROL,
    AT(' ') = SPACE | BLANK,
    FROM('!', '/') = PUNCT,
    FROM('0', '9') = DIGIT,
    FROM(':', '@') = PUNCT,
    FROM('A', 'F') = UPPER | HEX,
    FROM('G', 'Z') = UPPER,
    FROM('[', '`') = PUNCT,
    FROM('a', 'f') = LOWER | HEX,
    FROM('g', 'z') = LOWER,
    FROM('{', '~') = PUNCT,
    AT(127) = CONTROL,
};
