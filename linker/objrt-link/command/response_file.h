/*
 * response_file.h: @file arguments, quoted as the GNU and LLVM tools quote them.
 */
#ifndef OBJRT_LINK_RESPONSE_FILE_H
#define OBJRT_LINK_RESPONSE_FILE_H

#include "command/command.h"

enum { MAX_RESPONSE_DEPTH = 16 };

/* The words that this one stands for: itself, unless it names a file. Adds those to `files`. */
word_list response_file_expand(const char *word, word_list *files);

void response_file_write(const char *path, word_list words);

#endif
