/* database.h: reads what Foundation needs from the files of the Unicode Character Database. */
#pragma once

#include "frameworks/Foundation/text/unicode_tables.h"

enum { CHARACTERS = 0x110000 };

/* What a character becomes. With a count of 0 it stays as it is. */
struct mapping {
    uint32_t count, characters[MAX_MAPPED_CHARACTERS];
};

enum property {
    CASED = 1,
    CASE_IGNORABLE = 2,
    SPACE = 4,
    NEWLINE = 8,
};

struct database {
    struct mapping uppercase[CHARACTERS], lowercase[CHARACTERS], folding[CHARACTERS];
    uint8_t properties[CHARACTERS];
};

/* Fills a zeroed database from the files in the current folder, or exits with the reason. */
void read_database(struct database *database);
