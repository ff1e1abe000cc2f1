/* Makes a valid variant of an operator from a set of choices. */
#ifndef HARNESS_EXPLORE_DRAW_H
#define HARNESS_EXPLORE_DRAW_H

#include "harness/explore/choices.h"
#include "harness/explore/sizes.h"

/* All that decides a variant. */
typedef struct {
    const ref_operator *op;
    size_class size;
    choice_set choices;
} draw_recipe;

/* Marks the choices that it uses. False if they give an invalid problem, or one too large for the
 * size class. Otherwise, free the problem. */
bool draw_from(draw_recipe *recipe, problem_spec *problem, variant_spec *variant);

#endif
