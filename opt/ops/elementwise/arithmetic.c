/* Add, Sub, Mul, Div, Mod, Min, Max, Pow and PRelu. */
#include "opt/ops/elementwise/arithmetic.h"

#include "opt/core/attributes.h"
#include "opt/core/checks.h"
#include "opt/core/long_lanes.h"
#include "opt/vector/periodic.h"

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

VEC_INLINE vs64 long_power(vs64 base, vs64 exponent) {
    const vs64 one = vs64_splat(1);
    vs64 power = one;
    exponent = vs64_max(exponent, vs64_splat(0));
    for (; vmask64_any(vs64_less(vs64_splat(0), exponent)); exponent = vs64_halve(exponent)) {
        power = vs64_select(vs64_equal(vs64_and(exponent, one), one), vs64_mul(power, base), power);
        base = vs64_mul(base, base);
    }
    return power;
}

/* Too long to copy into every loop of its kernel. */
static __attribute__((noinline)) vf32 real_power(vf32 base, vf32 exponent) {
    return vf32_pow(base, exponent);
}

static __attribute__((noinline)) vf32 real_remainder(vf32 a, vf32 b) {
    return vf32_fmod(a, b);
}

/* NEON and AVX2 do not divide integer lanes. The quotient in double truncates to the same. */
VEC_INLINE vs32 quotient(vs32 a, vs32 b) {
    return vs32_from_f64(vf64_div(vf64_from_s32(a), vf64_from_s32(b)));
}

/* It has the sign of `a`, or if `floors`, that of `b`. */
VEC_INLINE vs32 whole_remainder(vs32 a, vs32 b, bool floors) {
    const vs32 rest = vs32_sub(a, vs32_mul(quotient(a, b), b));
    const vmask crosses = vmask_and(vs32_less(vs32_xor(rest, b), vs32_zero()),
                                    vmask_not(vs32_equal(rest, vs32_zero())));
    return floors ? vs32_select(crosses, vs32_add(rest, b), rest) : rest;
}

VEC_INLINE vs64 long_remainder(vs64 a, vs64 b, bool floors) {
    const vs64 rest = vs64_sub(a, vs64_mul(vs64_div(a, b), b));
    const vmask64 crosses = vmask64_and(vs64_less(vs64_xor(rest, b), vs64_splat(0)),
                                        vmask64_not(vs64_equal(rest, vs64_splat(0))));
    return floors ? vs64_select(crosses, vs64_add(rest, b), rest) : rest;
}

OPT_BINARY_KERNEL(add_f32, vf32, vf32_add(a, b))
OPT_BINARY_KERNEL(sub_f32, vf32, vf32_sub(a, b))
OPT_BINARY_KERNEL(mul_f32, vf32, vf32_mul(a, b))
OPT_BINARY_KERNEL(div_f32, vf32, vf32_div(a, b))
OPT_BINARY_KERNEL(fmod_f32, vf32, real_remainder(a, b))
OPT_BINARY_KERNEL(min_f32, vf32, vf32_min(a, b))
OPT_BINARY_KERNEL(max_f32, vf32, vf32_max(a, b))
OPT_BINARY_KERNEL(pow_f32, vf32, real_power(a, b))
OPT_BINARY_KERNEL(prelu_f32, vf32, vf32_select(vf32_less(vf32_zero(), a), a, vf32_mul(a, b)))

OPT_BINARY_KERNEL(add_s32, vs32, vs32_add(a, b))
OPT_BINARY_KERNEL(sub_s32, vs32, vs32_sub(a, b))
OPT_BINARY_KERNEL(mul_s32, vs32, vs32_mul(a, b))
OPT_BINARY_KERNEL(div_s32, vs32, quotient(a, b))
OPT_BINARY_KERNEL(fmod_s32, vs32, whole_remainder(a, b, false))
OPT_BINARY_KERNEL(modulo_s32, vs32, whole_remainder(a, b, true))
OPT_BINARY_KERNEL(min_s32, vs32, vs32_min(a, b))
OPT_BINARY_KERNEL(max_s32, vs32, vs32_max(a, b))
OPT_BINARY_KERNEL(pow_s32, vs32, whole_power(a, b))
OPT_BINARY_KERNEL(prelu_s32, vs32, vs32_select(vs32_less(vs32_zero(), a), a, vs32_mul(a, b)))

OPT_LONG_KERNEL(add_s64, vs64_add(a, b))
OPT_LONG_KERNEL(sub_s64, vs64_sub(a, b))
OPT_LONG_KERNEL(mul_s64, vs64_mul(a, b))
OPT_LONG_KERNEL(div_s64, vs64_div(a, b))
OPT_LONG_KERNEL(fmod_s64, long_remainder(a, b, false))
OPT_LONG_KERNEL(modulo_s64, long_remainder(a, b, true))
OPT_LONG_KERNEL(min_s64, vs64_min(a, b))
OPT_LONG_KERNEL(max_s64, vs64_max(a, b))
OPT_LONG_KERNEL(pow_s64, long_power(a, b))

/* A real power is truncated, so where the exponent is a count it must be exact. There it becomes a
 * power of integers. Elsewhere the base becomes the answer, and the exponent 1. */
static void settle_real_powers(const opt_row *a, const opt_row *b, int64_t count, int64_t *bases,
                               int64_t *exponents) {
    float reals[2][OPT_LONG_LINE];
    opt_row_load(a, count, reals[0]);
    opt_row_load(b, count, reals[1]);
    for (int64_t i = 0; i < count; i += VEC_LANES) {
        const opt_lanes of_bases = {(char *)(bases + i), sizeof *bases,
                                    opt_min(count - i, VEC_LANES)};
        const opt_lanes of_exponents = {(char *)(exponents + i), of_bases.stride, of_bases.count};
        const vf32 exponent = vf32_load_part(reals[1] + i, of_bases.count);
        const vmask is_count = vmask_and(vf32_equal(vf32_abs(vf32_trunc(exponent)), exponent),
                                         vf32_less(exponent, vf32_splat(0x1p63F)));
        const opt_longs base = opt_longs_load(of_bases);
        const opt_longs power = opt_longs_from_reals(
            vf32_trunc(real_power(vf32_load_part(reals[0] + i, of_bases.count), exponent)));
        opt_longs_store(
            of_bases,
            opt_longs_pair(vs32_select(is_count, opt_longs_low(base), opt_longs_low(power)),
                           vs32_select(is_count, opt_longs_high(base), opt_longs_high(power))));
        opt_longs_store(of_exponents,
                        opt_longs_from_reals(vf32_select(is_count, exponent, vf32_splat(1))));
    }
}

static void raise_integers(const opt_row *results, const opt_row *a, const opt_row *b,
                           int64_t count) {
    static const opt_map no_constants;
    opt_buffer bases;
    opt_buffer exponents;
    opt_line_copy(OPT_LONGS, a, count, &bases);
    if (opt_dtype_is_integer(b->dtype)) {
        opt_line_copy(OPT_LONGS, b, count, &exponents);
    } else {
        settle_real_powers(a, b, count, bases.longs, exponents.longs);
    }
    opt_map_line(&no_constants, pow_s64, &bases, &bases, &exponents, count);
    opt_line_store(OPT_LONGS, results, count, &bases);
}

/* By domain. An operator with no kernel for s64 takes no integers but s32. */
typedef struct {
    opt_map_kernel *in[OPT_LONGS + 1];
} kernels;

void opt_combine(const opt_operator *op, opt_domain domain, void *results, const void *a,
                 const void *b, int64_t count) {
    static const opt_map no_constants;
    opt_map_line(&no_constants, ((const kernels *)op->variant)->in[domain], results, a, b, count);
}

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

static plumb_status configure_mod(void *state, const opt_setup *setup) {
    static const kernels flooring = {{NULL, modulo_s32, modulo_s64}};
    opt_map *self = state;
    bool truncates = false;
    OPT_TRY(opt_attribute_flag(setup, "fmod", &truncates));
    if (truncates) {
        return configure(state, setup);
    }
    OPT_TRY(opt_expect_like_types(setup, OPT_INTEGER_TYPES));
    self->domain = opt_domain_of(setup->node->output.dtype);
    self->binary = flooring.in[self->domain];
    return opt_map_configure(self, setup);
}

static plumb_status configure_pow(void *state, const opt_setup *setup) {
    const opt_node *node = setup->node;
    opt_map *self = state;
    const plumb_dtype base = node->inputs[0]->dtype;
    OPT_TRY(opt_expect_input_type(setup, 0, OPT_REAL_TYPES | OPT_INDEX_TYPES));
    OPT_TRY(opt_expect_input_type(setup, 1, OPT_ARITHMETIC_TYPES));
    OPT_TRY(opt_expect_output_type(setup, opt_types_like(base)));
    if (base == PLUMB_S64 || (base == PLUMB_S32 && node->inputs[1]->dtype != PLUMB_S32)) {
        self->domain = OPT_LONGS;
        self->of_rows = raise_integers;
        return opt_map_configure(self, setup);
    }
    return plan(self, setup);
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

const opt_operator opt_mod = {
    .name = "Mod",
    .min_inputs = 2,
    .max_inputs = 2,
    .attributes = (const opt_attribute_rule[]){{"fmod", OPT_INT}, {0}},
    .variant = &(const kernels){{fmod_f32, fmod_s32, fmod_s64}},
    .state_size = sizeof(opt_map),
    .configure = configure_mod,
    .run = opt_map_run,
};
