# The Raspberry Pi 4. docs/adding-a-board.md explains these settings.

drivers-rpi4 := pl011_console gicv2_interrupts

about-rpi4 := the Raspberry Pi 4
qemu-rpi4 := -M raspi4b -kernel
recent-qemu-rpi4 := yes
