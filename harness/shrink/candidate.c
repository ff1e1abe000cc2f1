#include "harness/shrink/candidate.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "harness/base/allocate.h"

static double *copy_of(const double *values, int64_t count) {
    return values ? memcpy(allocate(count, sizeof *values), values, count * sizeof *values) : NULL;
}

shrink_candidate candidate_copy(const shrink_candidate *from) {
    shrink_candidate it = *from;
    for (int slot = 0; slot < TENSOR_SLOTS; slot++) {
        tensor_spec *tensor = &it.problem.tensors[slot];
        tensor->data = copy_of(tensor->data, tensor->data_count);
        tensor->scales = copy_of(tensor->scales, tensor->scale_count);
        tensor->zero_points = copy_of(tensor->zero_points, tensor->zero_point_count);
    }
    return it;
}

shrink_candidate candidate_of(const problem_spec *problem, const variant_spec *variant,
                              uint64_t run_seed) {
    shrink_candidate it = candidate_copy(&(shrink_candidate){*problem, *variant, run_seed});
    tensor_spec *output = &it.problem.tensors[OUTPUT_SLOT];
    /* Stated codes implied this scale. */
    if (output->data && !output->scales && ref_format_of(problem->oracle.output.dtype)->quantized &&
        !(problem->oracle.op->flags & REF_KEEPS_SCALE)) {
        output->scales = copy_of(&(double){1}, 1);
        output->scale_count = 1;
    }
    free(output->data);
    output->data = NULL;
    output->data_count = 0;
    it.problem.has_known_shape = problem->has_known_shape && problem->forbidden;
    return it;
}

void candidate_free(shrink_candidate *it) {
    problem_spec_free(&it->problem);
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

bool candidate_settle(shrink_candidate *it) {
    ref_error refusal;
    const bool allowed = ref_check(&it->problem.oracle, &refusal);
    return it->problem.forbidden
               ? !allowed && same_but_for_numbers(refusal.text, it->problem.refusal.text)
               : allowed;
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

void candidate_crop(shrink_candidate *it, const shrink_candidate *before, bool keep_end) {
    for (int slot = 0; slot < TENSOR_SLOTS; slot++) {
        tensor_spec *tensor = &it->problem.tensors[slot];
        const ref_view *view = SLOT_VIEW(&it->problem.oracle, slot);
        if (tensor->data) {
            crop_data(tensor, view, SLOT_VIEW(&before->problem.oracle, slot), keep_end);
        }
        crop_channels(tensor->scales, &tensor->scale_count, view, keep_end);
        crop_channels(tensor->zero_points, &tensor->zero_point_count, view, keep_end);
    }
}

bool candidate_has_tables(const shrink_candidate *it) {
    bool any = false;
    for (int slot = 0; slot < TENSOR_SLOTS; slot++) {
        const tensor_spec *tensor = &it->problem.tensors[slot];
        any = any || tensor->data || tensor->scale_count > 1 || tensor->zero_point_count > 1;
    }
    return any;
}
