/* spare_rows.h: lends rows of the table to classes made at run time. */
#pragma once

#include "classes/class.h"

/* Allocates more rows if they have run out. Call it before making a class, with no lock held. */
void objrt_prepare_rows(void);

/* Returns a row with the superclass's methods, or with none for Nil; 0 if no row can be had. */
addr32_t objrt_take_row_nolock(Class superclass);

/* Does nothing if `row` is 0. */
void objrt_return_row_nolock(addr32_t row);

/* Frees unused rows that came from the arena. Call it after returning rows, with no lock held. */
void objrt_trim_rows(void);
