/*
 * response_file.c: @file arguments, quoted as the GNU and LLVM tools quote them.
 */
#include "command/response_file.h"

#include <ctype.h>
#include <string.h>

#include "support/files.h"

word_list response_file_read(const char *path)
{
    word_list words = {0};
    char *next = (char *)file_read(path).data;
    for (;;) {
        while (isspace((unsigned char)*next))
            next++;
        if (!*next)
            return words;
        /* Unquoting only shortens a word, so it is done in place. */
        char *start = next, *end = next;
        for (char quote = 0; *next && (quote || !isspace((unsigned char)*next)); next++) {
            if (*next == '\\' && next[1])
                *end++ = *++next;
            else if (*next == quote)
                quote = 0;
            else if (!quote && (*next == '\'' || *next == '"'))
                quote = *next;
            else
                *end++ = *next;
        }
        APPEND(words, copy_text(start, (size_t)(end - start)));
    }
}

void response_file_write(const char *path, word_list words)
{
    VECTOR(char) text = {0};
    FOR_EACH(word, words) {
        APPEND(text, '"');
        for (const char *next = *word; *next; next++) {
            if (strchr("\"\\", *next))
                APPEND(text, '\\');
            APPEND(text, *next);
        }
        APPEND(text, '"');
        APPEND(text, '\n');
    }
    file_write(path, text.items, text.count);
}
