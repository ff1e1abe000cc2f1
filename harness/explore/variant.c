/* Draws the way in which a problem is run. */
#include "harness/explore/drawing.h"
#include "harness/problem/validate.h"

static memory_spec draw_memory(uint64_t *stream) {
    static const int weights[] = {
        [MEMORY_BORDER] = 8,     [MEMORY_DENSE] = 4,       [MEMORY_PADDED] = 25,
        [MEMORY_SLICED] = 22,    [MEMORY_MISALIGNED] = 15, [MEMORY_FAR] = 8,
        [MEMORY_NEGOTIATED] = 6, [MEMORY_SHORT_LEFT] = 3,  [MEMORY_SHORT_RIGHT] = 3,
        [MEMORY_SHORT_TOP] = 3,  [MEMORY_SHORT_BOTTOM] = 3};
    memory_spec memory = {.kind = DRAW_WEIGHTED(stream, weights)};
    if (memory.kind == MEMORY_BORDER) {
        memory.border.left = hash_draw(stream, 0, 5);
        memory.border.right = hash_draw(stream, 0, 17);
        memory.border.top = hash_draw(stream, 0, 2);
        memory.border.bottom = hash_draw(stream, 0, 2);
    }
    return memory;
}

static int draw_threads(uint64_t *stream) {
    static const int few[] = {2, 2, 2, 3, 3, 4, 5, 7, 8};
    static const int many[] = {16, 17, 18, 19, 32, 33, 64, 65};
    const int64_t kind = hash_draw(stream, 0, 999);
    return kind < 780   ? DRAW_ITEM(stream, few)
           : kind < 998 ? DRAW_ITEM(stream, many)
                        : (int)hash_draw(stream, 66, PLUMB_MAX_THREADS);
}

/* On each axis it is whole, or lies inside the output or across an end. */
static plumb_region draw_region(uint64_t *stream, const ref_view *output) {
    plumb_region region = {0};
    for (int axis = 0; axis < output->rank; axis++) {
        const int64_t extent = output->shape[axis];
        const bool whole = hash_draw(stream, 0, 1);
        region.start[axis] = whole ? 0 : hash_draw(stream, -1, extent - 1);
        region.shape[axis] = whole ? extent : hash_draw(stream, 1, extent + 1 - region.start[axis]);
    }
    return region;
}

static void place_tensor_apart(const drawing *self, tensor_spec *tensor, int slot) {
    uint64_t stream = choice_stream(self->choices, "placement", slot);
    tensor->has_layout = departs(self, &stream, 6);
    tensor->layout = tensor->has_layout && hash_draw(&stream, 0, 1) ? PLUMB_NHWC : PLUMB_NCHW;
    tensor->has_memory = departs(self, &stream, 8);
    if (tensor->has_memory) {
        tensor->memory = draw_memory(&stream);
    }
}

static lifecycle_kind draw_lifecycle(const drawing *self, const problem_spec *problem,
                                     variant_spec variant) {
    uint64_t stream = choice_stream(self->choices, "lifecycle", 0);
    if (!departs(self, &stream, 35)) {
        return LIFECYCLE_ONCE;
    }
    ref_error unused;
    do {
        variant.lifecycle = hash_draw(&stream, LIFECYCLE_ONCE + 1, LIFECYCLE_COUNT - 1);
    } while (!validate_in_place(problem, &variant, &unused));
    return variant.lifecycle;
}

variant_spec draw_variant(const drawing *self, problem_spec *problem) {
    variant_spec variant = {.memory.kind = MEMORY_DENSE, .threads = 1};
    uint64_t stream = choice_stream(self->choices, "layout", 0);
    variant.layout = hash_draw(&stream, 0, 1) ? PLUMB_NHWC : PLUMB_NCHW;
    stream = choice_stream(self->choices, "memory", 0);
    if (departs(self, &stream, 45)) {
        variant.memory = draw_memory(&stream);
    }
    stream = choice_stream(self->choices, "threads", 0);
    if (departs(self, &stream, 45)) {
        variant.threads = draw_threads(&stream);
        variant.schedule = hash_draw(&stream, 0, 3) == 0 ? SCHEDULE_REPLAY : SCHEDULE_THREADS;
    }
    stream = choice_stream(self->choices, "region", 0);
    variant.has_region = departs(self, &stream, 10) && problem->oracle.later_output_count == 0;
    if (variant.has_region) {
        variant.region = draw_region(&stream, &problem->oracle.output);
    }
    for (int slot = 0; slot < TENSOR_SLOTS; slot++) {
        if (SLOT_VIEW(&problem->oracle, slot)->present) {
            place_tensor_apart(self, &problem->tensors[slot], slot);
        }
    }
    variant.lifecycle = draw_lifecycle(self, problem, variant);
    return variant;
}
