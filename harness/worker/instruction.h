/* Instructions that a processor may lack. */
#ifndef HARNESS_WORKER_INSTRUCTION_H
#define HARNESS_WORKER_INSTRUCTION_H

#include <stdbool.h>

#include "harness/transport/notes.h"

/* Fills in what lies at the address of a SIGILL. False if that is a trap, which is meant to be
 * illegal everywhere. */
bool describe_instruction(const void *address, illegal_instruction *found);

/* Executes the first instruction of some bytes in hexadecimal, and returns whether it was legal.
 * The process is fit only to say so and end. */
bool knows_instruction(const char *hex);

#endif
