/* A draw in progress, and its parts. */
#ifndef HARNESS_EXPLORE_DRAWING_H
#define HARNESS_EXPLORE_DRAWING_H

#include "harness/explore/choices.h"
#include "harness/explore/sizes.h"

typedef struct {
    ref_draw for_operator; /* First, so that its functions can find the rest. */
    choice_set *choices;
    size_class size;
    int boldness; /* Scales, in percent, the chance of each departure from a default. */
} drawing;

/* Whether to leave a default, as a draw of the usual boldness does so many times in a hundred. */
static inline bool departs(const drawing *self, uint64_t *stream, int percent) {
    return hash_draw(stream, 0, 100 * 100 - 1) < (int64_t)percent * self->boldness;
}

/* From their domains, for the first input's rank. False if no valid problem has that rank. */
bool draw_attributes(const drawing *self, ref_problem *oracle);

/* Of tensors that have their shapes: types, scales and fills. */
void draw_contents(const drawing *self, problem_spec *problem);

/* Of a valid problem: how it is run, and the placement of single tensors. */
variant_spec draw_variant(const drawing *self, problem_spec *problem);

#endif
