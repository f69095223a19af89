/*
 * script.c: finds where a linker script names other files.
 */
#include "command/script.h"

#include <string.h>

#include "support/files.h"

#define SPACES " \t\r\n\f\v"
#define PUNCTUATION "(){},;"

static size_t token_length(const char *token)
{
    const char *closer = starts_with(token, "/*") ? "*/" : *token == '"' ? "\"" : NULL;
    if (closer) {
        const char *end = strstr(token + strlen(closer), closer);
        return end ? (size_t)(end - token) + strlen(closer) : strlen(token);
    }
    if (*token == '#')
        return strcspn(token, "\n");
    return strchr(PUNCTUATION, *token) ? 1 : strcspn(token, SPACES PUNCTUATION "\"");
}

script_name_list script_names(const char *text)
{
    script_name_list names = {0};
    const char *previous = "";
    unsigned open_lists = 0;
    for (size_t start = 0, end = 0; text[start = end + strspn(text + end, SPACES)];) {
        end = start + token_length(text + start);
        char *token = copy_text(text + start, end - start);
        if (starts_with(token, "/*") || *token == '#')
            continue;
        if (*token == '(') {
            open_lists +=
                open_lists > 0 || strcmp(previous, "INPUT") == 0 || strcmp(previous, "GROUP") == 0;
        } else if (*token == ')') {
            open_lists -= open_lists > 0;
        } else if (!strchr(PUNCTUATION, *token) &&
                   (open_lists > 0 || strcmp(previous, "INCLUDE") == 0)) {
            const char *name =
                *token == '"' ? copy_text(token + 1, strcspn(token + 1, "\"")) : token;
            APPEND(names, (struct script_name){name, start, end});
        }
        previous = token;
    }
    return names;
}
