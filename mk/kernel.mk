# The kernel: one archive for each C library and board, and a debug twin of each.

# A board is its folder, the drivers that it names here, and its part of the public interface.
drivers-virt := pl011 gicv2 devicetree
drivers-rpi4 := pl011 gicv2

KERNEL_SOURCES := $(call sources,boot) $(filter-out $(foreach libc,$(LIBCS),kernel/libc/$(libc)%), \
    $(foreach folder,cpu irq time memory console libc port,$(call sources,kernel/$(folder))))
board-sources = $(call sources,board/$1) $(drivers-$1:%=board/drivers/%.c) $(call sources,kernel/$1)

# These run with the MMU off, where an unaligned access faults and the C library is not safe.
EARLY_SOURCES := $(filter %.c,$(call sources,boot) $(call sources,board))
$(EARLY_SOURCES:%=$(OBJ)/\%/%.o): FILE_FLAGS = -ffreestanding -mstrict-align -mgeneral-regs-only
# Every image carries these, and their speed does not matter.
COLD_SOURCES := $(addprefix kernel/,cpu/backtrace.c cpu/fault.c cpu/start.c cpu/stop.c) \
    $(call sources,kernel/console)
$(COLD_SOURCES:%=$(OBJ)/\%/%.o): FILE_FLAGS = -Os
# Otherwise the compiler may turn one allocation function into a call to another, or to itself.
$(OBJ)/%/kernel/memory/malloc.c.o: FILE_FLAGS = -fno-builtin

# $(call kernel-library,LIBC,BOARD,SUFFIX,FLAGS)
kernel-library = $(eval $(call library,lib/objrt/$1/$2/libobjrt-kernel$3.a, \
    $(KERNEL_SOURCES) $(call board-sources,$2) $(wildcard kernel/libc/$1*.c), \
    -I. -fno-exceptions $4,$1))

$(foreach libc,$(LIBCS),$(foreach board,$(BOARDS), \
    $(call kernel-library,$(libc),$(board)) \
    $(call kernel-library,$(libc),$(board),-debug,-DOBJRT_DEBUG)))
