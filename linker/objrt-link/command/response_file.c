/*
 * response_file.c: @file arguments, quoted as the GNU and LLVM tools quote them.
 */
#include "command/response_file.h"

#include <ctype.h>
#include <string.h>

#include "support/files.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

enum { MAX_RESPONSE_DEPTH = 16 };

static word_list read_words(const char *path)
{
    word_list words = {0};
    struct bytes file = file_read(path);
    char *next = (char *)file.data;
    if (strlen(next) != file.size)
        refuse("response file %s is not plain text; save it as UTF-8", path);
    if (starts_with(next, BYTE_ORDER_MARK))
        next += strlen(BYTE_ORDER_MARK);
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

void response_file_expand(word_list *words, const char *word, word_list *files, unsigned depth)
{
    if (word[0] != '@' || !file_starts_with(word + 1, "")) {
        APPEND(*words, word);
        return;
    }
    if (depth == MAX_RESPONSE_DEPTH)
        refuse("response files nest more than %d deep at %s", MAX_RESPONSE_DEPTH, word + 1);
    APPEND(*files, word + 1);
    word_list inner = read_words(word + 1);
    FOR_EACH(next, inner)
        response_file_expand(words, *next, files, depth + 1);
}

void response_file_write(const char *path, word_list words)
{
    struct bytes text = {0};
    FOR_EACH(word, words) {
        append_text(&text, "\"");
        for (const char *next = *word; *next; next++) {
            append_text(&text, strchr("\"\\", *next) ? "\\" : "");
            append_bytes(&text, next, 1);
        }
        append_text(&text, "\"\n");
    }
    file_write(path, text.data, text.size);
}
