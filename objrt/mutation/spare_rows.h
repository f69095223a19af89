/* spare_rows.h: lends rows of the table to classes made at run time. */
#ifndef OBJRT_SPARE_ROWS_H
#define OBJRT_SPARE_ROWS_H

#include "classes/class.h"

/* With no lock held, before a class is made: adds rows if they have run out. */
void objrt_prepare_rows(void);

/* A row that answers as the superclass's does, or as an empty root's for Nil; 0 if none can. */
addr32_t objrt_take_row_nolock(Class superclass);

/* Takes 0 too. */
void objrt_return_row_nolock(addr32_t row);

/* With no lock held, after rows are returned: frees those added that are no longer needed. */
void objrt_trim_rows(void);

#endif
