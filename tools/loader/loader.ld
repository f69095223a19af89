/* The firmware loads the loader where images go; it moves itself to the free RAM below that. */
ENTRY(_start)
loader_image = 0x80000;

SECTIONS {
    . = 0x40000;
    .text : { KEEP(*(.loader.start)) *(.text .text.*) }
    .rodata : { *(.rodata .rodata.*) }
    .data : { *(.data .data.*) }
    loader_end = ALIGN(8);
    .bss : { *(.bss .bss.*) }
    /DISCARD/ : { *(.eh_frame) }
}

/* The stack grows down from the image. */
ASSERT(. + 32K <= loader_image, "the loader leaves no room for its stack")
ASSERT(SIZEOF(.bss) == 0, "the loader does not clear .bss")
