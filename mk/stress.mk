# Tells lint that these test programs are built for arm64 Linux, and the heap's for the host.

$(eval $(call describe,$(addprefix tests/stress/programs/, \
    exhaustion.c profile.c sanitizer_glue.c threads.c),$(LINUX_COMPILER)))

HEAP_MODEL := tests/stress/programs/heap
$(eval $(call describe,$(call sources,$(HEAP_MODEL)), \
    $(HOST_COMPILER) -I$(HEAP_MODEL) -I. -Ikernel/include))
