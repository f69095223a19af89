/* The Raspberry Pi 4, whose firmware loads kernel8.img into RAM. */
MEMORY {
    /* Up to the VideoCore's usual share. The real size is found at boot. */
    ram : ORIGIN = 0x80000, LENGTH = 0x3B400000 - 0x80000
}
REGION_ALIAS("code", ram);
boot_load_offset = 0x80000;
boot_data_alignment = 4K;

INCLUDE image.ld

SECTIONS { .objrt.board 0 (INFO) : { LONG(0x34697072) BYTE(0) /* "rpi4" */ } }
