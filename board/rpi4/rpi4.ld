/* The Raspberry Pi 4, whose firmware loads kernel8.img into RAM. */
MEMORY {
    /* Up to the VideoCore's usual share. The real size is found at boot. */
    ram : ORIGIN = 0x80000, LENGTH = 0x3B400000 - 0x80000
}
REGION_ALIAS("code", ram);
