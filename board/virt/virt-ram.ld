/* QEMU's virt machine, loaded into RAM as a Linux kernel would be. */
MEMORY {
    /* QEMU may put the device tree below this. The real size is found at boot. */
    ram : ORIGIN = 0x40200000, LENGTH = 1022M
}
REGION_ALIAS("code", ram);
