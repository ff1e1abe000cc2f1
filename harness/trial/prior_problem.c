#include "harness/trial/prior_problem.h"

#include "harness/base/hash.h"
#include "harness/problem/problem.h"

static bool has_all_its_scales(const ref_view *view) {
    if (!view->present || view->quantized_axis < 0) {
        return true;
    }
    const ref_box scales = ref_view_scale_box(view);
    return view->quantized_axis < view->rank && ref_box_count(&scales) == view->scale_count;
}

static bool adopt_if_valid(ref_problem *candidate, ref_problem *prior) {
    ref_error unused;
    bool valid = ref_check(candidate, &unused);
    for (int slot = 0; slot < TENSOR_SLOTS; slot++) {
        valid = valid && has_all_its_scales(SLOT_VIEW(candidate, slot));
    }
    if (valid) {
        *prior = *candidate;
    }
    return valid;
}

static int64_t larger(int64_t extent) {
    return extent < 64 ? 2 * extent + 1 : extent + 1;
}

/* It stays a multiple of whatever tile the backend insists on. */
static int64_t doubled(int64_t extent) {
    return 2 * extent;
}

/* Grows an axis of the first input, and if `everywhere` the like axis of the other inputs. */
static bool try_growing(ref_problem *prior, int axis, int64_t (*grown)(int64_t), bool everywhere) {
    ref_problem candidate = *prior;
    const int from_end = prior->inputs[0].rank - axis;
    const int64_t extent = prior->inputs[0].shape[axis];
    for (int slot = 0; slot < (everywhere ? prior->input_count : 1); slot++) {
        ref_view *view = &candidate.inputs[slot];
        if (view->rank >= from_end && view->shape[view->rank - from_end] == extent) {
            view->shape[view->rank - from_end] = grown(extent);
        }
    }
    return adopt_if_valid(&candidate, prior);
}

bool make_retuned_problem(const ref_problem *original, uint64_t key, int choice,
                          ref_problem *prior) {
    const int count = original->attribute_count;
    int found = 0;
    *prior = *original;
    for (int tried = 0; tried < count; tried++) {
        ref_problem candidate = *original;
        const int64_t dropped = (hash_below(key, count) + tried) % count;
        candidate.attributes[dropped] = original->attributes[--candidate.attribute_count];
        if (adopt_if_valid(&candidate, prior) && found++ == choice) {
            return true;
        }
    }
    *prior = *original;
    return choice == found;
}

bool make_prior_problem(const ref_problem *original, uint64_t key, int choice, ref_problem *prior) {
    const int rank = original->inputs[0].rank;
    *prior = *original;
    /* With other attributes a backend may take another path, whose state the real one never reads.
     */
    if (choice == 0 && key & 1) {
        make_retuned_problem(original, key, 0, prior);
    }
    /* From choice 2 on one axis keeps its extent, and after those all but one do. */
    const int kept = choice - 2;
    const int alone = kept - rank;
    for (int axis = rank - 1; axis >= 0; axis--) {
        int64_t (*const grown)(int64_t) = choice == 0 ? larger : doubled;
        if ((alone < 0 ? axis != kept : axis == alone) && !try_growing(prior, axis, grown, false)) {
            try_growing(prior, axis, grown, true);
        }
    }
    return alone < rank;
}

void spoil_output_shape(ref_problem *problem) {
    ref_view *output = &problem->output;
    if (output->block_size > 0 && output->rank < PLUMB_MAX_RANK) {
        output->shape[output->rank++] = 1; /* Any other change would call for more scales. */
        return;
    }
    int axis = output->rank - 1;
    axis -= axis == output->quantized_axis;
    if (axis < 0) {
        output->shape[output->rank++] = 2;
    } else {
        output->shape[axis] += 1;
    }
}
