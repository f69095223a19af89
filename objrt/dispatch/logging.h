/*
 * logging.h: logs sends. While it is on, no class uses its row or fills its cache, so every send
 * reaches the slow path; while it is off, the messenger has nothing to test.
 */
#ifndef OBJRT_LOGGING_H
#define OBJRT_LOGGING_H

#include "classes/class.h"

/* Weak references, called only while objrt_logs_messages is set. Whatever sets it links them. */
IF_LINKED void objrt_log_send(Class cls, SEL sel);
IF_LINKED void objrt_log_resolver(Class cls, SEL resolver, SEL sel, bool claimed, bool added);

#endif
