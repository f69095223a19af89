/*
 * response_file.h: @file arguments, quoted as the GNU and LLVM tools quote them.
 */
#pragma once

#include "command/command.h"

/*
 * Adds the words that this one stands for: itself, unless it names a file. Adds such files to
 * `files`. `depth` is how many of them led to this word.
 */
void response_file_expand(word_list *words, const char *word, word_list *files, unsigned depth);

void response_file_write(const char *path, word_list words);
