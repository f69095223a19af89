/*
 * on_demand.h: the methods that objrt-link adds to a Foundation class only if they may be sent.
 *
 * A linked class is kept whole, so methods that need another class or much code are categories in
 * archive members of their own. Sending a message names no symbol, so the linker would never take
 * those members. objrt-link asks for `symbol` when the image has `class` and either refers to
 * `selector` or links sel_registerName, which can make any selector.
 * Each category is named Objrt..., so that a category of the program wins over it.
 */
#ifndef FOUNDATION_ON_DEMAND_H
#define FOUNDATION_ON_DEMAND_H

/* X(class, selector, symbol) */
#define FOUNDATION_ON_DEMAND_METHODS(X) \
    X(NSString, "stringWithFormat:", objrt_foundation_string_formatting) \
    X(NSString, "initWithFormat:", objrt_foundation_string_formatting) \
    X(NSString, "initWithFormat:arguments:", objrt_foundation_string_formatting) \
    X(NSString, "stringByAppendingFormat:", objrt_foundation_string_formatting) \
    X(NSString, "appendFormat:", objrt_foundation_string_formatting) \
    X(NSString, "containsString:", objrt_foundation_string_searching) \
    X(NSString, "rangeOfString:", objrt_foundation_string_searching) \
    X(NSString, \
      "stringByReplacingOccurrencesOfString:withString:", objrt_foundation_string_searching) \
    X(NSString, "rangeOfString:options:", objrt_foundation_string_search_options) \
    X(NSString, "rangeOfString:options:range:", objrt_foundation_string_search_options) \
    X(NSString, "stringByReplacingOccurrencesOfString:withString:options:range:", \
      objrt_foundation_string_search_options) \
    X(NSString, "replaceOccurrencesOfString:withString:options:range:", \
      objrt_foundation_string_search_options) \
    X(NSString, "compare:options:", objrt_foundation_string_compare_options) \
    X(NSString, "caseInsensitiveCompare:", objrt_foundation_string_compare_options) \
    X(NSString, "uppercaseString", objrt_foundation_string_uppercase) \
    X(NSString, "lowercaseString", objrt_foundation_string_lowercase) \
    X(NSString, "intValue", objrt_foundation_string_integers) \
    X(NSString, "integerValue", objrt_foundation_string_integers) \
    X(NSString, "longLongValue", objrt_foundation_string_integers) \
    X(NSString, "boolValue", objrt_foundation_string_integers) \
    X(NSString, "doubleValue", objrt_foundation_string_reals) \
    X(NSString, "floatValue", objrt_foundation_string_reals) \
    X(NSString, "componentsSeparatedByString:", objrt_foundation_string_components) \
    X(NSString, "componentsSeparatedByCharactersInSet:", objrt_foundation_string_components) \
    X(NSString, "dataUsingEncoding:", objrt_foundation_string_data) \
    X(NSException, "raise:format:", objrt_foundation_exception_formatting) \
    X(NSException, "raise:format:arguments:", objrt_foundation_exception_formatting) \
    X(NSValue, "valueWithBytes:objCType:", objrt_foundation_value_boxing) \
    X(NSValue, "value:withObjCType:", objrt_foundation_value_boxing) \
    X(NSValue, "valueWithPointer:", objrt_foundation_value_known_types) \
    X(NSValue, "valueWithNonretainedObject:", objrt_foundation_value_known_types) \
    X(NSValue, "valueWithRange:", objrt_foundation_value_known_types) \
    X(NSValue, "initWithBytes:objCType:", objrt_foundation_value_boxing) \
    X(NSValue, "description", objrt_foundation_value_description) \
    X(NSNumber, "description", objrt_foundation_number_description) \
    X(NSNumber, "stringValue", objrt_foundation_number_description) \
    X(NSData, "description", objrt_foundation_data_description) \
    X(NSNull, "description", objrt_foundation_null_description) \
    X(NSArray, "sortedArrayUsingSelector:", objrt_foundation_array_sorting) \
    X(NSArray, "sortedArrayUsingComparator:", objrt_foundation_array_sorting) \
    X(NSArray, "sortUsingSelector:", objrt_foundation_array_sorting) \
    X(NSArray, "sortUsingComparator:", objrt_foundation_array_sorting) \
    X(NSArray, "objectEnumerator", objrt_foundation_array_enumerators) \
    X(NSArray, "reverseObjectEnumerator", objrt_foundation_array_enumerators) \
    X(NSArray, "description", objrt_foundation_array_description) \
    X(NSArray, "componentsJoinedByString:", objrt_foundation_array_description) \
    X(NSDictionary, "allKeys", objrt_foundation_dictionary_arrays) \
    X(NSDictionary, "allValues", objrt_foundation_dictionary_arrays) \
    X(NSDictionary, "allKeysForObject:", objrt_foundation_dictionary_arrays) \
    X(NSDictionary, "keyEnumerator", objrt_foundation_dictionary_enumerators) \
    X(NSDictionary, "objectEnumerator", objrt_foundation_dictionary_enumerators) \
    X(NSDictionary, "description", objrt_foundation_dictionary_description)

#endif
