#include "harness/search/cause.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

#include "harness/base/allocate.h"
#include "harness/base/hash.h"
#include "harness/base/text.h"

enum {
    FIRST_INPUT = REF_MAX_ATTRIBUTES,
    FIRST_LIFECYCLE = FIRST_INPUT + REF_MAX_INPUTS,
    NARROW_FLOATS = FIRST_LIFECYCLE + LIFECYCLE_COUNT,
    CODES,
    INTEGERS,
    CHANNEL_SCALES,
    BLOCK_SCALES,
    PACKED_TYPES,
    SEVERAL_OUTPUTS,
    EMPTY_TENSOR,
    SPECIAL_FILL,
    STRESSING_FILL,
    NHWC,
    GAPS,
    MISALIGNED,
    FAR,
    THREADS,
    REGION,
    FEATURE_COUNT
};

_Static_assert(FEATURE_COUNT <= 64, "each feature has a bit");

static const char *const feature_words[FEATURE_COUNT] = {
    [NARROW_FLOATS] = "narrow floats",
    [CODES] = "quantized types",
    [INTEGERS] = "integers",
    [CHANNEL_SCALES] = "a scale for each channel",
    [BLOCK_SCALES] = "block scales",
    [PACKED_TYPES] = "elements of under 8 bits",
    [SEVERAL_OUTPUTS] = "several outputs",
    [EMPTY_TENSOR] = "an empty tensor",
    [SPECIAL_FILL] = "special values",
    [STRESSING_FILL] = "a fill that is not a default",
    [NHWC] = "nhwc",
    [GAPS] = "gaps",
    [MISALIGNED] = "misaligned memory",
    [FAR] = "far memory",
    [THREADS] = "threads",
    [REGION] = "a region"};

static feature_set feature_if(bool present, int feature) {
    return (feature_set)present << feature;
}

static feature_set features_of_type(plumb_dtype dtype) {
    const ref_format *format = ref_format_of(dtype);
    return feature_if(format->floating && !ref_has_full_precision(dtype), NARROW_FLOATS) |
           feature_if(format->quantized, CODES) | feature_if(format->wraps, INTEGERS);
}

static feature_set features_of_memory(memory_kind kind) {
    const int feature = kind == MEMORY_FAR ? FAR : kind == MEMORY_MISALIGNED ? MISALIGNED : GAPS;
    return feature_if(kind != MEMORY_DENSE, feature);
}

static feature_set features_of_fill(fill_kind kind) {
    return feature_if(kind != FILL_EXACT && kind != FILL_RANDOM,
                      kind == FILL_SPECIAL ? SPECIAL_FILL : STRESSING_FILL);
}

/* It makes no difference whether a setting is the tensor's own or the variant's. */
static feature_set features_of_tensor(const problem_spec *problem, const variant_spec *variant,
                                      int slot) {
    const ref_view *view = SLOT_VIEW(&problem->oracle, slot);
    const tensor_spec *tensor = &problem->tensors[slot];
    const plumb_layout layout = tensor->has_layout ? tensor->layout : variant->layout;
    return feature_if(view->quantized_axis >= 0,
                      view->block_size > 0 ? BLOCK_SCALES : CHANNEL_SCALES) |
           feature_if(ref_is_among(view->dtype, REF_PACKED), PACKED_TYPES) |
           feature_if(ref_view_count(view) == 0, EMPTY_TENSOR) |
           feature_if(layout == PLUMB_NHWC, NHWC) |
           features_of_memory(tensor->has_memory ? tensor->memory.kind : variant->memory.kind) |
           features_of_fill(tensor->has_fill ? tensor->fill.kind : problem->fill.kind);
}

feature_set features_of(const problem_spec *problem, const variant_spec *variant) {
    const ref_problem *oracle = &problem->oracle;
    const ref_operator *op = oracle->op;
    feature_set all =
        features_of_type(ref_main_input(oracle)->dtype) |
        feature_if(variant->threads > 1, THREADS) | feature_if(variant->has_region, REGION) |
        feature_if(oracle->later_output_count > 0, SEVERAL_OUTPUTS) |
        feature_if(variant->lifecycle != LIFECYCLE_ONCE, FIRST_LIFECYCLE + (int)variant->lifecycle);
    for (int i = 0; op->attributes && op->attributes[i]; i++) {
        all |= feature_if(op->attributes[i]->fallback.text &&
                              ref_attribute_of(oracle, op->attributes[i]->name),
                          i);
    }
    for (int slot = 0; slot < oracle->input_count; slot++) {
        if (oracle->inputs[slot].present) {
            const ref_tensor_spec *spec = ref_input_spec_of(op, slot);
            all |= features_of_tensor(problem, variant, slot) |
                   feature_if(spec && spec->flags & REF_OPTIONAL, FIRST_INPUT + slot);
        }
    }
    return all | features_of_tensor(problem, variant, OUTPUT_SLOT);
}

failure_cause cause_of(const shrinker *shrunk) {
    shrink_candidate bare = without_needless_settings(shrunk);
    const bool repeats = shrunk->outcome != SHRINK_DID_NOT_FAIL;
    const failure_cause cause = {bare.problem.oracle.op, shrunk->failure.reason,
                                 repeats ? features_of(&bare.problem, &bare.variant) : 0, repeats};
    candidate_free(&bare);
    return cause;
}

static const char *word_of(const ref_operator *op, int feature) {
    return feature < FIRST_INPUT       ? op->attributes[feature]->name
           : feature < FIRST_LIFECYCLE ? op->inputs[feature - FIRST_INPUT].name
           : feature < NARROW_FLOATS   ? lifecycle_words[feature - FIRST_LIFECYCLE]
                                       : feature_words[feature];
}

char *describe_needs(const failure_cause *cause) {
    char *text = NULL;
    size_t length = 0;
    FILE *out = must(open_memstream(&text, &length));
    for (int feature = 0, written = 0; feature < FEATURE_COUNT; feature++) {
        if (cause->needs >> feature & 1) {
            fprintf(out, "%s%s", written++ ? ", " : "", word_of(cause->op, feature));
        }
    }
    fclose(out);
    return text;
}

char *cause_name(const failure_cause *cause) {
    char *needs = describe_needs(cause);
    char *name = text_format("explore-%s-%s-%06x-", cause->op->name, reason_words[cause->reason],
                             (unsigned)(hash_text(hash_at(0, cause->repeats), needs) >> 40));
    for (char *c = name; *c; c++) {
        *c = (char)tolower((unsigned char)*c);
    }
    free(needs);
    return name;
}
