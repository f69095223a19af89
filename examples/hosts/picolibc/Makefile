# Firmware that picolibc's own crt0 starts, laid out by picolibc's own linker script.
# `make run MACHINE=virt,virtualization=on` runs it at EL2, and `MACHINE=virt,secure=on` at EL3.

SOURCES = firmware.c sensor.m mmu.c
include ../rules.mk

run: firmware.elf
	$(BOOT) -semihosting -kernel $<
