/* folding_reader.c: the reader's path for characters beyond ASCII. */
#include "folding_reader.h"

#include "letter_case.h"

uint64_t objrt_take_folded(struct folding_reader *reader)
{
    uint32_t character =
        reader->backwards ? text_take_last(&reader->rest) : text_take(&reader->rest);
    uint32_t units[MAX_MAPPED_CHARACTERS] = {character};
    size_t count = reader->folding ? objrt_map_case(reader->folding, character, units) : 1;
    /* Folding never expands a character into several that include one beyond U+FFFF. */
    if (units[0] >= FIRST_PAIRED_CHARACTER) {
        units[1] = low_surrogate(units[0]);
        units[0] = high_surrogate(units[0]);
        count = 2;
    }
    uint64_t packed = 0;
    for (size_t i = 0; i < count; i++)
        packed = packed << 16 | units[reader->backwards ? i : count - 1 - i];
    return packed;
}
