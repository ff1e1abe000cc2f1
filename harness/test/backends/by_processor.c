/* A Relu of f32 vectors whose fault, named by the variable FAULT, shows on some processors. */
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "harness/os/cpu_features.h"
#include "plumbline.h"

static bool has_fault(const char *name) {
    const char *fault = getenv("FAULT");
    return fault && strcmp(fault, name) == 0;
}

static void *create(void) {
    return malloc(sizeof(int64_t));
}

static plumb_status configure(void *count, const plumb_problem *problem, plumb_plan *plan,
                              plumb_message *message) {
    (void)plan;
    (void)message;
    *(int64_t *)count = problem->inputs[0]->shape[0];
    return PLUMB_OK;
}

__attribute__((noinline)) static void unasked_tile(void) {
#if defined(__aarch64__)
    __asm__ volatile(".inst 0x4e80a400" ::: "v0"); /* smmla v0.4s, v0.16b, v0.16b */
#else
    __asm__ volatile("vpabsb %%ymm0, %%ymm0" ::: "xmm0");
#endif
}

static bool goes_wrong(void) {
    char features[FEATURES_SIZE];
    read_cpu_features(features);
    const int bits = vector_bits(features, "sve");
    const bool dotprod = !first_lacking_feature(features, "dotprod");
    return (has_fault("long") && bits > 256) || (has_fault("short") && bits == 128) ||
           (has_fault("assumes") && bits > 0 && bits != 256) || (has_fault("sve") && bits > 0) ||
           (has_fault("plain") && !dotprod) || has_fault("always");
}

static plumb_status run(void *count, const plumb_arguments *arguments, plumb_message *message) {
    (void)message;
    if (has_fault("unasked")) {
        unasked_tile();
    }
#if defined(__aarch64__)
    if (has_fault("streaming")) {
        __asm__ volatile(".inst 0xd503437f\nadd v0.4s, v0.4s, v0.4s" ::: "v0"); /* smstart sm */
    }
#endif
    if (has_fault("trap")) {
        __builtin_trap();
    }
    const float *x = arguments->inputs[0];
    float *y = arguments->outputs[0];
    const bool wrong = goes_wrong();
    for (int64_t i = 0; i < *(int64_t *)count; i++) {
        y[i] = wrong ? -1 : x[i] < 0 ? 0 : x[i];
    }
    return PLUMB_OK;
}

const plumb_backend *plumb_backend_entry(void) {
    static plumb_backend backend = {sizeof backend,         PLUMB_INTERFACE_VERSION,
                                    .name = "by processor", .create = create,
                                    .configure = configure, .run = run,
                                    .destroy = free};
    backend.needs = getenv("NEEDS");
    return &backend;
}
