/* The element-wise operators of one input. */
#include "opt/core/attributes.h"
#include "opt/core/checks.h"
#include "opt/elementary.h"
#include "opt/ops/elementwise/map.h"

/* These compare and select, so that NaN passes through. */
VEC_INLINE vf32 at_least(vf32 x, float limit) {
    return vf32_select(vf32_less(x, vf32_splat(limit)), vf32_splat(limit), x);
}

VEC_INLINE vf32 at_most(vf32 x, float limit) {
    return vf32_select(vf32_less(vf32_splat(limit), x), vf32_splat(limit), x);
}

VEC_INLINE vf32 rectified(vf32 x, float alpha, vf32 negative_part) {
    return vf32_select(vf32_less(vf32_zero(), x), x, vf32_mul(vf32_splat(alpha), negative_part));
}

/* The exponential only ever sees -|x|, so it cannot overflow. */
VEC_INLINE vf32 sigmoid(vf32 x) {
    const vf32 one = vf32_splat(1);
    const vf32 decay = vf32_exp(vf32_neg(vf32_abs(x)));
    return vf32_div(vf32_select(vf32_less(x, vf32_zero()), decay, one), vf32_add(one, decay));
}

VEC_INLINE vf32 hyperbolic_tangent(vf32 x) {
    const vf32 drop = vf32_expm1_of_negative(vf32_mul(vf32_abs(x), vf32_splat(-2)));
    return vf32_with_sign(vf32_abs(vf32_div(drop, vf32_add(drop, vf32_splat(2)))), x);
}

VEC_INLINE vf32 hard_swish(vf32 x) {
    const vf32 ramp = vf32_fma(x, vf32_splat(1.0F / 6), vf32_splat(0.5F));
    return vf32_mul(x, at_most(at_least(ramp, 0), 1));
}

/* The normal distribution's tail beyond |x| is exp(-x^2 / 2) t P(t), for t = 1 / (1 + 11|x| / 32).
 * P is a minimax fit with a relative error of 5e-8 up to |x| = 13. */
VEC_INLINE vf32 gelu(vf32 x) {
    static const float fit[] = {-0.028270483F, 0.145974115F,   -0.275860369F,
                                0.19538258F,   -0.0421938822F, 0.113804482F,
                                0.116468288F,  0.137577504F,   0.137117773F};
    const vf32 one = vf32_splat(1);
    const vf32 t = vf32_div(one, vf32_fma(vf32_abs(x), vf32_splat(11.0F / 32), one));
    const vf32 bell = vf32_exp(vf32_mul(vf32_mul(x, x), vf32_splat(-0.5F)));
    const vf32 tail =
        vf32_mul(bell, vf32_mul(t, vf32_polynomial(t, fit, sizeof fit / sizeof *fit)));
    return vf32_mul(x, vf32_select(vf32_less(x, vf32_zero()), tail, vf32_sub(one, tail)));
}

/* (1 + tanh(z)) / 2 is sigmoid(2z), which does not cancel below 0. */
VEC_INLINE vf32 gelu_by_tanh(vf32 x) {
    const double linear = M_2_SQRTPI * M_SQRT2;
    const vf32 factor =
        vf32_fma(vf32_mul(x, x), vf32_splat((float)(linear * 0.044715)), vf32_splat((float)linear));
    return vf32_mul(x, sigmoid(vf32_mul(x, factor)));
}

OPT_MAP_KERNEL(relu_f32, vf32, at_least(a, 0))
OPT_MAP_KERNEL(clip_f32, vf32, at_most(at_least(a, map->low.real), map->high.real))
OPT_MAP_KERNEL(leaky_relu_f32, vf32, rectified(a, map->alpha, a))
OPT_MAP_KERNEL(elu_f32, vf32, rectified(a, map->alpha, vf32_expm1_of_negative(a)))
OPT_MAP_KERNEL(sigmoid_f32, vf32, sigmoid(a))
OPT_MAP_KERNEL(tanh_f32, vf32, hyperbolic_tangent(a))
OPT_MAP_KERNEL(hard_swish_f32, vf32, hard_swish(a))
OPT_MAP_KERNEL(gelu_f32, vf32, gelu(a))
OPT_MAP_KERNEL(gelu_by_tanh_f32, vf32, gelu_by_tanh(a))
OPT_MAP_KERNEL(exp_f32, vf32, vf32_exp(a))
OPT_MAP_KERNEL(log_f32, vf32, vf32_log(a))
OPT_MAP_KERNEL(sqrt_f32, vf32, vf32_sqrt(a))
OPT_MAP_KERNEL(abs_f32, vf32, vf32_abs(a))
OPT_MAP_KERNEL(neg_f32, vf32, vf32_neg(a))
OPT_MAP_KERNEL(floor_f32, vf32, vf32_floor(a))

OPT_MAP_KERNEL(relu_s32, vs32, vs32_max(a, vs32_zero()))
OPT_MAP_KERNEL(clip_s32, vs32,
               vs32_min(vs32_max(a, vs32_splat(map->low.integer)), vs32_splat(map->high.integer)))
OPT_MAP_KERNEL(abs_s32, vs32, vs32_abs(a))
OPT_MAP_KERNEL(neg_s32, vs32, vs32_sub(vs32_zero(), a))

typedef struct {
    opt_map_kernel *of_reals;
    opt_map_kernel *of_integers; /* NULL where ONNX has no s32 form. */
    double default_alpha;
} activation;

static plumb_status configure(void *state, const opt_setup *setup) {
    opt_map *self = state;
    const activation *how = setup->node->op->variant;
    const bool integers = setup->node->output.dtype == PLUMB_S32;
    OPT_TRY(opt_expect_like_types(setup, how->of_integers ? OPT_NUMBER_TYPES : OPT_REAL_TYPES));
    self->domain = integers ? OPT_INTEGERS : OPT_REALS;
    self->unary = integers ? how->of_integers : how->of_reals;
    self->alpha = (float)opt_attribute_float(setup, "alpha", how->default_alpha);
    return opt_map_configure(self, setup);
}

static plumb_status configure_clip(void *state, const opt_setup *setup) {
    opt_map *self = state;
    OPT_TRY(configure(state, setup));
    self->low = opt_lane_of(self->domain, opt_attribute_float(setup, "min", -INFINITY));
    self->high = opt_lane_of(self->domain, opt_attribute_float(setup, "max", INFINITY));
    return PLUMB_OK;
}

static plumb_status configure_gelu(void *state, const opt_setup *setup) {
    static const char *const forms[] = {"none", "tanh", NULL};
    static opt_map_kernel *const kernels[] = {gelu_f32, gelu_by_tanh_f32};
    opt_map *self = state;
    int form = 0;
    OPT_TRY(configure(state, setup));
    OPT_TRY(opt_attribute_choice(setup, "approximate", forms, &form));
    self->unary = kernels[form];
    return PLUMB_OK;
}

static const opt_attribute_rule alpha[] = {{"alpha", OPT_FLOAT}, {0}};
static const opt_attribute_rule limits[] = {{"min", OPT_FLOAT}, {"max", OPT_FLOAT}, {0}};
static const opt_attribute_rule approximate[] = {{"approximate", OPT_TEXT}, {0}};

#define TUNABLE(title, rules, configure_function, ...)                                             \
    {                                                                                              \
        .name = (title), .min_inputs = 1, .max_inputs = 1, .attributes = (rules),                  \
        .variant = &(const activation){__VA_ARGS__}, .state_size = sizeof(opt_map),                \
        .configure = (configure_function), .run = opt_map_run                                      \
    }
#define PLAIN(title, of_reals, of_integers)                                                        \
    TUNABLE(title, NULL, configure, of_reals, of_integers, 0)

const opt_operator opt_relu = PLAIN("Relu", relu_f32, relu_s32);
const opt_operator opt_clip = TUNABLE("Clip", limits, configure_clip, clip_f32, clip_s32, 0);
const opt_operator opt_leaky_relu =
    TUNABLE("LeakyRelu", alpha, configure, leaky_relu_f32, NULL, 0.01);
const opt_operator opt_elu = TUNABLE("Elu", alpha, configure, elu_f32, NULL, 1);
const opt_operator opt_sigmoid = PLAIN("Sigmoid", sigmoid_f32, NULL);
const opt_operator opt_tanh = PLAIN("Tanh", tanh_f32, NULL);
const opt_operator opt_hard_swish = PLAIN("HardSwish", hard_swish_f32, NULL);
const opt_operator opt_gelu = TUNABLE("Gelu", approximate, configure_gelu, gelu_f32, NULL, 0);
const opt_operator opt_exp = PLAIN("Exp", exp_f32, NULL);
const opt_operator opt_log = PLAIN("Log", log_f32, NULL);
const opt_operator opt_sqrt = PLAIN("Sqrt", sqrt_f32, NULL);
const opt_operator opt_abs = PLAIN("Abs", abs_f32, abs_s32);
const opt_operator opt_neg = PLAIN("Neg", neg_f32, neg_s32);
const opt_operator opt_floor = PLAIN("Floor", floor_f32, NULL);
