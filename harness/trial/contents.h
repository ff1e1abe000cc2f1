/* Fills placed tensors before a run: data in the inputs, and poison everywhere else. */
#ifndef HARNESS_TRIAL_CONTENTS_H
#define HARNESS_TRIAL_CONTENTS_H

#include "harness/trial/placed_tensors.h"

/* Leaves them be if the backend before this one had them in the same places, and left them so. */
void tensors_write_inputs(const placed_tensors *tensors, const test_inputs *inputs);

/* After an inspection that found nothing. `borders` were the backend's to write. */
void tensors_note_intact(const placed_tensors *tensors, const test_inputs *inputs,
                         const plumb_padding *borders);

/* Poisons an input's gaps, and has `write` give each line's elements side by side. */
typedef void line_writer(const void *context, int slot, const ref_lines *line, void *to);
void tensors_write_input(const placed_tensors *tensors, int slot, line_writer *write,
                         const void *context);

/* Gives one input its own data again. */
void tensors_restore_input(const placed_tensors *tensors, const test_inputs *inputs, int slot);

/* Data that any operator can take: every index is 0, and every other element 1. */
void tensors_write_constants(const placed_tensors *tensors);

void tensors_poison_workspace(const placed_tensors *tensors);
void tensors_poison_outputs(placed_tensors *tensors, expected_cache *expected,
                            ref_arithmetic declared);

uint32_t tensors_poison(const placed_tensors *tensors, int slot);

/* Calls `visit` for each line of a placed input, on several threads if it is large. */
typedef void line_visitor(void *context, int slot, const ref_lines *line);
void tensors_visit_input(const placed_tensors *tensors, int slot, line_visitor *visit,
                         void *context);

#endif
