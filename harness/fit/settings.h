/* Fits the way in which a problem is run to a backend. The problem and its data stay. */
#ifndef HARNESS_FIT_SETTINGS_H
#define HARNESS_FIT_SETTINGS_H

#include "harness/fit/prober.h"

/* Among equally many changes, the earlier ones are tried first. */
enum {
    FIT_REGION = 1,
    FIT_MEMORY = 2,
    FIT_LAYOUT = 4,
    FIT_THREADS = 8,
    FIT_LIFECYCLE = 16,
    FIT_ALL = 31
};

typedef struct {
    /* Shares its stated values with the original. Where the memory or the layout has changed, no
     * tensor has one of its own. */
    problem_spec problem;
    variant_spec variant;
    unsigned changed;
} fitted_variant;

/* Gives all tensors the variant's layout and memory. */
void drop_own_placements(problem_spec *problem, unsigned settings);

/* Whether any of its tensors is stored differently in the two. */
bool has_two_layouts(const problem_spec *problem);

/* With the fewest changes, perhaps none, after which it is not refused. False if there are none. */
bool fit_settings(prober *asker, test_data *data, const variant_spec *variant, fitted_variant *out);

#endif
