/* One step of an LSTM or a GRU. The state carries its bound from each step into the next. */
#include "ref/ops/activation.h"
#include "ref/ops/allowance.h"
#include "ref/ops/dot.h"
#include "ref/ops/propagate.h"
#include "ref/ops/recurrent.h"

enum {
    SIGMOID,
    TANH,
    RELU,
    AFFINE,
    LEAKY_RELU,
    THRESHOLDED_RELU,
    SCALED_TANH,
    HARD_SIGMOID,
    ELU,
    SOFTSIGN,
    SOFTPLUS
};
const char *const ref_cell_activation_names[] = {
    "Sigmoid",    "Tanh",        "Relu", "Affine",   "LeakyRelu", "ThresholdedRelu",
    "ScaledTanh", "HardSigmoid", "Elu",  "Softsign", "Softplus",  NULL};

/* The order of the gates in the weights. */
enum { INPUT_GATE, OUTPUT_GATE, FORGET_GATE, CELL_GATE };
enum { UPDATE_GATE, RESET_GATE, HIDDEN_GATE };

/* How many of alpha and beta each kind takes, and their defaults. */
static const struct {
    int count;
    float defaults[2];
} parameters[REF_CELL_ACTIVATIONS] = {[AFFINE] = {2, {1, 0}},
                                      [LEAKY_RELU] = {1, {0.01F}},
                                      [THRESHOLDED_RELU] = {1, {1}},
                                      [SCALED_TANH] = {2, {NAN, NAN}},
                                      [HARD_SIGMOID] = {2, {0.2F, 0.5F}},
                                      [ELU] = {1, {1}}};

bool ref_cell_activations_of(const ref_problem *problem, const ref_layer *layer,
                             ref_cell_activation *activations, ref_error *error) {
    const ref_attribute *stated = ref_attribute_of(problem, "activations");
    const ref_attribute *lists[] = {ref_attribute_of(problem, "activation_alpha"),
                                    ref_attribute_of(problem, "activation_beta")};
    const int64_t each = layer->gates - 1;
    if (stated && stated->count != each * layer->directions) {
        return ref_refuse(error, "activations", "activations needs %d words here",
                          (int)(each * layer->directions));
    }
    int taken[2] = {0, 0};
    for (int64_t i = 0; i < each * layer->directions; i++) {
        const int64_t kind = stated ? stated->ints[i] : i % each == 0 ? SIGMOID : TANH;
        double values[2] = {0, 0};
        for (int k = 0; k < 2 && k < parameters[kind].count; k++) {
            values[k] = lists[k] && taken[k] < lists[k]->count ? lists[k]->floats[taken[k]++]
                                                               : parameters[kind].defaults[k];
        }
        if (!isfinite(values[0] + values[1])) {
            return ref_refuse(error, "activations",
                              "%s needs a finite activation_alpha and activation_beta",
                              ref_cell_activation_names[kind]);
        }
        activations[i] = (ref_cell_activation){kind, values[0], values[1]};
    }
    return true;
}

/* A function with a kink is taken at the value, and moved by its steepest slope. */
static ref_result activated(const ref_context *ctx, const ref_cell_activation *f, ref_result x) {
    const ref_result point = ref_exact(x.value);
    const ref_result alpha = ref_exact(f->alpha);
    ref_result y;
    switch (f->kind) {
    case SIGMOID:
    case TANH:
        /* As with a declared absolute accuracy: only that shows in the state. */
        y = f->kind == TANH ? ref_tanh(ctx, x) : ref_sigmoid(ctx, x);
        return ref_within(y.value, y.bound + x.bound * x.bound + 2 * REF_TANH_ULPS * REF_UNIT);
    case RELU:
        return ref_clamp(ctx, x, 0, INFINITY);
    case AFFINE:
        return ref_plus(ctx, ref_times(ctx, alpha, x), ref_exact(f->beta));
    case THRESHOLDED_RELU:
        y = x.value >= f->alpha || isnan(x.value) ? x : ref_exact(0);
        return fabs(x.value - f->alpha) <= x.bound ? ref_within(y.value, fabs(f->alpha) + x.bound)
                                                   : y;
    case SCALED_TANH:
        return ref_times(ctx, alpha,
                         activated(ctx, &(ref_cell_activation){.kind = TANH},
                                   ref_times(ctx, ref_exact(f->beta), x)));
    case HARD_SIGMOID:
        return ref_hard_sigmoid_of(ctx, x, f->alpha, f->beta);
    case SOFTSIGN:
        return ref_softsign_of(ctx, x);
    case SOFTPLUS:
        return ref_softplus(ctx, x);
    default:
        y = f->kind == ELU ? ref_elu_of(ctx, point, f->alpha)
            : x.value >= 0 ? point
                           : ref_times(ctx, alpha, point);
        return ref_within(y.value, y.bound + fmax(fabs(f->alpha), 1) * x.bound);
    }
}

static ref_result clipped(const ref_context *ctx, const ref_cell *cell, ref_result x) {
    return isinf(cell->clip) ? x : ref_clamp(ctx, x, -cell->clip, cell->clip);
}

static ref_result gate_of(const ref_context *ctx, const ref_cell *cell, int activation,
                          ref_result x) {
    return activated(ctx, &cell->activations[activation], clipped(ctx, cell, x));
}

/* An element of the biases or the peepholes, which are 0 if they are absent. */
static ref_result parameter_at(const ref_context *ctx, const ref_cell *cell, int input,
                               int64_t place) {
    const ref_view *view = &cell->problem->inputs[input];
    return ref_exact(
        view->present ? ref_read_at(ctx, view, (const int64_t[]){cell->direction, place}) : 0);
}

/* A row of W times the input, or of R times `state`, with its bias. `cell->values` are the state's.
 */
static ref_result projection(const ref_context *ctx, const ref_cell *cell, int64_t row,
                             const ref_result *state, double *magnitude) {
    const ref_layer *layer = &cell->layer;
    const ref_view *weights = &cell->problem->inputs[state ? REF_STATE_WEIGHTS : REF_INPUT_WEIGHTS];
    const int64_t count = weights->shape[2];
    ref_dot dot = {0};
    if (count > 0) {
        ref_read_line(ctx, weights, (const int64_t[]){cell->direction, row, 0}, 2, count, cell->row,
                      1);
    }
    ref_dot_add_products(ctx, &dot, cell->row, state ? cell->values : cell->input, count);
    const double bias = parameter_at(ctx, cell, REF_GATE_BIASES,
                                     row + (state ? layer->gates * layer->hidden_size : 0))
                            .value;
    ref_dot_add_scaled(ctx, &dot, bias, 1);
    ref_result sum = ref_dot_result(ctx, &dot, 0);
    /* Either sum may start from the other's total, and is then rounded at that size. */
    double carried = isfinite(*magnitude) ? ctx->accumulator.unit * *magnitude : 0;
    *magnitude = sqrt(dot.sum.squares) + fabs(dot.sum.total);
    const double terms = (double)(layer->input_size + layer->hidden_size + 2);
    carried = (carried + ctx->accumulator.unit * *magnitude) *
              fmin(terms, REF_SUM_DEVIATIONS * sqrt(terms / 3));
    if (weights->shuffled && sum.variance > 0) {
        sum.bound = fmin(sum.bound, REF_SUM_DEVIATIONS * sqrt(sum.variance));
    }
    const double operand_unit = ref_operand_unit(ctx);
    for (int64_t i = 0; state && i < count; i++) {
        carried += fabs(cell->row[i]) * (state[i].bound + operand_unit * fabs(state[i].value));
    }
    return ref_with_roundings(ctx, ref_within(sum.value, sum.bound + carried), 1);
}

static ref_result projections(const ref_context *ctx, const ref_cell *cell, int64_t row,
                              const ref_result *state) {
    double magnitude = 0;
    const ref_result of_input = projection(ctx, cell, row, NULL, &magnitude);
    return ref_plus(ctx, of_input, projection(ctx, cell, row, state, &magnitude));
}

static void take_values(const ref_cell *cell, const ref_result *state) {
    for (int64_t i = 0; i < cell->layer.hidden_size; i++) {
        cell->values[i] = state[i].value;
    }
}

static ref_result peeping(const ref_context *ctx, const ref_cell *cell, int gate, int64_t unit) {
    const int64_t place = gate * cell->layer.hidden_size + unit;
    ref_result x = cell->gates[place];
    if (cell->problem->inputs[REF_PEEPHOLES].present) {
        x = ref_plus(
            ctx, x,
            ref_times(ctx, parameter_at(ctx, cell, REF_PEEPHOLES, place), cell->cell[unit]));
    }
    return gate_of(ctx, cell, 0, x);
}

static void step_lstm(const ref_context *ctx, const ref_cell *cell) {
    const int64_t size = cell->layer.hidden_size;
    const bool coupled = ref_int(cell->problem, "input_forget");
    for (int64_t row = 0; row < REF_LSTM_GATES * size; row++) {
        cell->gates[row] = projections(ctx, cell, row, cell->hidden);
    }
    for (int64_t unit = 0; unit < size; unit++) {
        const ref_result input = peeping(ctx, cell, INPUT_GATE, unit);
        const ref_result forget =
            coupled ? ref_minus(ctx, ref_exact(1), input) : peeping(ctx, cell, FORGET_GATE, unit);
        const ref_result candidate = gate_of(ctx, cell, 1, cell->gates[CELL_GATE * size + unit]);
        const ref_result next = ref_plus(ctx, ref_times(ctx, forget, cell->cell[unit]),
                                         ref_times(ctx, input, candidate));
        cell->cell[unit] = next;
        const ref_result shown =
            ctx->declared.reading == REF_CLIPS_CELL ? clipped(ctx, cell, next) : next;
        cell->hidden[unit] = ref_times(ctx, peeping(ctx, cell, OUTPUT_GATE, unit),
                                       activated(ctx, &cell->activations[2], shown));
    }
}

static void step_gru(const ref_context *ctx, const ref_cell *cell) {
    const int64_t size = cell->layer.hidden_size;
    const bool resets_last = ref_int(cell->problem, "linear_before_reset");
    const ref_result *reset = cell->gates + RESET_GATE * size;
    ref_result *candidates = cell->gates + HIDDEN_GATE * size;
    ref_result *kept = candidates + size;
    for (int64_t row = 0; row < HIDDEN_GATE * size; row++) {
        cell->gates[row] = gate_of(ctx, cell, 0, projections(ctx, cell, row, cell->hidden));
    }
    for (int64_t unit = 0; unit < size; unit++) {
        kept[unit] = resets_last
                         ? cell->hidden[unit]
                         : ref_stored_as(ctx, ref_times(ctx, reset[unit], cell->hidden[unit]),
                                         cell->problem->output.dtype);
    }
    take_values(cell, kept);
    for (int64_t unit = 0; unit < size; unit++) {
        double magnitude = 0;
        const ref_result of_input =
            projection(ctx, cell, HIDDEN_GATE * size + unit, NULL, &magnitude);
        const ref_result of_state =
            projection(ctx, cell, HIDDEN_GATE * size + unit, kept, &magnitude);
        candidates[unit] =
            gate_of(ctx, cell, 1,
                    ref_plus(ctx, of_input,
                             resets_last ? ref_times(ctx, reset[unit], of_state) : of_state));
    }
    for (int64_t unit = 0; unit < size; unit++) {
        /* Both (1 - z) n + z h and n + z (h - n). The gate's error meets only the difference. */
        const ref_result z = cell->gates[UPDATE_GATE * size + unit];
        const ref_result n = candidates[unit];
        const ref_result h = cell->hidden[unit];
        const ref_result next = ref_plus(ctx, ref_times(ctx, ref_exact(1 - z.value), n),
                                         ref_times(ctx, ref_exact(z.value), h));
        const double cancelled =
            ref_with_roundings(ctx,
                               ref_exact((1 + fabs(z.value)) * (fabs(n.value) + fabs(h.value))), 2)
                .bound;
        const bool cancels_infinity = isinf(next.value) && ref_chooses(ctx, REF_ADDS_ZEROS);
        cell->hidden[unit] = ref_within(
            cancels_infinity ? NAN : next.value,
            next.bound + cancelled + z.bound * (fabs(h.value - n.value) + h.bound + n.bound));
    }
}

void ref_cell_step(const ref_context *ctx, const ref_cell *cell) {
    take_values(cell, cell->hidden);
    (cell->layer.gates == REF_LSTM_GATES ? step_lstm : step_gru)(ctx, cell);
}
