#include "harness/backend/vocabulary.h"

#define MOST_ULPS (1 << 20)
#define MOST_OVERREAD 4096

#define FIELD(name) offsetof(declared_behaviour, arithmetic.name)
#define ULPS(name)                                                                                 \
    { #name, FIELD(name), LOSES_PRECISION, .least = 1, .most = MOST_ULPS }

const declarable vocabulary[VOCABULARY_SIZE] = {
    {"accumulator", FIELD(accumulator), LOSES_PRECISION_THROUGHOUT,
     .choices =
         {{"f32", REF_IN_F32}, {"f64", REF_IN_F32}, {"f16", REF_IN_F16}, {"bf16", REF_IN_BF16}}},
    {"arithmetic", FIELD(steps), LOSES_PRECISION_THROUGHOUT,
     .choices = {{"f32", REF_IN_F32}, {"f16", REF_IN_F16}}},
    {"operands", FIELD(operands), LOSES_PRECISION_THROUGHOUT,
     .choices =
         {{"f32", REF_IN_F32}, {"f16", REF_IN_F16}, {"tf32", REF_IN_TF32}, {"bf16", REF_IN_BF16}}},
    {"winograd", FIELD(winograd_tile), LOSES_PRECISION_THROUGHOUT,
     .choices = {{"no", 0}, {"4", 4}, {"6", 6}, {"8", 8}}},
    {"rounding", FIELD(rounds_to_odd), LOSES_PRECISION_THROUGHOUT,
     .choices = {{"nearest", 0}, {"bfdot", 1}}},
    {"variance", FIELD(one_pass_variance), LOSES_PRECISION,
     .choices = {{"two_pass", 0}, {"one_pass", 1}}},
    ULPS(exp_ulps),
    ULPS(log_ulps),
    ULPS(tanh_ulps),
    ULPS(erf_ulps),
    ULPS(sigmoid_ulps),
    {"flush_denormals", FIELD(flushes_denormals), LOSES_PRECISION,
     .choices = {{"no", 0}, {"yes", 1}}},
    {"accuracy", FIELD(absolute_accuracy), LOSES_PRECISION,
     .choices = {{"relative", 0}, {"absolute", 1}}},
    {"softmax", FIELD(softmax_scales_first), LOSES_PRECISION,
     .choices = {{"subtracts_first", 0}, {"scales_first", 1}}},
    {"requantization", FIELD(requantization), LOSES_PRECISION,
     .choices = {{"even", REF_TIES_TO_EVEN},
                 {"nearest", REF_TIES_EITHER_WAY},
                 {"double", REF_ROUNDS_TWICE}}},
    {"input_quantization", FIELD(input_quantization), .effect = NOT_PRECISION},
    {"quantized_accumulator", NO_FIELD, NOT_PRECISION, .choices = {{"s32", 0}, {"f32", 0}}},
    {"nan", FIELD(nan), NOT_PRECISION,
     .choices = {{"propagated", REF_NAN_PROPAGATES},
                 {"ignored", REF_NAN_IGNORED},
                 {"unspecified", REF_NAN_UNSPECIFIED}}},
    {"overread_bytes", offsetof(declared_behaviour, overread_bytes), NOT_PRECISION,
     .most = MOST_OVERREAD},
};
