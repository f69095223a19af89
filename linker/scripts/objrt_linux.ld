/* Adds objrt's metadata to the linker's built-in layout for a Linux program. */
SECTIONS {
    .objc_metadata : { INCLUDE objrt_metadata.ld }
} INSERT BEFORE .data;
