/* database.c: parses the files, whose lines are fields between semicolons and then a comment. */
#include "database.h"

#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_FIELDS = 16, ZERO_WIDTH_SPACE = 0x200b, NEXT_LINE = 0x85 };

static uint32_t parse_character(const char *text, char **end)
{
    unsigned long character = strtoul(text, end, 16);
    if (*end == text || character >= CHARACTERS)
        errx(1, "not a code point: '%s'", text);
    return (uint32_t)character;
}

static struct mapping parse_mapping(uint32_t character, char *field)
{
    struct mapping mapping = {0};
    while (*field != '\0') {
        if (mapping.count == MAX_MAPPED_CHARACTERS)
            errx(1, "U+%04X maps to too many characters", character);
        mapping.characters[mapping.count++] = parse_character(field, &field);
    }
    if (mapping.count == 1 && mapping.characters[0] == character)
        mapping.count = 0;
    return mapping;
}

static char *trimmed(char *field)
{
    field += strspn(field, " ");
    for (size_t size = strlen(field); size > 0 && field[size - 1] == ' '; size--)
        field[size - 1] = '\0';
    return field;
}

typedef void line_reader(struct database *database, uint32_t character, char **fields);

/* Calls `read` for each character of each line. Fields that a line lacks are empty. */
static void read_file(struct database *database, const char *name, line_reader *read)
{
    FILE *file = fopen(name, "r");
    if (!file)
        err(1, "%s", name);
    char *line = NULL, *fields[MAX_FIELDS], *end;
    for (size_t room = 0; getline(&line, &room, file) > 0;) {
        line[strcspn(line, "#\r\n")] = '\0';
        char *rest = line;
        for (size_t i = 0; i < MAX_FIELDS; i++)
            fields[i] = rest ? trimmed(strsep(&rest, ";")) : "";
        if (*fields[0] == '\0')
            continue;
        uint32_t first = parse_character(fields[0], &end);
        uint32_t last = strncmp(end, "..", 2) == 0 ? parse_character(end + 2, &end) : first;
        for (uint32_t character = first; character <= last; character++)
            read(database, character, fields);
    }
    if (ferror(file) || fclose(file) != 0)
        err(1, "%s", name);
    free(line);
}

static bool is(const char *field, const char *value) { return strcmp(field, value) == 0; }

static void read_character(struct database *database, uint32_t character, char **fields)
{
    enum { CATEGORY = 2, UPPERCASE = 12, LOWERCASE = 13 };
    database->uppercase[character] = parse_mapping(character, fields[UPPERCASE]);
    database->lowercase[character] = parse_mapping(character, fields[LOWERCASE]);

    /* Apple's sets: its spaces still have U+200B, which Unicode has since moved out of Zs. */
    if (is(fields[CATEGORY], "Zs") || character == '\t' || character == ZERO_WIDTH_SPACE)
        database->properties[character] |= SPACE;
    if (is(fields[CATEGORY], "Zl") || is(fields[CATEGORY], "Zp") ||
        (character >= '\n' && character <= '\r') || character == NEXT_LINE)
        database->properties[character] |= NEWLINE;
}

/* A condition is either a language, which never applies, or the final sigma, which is code. */
static void read_special_casing(struct database *database, uint32_t character, char **fields)
{
    enum { LOWERCASE = 1, UPPERCASE = 3, CONDITION = 4 };
    if (!is(fields[CONDITION], ""))
        return;
    database->lowercase[character] = parse_mapping(character, fields[LOWERCASE]);
    database->uppercase[character] = parse_mapping(character, fields[UPPERCASE]);
}

/* Full folding is the common lines and the full ones. */
static void read_folding(struct database *database, uint32_t character, char **fields)
{
    if (is(fields[1], "C") || is(fields[1], "F"))
        database->folding[character] = parse_mapping(character, fields[2]);
}

static void read_property(struct database *database, uint32_t character, char **fields)
{
    if (is(fields[1], "Cased"))
        database->properties[character] |= CASED;
    else if (is(fields[1], "Case_Ignorable"))
        database->properties[character] |= CASE_IGNORABLE;
}

void read_database(struct database *database)
{
    read_file(database, "UnicodeData.txt", read_character);
    read_file(database, "SpecialCasing.txt", read_special_casing);
    read_file(database, "CaseFolding.txt", read_folding);
    read_file(database, "DerivedCoreProperties.txt", read_property);
}
