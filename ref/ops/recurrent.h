/* What the parts of LSTM and GRU share: the extents of a layer, and one step of its cell. */
#ifndef REF_OPS_RECURRENT_H
#define REF_OPS_RECURRENT_H

#include "ref/operator.h"

enum {
    REF_SEQUENCE,
    REF_INPUT_WEIGHTS,
    REF_STATE_WEIGHTS,
    REF_GATE_BIASES,
    REF_LENGTHS,
    REF_INITIAL_HIDDEN,
    REF_INITIAL_CELL,
    REF_PEEPHOLES
};

#define REF_LSTM_GATES 4
#define REF_GRU_GATES 3
#define REF_MOST_ACTIVATIONS (2 * (REF_LSTM_GATES - 1))

enum { REF_FORWARD, REF_REVERSE, REF_BIDIRECTIONAL };
enum { REF_ALL_HIDDEN, REF_LAST_HIDDEN, REF_LAST_CELL };

/* The text clips the input of every activation. Runtimes leave out that of the cell state. */
enum { REF_CLIPS_CELL, REF_CLIPS_ONLY_GATES, REF_CLIP_READINGS };

typedef struct {
    int64_t steps, batch, input_size, hidden_size, directions, gates;
    bool batch_first;
} ref_layer;

ref_layer ref_layer_of(const ref_problem *problem);

/* The `compute` of both. */
bool ref_run_layer(const ref_context *ctx, const ref_problem *problem, const ref_box *block,
                   ref_result *results);

typedef struct {
    int64_t kind;
    double alpha, beta;
} ref_cell_activation;

/* The names of the kinds, then NULL. */
#define REF_CELL_ACTIVATIONS 11
extern const char *const ref_cell_activation_names[REF_CELL_ACTIVATIONS + 1];

/* Fills in those of all directions: one fewer for each than the cell has gates. */
bool ref_cell_activations_of(const ref_problem *problem, const ref_layer *layer,
                             ref_cell_activation *activations, ref_error *error);

/* One sample in one direction. */
typedef struct {
    const ref_problem *problem;
    ref_layer layer;
    int64_t direction;
    double clip;
    const ref_cell_activation *activations;
    double *input;             /* Of this step. */
    ref_result *hidden, *cell; /* The state. The second follows the first in memory. */
    ref_result *gates;         /* Room for all, and for one more. */
    double *row, *values;      /* Room for the longer of the input and the state, each. */
} ref_cell;

void ref_cell_step(const ref_context *ctx, const ref_cell *cell);

#endif
