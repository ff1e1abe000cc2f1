#include "ref/features.h"

#include "ref/mix.h"

static bool mixes_types(const ref_problem *oracle) {
    const ref_view *first = &oracle->inputs[0];
    return ref_is_mixed_product(oracle) ||
           (oracle->op->output == REF_LIKE_OR_REAL &&
            !ref_is_among(oracle->output.dtype, ref_types_taken(REF_LIKE_FIRST, first->dtype)));
}

static uint64_t features_of_tensor(const ref_view *view, bool may_be_s64) {
    const bool is_new = view->dtype > PLUMB_S64 || (view->dtype == PLUMB_S64 && !may_be_s64);
    return !view->present ? 0
                          : (is_new ? PLUMB_FEATURE_MORE_TYPES : 0) |
                                (ref_has_block_scaling(view) ? PLUMB_FEATURE_BLOCK_SCALES : 0);
}

uint64_t ref_features_needed(const ref_problem *oracle, bool forbidden) {
    const ref_operator *op = oracle->op;
    uint64_t needed = features_of_tensor(&oracle->output, forbidden || op->output == REF_INDEX);
    for (int i = 0; i < oracle->input_count; i++) {
        needed |= features_of_tensor(&oracle->inputs[i],
                                     forbidden || ref_is_index(ref_input_spec_of(op, i)->typing));
    }
    for (int i = 1; i <= oracle->later_output_count; i++) {
        needed |= PLUMB_FEATURE_SEVERAL_OUTPUTS | features_of_tensor(&oracle->outputs[i], true);
    }
    needed |= op->is_later_form && op->is_later_form(oracle) ? PLUMB_FEATURE_MORE_FORMS : 0;
    return needed | (!forbidden && mixes_types(oracle) ? PLUMB_FEATURE_MIXED_TYPES : 0);
}

const char *ref_first_feature_name(uint64_t features) {
    static const char *const names[] = {
        "PLUMB_FEATURE_MORE_TYPES", "PLUMB_FEATURE_MIXED_TYPES", "PLUMB_FEATURE_BLOCK_SCALES",
        "PLUMB_FEATURE_SEVERAL_OUTPUTS", "PLUMB_FEATURE_MORE_FORMS"};
    return names[__builtin_ctzll(features)];
}
