# The Raspberry Pi's serial loader. It takes only the board's console code from the kernel.

LOADER := $(SDK)/lib/objrt/loader.elf

$(eval $(call compile-for-board,$(LOADER:$(SDK)/%=%),$(call sources,boot/loader), \
    -I. -ffreestanding -fno-exceptions -mstrict-align -mgeneral-regs-only))
$(LOADER): $(call board-map,$(LOADER_BOARD)) boot/loader/loader.ld \
    $(SDK)/lib/objrt/picolibc/$(call board-folder,$(LOADER_BOARD))/libobjrt-kernel.a
	$(call step,LINK) $(LLD) --gc-sections $(addprefix -T,$(filter %.ld,$^)) $(filter %.o,$^) \
	    $(filter %.a,$^) -o $@
