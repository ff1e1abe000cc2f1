#include "harness/trial/prior_problem.h"

#include "harness/base/hash.h"

static bool has_scale_for_each_channel(const ref_view *view) {
    return view->quantized_axis < 0 || (view->quantized_axis < view->rank &&
                                        view->shape[view->quantized_axis] == view->scale_count);
}

static bool adopt_if_valid(ref_problem *candidate, ref_problem *prior) {
    ref_error unused;
    bool valid = ref_check(candidate, &unused) && has_scale_for_each_channel(&candidate->output);
    for (int slot = 0; slot < candidate->input_count; slot++) {
        valid = valid && has_scale_for_each_channel(&candidate->inputs[slot]);
    }
    if (valid) {
        *prior = *candidate;
    }
    return valid;
}

/* Doubles an axis of the first input, and if `everywhere` the like axis of the other inputs. */
static bool try_growing(ref_problem *prior, int axis, bool everywhere) {
    ref_problem candidate = *prior;
    const int from_end = prior->inputs[0].rank - axis;
    const int64_t extent = prior->inputs[0].shape[axis];
    for (int slot = 0; slot < (everywhere ? prior->input_count : 1); slot++) {
        ref_view *view = &candidate.inputs[slot];
        if (view->rank >= from_end && view->shape[view->rank - from_end] == extent) {
            view->shape[view->rank - from_end] = extent < 64 ? 2 * extent + 1 : extent + 1;
        }
    }
    return adopt_if_valid(&candidate, prior);
}

void make_retuned_problem(const ref_problem *original, uint64_t key, ref_problem *prior) {
    const int count = original->attribute_count;
    *prior = *original;
    for (int tried = 0; tried < count; tried++) {
        ref_problem candidate = *original;
        const int64_t dropped = (hash_below(key, count) + tried) % count;
        candidate.attributes[dropped] = original->attributes[--candidate.attribute_count];
        if (adopt_if_valid(&candidate, prior)) {
            return;
        }
    }
}

void make_prior_problem(const ref_problem *original, uint64_t key, ref_problem *prior) {
    *prior = *original;
    /* With other attributes a backend may take another path, whose state the real one never reads.
     */
    if (key & 1) {
        make_retuned_problem(original, key, prior);
    }
    for (int axis = original->inputs[0].rank - 1; axis >= 0; axis--) {
        if (!try_growing(prior, axis, false)) {
            try_growing(prior, axis, true);
        }
    }
}

void spoil_output_shape(ref_problem *problem) {
    ref_view *output = &problem->output;
    int axis = output->rank - 1;
    axis -= axis == output->quantized_axis;
    if (axis < 0) {
        output->shape[output->rank++] = 2;
    } else {
        output->shape[axis] += 1;
    }
}
