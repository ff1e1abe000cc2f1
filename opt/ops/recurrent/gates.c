#include "opt/ops/recurrent/gates.h"

#include "opt/core/attributes.h"
#include "opt/vector/sigmoids.h"

/* A row is a name, the constants that it takes, their defaults, and the curve. */
#define EACH_CURVE(X)                                                                              \
    X(Relu, 0, 0, 0, vf32_at_least(x, vf32_zero()))                                                \
    X(Tanh, 0, 0, 0, vf32_tanh(x))                                                                 \
    X(Sigmoid, 0, 0, 0, vf32_sigmoid(x))                                                           \
    X(Affine, 2, 1, 0, vf32_fma(x, alpha, beta))                                                   \
    X(LeakyRelu, 1, 0.01F, 0, vf32_select(vf32_less(x, vf32_zero()), vf32_mul(x, alpha), x))       \
    X(ThresholdedRelu, 1, 1, 0, vf32_select(vf32_less(x, alpha), vf32_zero(), x))                  \
    X(ScaledTanh, 2, 1, 1, vf32_mul(vf32_tanh(vf32_mul(x, beta)), alpha))                          \
    X(HardSigmoid, 2, 0.2F, 0.5F, vf32_hard_sigmoid(x, gate->alpha, gate->beta))                   \
    X(Elu, 1, 1, 0,                                                                                \
      vf32_select(vf32_less(x, vf32_zero()), vf32_mul(vf32_expm1_of_negative(x), alpha), x))       \
    X(Softsign, 0, 0, 0, vf32_softsign(x))                                                         \
    X(Softplus, 0, 0, 0, vf32_softplus(x))

#define DEFINE_CURVE(name, constants, default_alpha, default_beta, expression)                     \
    static vf32 curve_##name(const opt_gate *gate, vf32 x) {                                       \
        const vf32 alpha = vf32_splat(gate->alpha);                                                \
        const vf32 beta = vf32_splat(gate->beta);                                                  \
        (void)alpha, (void)beta;                                                                   \
        return expression;                                                                         \
    }
#define LIST_CURVE(name, constants, default_alpha, default_beta, expression)                       \
    {#name, constants, {curve_##name, default_alpha, default_beta, INFINITY}},

EACH_CURVE(DEFINE_CURVE)

typedef struct {
    const char *name;
    int constants;
    opt_gate gate;
} curve;

static const curve curves[] = {EACH_CURVE(LIST_CURVE)};

static const curve *find_curve(const char *name, size_t length) {
    for (size_t i = 0; i < sizeof curves / sizeof *curves; i++) {
        if (strlen(curves[i].name) == length && memcmp(curves[i].name, name, length) == 0) {
            return &curves[i];
        }
    }
    return NULL;
}

/* Each constant goes to the next activation that takes one. */
plumb_status opt_gates_configure(opt_gate *gates, int count, const char *defaults,
                                 const opt_setup *setup) {
    const plumb_attribute *stated = opt_attribute(setup, "activations");
    const plumb_attribute *lists[] = {opt_attribute(setup, "activation_alpha"),
                                      opt_attribute(setup, "activation_beta")};
    const float clip = (float)opt_attribute_float(setup, "clip", INFINITY);
    if (!(clip >= 0)) {
        return opt_invalid(setup->message, "clip cannot be negative");
    }
    int64_t taken[] = {0, 0};
    const char *rest = stated ? stated->text : defaults;
    for (int i = 0; i < count; i++) {
        rest = *rest || stated ? rest : defaults;
        const size_t length = strcspn(rest, ",");
        const curve *found = find_curve(rest, length);
        rest += length + (rest[length] == ',');
        if (!found || (i == count - 1 && *rest)) {
            return opt_invalid(setup->message, "activations must name %d known functions", count);
        }
        gates[i] = found->gate;
        gates[i].clip = clip;
        for (int which = 0; which < 2 && which < found->constants; which++) {
            if (lists[which] && taken[which] < lists[which]->count) {
                *(which == 0 ? &gates[i].alpha : &gates[i].beta) =
                    (float)lists[which]->floats[taken[which]++];
            }
        }
    }
    return PLUMB_OK;
}
