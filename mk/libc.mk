# Copies the C libraries and libgcc into the SDK, each with its licence.

LIBC_FOLDERS := $(foreach name,$(LIBCS) gcc,$(call libc-folder,$(name)))
SDK_FILES += $(foreach libc,$(LIBCS),$(call libc-folder,$(libc))/lib/libc.a)
SDK_FILES += $(call libc-folder,gcc)/lib/libgcc.a

# $(call import-libc,HEADERS,ARCHIVES,LICENCE). Debug information would only slow every link.
import-libc = rm -rf $(@D)/../include && cp -R $1 $(@D)/../include && cp $3 $(@D)/../LICENSE && \
    $(OBJCOPY) --strip-debug $2/libm.a $(@D)/libm.a && $(OBJCOPY) --strip-debug $2/libc.a $@

# Of picolibc's two builds, release/ has the fast memcpy, which makes a throw six times cheaper.
$(OBJ)/picolibc.setting: export SETTING := $(PICOLIBC)
$(call libc-folder,picolibc)/lib/libc.a: $(OBJ)/picolibc.setting | setup
	$(call step,LIBC) $(call import-libc,$(PICOLIBC)/include/release,$(PICOLIBC)/lib/release, \
	    /usr/share/doc/picolibc-aarch64-linux-gnu/copyright)

$(call libc-folder,newlib)/lib/libc.a: tools/setup/build-newlib.sh | setup
	$(call step,LIBC) built=$$($<) && \
	    $(call import-libc,"$$built/include","$$built/lib","$$built/COPYING.NEWLIB")

$(call libc-folder,gcc)/lib/libgcc.a: | setup
	$(call step,LIBGCC) cp /usr/share/doc/libgcc-s1/copyright $(@D)/../LICENSE && \
	    for name in libgcc_eh.a libgcc.a; do \
	        $(OBJCOPY) --strip-debug "$$($(CROSS_GCC) -print-file-name=$$name)" $(@D)/$$name || exit; \
	    done
