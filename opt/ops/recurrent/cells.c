/* LSTM and GRU: the equations of one time step. */
#include "opt/core/attributes.h"
#include "opt/ops/recurrent/recurrence.h"

/* A vector may be longer than a panel is wide. */
#define UNITS opt_min(VEC_LANES, OPT_PANEL_COLUMNS)

VEC_INLINE vf32 load_units(const float *from) {
    return vf32_load_part(from, UNITS);
}

VEC_INLINE void store_units(float *to, vf32 values) {
    vf32_store_part(to, values, UNITS);
}

/* A vector of a panel's units, for one sample. */
typedef struct {
    const opt_cell *cell;
    int64_t sample, lane;
    int64_t in_state;
} place;

#define EACH_PLACE(at, cell)                                                                       \
    for (place at = {cell, 0, 0, (cell)->unit}; (at).sample < (cell)->samples;                     \
         (at) = next_place(at))

VEC_INLINE place next_place(place at) {
    at.lane = (at.lane + UNITS) % OPT_PANEL_COLUMNS;
    at.sample += at.lane == 0;
    at.in_state = at.sample * at.cell->plan->unit_pitch + at.cell->unit + at.lane;
    return at;
}

VEC_INLINE vf32 sums_of(place at, int gate) {
    return load_units(opt_gate_sums(at.cell, gate, at.sample) + at.lane);
}

VEC_INLINE vf32 term_of(place at, int gate, int term) {
    return load_units(opt_gate_term(at.cell, gate, term) + at.lane);
}

VEC_INLINE vf32 biased(place at, int gate) {
    return vf32_add(sums_of(at, gate), term_of(at, gate, OPT_HIDDEN_BIAS));
}

enum { INPUT, OUTPUT, FORGET, CELL, LSTM_GATES };

VEC_INLINE vf32 lstm_gate(place at, int gate, vf32 memory) {
    const vf32 sum = biased(at, gate);
    return opt_gate_apply(&at.cell->activations[0],
                          at.cell->plan->has_peepholes
                              ? vf32_fma(term_of(at, gate, OPT_PEEPHOLE), memory, sum)
                              : sum);
}

static void lstm_step(const opt_cell *cell) {
    for (int gate = 0; gate < LSTM_GATES; gate++) {
        opt_gate_multiply(cell, gate, cell->hidden, NULL);
    }
    EACH_PLACE(at, cell) {
        const vf32 before = load_units(cell->memory + at.in_state);
        const vf32 input = lstm_gate(at, INPUT, before);
        const vf32 kept = cell->plan->couples_gates ? vf32_sub(vf32_splat(1), input)
                                                    : lstm_gate(at, FORGET, before);
        const vf32 fresh = opt_gate_apply(&cell->activations[1], biased(at, CELL));
        const vf32 memory = vf32_fma(kept, before, vf32_mul(input, fresh));
        store_units(cell->memory + at.in_state, memory);
        store_units(
            cell->next_hidden + at.in_state,
            vf32_mul(lstm_gate(at, OUTPUT, memory), opt_gate_apply(&cell->activations[2], memory)));
    }
}

enum { UPDATE, RESET, CANDIDATE, GRU_GATES };

VEC_INLINE void gru_update(place at, vf32 candidate_sum) {
    const opt_cell *cell = at.cell;
    const vf32 kept = opt_gate_apply(&cell->activations[0], biased(at, UPDATE));
    const vf32 candidate = opt_gate_apply(&cell->activations[1], candidate_sum);
    store_units(cell->next_hidden + at.in_state,
                vf32_fma(kept, load_units(cell->hidden + at.in_state),
                         vf32_mul(vf32_sub(vf32_splat(1), kept), candidate)));
}

static void gru_reset(const opt_cell *cell) {
    opt_gate_multiply(cell, RESET, cell->hidden, NULL);
    EACH_PLACE(at, cell) {
        const vf32 reset = opt_gate_apply(&cell->activations[0], biased(at, RESET));
        store_units(cell->memory + at.in_state,
                    vf32_mul(reset, load_units(cell->hidden + at.in_state)));
    }
}

static void gru_step_after_reset(const opt_cell *cell) {
    opt_gate_multiply(cell, UPDATE, cell->hidden, NULL);
    opt_gate_multiply(cell, CANDIDATE, cell->memory, NULL);
    EACH_PLACE(at, cell) {
        gru_update(at, biased(at, CANDIDATE));
    }
}

static void gru_step_before_reset(const opt_cell *cell) {
    float products[OPT_MOST_TEAM_SAMPLES][OPT_PANEL_COLUMNS];
    opt_gate_multiply(cell, UPDATE, cell->hidden, NULL);
    opt_gate_multiply(cell, RESET, cell->hidden, NULL);
    opt_gate_multiply(cell, CANDIDATE, cell->hidden, products[0]);
    EACH_PLACE(at, cell) {
        const vf32 reset = opt_gate_apply(&cell->activations[0], biased(at, RESET));
        gru_update(
            at, vf32_fma(reset, load_units(products[at.sample] + at.lane), sums_of(at, CANDIDATE)));
    }
}

static plumb_status configure_lstm(void *state, const opt_setup *setup) {
    opt_recurrence *self = state;
    *self = (opt_recurrence){LSTM_GATES,
                             3,
                             "Sigmoid,Tanh,Tanh",
                             {lstm_step},
                             .has_peepholes = opt_input(setup->node, OPT_PEEPHOLES) != NULL};
    OPT_TRY(opt_attribute_flag(setup, "input_forget", &self->couples_gates));
    return opt_recurrence_configure(self, setup);
}

static plumb_status configure_gru(void *state, const opt_setup *setup) {
    opt_recurrence *self = state;
    *self =
        (opt_recurrence){GRU_GATES, 2, "Sigmoid,Tanh", .phases = {gru_reset, gru_step_after_reset}};
    if (opt_attribute_int(setup, "linear_before_reset", 0) != 0) {
        self->phases[0] = gru_step_before_reset;
        self->phases[1] = NULL;
    }
    return opt_recurrence_configure(self, setup);
}

#define RECURRENT(title, inputs, states, own_attribute, configure_function)                        \
    {                                                                                              \
        .name = (title), .min_inputs = 3, .max_inputs = (inputs), .optional_outputs = (states),    \
        .attributes = (const opt_attribute_rule[]){{"hidden_size", OPT_INT},                       \
                                                   {"direction", OPT_TEXT},                        \
                                                   {"layout", OPT_INT},                            \
                                                   {"clip", OPT_FLOAT},                            \
                                                   {"activations", OPT_TEXT},                      \
                                                   {"activation_alpha", OPT_FLOATS},               \
                                                   {"activation_beta", OPT_FLOATS},                \
                                                   {own_attribute, OPT_INT},                       \
                                                   {0}},                                           \
        .state_size = sizeof(opt_recurrence), .configure = (configure_function),                   \
        .run = opt_recurrence_run                                                                  \
    }

const opt_operator opt_lstm =
    RECURRENT("LSTM", OPT_PEEPHOLES + 1, 2, "input_forget", configure_lstm);
const opt_operator opt_gru =
    RECURRENT("GRU", OPT_FIRST_H + 1, 1, "linear_before_reset", configure_gru);
