/* dictionary_storage.h: how a dictionary is stored. */
#pragma once

#include "entry_table.h"

#include <Foundation/NSDictionary.h>

@interface NSDictionary () {
  @package
    struct entry_table _table;
}
@end
