/* Turns results into rules that name exactly what failed, with the reasons of the old rules. */
#ifndef HARNESS_KNOWN_RECORDER_H
#define HARNESS_KNOWN_RECORDER_H

#include "harness/known/observed.h"

typedef struct {
    rule_list rules;     /* The old ones that stay, then the new ones. Each has its `list`. */
    int64_t failures;    /* That the rules excuse, */
    int64_t unexplained; /* and those of them that no old rule did. */
    int64_t fixed;       /* Passes that a recorded rule named. */
    int64_t too_broad;   /* Old rules that stay because only part of their case ran. */
} recording;

/* The new rules lie in the pool of the observations. */
recording record_failures(observations *seen);

#endif
