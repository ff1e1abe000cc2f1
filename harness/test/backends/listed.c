/* Lists Relu kernels for f32 vectors, some of them wrong. Each goes through parts of the workspace.
 * The variable KERNELS spoils the list. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "plumbline.h"

typedef struct {
    const plumb_kernel *kernel;
    int64_t count;
} relu;

static const plumb_declaration rough[] = {{"note", "its own"}, {"exp_ulps", "9"}, {0}};
#define KERNEL(name, needs, declarations)                                                          \
    { sizeof(plumb_kernel), name, needs, declarations, NULL }
static plumb_kernel kernels[] = {
    KERNEL("right", NULL, NULL),          KERNEL("declares", "", rough),
    KERNEL("even", NULL, NULL),           KERNEL("dispatches", NULL, NULL),
    KERNEL("bad_tail", NULL, NULL),       KERNEL("bad_part_end", NULL, NULL),
    KERNEL("bad_part_start", NULL, NULL), KERNEL("bad_part_garbage", NULL, NULL),
#if defined(__aarch64__)
    KERNEL("wide", "sve sve256", NULL),   KERNEL("widest", "sme2048", NULL)};
#else
};
#endif

static bool is(const relu *self, const char *name) {
    return strcmp(self->kernel->name, name) == 0;
}

static const plumb_kernel *kernel_at(int32_t index) {
    const char *spoilt = getenv("KERNELS");
    if (spoilt) {
        kernels[1].name = strcmp(spoilt, "needs") == 0 ? "declares" : spoilt;
        kernels[1].needs = "warp";
    }
    return (size_t)index < sizeof kernels / sizeof *kernels ? &kernels[index] : NULL;
}

static void *create(void) {
    return calloc(1, sizeof(relu));
}

static plumb_status configure(void *state, const plumb_problem *problem, plumb_plan *plan,
                              plumb_message *message) {
    const plumb_tensor *x = problem->inputs[0];
    const relu made = {problem->kernel, x->shape[0]};
    if (strcmp(problem->op, "Relu") != 0 || x->dtype != PLUMB_F32 || x->rank != 1 ||
        problem->region || !problem->resolved || (is(&made, "even") && made.count % 2)) {
        snprintf(message->text, sizeof message->text, "not taken");
        return PLUMB_UNSUPPORTED;
    }
    *(relu *)state = made;
    plan->part_bytes[0] = plan->part_bytes[3] = made.count * sizeof(float);
    plan->kernel = !is(&made, "dispatches") ? NULL : made.count < 8 ? "short" : "long <\x1b>";
    return PLUMB_OK;
}

static plumb_status run(void *state, const plumb_arguments *arguments, plumb_message *message) {
    const relu *self = state;
    const float *x = arguments->inputs[0];
    float *y = arguments->outputs[0];
    float *first = arguments->parts[0];
    volatile float *last = arguments->parts[3];
    if (arguments->parts[1] || (size_t)first % PLUMB_WORKSPACE_ALIGNMENT) {
        snprintf(message->text, sizeof message->text, "the parts are not as promised");
        return PLUMB_FAILED;
    }
    for (int64_t i = 0; i < self->count; i++) {
        first[i] = x[i] + (is(self, "bad_part_garbage") ? last[i] : -0.0F);
        last[i] = first[i] < 0 ? 0 : first[i];
    }
    for (int64_t i = 0; i < self->count; i++) {
        y[i] = is(self, "bad_tail") && i >= self->count / 4 * 4 ? -1 : last[i];
    }
    if (is(self, "bad_part_end") || is(self, "bad_part_start")) {
        last[is(self, "bad_part_end") ? self->count : -1] = 1;
    }
    return PLUMB_OK;
}

const plumb_backend *plumb_backend_entry(void) {
    static const plumb_declaration shared[] = {{"note", "shared"}, {"log_ulps", "7"}, {0}};
    static const plumb_backend backend = {
        sizeof backend,        PLUMB_INTERFACE_VERSION, .name = "listed", .declarations = shared,
        .create = create,      .configure = configure,  .run = run,       .destroy = free,
        .kernel_at = kernel_at};
    return &backend;
}
