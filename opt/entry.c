/* What the harness sees first. This file is built for the baseline processor, so that the probe
 * can say when the rest cannot run. */
#include "opt/backend.h"
#include "opt/gemm/tile.h"

#include <stdio.h>

#if defined(OPT_SVE)
#include <sys/prctl.h>

#define BACKEND_NAME "sve"
#define INSTRUCTION_SET "SVE"
#define PROBE probe_sve
#define NEEDS "sve"

/* The architecture allows only powers of two. An emulator may offer other lengths. */
static plumb_status probe_sve(plumb_message *message) {
    const int setting = prctl(PR_SVE_GET_VL);
    const int bytes = setting & PR_SVE_VL_LEN_MASK;
    if (setting < 0) {
        snprintf(message->text, sizeof message->text, "this processor lacks SVE");
    } else if (bytes & (bytes - 1)) {
        snprintf(message->text, sizeof message->text,
                 "the vector length of %d bits is not a power of two", 8 * bytes);
    } else {
        return PLUMB_OK;
    }
    return PLUMB_UNSUPPORTED;
}
#elif defined(__aarch64__)
#define BACKEND_NAME "neon"
#define INSTRUCTION_SET "NEON"
#define PROBE NULL /* Every AArch64 processor has NEON. */
#define NEEDS NULL
#else
#include <cpuid.h>
#include <stdbool.h>

#define BACKEND_NAME "avx2"
#define INSTRUCTION_SET "AVX2"
#define PROBE probe_avx2
#define NEEDS NULL

static bool has_f16c(void) {
    unsigned eax = 0;
    unsigned ebx = 0;
    unsigned ecx = 0;
    unsigned edx = 0;
    return __get_cpuid(1, &eax, &ebx, &ecx, &edx) && (ecx & bit_F16C);
}

static plumb_status probe_avx2(plumb_message *message) {
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") && has_f16c()) {
        return PLUMB_OK;
    }
    snprintf(message->text, sizeof message->text, "this processor lacks AVX2, FMA or F16C");
    return PLUMB_UNSUPPORTED;
}
#endif

/* The first holds only where the processor has the bf16 tile. */
static const plumb_declaration declarations[] = {
    {"rounding(MatMul, Gemm, Conv, ConvTranspose, bf16*bf16)", "bfdot"},
    {"accumulator", "f32"},
    {"quantized_accumulator", "s32"},
    {"winograd", "no"},
    {"overread_bytes", "0"},
    {"flush_denormals", "no"},
    {NULL, NULL},
};

const plumb_backend *plumb_backend_entry(void) {
    static plumb_backend backend = {
        .size = sizeof backend,
        .interface_version = PLUMB_INTERFACE_VERSION,
        .name = BACKEND_NAME,
        .description = "Plumbline's tuned library for " INSTRUCTION_SET,
        .probe = PROBE,
        .create = opt_backend_create,
        .configure = opt_backend_configure,
        .run = opt_backend_run,
        .destroy = opt_backend_destroy,
        .features = PLUMB_FEATURE_MORE_TYPES | PLUMB_FEATURE_MIXED_TYPES |
                    PLUMB_FEATURE_BLOCK_SCALES | PLUMB_FEATURE_SEVERAL_OUTPUTS |
                    PLUMB_FEATURE_MORE_FORMS,
        .needs = NEEDS,
    };
    backend.declarations = opt_tile_for_halves(PLUMB_BF16) ? declarations : declarations + 1;
    return &backend;
}
