/* For mutants that use SME. Its instructions are numbers, since an assembler may not know them. */
#ifndef MUTANTS_STREAMING_H
#define MUTANTS_STREAMING_H

#include "mutants/kernel.h"

#define SMSTOP ".inst 0xd503467f"
#define SMSTOP_SM ".inst 0xd503427f"
#define SMSTOP_ZA ".inst 0xd503447f"

/* Turns on streaming mode and ZA, applies an instruction to a line, and ends with `stop`. Each
 * change of mode zeroes the vector registers and the predicates. */
#define STREAM_LINE(at, instruction, stop)                                                         \
    __asm__ volatile(".inst 0xd503477f\n"                                                          \
                     "mov x9, #0\n"                                                                \
                     "1: whilelt p0.s, x9, %2\n"                                                   \
                     "ld1w z0.s, p0/z, [%0, x9, lsl #2]\n" instruction " z0.s, p0/m, z0.s\n"       \
                     "st1w z0.s, p0, [%1, x9, lsl #2]\n"                                           \
                     "incw x9\n"                                                                   \
                     "cmp x9, %2\n"                                                                \
                     "b.lt 1b\n" stop ::"r"((at).x),                                               \
                     "r"((at).y), "r"((at).count)                                                  \
                     : "x9", "p0", "cc", "memory", "v0", "v1", "v2", "v3", "v4", "v5", "v6", "v7", \
                       "v8", "v9", "v10", "v11", "v12", "v13", "v14", "v15", "v16", "v17", "v18",  \
                       "v19", "v20", "v21", "v22", "v23", "v24", "v25", "v26", "v27", "v28",       \
                       "v29", "v30", "v31")

#endif
