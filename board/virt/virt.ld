/* QEMU's virt machine, running in place from the first flash bank. */
MEMORY {
    flash : ORIGIN = 0, LENGTH = 64M
    /* QEMU puts the device tree below this. The real size is found at boot. */
    ram : ORIGIN = 0x40200000, LENGTH = 1022M
}
REGION_ALIAS("code", flash);
