/* The values of a problem's inputs. Small ones are held, and large ones are made again wherever
 * they are needed. */
#ifndef HARNESS_DATA_INPUTS_H
#define HARNESS_DATA_INPUTS_H

#include "harness/data/rounds.h"
#include "harness/problem/problem.h"

typedef struct {
    ref_problem *oracle; /* Its inputs get their scales from here, and their memory if held. */
    bool held;           /* If not, the oracle reads the placed tensors. */
    source sources[REF_MAX_INPUTS];
    round_plan rounds;
    int round;
    uint64_t version; /* No other values in this process have had it. */
} test_inputs;

void inputs_open(test_inputs *inputs, ref_problem *oracle, bool may_hold);
void inputs_close(test_inputs *inputs);

/* Chooses the values, in place of any before. `damping` is as in a fill_job, and `for_precision` as
 * for plan_rounds(). */
void inputs_draw(test_inputs *inputs, const problem_spec *spec, uint64_t key, int damping,
                 bool for_precision);

/* Changes the values to those of a round, from 0. The scales stay. */
void inputs_use_round(test_inputs *inputs, int round);

/* Changes the first input, which has the exact fill, to values that a declared quantization leaves
 * as they are; or with none, back. */
void inputs_use_grid(test_inputs *inputs, ref_input_quantization how, bool nudged);

/* Writes a line of an input's elements side by side. */
void inputs_write_line(const test_inputs *inputs, int slot, const ref_lines *line, void *to);

/* Points the oracle at the placed inputs, unless they are held. */
void inputs_point_at(const test_inputs *inputs, const ref_view *placed);

#endif
