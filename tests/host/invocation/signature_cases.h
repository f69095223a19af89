/* signature_cases.h: between the methods that random_signatures.py writes and their checker. */
#import <Foundation/Foundation.h>
#include <string.h>

#define MAX_VALUES 24
#define MAX_VALUE_SIZE 4096

typedef char Vector4 __attribute__((vector_size(4)));
typedef float Vector8 __attribute__((vector_size(8)));
typedef float Vector12 __attribute__((ext_vector_type(3)));
typedef int Vector16 __attribute__((vector_size(16)));
typedef double Vector32 __attribute__((vector_size(32)));
enum __attribute__((packed)) Tiny { TINY };
enum Wide { WIDE = 1LL << 40 };
enum Declared : uint16_t { DECLARED };
enum DeclaredPlainly : short { DECLARED_PLAINLY };
struct Three {
    char bytes[3];
};

struct type {
    const char *encoding;
    size_t size, alignment;
    /* Packing and unnamed bit-fields can change the alignment and leave no trace. */
    bool shows_alignment;
    /* Sets the bytes that are not padding. */
    void (*mark)(void *value);
};

struct signature_case {
    const char *selector;
    /* Sends the message with the `sent` arguments, and puts its result in `seen`. */
    void (*send)(id receiver);
    /* The result, or NULL for void, then the arguments after the selector. */
    const struct type *types[MAX_VALUES];
    unsigned count;
};

extern const struct signature_case cases[];
extern const unsigned case_count;

/* Indexed as `types` is. */
extern unsigned char sent[MAX_VALUES][MAX_VALUE_SIZE] __attribute__((aligned(64)));
extern unsigned char seen[MAX_VALUES][MAX_VALUE_SIZE] __attribute__((aligned(64)));

/* Copies an argument to `seen`, then overwrites it, as a callee may. */
void receive(unsigned index, void *argument, size_t size, size_t alignment);
#define RECEIVE(index, value) receive(index, &(value), sizeof(value), _Alignof(typeof(value)))

/* Each method receives its arguments and returns the `sent` result. */
@interface Target : NSObject
@end

#define MARK(member) memset((void *)&(member), 0xff, sizeof(member))
#define SENT(T, index) (*(T *)sent[index])
