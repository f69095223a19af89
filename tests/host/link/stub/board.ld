/* board.ld: flash and RAM too far apart for a branch, for images that are read and never run. */
ENTRY(main)

MEMORY {
    flash (rx) : ORIGIN = 0x10000, LENGTH = 64M
    ram (rw) : ORIGIN = 0x40000000, LENGTH = 64M
}

SECTIONS {
    .text : { *(.text .text.*) } >flash
    .objc : { INCLUDE objrt_metadata.ld } >flash
    .rodata : { *(.rodata .rodata.*) *(.got .got.plt .gcc_except_table*) } >flash
    .eh_frame_hdr : { *(.eh_frame_hdr) } >flash
    .eh_frame : { KEEP(*(.eh_frame)) } >flash
    .init_array : { KEEP(*(.init_array* .ctors*)) } >flash
    .ram_code : { *(.ram_code) } >ram AT>flash
    .data : { *(.data .data.*) } >ram AT>flash
    .bss : { *(.bss .bss.*) } >ram
}
