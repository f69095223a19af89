/* values.h: turns words into values of the type that a type string names, and prints values. */
#import <Foundation/Foundation.h>

/* Returns the object that a word names: $1, a class, or nil. Any other word is a string. */
id object_named(const char *word);

/* Reads one word from *words for each scalar in the type. Raises if one is missing or unfit. */
void read_value(const char *type, void *value, char ***words);

/* Keeps each object that it prints, under the name that it prints. */
void print_value(const char *type, void *value);

__attribute__((noreturn)) void complain(const char *problem, const char *word);
