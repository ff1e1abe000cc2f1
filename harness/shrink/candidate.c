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

static void drop_known_answer(problem_spec *problem, int number) {
    tensor_spec *output = &problem->tensors[OUTPUT_SLOT + number];
    /* Stated codes implied this scale. */
    if (output->data && !output->scales && ref_is_scaled(&problem->oracle.outputs[number]) &&
        !(problem->oracle.op->flags & REF_KEEPS_SCALE)) {
        output->scales = allocate(1, sizeof *output->scales);
        output->scales[0] = 1;
        output->scale_count = 1;
    }
    free(output->data);
    output->data = NULL;
    output->data_count = 0;
    problem->has_known_shape[number] = problem->has_known_shape[number] && problem->forbidden;
}

shrink_candidate candidate_of(const problem_spec *problem, const variant_spec *variant,
                              uint64_t run_seed) {
    shrink_candidate candidate = {problem_copy(problem), *variant, run_seed};
    for (int number = 0; number <= problem->oracle.later_output_count; number++) {
        drop_known_answer(&candidate.problem, number);
    }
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

/* `values` are a row-major table of the shape `whole`. */
static void crop(double *values, int64_t *count, const ref_box *whole, ref_box kept,
                 bool keep_end) {
    for (int axis = 0; axis < kept.rank; axis++) {
        kept.shape[axis] = ref_min(kept.shape[axis], whole->shape[axis]);
        kept.start[axis] = keep_end ? whole->shape[axis] - kept.shape[axis] : 0;
    }
    int64_t index[PLUMB_MAX_RANK];
    *count = 0;
    for (bool more = ref_box_first(&kept, index); more; more = ref_box_next(&kept, index)) {
        values[(*count)++] = values[ref_box_position(whole, index)];
    }
}

void candidate_crop(shrink_candidate *candidate, const shrink_candidate *before, bool keep_end) {
    for (int slot = 0; slot < TENSOR_SLOTS; slot++) {
        tensor_spec *tensor = &candidate->problem.tensors[slot];
        const ref_view *view = SLOT_VIEW(&candidate->problem.oracle, slot);
        const ref_view *old = SLOT_VIEW(&before->problem.oracle, slot);
        const ref_box elements = ref_view_box(old);
        const ref_box scales = ref_view_scale_box(old);
        if (tensor->data) {
            crop(tensor->data, &tensor->data_count, &elements, ref_view_box(view), keep_end);
        }
        double *tables[] = {tensor->scales, tensor->zero_points, tensor->offsets};
        int64_t *counts[] = {&tensor->scale_count, &tensor->zero_point_count,
                             &tensor->offset_count};
        for (int i = 0; i < COUNT_OF(tables); i++) {
            if (*counts[i] > 1 && view->rank == old->rank) {
                crop(tables[i], counts[i], &scales, ref_view_scale_box(view), keep_end);
            }
        }
    }
}

bool candidate_has_tables(const shrink_candidate *candidate) {
    bool any = false;
    for (int slot = 0; slot < TENSOR_SLOTS; slot++) {
        const tensor_spec *tensor = &candidate->problem.tensors[slot];
        any = any || tensor->data || tensor->scale_count > 1 || tensor->zero_point_count > 1 ||
              tensor->offset_count > 1;
    }
    return any;
}
