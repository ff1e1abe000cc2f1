/* The element-wise operators of one input. */
#include "opt/core/attributes.h"
#include "opt/core/checks.h"
#include "opt/ops/elementwise/map.h"
#include "opt/vector/periodic.h"
#include "opt/vector/sigmoids.h"

VEC_INLINE vf32 rectified(vf32 x, float alpha, vf32 negative_part) {
    return vf32_select(vf32_less(vf32_zero(), x), x, vf32_mul(vf32_splat(alpha), negative_part));
}

VEC_INLINE vf32 hard_swish(vf32 x) {
    return vf32_mul(x, vf32_hard_sigmoid(x, 1.0F / 6, 0.5F));
}

/* tanh(log(1 + e)) is n / (n + 2) for n = e(e + 2), and past 20 it is 1. */
VEC_INLINE vf32 mish(vf32 x) {
    const vf32 e = vf32_exp(vf32_at_most(x, vf32_splat(20)));
    const vf32 n = vf32_mul(e, vf32_add(e, vf32_splat(2)));
    return vf32_mul(x, vf32_div(n, vf32_add(n, vf32_splat(2))));
}

/* A negative alpha makes the exponential grow. */
VEC_INLINE vf32 celu(vf32 x, float alpha) {
    const vf32 ratio = vf32_div(x, vf32_splat(alpha));
    return rectified(x, alpha,
                     alpha > 0 ? vf32_expm1_of_negative(ratio)
                               : vf32_sub(vf32_exp(ratio), vf32_splat(1)));
}

/* A zero and a NaN stay as they are. */
VEC_INLINE vf32 sign(vf32 x) {
    return vf32_select(vf32_less(vf32_zero(), vf32_abs(x)), vf32_with_sign(vf32_splat(1), x), x);
}

/* (1 + tanh(z)) / 2 is sigmoid(2z), which does not cancel below 0. */
VEC_INLINE vf32 gelu_by_tanh(vf32 x) {
    const double linear = M_2_SQRTPI * M_SQRT2;
    const vf32 factor =
        vf32_fma(vf32_mul(x, x), vf32_splat((float)(linear * 0.044715)), vf32_splat((float)linear));
    return vf32_mul(x, vf32_sigmoid(vf32_mul(x, factor)));
}

OPT_UNARY_KERNEL(relu_f32, vf32, vf32_at_least(a, vf32_zero()))
OPT_UNARY_KERNEL(clip_f32, vf32,
                 vf32_limit(a, vf32_splat(given.low.real), vf32_splat(given.high.real)))
OPT_UNARY_KERNEL(leaky_relu_f32, vf32, rectified(a, given.alpha, a))
OPT_UNARY_KERNEL(elu_f32, vf32, rectified(a, given.alpha, vf32_expm1_of_negative(a)))
OPT_UNARY_KERNEL(sigmoid_f32, vf32, vf32_sigmoid(a))
OPT_UNARY_KERNEL(tanh_f32, vf32, vf32_tanh(a))
OPT_UNARY_KERNEL(hard_swish_f32, vf32, hard_swish(a))
OPT_UNARY_KERNEL(gelu_f32, vf32, vf32_mul(a, vf32_normal_share(a)))
OPT_UNARY_KERNEL(gelu_by_tanh_f32, vf32, gelu_by_tanh(a))
OPT_UNARY_KERNEL(exp_f32, vf32, vf32_exp(a))
OPT_UNARY_KERNEL(log_f32, vf32, vf32_log(a))
OPT_UNARY_KERNEL(sqrt_f32, vf32, vf32_sqrt(a))
OPT_UNARY_KERNEL(abs_f32, vf32, vf32_abs(a))
OPT_UNARY_KERNEL(neg_f32, vf32, vf32_neg(a))
OPT_UNARY_KERNEL(floor_f32, vf32, vf32_floor(a))
OPT_UNARY_KERNEL(ceil_f32, vf32, vf32_ceil(a))
OPT_UNARY_KERNEL(round_f32, vf32, vf32_round(a))
OPT_UNARY_KERNEL(sign_f32, vf32, sign(a))
OPT_UNARY_KERNEL(reciprocal_f32, vf32, vf32_div(vf32_splat(1), a))
OPT_UNARY_KERNEL(erf_f32, vf32, vf32_erf(a))
OPT_UNARY_KERNEL(sin_f32, vf32, vf32_sin(a))
OPT_UNARY_KERNEL(cos_f32, vf32, vf32_cos(a))
OPT_UNARY_KERNEL(softplus_f32, vf32, vf32_softplus(a))
OPT_UNARY_KERNEL(softsign_f32, vf32, vf32_softsign(a))
OPT_UNARY_KERNEL(mish_f32, vf32, mish(a))
OPT_UNARY_KERNEL(swish_f32, vf32, vf32_mul(a, vf32_sigmoid(vf32_mul(a, vf32_splat(given.alpha)))))
OPT_UNARY_KERNEL(hard_sigmoid_f32, vf32, vf32_hard_sigmoid(a, given.alpha, given.beta))
OPT_UNARY_KERNEL(selu_f32, vf32,
                 vf32_mul(rectified(a, given.alpha, vf32_expm1_of_negative(a)),
                          vf32_splat(given.beta)))
OPT_UNARY_KERNEL(celu_f32, vf32, celu(a, given.alpha))

OPT_UNARY_KERNEL(relu_s32, vs32, vs32_max(a, vs32_zero()))
OPT_UNARY_KERNEL(clip_s32, vs32,
                 vs32_min(vs32_max(a, vs32_splat(given.low.integer)),
                          vs32_splat(given.high.integer)))
OPT_UNARY_KERNEL(abs_s32, vs32, vs32_abs(a))
OPT_UNARY_KERNEL(sign_s32, vs32, vs32_min(vs32_max(a, vs32_splat(-1)), vs32_splat(1)))
OPT_UNARY_KERNEL(neg_s32, vs32, vs32_sub(vs32_zero(), a))

OPT_LONG_KERNEL(relu_s64, vs64_max(a, vs64_splat(0)))
OPT_LONG_KERNEL(clip_s64,
                vs64_min(vs64_max(a, vs64_splat(given.long_low)), vs64_splat(given.long_high)))
OPT_LONG_KERNEL(abs_s64, vs64_max(a, vs64_neg(a)))
OPT_LONG_KERNEL(neg_s64, vs64_neg(a))
OPT_LONG_KERNEL(sign_s64, vs64_min(vs64_max(a, vs64_splat(-1)), vs64_splat(1)))

typedef struct {
    opt_map_kernel *in[OPT_LONGS + 1]; /* By domain. NULL where ONNX has no form for integers. */
    double defaults[2]; /* Of its first two attributes, if they are real: the kernel's alpha and
                           beta. */
} activation;

static plumb_status choose_kernel(opt_map *self, const opt_setup *setup) {
    const activation *how = setup->node->op->variant;
    OPT_TRY(opt_expect_like_types(setup,
                                  how->in[OPT_INTEGERS] ? OPT_ARITHMETIC_TYPES : OPT_REAL_TYPES));
    self->domain = opt_domain_of(setup->node->output.dtype);
    self->unary = how->in[self->domain];
    float *const constants[] = {&self->constants.alpha, &self->constants.beta};
    const opt_attribute_rule *rules = setup->node->op->attributes;
    for (int i = 0; i < 2 && rules && rules[i].type == OPT_FLOAT; i++) {
        *constants[i] = (float)opt_attribute_float(setup, rules[i].name, how->defaults[i]);
    }
    return PLUMB_OK;
}

static plumb_status configure(void *state, const opt_setup *setup) {
    OPT_TRY(choose_kernel(state, setup));
    return opt_map_configure(state, setup);
}

static plumb_status configure_clip(void *state, const opt_setup *setup) {
    opt_map *self = state;
    OPT_TRY(choose_kernel(self, setup));
    /* A limit that is NaN holds nothing back. */
    const double low = fmax(opt_attribute_float(setup, "min", -INFINITY), -INFINITY);
    const double high = fmin(opt_attribute_float(setup, "max", INFINITY), INFINITY);
    const plumb_dtype dtype = setup->node->output.dtype;
    self->constants.low = opt_lane_in(dtype, low);
    self->constants.high = opt_lane_in(dtype, high);
    self->constants.long_low = opt_long_of(low);
    self->constants.long_high = opt_long_of(high);
    return opt_map_configure(self, setup);
}

static plumb_status configure_gelu(void *state, const opt_setup *setup) {
    static const char *const forms[] = {"none", "tanh", NULL};
    static opt_map_kernel *const kernels[] = {gelu_f32, gelu_by_tanh_f32};
    opt_map *self = state;
    int form = 0;
    OPT_TRY(choose_kernel(self, setup));
    OPT_TRY(opt_attribute_choice(setup, "approximate", forms, &form));
    self->unary = kernels[form];
    return opt_map_configure(self, setup);
}

static const opt_attribute_rule alpha[] = {{"alpha", OPT_FLOAT}, {0}};
static const opt_attribute_rule with_beta[] = {{"alpha", OPT_FLOAT}, {"beta", OPT_FLOAT}, {0}};
static const opt_attribute_rule with_gamma[] = {{"alpha", OPT_FLOAT}, {"gamma", OPT_FLOAT}, {0}};
static const opt_attribute_rule limits[] = {{"min", OPT_FLOAT}, {"max", OPT_FLOAT}, {0}};
static const opt_attribute_rule approximate[] = {{"approximate", OPT_TEXT}, {0}};

#define TUNABLE(title, rules, configure_function, ...)                                             \
    {                                                                                              \
        .name = (title), .min_inputs = 1, .max_inputs = 1, .attributes = (rules),                  \
        .variant = &(const activation){__VA_ARGS__}, .state_size = sizeof(opt_map),                \
        .configure = (configure_function), .run = opt_map_run                                      \
    }
#define PLAIN(title, ...) TUNABLE(title, NULL, configure, {__VA_ARGS__}, {0})

const opt_operator opt_relu = PLAIN("Relu", relu_f32, relu_s32, relu_s64);
const opt_operator opt_clip =
    TUNABLE("Clip", limits, configure_clip, {clip_f32, clip_s32, clip_s64}, {0});
const opt_operator opt_leaky_relu =
    TUNABLE("LeakyRelu", alpha, configure, {leaky_relu_f32}, {0.01});
const opt_operator opt_elu = TUNABLE("Elu", alpha, configure, {elu_f32}, {1});
const opt_operator opt_sigmoid = PLAIN("Sigmoid", sigmoid_f32);
const opt_operator opt_tanh = PLAIN("Tanh", tanh_f32);
const opt_operator opt_hard_swish = PLAIN("HardSwish", hard_swish_f32);
const opt_operator opt_gelu = TUNABLE("Gelu", approximate, configure_gelu, {gelu_f32}, {0});
const opt_operator opt_exp = PLAIN("Exp", exp_f32);
const opt_operator opt_log = PLAIN("Log", log_f32);
const opt_operator opt_sqrt = PLAIN("Sqrt", sqrt_f32);
const opt_operator opt_abs = PLAIN("Abs", abs_f32, abs_s32, abs_s64);
const opt_operator opt_neg = PLAIN("Neg", neg_f32, neg_s32, neg_s64);
const opt_operator opt_floor = PLAIN("Floor", floor_f32);
const opt_operator opt_ceil = PLAIN("Ceil", ceil_f32);
const opt_operator opt_round = PLAIN("Round", round_f32);
const opt_operator opt_sign = PLAIN("Sign", sign_f32, sign_s32, sign_s64);
const opt_operator opt_reciprocal = PLAIN("Reciprocal", reciprocal_f32);
const opt_operator opt_erf = PLAIN("Erf", erf_f32);
const opt_operator opt_sin = PLAIN("Sin", sin_f32);
const opt_operator opt_cos = PLAIN("Cos", cos_f32);
const opt_operator opt_softplus = PLAIN("Softplus", softplus_f32);
const opt_operator opt_softsign = PLAIN("Softsign", softsign_f32);
const opt_operator opt_mish = PLAIN("Mish", mish_f32);
const opt_operator opt_swish = TUNABLE("Swish", alpha, configure, {swish_f32}, {1});
const opt_operator opt_hard_sigmoid =
    TUNABLE("HardSigmoid", with_beta, configure, {hard_sigmoid_f32}, {0.2, 0.5});
const opt_operator opt_selu = TUNABLE("Selu", with_gamma, configure, {selu_f32},
                                      {1.67326319217681884765625, 1.05070102214813232421875});
const opt_operator opt_celu = TUNABLE("Celu", alpha, configure, {celu_f32}, {1});
