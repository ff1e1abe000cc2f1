/* TensorScatter: a cache, with a run of new entries written along its sequence axis. */
#include "ref/ops/block.h"
#include "ref/ops/propagate.h"

enum { CACHE, UPDATE, WRITE_INDICES };
enum { LINEAR, CIRCULAR };

static bool infer(ref_problem *problem, ref_error *error) {
    const ref_view *cache = &problem->inputs[CACHE];
    const ref_view *update = &problem->inputs[UPDATE];
    const ref_view *starts = &problem->inputs[WRITE_INDICES];
    const int sequence = ref_axis(problem, "axis");
    if (sequence == 0) {
        return ref_refuse(error, "axis", "axis 0 is the batch, and cannot be the sequence");
    }
    bool matches = update->rank == cache->rank && update->shape[sequence] <= cache->shape[sequence];
    for (int axis = 0; axis < cache->rank; axis++) {
        matches = matches && (axis == sequence || update->shape[axis] == cache->shape[axis]);
    }
    if (!matches) {
        return ref_refuse(error, "inputs",
                          "update is shaped as past_cache, but may be shorter on axis %d",
                          sequence);
    }
    if (starts->present && (starts->rank != 1 || starts->shape[0] != cache->shape[0])) {
        return ref_refuse(error, "inputs", "write_indices has one element for each sample");
    }
    return ref_infer_same_shape(problem, error);
}

static bool compute(const ref_context *ctx, const ref_problem *problem, const ref_box *block,
                    ref_result *results) {
    const ref_view *update = &problem->inputs[UPDATE];
    const ref_view *starts = &problem->inputs[WRITE_INDICES];
    const int sequence = ref_axis(problem, "axis");
    const bool circular = ref_int(problem, "mode") == CIRCULAR;
    const int64_t room = problem->output.shape[sequence];
    const int64_t length = update->shape[sequence];
    const bool ok = ref_block_copy(ctx, &problem->inputs[CACHE], block, results);
    int64_t index[PLUMB_MAX_RANK];
    int64_t source[PLUMB_MAX_RANK];
    for (bool more = ok && ref_box_first(block, index); more;
         more = ref_box_next(block, index), results++) {
        const int64_t start = starts->present ? (int64_t)ref_view_at(starts, index) : 0;
        memcpy(source, index, block->rank * sizeof *index);
        source[sequence] = (index[sequence] - start % room + room) % room;
        if (start < 0 || (!circular && start + length > room)) {
            *results = ref_undefined(problem);
        } else if (source[sequence] < length) {
            *results = ref_exact(ref_read_at(ctx, update, source));
        }
    }
    return ok;
}

static void fit(const ref_problem *problem, int input, ref_range *range) {
    const int sequence = ref_axis(problem, "axis");
    const int64_t room = problem->inputs[CACHE].shape[sequence];
    const int64_t last = ref_int(problem, "mode") == CIRCULAR
                             ? 2 * room
                             : room - problem->inputs[UPDATE].shape[sequence];
    if (input == WRITE_INDICES) {
        *range = (ref_range){.high = (double)last, .whole = true};
    }
}

static void conform(ref_problem *problem, const ref_draw *draw) {
    if (problem->inputs[CACHE].rank > 1) {
        int64_t *length = &problem->inputs[UPDATE].shape[ref_axis(problem, "axis")];
        *length = ref_min(*length, ref_draw_extent(draw, "entries", 0));
        problem->inputs[WRITE_INDICES].rank = 1;
    }
}

static const char *const modes[] = {"linear", "circular", NULL};
static const ref_attribute_spec mode = {"mode", REF_WORD, "Whether the entries wrap around the end",
                                        REF_DEFAULT_WORD("linear", modes)};
static const ref_attribute_spec axis_spec = {"axis", REF_INT, "The sequence axis", REF_DEFAULT(-2),
                                             .values = REF_AXIS};

const ref_operator ref_tensor_scatter = {
    .name = "TensorScatter",
    .about = "A cache with new entries written along its sequence axis",
    .dtypes = REF_UNSCALED,
    .flags = REF_SIGNED_ZERO,
    .inputs = {{"past_cache", "[batch, ..., sequence, ...]", REF_LIKE_FIRST, 0},
               {"update", "The same, with a sequence that may be shorter", REF_LIKE_FIRST, 0},
               {"write_indices", "[batch]: where the entries start, or else at 0", REF_LONG_INDEX,
                REF_PARAMETER | REF_OPTIONAL}},
    REF_ATTRIBUTES(&axis_spec, &mode),
    .infer = infer,
    .conform = conform,
    .compute = compute,
    .fit = fit,
};
