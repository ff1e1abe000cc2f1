#include "harness/fit/settings.h"

#include "harness/base/allocate.h"

/* A kernel that needs a border takes no dense tensor. */
static const memory_kind plain_memories[] = {MEMORY_DENSE, MEMORY_NEGOTIATED};
#define LAYOUTS 2

typedef struct {
    prober *asker;
    test_data *data;
    const problem_spec *problem;
    const variant_spec *variant;
} fit_request;

void drop_own_placements(problem_spec *problem, unsigned settings) {
    for (tensor_spec *tensor = problem->tensors; tensor < problem->tensors + TENSOR_SLOTS;
         tensor++) {
        tensor->has_memory = tensor->has_memory && !(settings & FIT_MEMORY);
        tensor->has_layout = tensor->has_layout && !(settings & FIT_LAYOUT);
    }
}

bool has_two_layouts(const problem_spec *problem) {
    bool has = false;
    for (int slot = 0; slot < TENSOR_SLOTS; slot++) {
        const ref_view *view = SLOT_VIEW(&problem->oracle, slot);
        has = has || (view->present && view->rank > 2);
    }
    return has;
}

static unsigned differences(const fit_request *from, const fitted_variant *to) {
    const variant_spec *a = from->variant;
    const variant_spec *b = &to->variant;
    unsigned found =
        (a->has_region != b->has_region) * FIT_REGION |
        (a->memory.kind != b->memory.kind) * FIT_MEMORY | (a->layout != b->layout) * FIT_LAYOUT |
        (a->threads != b->threads) * FIT_THREADS | (a->lifecycle != b->lifecycle) * FIT_LIFECYCLE;
    for (int slot = 0; slot < TENSOR_SLOTS; slot++) {
        const tensor_spec *before = &from->problem->tensors[slot];
        const tensor_spec *after = &to->problem.tensors[slot];
        found |= (before->has_memory != after->has_memory) * FIT_MEMORY |
                 (before->has_layout != after->has_layout) * FIT_LAYOUT;
    }
    return found;
}

/* `choice` counts through the plain memories and, within each, this layout and the other. */
static void change(const fit_request *from, unsigned settings, int choice, fitted_variant *out) {
    variant_spec *variant = &out->variant;
    out->problem = *from->problem;
    *variant = *from->variant;
    drop_own_placements(&out->problem, settings);
    variant->has_region = variant->has_region && !(settings & FIT_REGION);
    if (settings & FIT_MEMORY) {
        variant->memory = (memory_spec){.kind = plain_memories[choice / LAYOUTS]};
    }
    if (settings & FIT_LAYOUT && choice % LAYOUTS && has_two_layouts(from->problem)) {
        variant->layout = variant->layout == PLUMB_NCHW ? PLUMB_NHWC : PLUMB_NCHW;
    }
    if (settings & FIT_THREADS) {
        variant->threads = 1;
    }
    /* Configure cannot tell the other lifecycles from `once`. */
    if (settings & FIT_LIFECYCLE && variant->lifecycle == LIFECYCLE_INPLACE) {
        variant->lifecycle = LIFECYCLE_ONCE;
    }
    out->changed = differences(from, out);
}

static probe_answer ask(const fit_request *from, const fitted_variant *fitted) {
    return probe(from->asker, from->data, &fitted->problem, &fitted->variant);
}

/* With `each`, a choice counts only if it changes each of the settings. */
static probe_answer try_choices(const fit_request *from, unsigned settings, bool each,
                                fitted_variant *out) {
    probe_answer answer = PROBE_REFUSED;
    for (int i = 0; answer == PROBE_REFUSED && i < COUNT_OF(plain_memories) * LAYOUTS; i++) {
        change(from, settings, i, out);
        answer = each && out->changed != settings ? PROBE_REFUSED : ask(from, out);
    }
    return answer;
}

/* With one thread, once and on the whole output, in any memory and layout that fitting tries. */
static bool is_ever_taken(const fit_request *from, fitted_variant *scratch) {
    return try_choices(from, FIT_ALL, false, scratch) != PROBE_REFUSED ||
           try_choices(from, FIT_ALL & ~FIT_MEMORY, false, scratch) != PROBE_REFUSED;
}

/* To the highest power of two that is taken, below what was asked for. */
static void raise_threads(const fit_request *from, fitted_variant *out) {
    out->variant.threads = 1 << ilogb(from->variant->threads - 1);
    while (out->variant.threads > 1 && ask(from, out) == PROBE_REFUSED) {
        out->variant.threads /= 2;
    }
}

bool fit_settings(prober *asker, test_data *data, const variant_spec *variant,
                  fitted_variant *out) {
    const fit_request from = {asker, data, data->spec, variant};
    /* This spares a problem that is refused for itself the whole search. */
    if (!is_ever_taken(&from, out)) {
        return false;
    }
    for (int count = 0; count <= __builtin_popcount(FIT_ALL); count++) {
        for (unsigned settings = 0; settings <= FIT_ALL; settings++) {
            if (__builtin_popcount(settings) == count &&
                try_choices(&from, settings, true, out) != PROBE_REFUSED) {
                if (settings & FIT_THREADS) {
                    raise_threads(&from, out);
                }
                return true;
            }
        }
    }
    return false;
}
