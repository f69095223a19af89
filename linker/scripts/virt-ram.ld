/* QEMU's virt machine, loaded into RAM as a Linux kernel would be. */
MEMORY {
    /* QEMU may put the device tree below this. The real size is found at boot. */
    ram : ORIGIN = 0x40200000, LENGTH = 1022M
}
REGION_ALIAS("code", ram);
boot_load_offset = 0x200000;
boot_data_alignment = 4K;

INCLUDE image.ld

SECTIONS { .objrt.board 0 (INFO) : { QUAD(0x6D61722D74726976) BYTE(0) /* "virt-ram" */ } }
