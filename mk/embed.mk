# What other people's firmware and builds use: the ready ports, pkg-config, CMake and gdb support.

$(eval $(call library,lib/libobjrt-single-core.a,objrt/ports/single_core.c,-mgeneral-regs-only))

# The one library that is built against glibc's headers.
LINUX_COMPILER := $(CLANG) --config $(CLANG_CONFIG) --target=aarch64-linux-gnu -fno-pie \
    -Iobjrt/include $(WARNINGS)
$(eval $(call compile,lib/libobjrt-linux.a,objrt/ports/linux.c,$(LINUX_COMPILER),$(CLANG_CONFIG)))
$(SDK)/lib/libobjrt-linux.a:
	$(call step,AR) rm -f $@ && $(AR) qcsD $@ $(filter %.o,$^)
$(eval $(call describe,$(call sources,examples/hosts/linux),$(LINUX_COMPILER)))

# pkg-config-file,NAME,LIBRARIES: one template serves the runtime with each port.
define pkg-config-file
SDK_FILES += $(SDK)/lib/pkgconfig/$1.pc
$(SDK)/lib/pkgconfig/$1.pc: tools/pkgconfig/objrt.pc mk/embed.mk $(OBJ)/scripts.setting
	@mkdir -p $$(@D) && sed $(SUBSTITUTIONS) -e 's|@NAME@|$1|' \
	    -e "s|@LIBRARIES@|$$$$(echo -lobjrt-foundation $2 | tr ' ' ,)|" $$< >$$@
endef
$(eval $(call pkg-config-file,objrt,-lobjrt))
$(eval $(call pkg-config-file,objrt-nosimd,-lobjrt-nosimd))
$(eval $(call pkg-config-file,objrt-single-core,-lobjrt -lobjrt-single-core))
$(eval $(call pkg-config-file,objrt-linux,-lobjrt -lobjrt-linux -Tobjrt_linux.ld))

$(foreach port,$(call sources,objrt/ports),$(eval $(call copy,share/$(port),$(port))))
