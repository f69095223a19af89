/* sweep.h: runs an operation once for each of its instructions, with an interrupt just there. */
#ifndef TRUST_SWEEP_H
#define TRUST_SWEEP_H

struct scene {
    void (*prepare)(void);
    void (*operation)(void);
    void (*handler)(void);
    void (*conclude)(void); /* once both have run */
};

/* Needs `objrt-run --icount` on virt. Fails the test on a missed instruction or a leak. */
void sweep(struct scene scene);

#endif
