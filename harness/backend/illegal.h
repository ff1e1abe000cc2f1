/* Says where an illegal instruction is, and finds a processor that has it. */
#ifndef HARNESS_BACKEND_ILLEGAL_H
#define HARNESS_BACKEND_ILLEGAL_H

#include "harness/backend/backend.h"
#include "harness/transport/notes.h"

/* To be freed. Any thread may ask. */
char *explain_illegal_instruction(const backend *target, const illegal_instruction *found);

#endif
