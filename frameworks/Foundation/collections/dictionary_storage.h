/* dictionary_storage.h: how a dictionary is stored. */
#ifndef FOUNDATION_DICTIONARY_STORAGE_H
#define FOUNDATION_DICTIONARY_STORAGE_H

#include "entry_table.h"

#include <Foundation/NSDictionary.h>

@interface NSDictionary () {
  @package
    struct entry_table _table;
}
@end

#endif
