# The Raspberry Pi's serial loader. It takes only the board's console code from the kernel.

LOADER := $(SDK)/lib/objrt/loader.elf

$(eval $(call compile-for-board,$(LOADER:$(SDK)/%=%),$(call sources,tools/loader), \
    -I. -ffreestanding -fno-exceptions -mstrict-align -mgeneral-regs-only))
$(LOADER): tools/loader/loader.ld $(SDK)/lib/objrt/picolibc/rpi4/libobjrt-kernel.a
	$(call step,LINK) $(LLD) --gc-sections -T $< $(filter %.o,$^) $(filter %.a,$^) -o $@
