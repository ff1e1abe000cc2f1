/* The element-wise operators that give bool. Any lane but 0 is stored as true. */
#include "opt/core/attributes.h"
#include "opt/core/checks.h"
#include "opt/ops/elementwise/map.h"

#include <math.h>

/* Each s64 has an answer of two words, and the line keeps one of them. */
#define LONG_COMPARISON(name, expression)                                                          \
    OPT_LONG_KERNEL(name##_twice, expression)                                                      \
    static void name(const opt_map *map, const opt_map_sheets *sheets) {                           \
        opt_buffer answers;                                                                        \
        opt_map_line(map, name##_twice, &answers, sheets->a.address, sheets->b.address,            \
                     sheets->count);                                                               \
        const opt_row row = opt_row_plain(PLUMB_S64, &answers);                                    \
        opt_row_load_s32(&row, sheets->count, (int32_t *)sheets->results.address);                 \
    }

VEC_INLINE vf32 answers_of(vmask mask) {
    return vf32_from_bits(vs32_from_mask(mask));
}

VEC_INLINE vmask vs32_less_equal(vs32 a, vs32 b) {
    return vmask_not(vs32_less(b, a));
}

#define COMPARISON(name, relation, left, right)                                                    \
    OPT_BINARY_KERNEL(name##_f32, vf32, answers_of(vf32_##relation(left, right)))                  \
    OPT_BINARY_KERNEL(name##_s32, vs32, vs32_from_mask(vs32_##relation(left, right)))              \
    LONG_COMPARISON(name##_s64, vs64_from_mask(vs64_##relation(left, right)))

COMPARISON(equal, equal, a, b)
COMPARISON(less, less, a, b)
COMPARISON(less_or_equal, less_equal, a, b)
COMPARISON(greater, less, b, a)
COMPARISON(greater_or_equal, less_equal, b, a)

OPT_UNARY_KERNEL(is_nan_f32, vf32, answers_of(vf32_is_nan(a)))
/* A sign that is not looked for has NaN as its limit, which equals nothing. */
OPT_UNARY_KERNEL(is_inf_f32, vf32,
                 answers_of(vmask_or(vf32_equal(a, vf32_splat(given.low.real)),
                                     vf32_equal(a, vf32_splat(given.high.real)))))

/* One expression serves lanes and bytes, with `ones` a 1 in each. */
#define CONNECTIVE(name, expression)                                                               \
    VEC_INLINE vs32 name##_of(vs32 a, vs32 b, vs32 ones) {                                         \
        (void)b, (void)ones;                                                                       \
        return expression;                                                                         \
    }                                                                                              \
    OPT_BINARY_KERNEL(name##_s32, vs32, name##_of(a, b, vs32_splat(1)))                            \
    VEC_INLINE void name##_block(int64_t first, int64_t count, char *results, const char *a,       \
                                 const char *b) {                                                  \
        const vs32 answers =                                                                       \
            name##_of(vbytes_bits(vbytes_load_part(a + first, count)),                             \
                      vbytes_bits(vbytes_load_part(b + first, count)), vs32_splat(0x01010101));    \
        vbytes_store_part(results + first, vbytes_from_bits(answers), count);                      \
    }                                                                                              \
    static void name##_bools(const opt_map *map, const opt_map_sheets *sheets) {                   \
        const opt_map_sheets at = *sheets;                                                         \
        (void)map;                                                                                 \
        for (int64_t row = 0; row < at.rows; row++) {                                              \
            OPT_EACH_BLOCK(VEC_BYTES, at.count, name##_block, opt_sheet_line(at.results, row),     \
                           opt_sheet_line(at.a, row), opt_sheet_line(at.b, row));                  \
        }                                                                                          \
    }

CONNECTIVE(both, vs32_and(a, b))
CONNECTIVE(either, vs32_or(a, b))
CONNECTIVE(one_of, vs32_xor(a, b))
CONNECTIVE(opposite, vs32_xor(a, ones))

typedef struct {
    unsigned types;
    opt_map_kernel *in[OPT_LONGS + 1]; /* By domain. */
    opt_map_kernel *of_bools;
} question;

static plumb_status configure(void *state, const opt_setup *setup) {
    opt_map *self = state;
    const opt_node *node = setup->node;
    const question *how = node->op->variant;
    for (int i = 0; i < node->input_count; i++) {
        OPT_TRY(
            opt_expect_input_type(setup, i, how->types & opt_types_like(node->inputs[0]->dtype)));
    }
    OPT_TRY(opt_expect_type(setup, &node->output, 1U << PLUMB_BOOL));
    self->domain = opt_domain_of(node->inputs[0]->dtype);
    self->gives_truths = true;
    self->of_bools = how->of_bools;
    *(node->input_count == 1 ? &self->unary : &self->binary) = how->in[self->domain];
    return opt_map_configure(self, setup);
}

static plumb_status configure_is_inf(void *state, const opt_setup *setup) {
    opt_map *self = state;
    bool negative = true;
    bool positive = true;
    OPT_TRY(opt_attribute_flag(setup, "detect_negative", &negative));
    OPT_TRY(opt_attribute_flag(setup, "detect_positive", &positive));
    self->constants.low.real = negative ? -INFINITY : NAN;
    self->constants.high.real = positive ? INFINITY : NAN;
    return configure(state, setup);
}

static const opt_attribute_rule signs[] = {
    {"detect_negative", OPT_INT}, {"detect_positive", OPT_INT}, {0}};

#define QUESTION(title, inputs, rules, configure_function, ...)                                    \
    {                                                                                              \
        .name = (title), .min_inputs = (inputs), .max_inputs = (inputs), .attributes = (rules),    \
        .variant = &(const question){__VA_ARGS__}, .state_size = sizeof(opt_map),                  \
        .configure = (configure_function), .run = opt_map_run                                      \
    }
#define COMPARES(title, name, types)                                                               \
    QUESTION(title, 2, NULL, configure, types, .in = {name##_f32, name##_s32, name##_s64})
#define CONNECTS(title, inputs, name)                                                              \
    QUESTION(title, inputs, NULL, configure, 1U << PLUMB_BOOL, {NULL, name##_s32}, name##_bools)
#define ANY_FLOAT (OPT_FLOAT_TYPES | 1U << PLUMB_F8E4M3 | 1U << PLUMB_F8E5M2)

const opt_operator opt_equal = COMPARES("Equal", equal, OPT_MOVABLE_TYPES);
const opt_operator opt_less = COMPARES("Less", less, OPT_ARITHMETIC_TYPES);
const opt_operator opt_less_or_equal = COMPARES("LessOrEqual", less_or_equal, OPT_ARITHMETIC_TYPES);
const opt_operator opt_greater = COMPARES("Greater", greater, OPT_ARITHMETIC_TYPES);
const opt_operator opt_greater_or_equal =
    COMPARES("GreaterOrEqual", greater_or_equal, OPT_ARITHMETIC_TYPES);
const opt_operator opt_and = CONNECTS("And", 2, both);
const opt_operator opt_or = CONNECTS("Or", 2, either);
const opt_operator opt_xor = CONNECTS("Xor", 2, one_of);
const opt_operator opt_not = CONNECTS("Not", 1, opposite);
const opt_operator opt_is_nan =
    QUESTION("IsNaN", 1, NULL, configure, ANY_FLOAT, .in = {is_nan_f32});
const opt_operator opt_is_inf =
    QUESTION("IsInf", 1, signs, configure_is_inf, ANY_FLOAT, .in = {is_inf_f32});
