/*
 * response_file.h: @file arguments, quoted as the GNU and LLVM tools quote them.
 */
#ifndef OBJRT_LINK_RESPONSE_FILE_H
#define OBJRT_LINK_RESPONSE_FILE_H

#include "command/command.h"

word_list response_file_read(const char *path);
void response_file_write(const char *path, word_list words);

#endif
