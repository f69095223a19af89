/* status.h: the exit statuses that are objrt-run's own, chosen as timeout(1) does. */
#pragma once

enum {
    STATUS_TIMEOUT = 124,
    /* The program could not be started, or stopped without reporting a status. */
    STATUS_NO_VERDICT = 125,
};
