/* late_mailbox.c: asks the Pi's firmware, with the MMU on, what the boot code asked with it off. */
#include "board/rpi4/devices.h"

int main(void) { return mailbox_ram_end(&rpi4_mailbox) != boot_ram_end; }
