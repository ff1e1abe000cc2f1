#include "opt/processor.h"

#include <cpuid.h>

enum { FEATURE_LEAF = 7, AVX_VNNI = 1 << 4 };

static bool has_dot_products;

/* Once, because a virtual machine traps the instruction. */
__attribute__((constructor)) static void ask_processor(void) {
    unsigned words[4] = {0};
    __get_cpuid_count(FEATURE_LEAF, 1, &words[0], &words[1], &words[2], &words[3]);
    has_dot_products = words[0] & AVX_VNNI;
}

bool opt_has_dot_products(void) {
    return has_dot_products;
}
