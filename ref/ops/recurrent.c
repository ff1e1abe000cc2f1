/* LSTM and GRU: a cell that runs along each sequence, in one direction or both. */
#include "ref/ops/recurrent.h"

#include <stdlib.h>

#include "ref/ops/block.h"
#include "ref/ops/domain.h"
#include "ref/ops/propagate.h"

enum { FORWARD, REVERSE, BIDIRECTIONAL };
enum { ALL_HIDDEN, LAST_HIDDEN, LAST_CELL };

#define MOST_ACTIVATIONS (2 * (REF_LSTM_GATES - 1))
/* Once a bound of the state passes this share of it, or of 1, the rest of its sequence is open. */
#define MOST_STATE_ERROR 0.25

static ref_layer layer_of(const ref_problem *problem) {
    const ref_view *x = &problem->inputs[REF_SEQUENCE];
    const bool batch_first = ref_int(problem, "batch_first");
    return (ref_layer){x->shape[batch_first],
                       x->shape[!batch_first],
                       x->shape[2],
                       problem->inputs[REF_STATE_WEIGHTS].shape[2],
                       1 + (ref_int(problem, "direction") == BIDIRECTIONAL),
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
    const ref_layer l = layer_of(problem);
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
    set_shape_of(&l, REF_INITIAL_HIDDEN, &problem->outputs[LAST_HIDDEN]);
    set_shape_of(&l, REF_INITIAL_CELL, &problem->outputs[LAST_CELL]);
    /* An output depends on all of its sequence, and on nearly all weights. */
    const int64_t width = l.input_size + l.hidden_size;
    problem->reads = (int64_t)fmin((double)width * (double)(l.steps + l.gates * l.hidden_size),
                                   (double)REF_MAX_ELEMENTS);
    problem->work = l.gates * (2 * width + 400) * (1 + problem->later_output_count);
    problem->readings =
        l.gates == REF_LSTM_GATES && ref_attribute_of(problem, "clip") ? REF_CLIP_READINGS : 1;
    /* ONNX's reference has no last state of an empty sequence. */
    problem->disputed = l.steps == 0;
    ref_cell_activation activations[MOST_ACTIVATIONS];
    return ref_cell_activations_of(problem, &l, activations, error);
}

static void resolve(ref_problem *problem) {
    ref_set_ints(problem, "hidden_size", 1, &problem->inputs[REF_STATE_WEIGHTS].shape[2]);
}

/* The axes of the output that is being evaluated. The last is that of the units. */
typedef struct {
    int step, direction, sample;
} output_axes;

static output_axes axes_of(const ref_layer *l, int output) {
    if (output == ALL_HIDDEN) {
        return l->batch_first ? (output_axes){1, 2, 0} : (output_axes){0, 1, 2};
    }
    return (output_axes){-1, l->batch_first, !l->batch_first};
}

static void start_state(const ref_context *ctx, const ref_cell *cell, int input, int64_t sample,
                        ref_result *state) {
    const ref_view *initial = &cell->problem->inputs[input];
    int64_t at[] = {cell->layer.batch_first ? sample : cell->direction,
                    cell->layer.batch_first ? cell->direction : sample, 0};
    for (; at[2] < cell->layer.hidden_size; at[2]++) {
        state[at[2]] = ref_exact(initial->present ? ref_read_at(ctx, initial, at) : 0);
    }
}

/* A kernel may keep its state in the type of the tensors. Returns whether the bounds still say
 * something. */
static bool store_state(const ref_context *ctx, const ref_cell *cell, ref_result *state) {
    bool is_bounded = true;
    for (int64_t i = 0; i < cell->layer.hidden_size; i++) {
        state[i] = ref_stored_as(ctx, state[i], cell->problem->output.dtype);
        is_bounded = is_bounded &&
                     state[i].bound < MOST_STATE_ERROR * fmax(fabs(state[i].value), 1) &&
                     !(isfinite(state[i].value) &&
                       fabs(state[i].value) > ref_largest_output(cell->problem) / 0x1p8);
    }
    return is_bounded;
}

static void write_units(const ref_box *block, const int64_t *index, const ref_result *state,
                        bool is_bounded, ref_result *results) {
    const int last = block->rank - 1;
    results += ref_box_position(block, index);
    for (int64_t i = 0; i < block->shape[last]; i++) {
        const ref_result unit = state[block->start[last] + i];
        results[i] = is_bounded ? unit : ref_open(unit.value);
    }
}

/* `index` is that of the sequence's first result. Past its length, they stay 0. */
static void run_sequence(const ref_context *ctx, const ref_cell *cell, const ref_box *block,
                         int64_t *index, ref_result *results) {
    const ref_layer *l = &cell->layer;
    const ref_view *lengths = &cell->problem->inputs[REF_LENGTHS];
    const output_axes axes = axes_of(l, ctx->declared.output);
    const int64_t sample = index[axes.sample];
    const int64_t stated = lengths->present ? (int64_t)ref_view_at(lengths, &sample) : l->steps;
    const bool backward = cell->direction == 1 || ref_int(cell->problem, "direction") == REVERSE;
    const int64_t first = axes.step < 0 ? 0 : block->start[axes.step];
    const int64_t end = axes.step < 0 ? l->steps : first + block->shape[axes.step];
    bool is_bounded = stated >= 0 && stated <= l->steps;
    const int64_t length = is_bounded ? stated : l->steps;
    start_state(ctx, cell, REF_INITIAL_HIDDEN, sample, cell->hidden);
    start_state(ctx, cell, REF_INITIAL_CELL, sample, cell->cell);
    for (int64_t step = backward ? length - 1 : 0;
         backward ? step >= first : step < ref_min(length, end); step += backward ? -1 : 1) {
        const int64_t at[] = {l->batch_first ? sample : step, l->batch_first ? step : sample, 0};
        if (l->input_size > 0) {
            ref_read_line(ctx, &cell->problem->inputs[REF_SEQUENCE], at, 2, l->input_size,
                          cell->input, 1);
        }
        ref_cell_step(ctx, cell);
        is_bounded = store_state(ctx, cell, cell->hidden) && is_bounded;
        is_bounded = store_state(ctx, cell, cell->cell) && is_bounded;
        if (axes.step >= 0 && step >= first && step < end) {
            index[axes.step] = step;
            write_units(block, index, cell->hidden, is_bounded, results);
        }
    }
    /* After no step, one runtime gives the initial state and another zeros. */
    if (axes.step < 0) {
        write_units(block, index, ctx->declared.output == LAST_CELL ? cell->cell : cell->hidden,
                    is_bounded && length > 0, results);
    }
}

static bool compute(const ref_context *ctx, const ref_problem *problem, const ref_box *block,
                    ref_result *results) {
    const ref_layer l = layer_of(problem);
    const output_axes axes = axes_of(&l, ctx->declared.output);
    const int64_t longest = ref_max(l.input_size, l.hidden_size);
    ref_cell_activation activations[MOST_ACTIVATIONS];
    ref_error unused;
    double *reals = calloc(3 * longest, sizeof *reals);
    ref_result *state = calloc((l.gates + 3) * l.hidden_size, sizeof *state);
    const bool ok = reals && state && ref_cell_activations_of(problem, &l, activations, &unused);
    memset(results, 0, ref_box_count(block) * sizeof *results);
    ref_box sequences = *block;
    sequences.shape[block->rank - 1] = 1;
    if (axes.step >= 0) {
        sequences.shape[axes.step] = 1;
    }
    int64_t index[PLUMB_MAX_RANK];
    for (bool more = ok && ref_box_first(&sequences, index); more;
         more = ref_box_next(&sequences, index)) {
        const int64_t direction = index[axes.direction];
        const ref_cell cell = {problem,
                               l,
                               direction,
                               activations + direction * (l.gates - 1),
                               reals,
                               state,
                               state + l.hidden_size,
                               state + 2 * l.hidden_size,
                               reals + longest,
                               reals + 2 * longest};
        int64_t first[PLUMB_MAX_RANK];
        memcpy(first, index, sizeof first);
        run_sequence(ctx, &cell, block, first, results);
    }
    free(reals);
    free(state);
    return ok;
}

/* The gates stay on their slopes, and a row of R adds up to about 1, so that errors fade. */
static void fit(const ref_problem *problem, int input, ref_range *range) {
    const ref_layer l = layer_of(problem);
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
    ref_layer l = layer_of(problem);
    l.steps = ref_draw_extent(draw, "steps", 0);
    l.batch = ref_draw_extent(draw, "batch", 0);
    l.input_size = ref_draw_extent(draw, "input size", 0);
    l.hidden_size = ref_draw_extent(draw, "hidden size", 0);
    for (int input = 0; input < problem->input_count; input++) {
        set_shape_of(&l, input, &problem->inputs[input]);
    }
    ref_set_ints(problem, "hidden_size", 1, &l.hidden_size);
    if (ref_attribute_of(problem, "activations")) {
        int64_t kinds[MOST_ACTIVATIONS];
        const int count = (int)((l.gates - 1) * l.directions);
        for (int i = 0; i < count; i++) {
            kinds[i] =
                ref_draw_below(draw, "activation", i,
                               ref_draw_percent(draw, "usual", i, 70) ? 3 : REF_CELL_ACTIVATIONS);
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
    .infer = infer, .resolve = resolve, .conform = conform, .compute = compute, .fit = fit,        \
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
