/*
 * Follows the board's memory map. The firmware loads the loader where images go, and the loader
 * moves itself to the free RAM below that. Its stack grows down from the image.
 */
ENTRY(_start)
loader_image = ORIGIN(code);

MEMORY {
    /* The last 32 KiB below the image are left for the stack. */
    loader : ORIGIN = ORIGIN(code) - 256K, LENGTH = 256K - 32K
}

SECTIONS {
    .text : { KEEP(*(.loader.start)) *(.text .text.*) } >loader
    .rodata : { *(.rodata .rodata.*) } >loader
    .data : { *(.data .data.*) } >loader
    loader_end = ALIGN(8);
    .bss : { *(.bss .bss.*) } >loader
    /DISCARD/ : { *(.eh_frame) }
}

ASSERT(SIZEOF(.bss) == 0, "the loader does not clear .bss")
