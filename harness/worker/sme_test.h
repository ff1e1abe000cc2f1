/* A short test of an emulator's SME, so that its faults are not put down to a kernel. */
#ifndef HARNESS_WORKER_SME_TEST_H
#define HARNESS_WORKER_SME_TEST_H

#include <stdbool.h>

/* Whether each kind of outer product gives what plain C does. `bits` is the streaming length. */
bool sme_is_right(int bits);

#endif
