/* main.m: a shell on the serial port that lists classes and calls any method by name. */
#import "values.h"

#include <objc/runtime.h>

#define MAX_LINE 256

static const char help[] =
    "classes                     list the classes\n"
    "methods CLASS               list a class's own methods\n"
    "RECEIVER SELECTOR VALUE...  send a message to a class, or to $1, $2...\n"
    "exit\n";

static void list_classes(void)
{
    unsigned count;
    Class *classes = objc_copyClassList(&count);
    for (unsigned i = 0; i < count; i++) {
        Class superclass = class_getSuperclass(classes[i]);
        printf("%s : %s\n", class_getName(classes[i]), class_getName(superclass));
    }
    free((void *)classes);
}

static void list_methods(Class cls)
{
    unsigned count;
    Method *methods = class_copyMethodList(cls, &count);
    for (unsigned i = 0; i < count; i++) {
        printf("%c%s  %s\n", class_isMetaClass(cls) ? '+' : '-',
               sel_getName(method_getName(methods[i])), method_getTypeEncoding(methods[i]));
    }
    free((void *)methods);
}

/* ARC's rule for names: "newLed" and "new" are in the family "new", and "newline" is not. */
static bool in_family(const char *name, const char *family)
{
    name += strspn(name, "_");
    size_t length = strlen(family);
    return strncmp(name, family, length) == 0 && !islower((unsigned char)name[length]);
}

/* ARC cannot see which method an invocation sends, so its ownership rules are applied here. */
static void invoke_with_ownership(NSInvocation *invocation)
{
    const char *name = sel_getName(invocation.selector);
    bool returns_object = *invocation.methodSignature.methodReturnType == _C_ID;
    bool is_init = returns_object && in_family(name, "init");
    if (is_init)
        (void)(__bridge_retained void *)invocation.target; /* which init consumes */
    [invocation invoke];
    if (is_init ||
        (returns_object && (in_family(name, "alloc") || in_family(name, "new") ||
                            in_family(name, "copy") || in_family(name, "mutableCopy")))) {
        void *result;
        [invocation getReturnValue:(void *)&result];
        (void)(__bridge_transfer id)result;
    }
}

static void send(id receiver, const char *name, char **words)
{
    if ([@[ @"retain", @"release", @"autorelease", @"dealloc" ] containsObject:@(name)])
        complain("the shell counts references itself", name);
    SEL selector = sel_registerName(name);
    NSMethodSignature *signature = [receiver methodSignatureForSelector:selector];
    if (!signature)
        complain("no such method", name);
    NSInvocation *invocation = [NSInvocation invocationWithMethodSignature:signature];
    [invocation retainArguments];
    invocation.target = receiver;
    invocation.selector = selector;

    _Alignas(max_align_t) char value[signature.frameLength + signature.methodReturnLength];
    for (NSUInteger i = 2; i < signature.numberOfArguments; i++) {
        read_value([signature getArgumentTypeAtIndex:i], value, &words);
        [invocation setArgument:value atIndex:(NSInteger)i];
    }
    if (*words)
        complain("too many values", *words);
    invoke_with_ownership(invocation);
    [invocation getReturnValue:value];
    printf("=>");
    print_value(signature.methodReturnType, value);
    printf("\n");
}

static Class class_named(const char *name)
{
    Class cls = objc_getClass(name);
    if (!cls)
        complain("no such class", name);
    return cls;
}

/* Returns false to leave the shell. */
static bool run(char *line)
{
    char *words[MAX_LINE / 2 + 1];
    size_t count = 0;
    while ((words[count] = strtok(count ? NULL : line, " \t\r\n")))
        count++;
    if (count == 1 && strcmp(words[0], "exit") == 0)
        return false;
    if (count == 1 && strcmp(words[0], "classes") == 0) {
        list_classes();
    } else if (count == 2 && strcmp(words[0], "methods") == 0) {
        list_methods(object_getClass(class_named(words[1])));
        list_methods(class_named(words[1]));
    } else if (count >= 2) {
        send(*words[0] == '$' ? object_named(words[0]) : class_named(words[0]), words[1],
             words + 2);
    } else if (count == 1) {
        fputs(help, stdout);
    }
    return true;
}

/* Echoes, as a serial terminal expects. Returns false at the end of the input. */
static bool read_line(char line[MAX_LINE])
{
    size_t length = 0;
    int c;
    printf("> ");
    while ((c = getchar()) != EOF && c != '\n') {
        if (c != '\b' && c != '\177') {
            if (length < MAX_LINE)
                line[length] = (char)c;
            length++;
            putchar(c);
        } else if (length) {
            length--;
            printf("\b \b");
        }
    }
    putchar('\n');
    if (length >= MAX_LINE)
        complain("line too long", "the limit is 255 bytes");
    line[length] = '\0';
    return c != EOF || length;
}

int main(void)
{
    char line[MAX_LINE];
    fputs(help, stdout);
    for (bool going = true; going;) {
        @autoreleasepool {
            @try {
                going = read_line(line) && run(line);
            } @catch (NSException *exception) {
                printf("%s: %s\n", exception.name.UTF8String, exception.reason.UTF8String);
            }
        }
    }
    return 0;
}
