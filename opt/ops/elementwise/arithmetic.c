/* Add, Sub, Mul, Div, Min, Max, Pow and PRelu. */
#include "opt/core/checks.h"
#include "opt/ops/elementwise/map.h"
#include "opt/vector/elementary.h"

/* Squares and multiplies until no lane has a bit of its exponent left. */
VEC_INLINE vs32 whole_power(vs32 base, vs32 exponent) {
    const vs32 one = vs32_splat(1);
    vs32 power = one;
    for (; vmask_any(vs32_less(vs32_zero(), exponent)); exponent = vs32_shift_right(exponent, 1)) {
        power = vs32_select(vs32_equal(vs32_and(exponent, one), one), vs32_mul(power, base), power);
        base = vs32_mul(base, base);
    }
    return power;
}

/* Too long to copy into every loop of its kernel. */
static __attribute__((noinline)) vf32 real_power(vf32 base, vf32 exponent) {
    return vf32_pow(base, exponent);
}

OPT_BINARY_KERNEL(add_f32, vf32, vf32_add(a, b))
OPT_BINARY_KERNEL(sub_f32, vf32, vf32_sub(a, b))
OPT_BINARY_KERNEL(mul_f32, vf32, vf32_mul(a, b))
OPT_BINARY_KERNEL(div_f32, vf32, vf32_div(a, b))
OPT_BINARY_KERNEL(min_f32, vf32, vf32_min(a, b))
OPT_BINARY_KERNEL(max_f32, vf32, vf32_max(a, b))
OPT_BINARY_KERNEL(pow_f32, vf32, real_power(a, b))
OPT_BINARY_KERNEL(prelu_f32, vf32, vf32_select(vf32_less(vf32_zero(), a), a, vf32_mul(a, b)))

OPT_BINARY_KERNEL(add_s32, vs32, vs32_add(a, b))
OPT_BINARY_KERNEL(sub_s32, vs32, vs32_sub(a, b))
OPT_BINARY_KERNEL(mul_s32, vs32, vs32_mul(a, b))
/* Neither processor divides integer lanes. The quotient in double truncates to the same. */
OPT_BINARY_KERNEL(div_s32, vs32, vs32_from_f64(vf64_div(vf64_from_s32(a), vf64_from_s32(b))))
OPT_BINARY_KERNEL(min_s32, vs32, vs32_min(a, b))
OPT_BINARY_KERNEL(max_s32, vs32, vs32_max(a, b))
OPT_BINARY_KERNEL(pow_s32, vs32, whole_power(a, b))
OPT_BINARY_KERNEL(prelu_s32, vs32, vs32_select(vs32_less(vs32_zero(), a), a, vs32_mul(a, b)))

OPT_LONG_KERNEL(add_s64, vs64_add(a, b))
OPT_LONG_KERNEL(sub_s64, vs64_sub(a, b))
OPT_LONG_KERNEL(mul_s64, vs64_mul(a, b))
OPT_LONG_KERNEL(div_s64, vs64_div(a, b))
OPT_LONG_KERNEL(min_s64, vs64_min(a, b))
OPT_LONG_KERNEL(max_s64, vs64_max(a, b))

/* By domain. An operator with no kernel for s64 takes no integers but s32. */
typedef struct {
    opt_map_kernel *in[OPT_LONGS + 1];
} kernels;

static plumb_status plan(opt_map *self, const opt_setup *setup) {
    const kernels *choice = setup->node->op->variant;
    self->domain = opt_domain_of(setup->node->output.dtype);
    self->binary = choice->in[self->domain];
    return opt_map_configure(self, setup);
}

static plumb_status configure(void *state, const opt_setup *setup) {
    const kernels *choice = setup->node->op->variant;
    OPT_TRY(opt_expect_like_types(setup,
                                  choice->in[OPT_LONGS] ? OPT_ARITHMETIC_TYPES : OPT_NUMBER_TYPES));
    return plan(state, setup);
}

static plumb_status configure_add(void *state, const opt_setup *setup) {
    ((opt_map *)state)->sign_of_b = 1;
    return configure(state, setup);
}

static plumb_status configure_sub(void *state, const opt_setup *setup) {
    ((opt_map *)state)->sign_of_b = -1;
    return configure(state, setup);
}

static plumb_status configure_pow(void *state, const opt_setup *setup) {
    const opt_node *node = setup->node;
    OPT_TRY(opt_expect_input_type(setup, 0, OPT_NUMBER_TYPES));
    OPT_TRY(opt_expect_input_type(setup, 1, OPT_NUMBER_TYPES));
    OPT_TRY(opt_expect_type(setup, &node->output, opt_types_like(node->inputs[0]->dtype)));
    if (node->inputs[0]->dtype == PLUMB_S32 && node->inputs[1]->dtype != PLUMB_S32) {
        return opt_unsupported(setup->message, "an s32 base needs an s32 exponent");
    }
    return plan(state, setup);
}

static plumb_status configure_prelu(void *state, const opt_setup *setup) {
    const opt_tensor *input = setup->node->inputs[0];
    OPT_TRY(opt_expect_output_shape(setup, input->rank, input->shape));
    return configure(state, setup);
}

#define ARITHMETIC(title, least, most, configure_function, kernel, of_longs)                       \
    {                                                                                              \
        .name = (title), .min_inputs = (least), .max_inputs = (most),                              \
        .variant = &(const kernels){{kernel##_f32, kernel##_s32, of_longs}},                       \
        .state_size = sizeof(opt_map), .configure = (configure_function), .run = opt_map_run       \
    }

const opt_operator opt_add = ARITHMETIC("Add", 2, 2, configure_add, add, add_s64);
const opt_operator opt_sub = ARITHMETIC("Sub", 2, 2, configure_sub, sub, sub_s64);
const opt_operator opt_mul = ARITHMETIC("Mul", 2, 2, configure, mul, mul_s64);
const opt_operator opt_div = ARITHMETIC("Div", 2, 2, configure, div, div_s64);
const opt_operator opt_minimum = ARITHMETIC("Min", 1, OPT_VARIADIC, configure, min, min_s64);
const opt_operator opt_maximum = ARITHMETIC("Max", 1, OPT_VARIADIC, configure, max, max_s64);
const opt_operator opt_pow = ARITHMETIC("Pow", 2, 2, configure_pow, pow, NULL);
const opt_operator opt_prelu = ARITHMETIC("PRelu", 2, 2, configure_prelu, prelu, NULL);
