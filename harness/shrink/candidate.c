#include "harness/shrink/candidate.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "harness/base/allocate.h"
#include "harness/base/hash.h"
#include "harness/problem/identity.h"
#include "harness/problem/validate.h"

shrink_candidate candidate_copy(const shrink_candidate *from) {
    return (shrink_candidate){problem_copy(&from->problem), from->variant, from->run_seed};
}

shrink_candidate candidate_of(const problem_spec *problem, const variant_spec *variant,
                              uint64_t run_seed) {
    shrink_candidate candidate = {problem_copy(problem), *variant, run_seed};
    tensor_spec *output = &candidate.problem.tensors[OUTPUT_SLOT];
    /* Stated codes implied this scale. */
    if (output->data && !output->scales && ref_format_of(problem->oracle.output.dtype)->quantized &&
        !(problem->oracle.op->flags & REF_KEEPS_SCALE)) {
        output->scales = allocate(1, sizeof *output->scales);
        output->scales[0] = 1;
        output->scale_count = 1;
    }
    free(output->data);
    output->data = NULL;
    output->data_count = 0;
    candidate.problem.has_known_shape = problem->has_known_shape && problem->forbidden;
    return candidate;
}

void candidate_free(shrink_candidate *candidate) {
    problem_spec_free(&candidate->problem);
}

static const char *past_number(const char *text) {
    while (isdigit((unsigned char)text[*text == '-'])) {
        text += strspn(text, "-0123456789abcdefx");
    }
    return text;
}

bool same_but_for_numbers(const char *a, const char *b) {
    for (a = past_number(a), b = past_number(b); *a && *a == *b;) {
        a = past_number(a + 1);
        b = past_number(b + 1);
    }
    return *a == *b;
}

bool candidate_settle(shrink_candidate *candidate) {
    const bool was_forbidden = candidate->problem.forbidden;
    const ref_error before = candidate->problem.refusal;
    infer_output(&candidate->problem);
    return candidate->problem.forbidden == was_forbidden &&
           (!was_forbidden || same_but_for_numbers(before.text, candidate->problem.refusal.text));
}

uint64_t candidate_hash(const shrink_candidate *candidate) {
    return hash_at(variant_hash(&candidate->problem, &candidate->variant), candidate->run_seed);
}

static void crop_channels(double *values, int64_t *count, const ref_view *view, bool keep_end) {
    if (*count > 1 && view->quantized_axis >= 0 && view->shape[view->quantized_axis] < *count) {
        const int64_t kept = view->shape[view->quantized_axis];
        memmove(values, values + (keep_end ? *count - kept : 0), kept * sizeof *values);
        *count = kept;
    }
}

static void crop_data(tensor_spec *tensor, const ref_view *view, const ref_view *before,
                      bool keep_end) {
    const ref_box whole = ref_view_box(before);
    ref_box kept = ref_view_box(view);
    for (int axis = 0; keep_end && axis < kept.rank; axis++) {
        kept.start[axis] = whole.shape[axis] - kept.shape[axis];
    }
    int64_t index[PLUMB_MAX_RANK];
    tensor->data_count = 0;
    for (bool more = ref_box_first(&kept, index); more; more = ref_box_next(&kept, index)) {
        tensor->data[tensor->data_count++] = tensor->data[ref_box_position(&whole, index)];
    }
}

void candidate_crop(shrink_candidate *candidate, const shrink_candidate *before, bool keep_end) {
    for (int slot = 0; slot < TENSOR_SLOTS; slot++) {
        tensor_spec *tensor = &candidate->problem.tensors[slot];
        const ref_view *view = SLOT_VIEW(&candidate->problem.oracle, slot);
        if (tensor->data) {
            crop_data(tensor, view, SLOT_VIEW(&before->problem.oracle, slot), keep_end);
        }
        crop_channels(tensor->scales, &tensor->scale_count, view, keep_end);
        crop_channels(tensor->zero_points, &tensor->zero_point_count, view, keep_end);
    }
}

bool candidate_has_tables(const shrink_candidate *candidate) {
    bool any = false;
    for (int slot = 0; slot < TENSOR_SLOTS; slot++) {
        const tensor_spec *tensor = &candidate->problem.tensors[slot];
        any = any || tensor->data || tensor->scale_count > 1 || tensor->zero_point_count > 1;
    }
    return any;
}
