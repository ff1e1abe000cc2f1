/* LSTM and GRU: their shapes, attributes and data. */
#include "ref/ops/recurrent.h"

#include "ref/ops/block.h"
#include "ref/ops/domain.h"

ref_layer ref_layer_of(const ref_problem *problem) {
    const ref_view *x = &problem->inputs[REF_SEQUENCE];
    const bool batch_first = ref_int(problem, "batch_first");
    return (ref_layer){x->shape[batch_first],
                       x->shape[!batch_first],
                       x->shape[2],
                       problem->inputs[REF_STATE_WEIGHTS].shape[2],
                       1 + (ref_int(problem, "direction") == REF_BIDIRECTIONAL),
                       *(const int64_t *)problem->op->detail,
                       batch_first};
}

static void set_shape_of(const ref_layer *l, int input, ref_view *view) {
    const int64_t rows = l->gates * l->hidden_size;
    const int64_t state[] = {l->batch_first ? l->batch : l->directions,
                             l->batch_first ? l->directions : l->batch, l->hidden_size};
    const ref_box shapes[] = {
        [REF_SEQUENCE] = {3, .shape = {l->batch_first ? l->batch : l->steps,
                                       l->batch_first ? l->steps : l->batch, l->input_size}},
        [REF_INPUT_WEIGHTS] = {3, .shape = {l->directions, rows, l->input_size}},
        [REF_STATE_WEIGHTS] = {3, .shape = {l->directions, rows, l->hidden_size}},
        [REF_GATE_BIASES] = {2, .shape = {l->directions, 2 * rows}},
        [REF_LENGTHS] = {1, .shape = {l->batch}},
        [REF_INITIAL_HIDDEN] = {3, .shape = {state[0], state[1], state[2]}},
        [REF_INITIAL_CELL] = {3, .shape = {state[0], state[1], state[2]}},
        [REF_PEEPHOLES] = {2, .shape = {l->directions, 3 * l->hidden_size}}};
    ref_set_shape(view, shapes[input].rank, shapes[input].shape);
}

static bool infer(ref_problem *problem, ref_error *error) {
    if (problem->inputs[REF_SEQUENCE].rank != 3 || problem->inputs[REF_STATE_WEIGHTS].rank != 3) {
        return ref_refuse(error, "inputs", "X, W and R must have rank 3");
    }
    const ref_layer l = ref_layer_of(problem);
    if (l.hidden_size == 0 || (ref_attribute_of(problem, "hidden_size") &&
                               ref_int(problem, "hidden_size") != l.hidden_size)) {
        return ref_refuse(error, "hidden_size", "hidden_size is the last extent of R, and not 0");
    }
    for (int input = 0; input < problem->input_count; input++) {
        ref_view right = {0};
        set_shape_of(&l, input, &right);
        if (problem->inputs[input].present &&
            !ref_has_shape(&problem->inputs[input], right.rank, right.shape)) {
            return ref_refuse(error, "inputs", "%s must be %s", problem->op->inputs[input].name,
                              ref_shape_text(&right).text);
        }
    }
    const int64_t shapes[][4] = {{l.steps, l.directions, l.batch, l.hidden_size},
                                 {l.batch, l.steps, l.directions, l.hidden_size}};
    ref_set_shape(&problem->output, 4, shapes[l.batch_first]);
    set_shape_of(&l, REF_INITIAL_HIDDEN, &problem->outputs[REF_LAST_HIDDEN]);
    set_shape_of(&l, REF_INITIAL_CELL, &problem->outputs[REF_LAST_CELL]);
    /* An output depends on all of its sequence, and on nearly all weights. */
    const int64_t width = l.input_size + l.hidden_size;
    problem->reads = (int64_t)fmin((double)width * (double)(l.steps + l.gates * l.hidden_size),
                                   (double)REF_MAX_ELEMENTS);
    problem->work = l.gates * (2 * width + 400) * (1 + problem->later_output_count);
    problem->readings =
        l.gates == REF_LSTM_GATES && ref_attribute_of(problem, "clip") ? REF_CLIP_READINGS : 1;
    /* ONNX's reference has no last state of an empty sequence. */
    problem->disputed = l.steps == 0;
    ref_cell_activation activations[REF_MOST_ACTIVATIONS];
    return ref_cell_activations_of(problem, &l, activations, error);
}

static void resolve(ref_problem *problem) {
    ref_set_ints(problem, "hidden_size", 1, &problem->inputs[REF_STATE_WEIGHTS].shape[2]);
}

/* The gates stay on their slopes, and a row of R adds up to about 1, so that errors fade. */
static void fit(const ref_problem *problem, int input, ref_range *range) {
    const ref_layer l = ref_layer_of(problem);
    const double magnitudes[] = {[REF_SEQUENCE] = 16,
                                 [REF_INPUT_WEIGHTS] = 0.5 / sqrt((double)ref_max(l.input_size, 1)),
                                 [REF_STATE_WEIGHTS] = fmin(2 / (double)l.hidden_size, 0.5),
                                 [REF_GATE_BIASES] = 0.25,
                                 [REF_INITIAL_HIDDEN] = 1,
                                 [REF_INITIAL_CELL] = 1,
                                 [REF_PEEPHOLES] = 0.25};
    if (input == REF_LENGTHS) {
        *range = (ref_range){.low = l.steps > 0, .high = (double)l.steps, .whole = true};
    } else {
        ref_range_shrink(range, magnitudes[input]);
    }
}

static void conform(ref_problem *problem, const ref_draw *draw) {
    ref_layer l = ref_layer_of(problem);
    l.steps = ref_draw_extent(draw, "steps", 0);
    l.batch = ref_draw_extent(draw, "batch", 0);
    l.input_size = ref_draw_extent(draw, "input size", 0);
    l.hidden_size = ref_draw_extent(draw, "hidden size", 0);
    for (int input = 0; input < problem->input_count; input++) {
        set_shape_of(&l, input, &problem->inputs[input]);
    }
    ref_set_ints(problem, "hidden_size", 1, &l.hidden_size);
    if (ref_attribute_of(problem, "activations")) {
        int64_t kinds[REF_MOST_ACTIVATIONS];
        const int count = (int)((l.gates - 1) * l.directions);
        for (int i = 0; i < count; i++) {
            kinds[i] =
                ref_draw_below(draw, "activation", i,
                               ref_draw_percent(draw, "usual", i, 50) ? 3 : REF_CELL_ACTIVATIONS);
        }
        ref_set_ints(problem, "activations", count, kinds);
    }
}

static const char *const directions[] = {"forward", "reverse", "bidirectional", NULL};
static const ref_attribute_spec hidden_size = {"hidden_size", REF_INT, "The units of the state",
                                               REF_IF_ABSENT("that of R"), REF_AT_LEAST(1)};
static const ref_attribute_spec direction = {"direction", REF_WORD, "Which way the cell runs",
                                             REF_DEFAULT_WORD("forward", directions)};
static const ref_attribute_spec batch_first = {
    "batch_first", REF_FLAG, "ONNX's layout: the batch is the first axis of X, Y and the states",
    REF_DEFAULT(0), .onnx_name = "layout"};
static const ref_attribute_spec clip = {"clip", REF_FLOAT,
                                        "Limits the magnitude of each activation's input",
                                        REF_IF_ABSENT("none"), .values = REF_POSITIVE};
static const ref_attribute_spec functions = {
    "activations", REF_WORDS,
    "Of each direction in turn: the gates', the candidate's and, in an LSTM, the output's",
    REF_IF_ABSENT("Sigmoid, then Tanh"), .words = ref_cell_activation_names};
static const ref_attribute_spec alphas = {"activation_alpha", REF_FLOATS,
                                          "For the activations that take one, in order",
                                          REF_IF_ABSENT("their defaults")};
static const ref_attribute_spec betas = {"activation_beta", REF_FLOATS, "Likewise",
                                         REF_IF_ABSENT("their defaults")};
static const ref_attribute_spec coupled = {
    "input_forget", REF_FLAG, "The forget gate is 1 less the input gate", REF_DEFAULT(0)};
static const ref_attribute_spec resets_last = {
    "linear_before_reset", REF_FLAG,
    "The reset gate multiplies R times the state, and not the state", REF_DEFAULT(0)};

#define OPTIONAL_PARAMETER (REF_PARAMETER | REF_OPTIONAL)
#define SHARED_INPUTS(gate_order)                                                                  \
    {"X", "[steps, batch, input size]", REF_LIKE_FIRST, 0},                                        \
        {"W", "[directions, gates * hidden size, input size], the gates in the order " gate_order, \
         REF_LIKE_FIRST, REF_PARAMETER},                                                           \
        {"R", "[directions, gates * hidden size, hidden size]", REF_LIKE_FIRST, REF_PARAMETER},    \
        {"B", "[directions, 2 * gates * hidden size]: those of W, then of R", REF_LIKE_FIRST,      \
         OPTIONAL_PARAMETER},                                                                      \
        {"sequence_lens", "[batch]", REF_SHORT_INDEX, OPTIONAL_PARAMETER}, {                       \
        "initial_h", "[directions, batch, hidden size]", REF_LIKE_FIRST, OPTIONAL_PARAMETER        \
    }
#define LAST_HIDDEN_OUTPUT                                                                         \
    { "Y_h", "The last hidden state", REF_LIKE_FIRST, REF_OPTIONAL }
#define RECURS(own_attribute, gates)                                                               \
    .dtypes = REF_FLOATING,                                                                        \
    REF_ATTRIBUTES(&hidden_size, &direction, &batch_first, &(own_attribute), &clip, &functions,    \
                   &alphas, &betas),                                                               \
    .infer = infer, .resolve = resolve, .conform = conform, .compute = ref_run_layer, .fit = fit,  \
    .detail = (&(const int64_t){gates})

const ref_operator ref_lstm = {
    .name = "LSTM",
    .about =
        "The hidden states of a long short-term memory, [steps, directions, batch, hidden size]",
    .inputs = {SHARED_INPUTS("i, o, f, c"),
               {"initial_c", "Likewise", REF_LIKE_FIRST, OPTIONAL_PARAMETER},
               {"P", "[directions, 3 * hidden size]: the peepholes of i, o and f", REF_LIKE_FIRST,
                OPTIONAL_PARAMETER}},
    .later_outputs = {LAST_HIDDEN_OUTPUT,
                      {"Y_c", "The last cell state", REF_LIKE_FIRST, REF_OPTIONAL}},
    RECURS(coupled, REF_LSTM_GATES),
};

const ref_operator ref_gru = {
    .name = "GRU",
    .about = "The hidden states of a gated recurrent unit, [steps, directions, batch, hidden size]",
    .inputs = {SHARED_INPUTS("z, r, h")},
    .later_outputs = {LAST_HIDDEN_OUTPUT},
    RECURS(resets_last, REF_GRU_GATES),
};
