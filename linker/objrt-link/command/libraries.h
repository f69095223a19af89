/*
 * libraries.h: links the classes and categories in the user's archives, which no symbol may name.
 */
#ifndef OBJRT_LINK_LIBRARIES_H
#define OBJRT_LINK_LIBRARIES_H

#include "command/command.h"

/* Puts each such member in the command, just ahead of its archive. Returns all archives' paths. */
word_list libraries_pull_classes(struct command *command);

#endif
