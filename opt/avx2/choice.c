#include "opt/gemm/tile.h"

#include <cpuid.h>
#include <stddef.h>

extern const opt_tile_kernel opt_tile_s16, opt_tile_s16_512, opt_tile_s8_dot, opt_tile_s8_dot512;
extern const opt_tile_kernel opt_tile_limbs;

enum { FEATURE_LEAF = 7, AVX_VNNI = 1 << 4 };

/* Clang 14's __builtin_cpu_supports does not know it. */
static bool has_avx_vnni;

/* Once, because a virtual machine traps the instruction. */
__attribute__((constructor)) static void ask_processor(void) {
    unsigned words[4] = {0};
    __get_cpuid_count(FEATURE_LEAF, 1, &words[0], &words[1], &words[2], &words[3]);
    has_avx_vnni = words[0] & AVX_VNNI;
}

const opt_tile_kernel *opt_tile_for_codes(long dot_bits) {
    const bool wide =
        dot_bits >= 512 && __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl");
    if (wide && __builtin_cpu_supports("avx512vnni")) {
        return &opt_tile_s8_dot512;
    }
    if (dot_bits >= 256 && has_avx_vnni) {
        return &opt_tile_s8_dot;
    }
    return wide ? &opt_tile_s16_512 : &opt_tile_s16;
}

const opt_tile_kernel *opt_tile_for_halves(plumb_dtype dtype) {
    (void)dtype;
    return NULL;
}

const opt_tile_kernel *opt_tile_for_limbs(long dot_bits) {
    return dot_bits > 0 ? &opt_tile_limbs : NULL;
}
