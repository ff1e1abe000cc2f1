/* The loops and the threading of LSTM and GRU.
 *
 * A team is one direction and some samples, and needs nothing from any other. It multiplies the
 * inputs of a few time steps at once, and then takes those steps. Hidden units come in panels of
 * the GEMM's tile. If the teams are fewer than the threads, these share the panels, and meet after
 * each time step. */
#ifndef OPT_OPS_RECURRENT_RECURRENCE_H
#define OPT_OPS_RECURRENT_RECURRENCE_H

#include "opt/core/schedule.h"
#include "opt/gemm/tile.h"
#include "opt/ops/recurrent/gates.h"

enum { OPT_X, OPT_W, OPT_R, OPT_B, OPT_LENGTHS, OPT_FIRST_H, OPT_FIRST_C, OPT_PEEPHOLES };
enum { OPT_LAST_H = 1, OPT_LAST_C };

/* The steps of a gate's packed weights that come before those of W and then R. */
enum { OPT_INPUT_BIAS, OPT_HIDDEN_BIAS, OPT_PEEPHOLE, OPT_GATE_TERMS };

enum { OPT_MOST_ACTIVATIONS = 3, OPT_MOST_TEAM_SAMPLES = 48 };

typedef struct opt_recurrence opt_recurrence;

/* One panel of units, for a team's samples at one time step. */
typedef struct {
    const opt_recurrence *plan;
    const opt_gate *activations;
    int64_t samples;
    const float *weights; /* Of the first gate. */
    float *sums; /* A panel for each gate, for each sample. They hold W x + the input's bias. */
    int64_t unit;
    /* A line of all units for each sample. `memory` is LSTM's cell, and GRU's state after its
     * reset. */
    const float *hidden;
    float *next_hidden, *memory;
} opt_cell;

typedef void opt_cell_function(const opt_cell *cell);

/* An operator's whole state. It sets the fields above the gap. */
struct opt_recurrence {
    int gates, activation_count;
    const char *default_activations;
    opt_cell_function
        *phases[2]; /* All units finish the first before the second, if there is one. */
    bool couples_gates, has_peepholes;

    opt_gate activations[2 * OPT_MOST_ACTIVATIONS];
    /* With the time steps first, as `layout` 0 has them. States follow the order of their inputs.
     */
    opt_tensor input, output, firsts[2], lasts[2];
    opt_box region;
    bool first_is_reversed;
    int64_t directions, times, samples, features, units;
    int64_t panels, gate_floats;
    int64_t feature_pitch, unit_pitch, sums_pitch; /* In floats. */
    int64_t team_samples, teams, times_at_once;
    int slices; /* Of the panels. */
    struct {
        int64_t inputs, sums, hidden[2], memory;
    } scratch;
    opt_work team_work; /* Each team has its own scratch. */
    int64_t weights_at;
};

plumb_status opt_recurrence_configure(opt_recurrence *self, const opt_setup *setup);

plumb_status opt_recurrence_run(const opt_call *call);

static inline const float *opt_gate_term(const opt_cell *cell, int gate, int term) {
    return cell->weights + gate * cell->plan->gate_floats + (int64_t)term * OPT_PANEL_COLUMNS;
}

static inline float *opt_gate_sums(const opt_cell *cell, int gate, int64_t sample) {
    return cell->sums + sample * cell->plan->sums_pitch + (int64_t)gate * OPT_PANEL_COLUMNS;
}

/* Adds R times `lines` to a gate's sums. With `apart`, that takes the product and R's bias instead,
 * a panel for each sample. */
void opt_gate_multiply(const opt_cell *cell, int gate, const float *lines, float *apart);

#endif
