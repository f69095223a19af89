/*
 * prefix.h: makes clang call objc_retain and objc_release directly.
 *
 * clang declares the two itself, for calls through the GOT, unless the file already has. The array
 * keeps these declarations until then; the linker drops it.
 */
#ifdef __OBJC__
#pragma clang system_header
void *objrt_direct_retain(void *) __asm__("objc_retain");
void objrt_direct_release(void *) __asm__("objc_release");
__attribute__((used)) static void *const objrt_direct_calls[] = {(void *)objrt_direct_retain,
                                                                 (void *)objrt_direct_release};
#endif
