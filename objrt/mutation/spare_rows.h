/* spare_rows.h: lends the table's spare rows to classes made at run time. */
#ifndef OBJRT_SPARE_ROWS_H
#define OBJRT_SPARE_ROWS_H

#include "classes/class.h"

/* A row that answers as the superclass's does, or as an empty root's for Nil; 0 if none can. */
addr32_t objrt_take_row_nolock(Class superclass);

/* Takes 0 too. */
void objrt_return_row_nolock(addr32_t row);

#endif
