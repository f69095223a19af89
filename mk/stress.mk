# Tells lint that these test programs are built for arm64 Linux.

$(eval $(call describe,$(addprefix tests/stress/programs/, \
    exhaustion.c profile.c sanitizer_glue.c threads.c),$(LINUX_COMPILER)))
