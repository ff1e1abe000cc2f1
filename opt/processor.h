/* What the processor has beyond its instruction set's base. */
#ifndef OPT_PROCESSOR_H
#define OPT_PROCESSOR_H

#include <stdbool.h>

/* Of bytes: SDOT on AArch64, AVX-VNNI on x86-64. */
bool opt_has_dot_products(void);

#endif
