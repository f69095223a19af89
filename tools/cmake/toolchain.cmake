# The CMake toolchain for programs that run on objrt's own kernel.
#
#   OBJRT_BOARD   virt (the default), virt-ram or rpi4
#   OBJRT_LIBC    picolibc (the default) or newlib

set(CMAKE_SYSTEM_NAME Generic-ELF)
set(CMAKE_SYSTEM_PROCESSOR aarch64)

set(OBJRT_BOARD virt CACHE STRING "The board that objrt-cc links for")
set(OBJRT_LIBC picolibc CACHE STRING "The C library that objrt-cc uses")
set(CMAKE_TRY_COMPILE_PLATFORM_VARIABLES OBJRT_BOARD OBJRT_LIBC)

get_filename_component(objrt_bin "${CMAKE_CURRENT_LIST_DIR}/../../../bin" ABSOLUTE)
foreach(language C CXX OBJC ASM)
    set(CMAKE_${language}_COMPILER "${objrt_bin}/objrt-cc")
    set(CMAKE_${language}_FLAGS_INIT "--board=${OBJRT_BOARD} --libc=${OBJRT_LIBC}")
endforeach()
set(CMAKE_CROSSCOMPILING_EMULATOR "${objrt_bin}/objrt-run")

set(objrt_DIR "${CMAKE_CURRENT_LIST_DIR}")
set(OBJRT_USES_KERNEL TRUE)
