/*
 * The layout that every board shares. A board's script defines the regions `code` and `ram`
 * (which may be one), boot_load_offset (from the start of RAM, for the image header) and
 * boot_data_alignment (a page if data follows code, as their permissions differ).
 */
ENTRY(_start)
EXTERN(_start malloc free)

/* Settings: override with --defsym. */
PROVIDE(objrt_arena_size = 4M);
PROVIDE(kernel_stack_size = 1M);
PROVIDE(kernel_handler_stack_size = 64K);

/* The runtime allocates straight from the heap. */
PROVIDE(objrt_port_alloc = malloc);
PROVIDE(objrt_port_free = free);

boot_page = 4K;
boot_arguments_limit = 16K;

SECTIONS {
    /* Has a page to itself, which is never mapped: in flash at 0, it is where NULL points. */
    .header : { KEEP(*(.boot.header)) } >code

    .text : ALIGN(4K) {
        boot_text_start = .;
        *(.text.boot_vectors) /* first, where its alignment wastes nothing */
        objrt_heap_fast_path_start = .;
        *(.text.heap_fast_path.*)
        objrt_heap_fast_path_end = .;
        *(.text .text.*)
    } >code

    .objc_metadata : ALIGN(4K) {
        boot_rodata_start = .;
        INCLUDE objrt_metadata.ld
    } >code
    .rodata : { *(.rodata .rodata.* .data.rel.ro .data.rel.ro.*) } >code
    .got : { *(.got .got.plt) } >code
    .init_array : ALIGN(8) {
        __preinit_array_start = .;
        KEEP(*(.preinit_array))
        __preinit_array_end = .;
        __init_array_start = .;
        KEEP(*(SORT_BY_INIT_PRIORITY(.init_array.*)))
        KEEP(*(.init_array))
        __init_array_end = .;
    } >code
    .fini_array : ALIGN(8) {
        __fini_array_start = .;
        KEEP(*(SORT_BY_INIT_PRIORITY(.fini_array.*)))
        KEEP(*(.fini_array))
        __fini_array_end = .;
    } >code
    .eh_frame_hdr : {
        boot_unwind_index = .;
        *(.eh_frame_hdr)
    } >code
    .eh_frame : { KEEP(*(.eh_frame)) } >code
    .gcc_except_table : { *(.gcc_except_table .gcc_except_table.*) } >code

    /* The template of each core's thread-local storage. */
    .tdata : ALIGN(MAX(8, ALIGNOF(.tbss))) { *(.tdata .tdata.*) } >code
    .tbss : { *(.tbss .tbss.* .tcommon) } >code

    /*
     * Stored where it runs, or else next in flash. Not AT>code, which would not carry over to a
     * section that no rule here names.
     */
    .data : AT(ORIGIN(code) == ORIGIN(ram)
               ? ADDR(.data) : ALIGN(ADDR(.tdata) + SIZEOF(.tdata), boot_data_alignment))
            ALIGN(boot_data_alignment) { *(.data .data.*) } >ram
    .bss (NOLOAD) : ALIGN(64) {
        /* An image that runs where it was loaded has its arguments here. */
        . += ORIGIN(code) == ORIGIN(ram) ? boot_arguments_limit : 0;
        boot_bss_start = .;
        *(.bss .bss.* COMMON)
    } >ram
    . = ALIGN(4K);
    boot_bss_end = .;
}

/* Data runs up to .bss, so as to include any section that the rules above do not name. */
boot_data_start = ADDR(.data);
boot_data_end = ADDR(.bss);
boot_data_source = LOADADDR(.data);
boot_arguments = boot_data_source + (boot_data_end - boot_data_start);
boot_arguments_offset = ABSOLUTE(boot_arguments) - ORIGIN(code);
boot_rodata_end = ORIGIN(code) == ORIGIN(ram)
    ? boot_data_start : ALIGN(boot_arguments + boot_arguments_limit, boot_page);

boot_tls_start = ADDR(.tdata);
boot_tls_data_size = SIZEOF(.tdata);
boot_tls_size = ABSOLUTE(ADDR(.tbss)) + SIZEOF(.tbss) - ABSOLUTE(boot_tls_start);
boot_tls_alignment = MAX(16, MAX(ALIGNOF(.tdata), ALIGNOF(.tbss)));

/* The rest of RAM is not zeroed. First come the page tables: more than any layout needs. */
boot_tables_start = ABSOLUTE(boot_bss_end);
boot_tables_end = boot_tables_start + 48 * boot_page;

/* Core 0's stacks, each above an unmapped guard. The other three cores' follow. */
boot_guard_size = 256K;
boot_handler_stack_bottom = boot_tables_end + boot_guard_size;
boot_handler_stack_top = boot_handler_stack_bottom + ALIGN(kernel_handler_stack_size, boot_page);
boot_stack_bottom = boot_handler_stack_top + boot_guard_size;
boot_stack_top = boot_stack_bottom
    + ALIGN(kernel_stack_size + boot_tls_size + 2 * boot_tls_alignment, boot_page);
boot_fault_stack_bottom = boot_stack_top + boot_page;
boot_fault_stack_top = boot_fault_stack_bottom + 16K;
boot_core_span = boot_fault_stack_top - boot_tables_end;

boot_arena_start = boot_tables_end + 4 * boot_core_span;
boot_arena_size = objrt_arena_size;
boot_heap_start = boot_arena_start + ALIGN(objrt_arena_size, boot_page);
boot_image_size = boot_heap_start - ORIGIN(ram);

ASSERT(kernel_stack_size >= 16K, "kernel_stack_size must be at least 16 KiB")
ASSERT(kernel_handler_stack_size >= 16K, "kernel_handler_stack_size must be at least 16 KiB")
ASSERT(boot_image_size < LENGTH(ram), "the data, the stacks and the arena do not fit in RAM")
ASSERT(boot_rodata_end <= ORIGIN(code) + LENGTH(code), "the flash is full")
