# An image with its own start-up code and linker script, which U-Boot starts with booti.

SOURCES = start.S board.c firmware.c sensor.m mmu.c
LAYOUT = -nostartfiles -T firmware.ld
U_BOOT ?= /usr/lib/u-boot/qemu_arm64/u-boot.bin
OBJCOPY ?= aarch64-linux-gnu-objcopy
include ../rules.mk

Image: firmware.elf
	$(OBJCOPY) -O binary $< $@

# U-Boot's default script fetches QEMU's -kernel and runs booti on it.
run: Image
	$(BOOT) -semihosting -bios $(U_BOOT) -kernel $<
