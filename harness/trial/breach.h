/* Puts into words how a backend broke AArch64's calling convention. */
#ifndef HARNESS_TRIAL_BREACH_H
#define HARNESS_TRIAL_BREACH_H

#include "harness/judge/verdict.h"
#include "harness/transport/protocol.h"

/* True if there is none. Otherwise it fails the verdict. */
bool check_breaches(breaches found, verdict *out);

#endif
