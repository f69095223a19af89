/* objc-runtime.h: the runtime's API and the messenger, in one include. */
#include <objc/message.h>
#include <objc/runtime.h>
