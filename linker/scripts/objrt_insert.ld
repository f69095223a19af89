/*
 * Adds objrt's sections after .text to a script that has no MEMORY command, with no edit to it.
 * Name this first: -T objrt_insert.ld -T yours.ld.
 */
SECTIONS {
    .objc_metadata : { INCLUDE objrt_metadata.ld }
    .eh_frame_hdr : { *(.eh_frame_hdr) }
    .eh_frame : { KEEP(*(.eh_frame)) }
    .gcc_except_table : { *(.gcc_except_table .gcc_except_table.*) }
} INSERT AFTER .text;
