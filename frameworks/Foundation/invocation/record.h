/*
 * record.h: moves a call between registers, the record that holds it, and the user's variables.
 *
 * <objrt/types.h> lays a record out. It is aligned to 8 only, and its addresses of arguments mean
 * nothing: they are set for each call. These are inline because every forwarded send runs them.
 */
#pragma once

#include <objrt/frame.h>
#include <objrt/types.h>
#include <string.h>

#define RECORD_V_SIZE sizeof(((struct objrt_frame *)NULL)->v[0])
/* The registers of each kind that a result can take. */
#define RECORD_RESULT_X 2
#define RECORD_RESULT_V 4

static inline void record_get(const char *record, const struct objrt_value *value, void *to)
{
    const char *from = record + value->offset;
    if (!value->part_size) {
        memcpy(to, from, value->size);
        return;
    }
    for (size_t done = 0; done < value->size; done += value->part_size, from += RECORD_V_SIZE)
        memcpy((char *)to + done, from, value->part_size);
}

static inline void record_set(char *record, const struct objrt_value *value, const void *from)
{
    char *to = record + value->offset;
    if (!value->part_size) {
        memcpy(to, from, value->size);
        return;
    }
    for (size_t done = 0; done < value->size; done += value->part_size, to += RECORD_V_SIZE)
        memcpy(to, (const char *)from + done, value->part_size);
}

static inline void *record_pointer(const char *record, size_t offset)
{
    void *pointer;
    memcpy((void *)&pointer, record + offset, sizeof pointer);
    return pointer;
}

static inline void record_set_pointer(char *record, size_t offset, const void *pointer)
{
    memcpy(record + offset, (const void *)&pointer, sizeof pointer);
}

/* Copies all that a send's arguments occupy, so that the record may outlive the sender's stack. */
static inline void record_capture(char *record, const struct objrt_signature *layout,
                                  const struct objrt_frame *frame)
{
    memcpy(record, frame, sizeof *frame);
    if (layout->stack_bytes)
        memcpy(record + sizeof *frame, frame->stack, layout->stack_bytes);
    if (!layout->has_arguments_by_address)
        return;
    for (unsigned i = 1; i <= layout->argument_count; i++) {
        const struct objrt_value *value = &layout->values[i];
        if (value->by_address)
            record_set(record, value, record_pointer(record, value->address_offset));
    }
}

/* A result that comes back in registers is kept as they hold it, which is 16 bytes at a time. */
static inline void record_copy_registers(char *to, const char *from,
                                         const struct objrt_signature *layout)
{
    size_t size = layout->record_size - layout->values[0].offset;
#pragma clang loop unroll(disable)
    for (size_t done = 0; done < size; done += RECORD_V_SIZE)
        memcpy(to + done, from + done, RECORD_V_SIZE);
}

/*
 * Hands the result to the sender whose call was captured in `frame`. The other result registers
 * are cleared, since a proxy that ignores messages gives one signature for all of them.
 */
static inline void record_return(const char *record, const struct objrt_signature *layout,
                                 struct objrt_frame *frame)
{
    const struct objrt_value *result = &layout->values[0];
    memset(frame->x, 0, RECORD_RESULT_X * sizeof frame->x[0]);
    memset(frame->v, 0, RECORD_RESULT_V * RECORD_V_SIZE);
    if (result->by_address)
        record_get(record, result, record_pointer((char *)frame, OBJRT_FRAME_X8));
    else
        record_copy_registers((char *)frame + layout->result_frame_offset, record + result->offset,
                              layout);
}

/*
 * Calls `function` and keeps its result. The callee may write to what it is passed by address, so
 * it gets a copy, which lies on the stack so that an exception leaves nothing to free.
 */
static inline void record_call(char *record, const struct objrt_signature *layout, IMP function)
{
    const struct objrt_value *result = &layout->values[0];
    _Alignas(struct objrt_frame) char room[layout->record_size + layout->alignment];
    char *copy = __builtin_align_down(&room[layout->alignment], layout->alignment);
    struct objrt_frame *frame = (struct objrt_frame *)copy;
    memcpy(frame, record, sizeof *frame);
    frame->stack = record + sizeof *frame;
    if (layout->has_arguments_by_address) {
        memcpy(copy, record, result->offset);
        frame->stack = copy + sizeof *frame;
        for (unsigned i = 1; i <= layout->argument_count; i++) {
            const struct objrt_value *value = &layout->values[i];
            if (value->by_address)
                record_set_pointer(copy, value->address_offset, copy + value->offset);
        }
    }
    record_set_pointer(copy, OBJRT_FRAME_X8, copy + result->offset);

    objrt_call_with_frame(function, frame, layout->stack_bytes);

    if (result->by_address)
        record_set(record, result, copy + result->offset);
    else
        record_copy_registers(record + result->offset, copy + layout->result_frame_offset, layout);
}
