/* Runs the cell of an LSTM or a GRU along each sequence, in one direction or both. */
#include <stdlib.h>

#include "ref/ops/domain.h"
#include "ref/ops/propagate.h"
#include "ref/ops/recurrent.h"

/* Once a bound of the state passes this share of it, or of 1, the rest of its sequence is open. */
#define MOST_STATE_ERROR 0.25
#define CHECKPOINT_RESULTS 65536

/* The axes of the output that is being evaluated. The last is that of the units. */
typedef struct {
    int step, direction, sample;
} output_axes;

static output_axes axes_of(const ref_layer *l, int output) {
    if (output == REF_ALL_HIDDEN) {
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

/* One sample in one direction, on its way. */
typedef struct {
    ref_cell cell;
    int64_t sample, length;
    bool backward;
    int64_t turn; /* The steps taken. */
    bool is_bounded;
} sequence;

/* The states of all sequences after every `interval` steps, so that a block of a long Y need not
 * start from the first. Each is the hidden state, the cell state, and whether they are bounded. */
typedef struct {
    int64_t interval, count, size;
    ref_result *states; /* NULL if none are kept. The last holds the choices that were met. */
} checkpoints;

static sequence start_sequence(const ref_context *ctx, ref_cell cell, int64_t sample,
                               int64_t direction) {
    const ref_view *lengths = &cell.problem->inputs[REF_LENGTHS];
    const int64_t stated =
        lengths->present ? (int64_t)ref_view_at(lengths, &sample) : cell.layer.steps;
    const bool is_valid = stated >= 0 && stated <= cell.layer.steps;
    cell.direction = direction;
    cell.activations += direction * (cell.layer.gates - 1);
    start_state(ctx, &cell, REF_INITIAL_HIDDEN, sample, cell.hidden);
    start_state(ctx, &cell, REF_INITIAL_CELL, sample, cell.cell);
    return (sequence){cell,
                      sample,
                      is_valid ? stated : cell.layer.steps,
                      direction == 1 || ref_int(cell.problem, "direction") == REF_REVERSE,
                      0,
                      is_valid};
}

/* Returns the step that it took. */
static int64_t advance(const ref_context *ctx, sequence *s) {
    const ref_cell *cell = &s->cell;
    const ref_layer *l = &cell->layer;
    const int64_t step = s->backward ? s->length - 1 - s->turn : s->turn;
    const int64_t at[] = {l->batch_first ? s->sample : step, l->batch_first ? step : s->sample, 0};
    if (l->input_size > 0) {
        ref_read_line(ctx, &cell->problem->inputs[REF_SEQUENCE], at, 2, l->input_size, cell->input,
                      1);
    }
    ref_cell_step(ctx, cell);
    s->is_bounded = store_state(ctx, cell, cell->hidden) && s->is_bounded;
    s->is_bounded = store_state(ctx, cell, cell->cell) && s->is_bounded;
    s->turn++;
    return step;
}

static ref_result *checkpoint_of(const checkpoints *kept, const sequence *s) {
    const int64_t number = s->sample * s->cell.layer.directions + s->cell.direction;
    return kept->states + (number * kept->count + s->turn / kept->interval) * kept->size;
}

static void fill_checkpoints(const ref_context *ctx, const ref_cell *cell,
                             const checkpoints *kept) {
    for (int64_t number = 0; number < cell->layer.batch * cell->layer.directions; number++) {
        sequence s = start_sequence(ctx, *cell, number / cell->layer.directions,
                                    number % cell->layer.directions);
        for (; s.turn < s.length; advance(ctx, &s)) {
            if (s.turn % kept->interval == 0) {
                ref_result *state = checkpoint_of(kept, &s);
                memcpy(state, cell->hidden, (kept->size - 1) * sizeof *state);
                state[kept->size - 1].value = s.is_bounded;
            }
        }
    }
}

static checkpoints checkpoints_for(const ref_context *ctx, const ref_cell *cell,
                                   int64_t steps_of_block) {
    const ref_layer *l = &cell->layer;
    checkpoints kept = {.size = 2 * l->hidden_size + 1};
    kept.count = ref_min(CHECKPOINT_RESULTS / kept.size / (l->batch * l->directions), l->steps);
    if (!cell->problem->memo || ctx->choices->taken || kept.count < 2 ||
        3 * steps_of_block > l->steps) {
        return kept;
    }
    kept.interval = ref_ceil_div(l->steps, kept.count);
    const ref_box key = ref_view_box(&cell->problem->output);
    const int64_t last = l->batch * l->directions * kept.count * kept.size;
    const size_t bytes = (last + 1) * sizeof *kept.states;
    kept.states = calloc(1, bytes);
    if (kept.states && ref_memo_recall(cell->problem->memo, &key, kept.states, bytes)) {
        ctx->choices->met |= (unsigned)kept.states[last].value;
    } else if (kept.states) {
        fill_checkpoints(ctx, cell, &kept);
        kept.states[last].value = ctx->choices->met;
        ref_memo_keep(cell->problem->memo, &key, kept.states, bytes);
    }
    return kept;
}

/* `index` is that of the sequence's first result. Past its length, they stay 0. */
static void write_steps(const ref_context *ctx, sequence *s, const checkpoints *kept,
                        const ref_box *block, int64_t *index, ref_result *results) {
    const int axis = axes_of(&s->cell.layer, REF_ALL_HIDDEN).step;
    const int64_t first = block->start[axis];
    const int64_t end = ref_min(first + block->shape[axis], s->length);
    const int64_t first_turn = s->backward ? s->length - end : first;
    if (first < end && kept->states) {
        s->turn = first_turn - first_turn % kept->interval;
        const ref_result *state = checkpoint_of(kept, s);
        memcpy(s->cell.hidden, state, (kept->size - 1) * sizeof *state);
        s->is_bounded = state[kept->size - 1].value != 0;
    }
    while (first < end && s->turn < first_turn + end - first) {
        index[axis] = advance(ctx, s);
        if (s->turn > first_turn) {
            write_units(block, index, s->cell.hidden, s->is_bounded, results);
        }
    }
}

/* After no step, one runtime gives the initial state and another zeros. */
static void write_last_state(const ref_context *ctx, sequence *s, const ref_box *block,
                             const int64_t *index, ref_result *results) {
    while (s->turn < s->length) {
        advance(ctx, s);
    }
    write_units(block, index, ctx->declared.output == REF_LAST_CELL ? s->cell.cell : s->cell.hidden,
                s->is_bounded && s->length > 0, results);
}

static void run_sequences(const ref_context *ctx, const ref_cell *cell, const ref_box *block,
                          ref_result *results) {
    const output_axes axes = axes_of(&cell->layer, ctx->declared.output);
    const checkpoints kept =
        checkpoints_for(ctx, cell, axes.step < 0 ? cell->layer.steps + 1 : block->shape[axes.step]);
    ref_box sequences = *block;
    sequences.shape[block->rank - 1] = 1;
    if (axes.step >= 0) {
        sequences.shape[axes.step] = 1;
    }
    int64_t index[PLUMB_MAX_RANK];
    for (bool more = ref_box_first(&sequences, index); more;
         more = ref_box_next(&sequences, index)) {
        sequence s = start_sequence(ctx, *cell, index[axes.sample], index[axes.direction]);
        int64_t first[PLUMB_MAX_RANK];
        memcpy(first, index, sizeof first);
        if (axes.step < 0) {
            write_last_state(ctx, &s, block, first, results);
        } else {
            write_steps(ctx, &s, &kept, block, first, results);
        }
    }
    free(kept.states);
}

bool ref_run_layer(const ref_context *ctx, const ref_problem *problem, const ref_box *block,
                   ref_result *results) {
    const ref_layer l = ref_layer_of(problem);
    const int64_t longest = ref_max(l.input_size, l.hidden_size);
    ref_cell_activation activations[REF_MOST_ACTIVATIONS];
    ref_error unused;
    double *reals = calloc(3 * longest, sizeof *reals);
    ref_result *state = calloc((l.gates + 3) * l.hidden_size, sizeof *state);
    const bool ok = reals && state && ref_cell_activations_of(problem, &l, activations, &unused);
    if (ok) {
        const ref_attribute *clip = ref_attribute_of(problem, "clip");
        const ref_cell cell = {problem,
                               l,
                               0,
                               clip ? clip->floats[0] : INFINITY,
                               activations,
                               reals,
                               state,
                               state + l.hidden_size,
                               state + 2 * l.hidden_size,
                               reals + longest,
                               reals + 2 * longest};
        memset(results, 0, ref_box_count(block) * sizeof *results);
        run_sequences(ctx, &cell, block, results);
    }
    free(reals);
    free(state);
    return ok;
}
