/* A stand-in takes the place of a problem that a backend refuses however it is run. It keeps all of
 * that problem that the backend takes, and has the rest from an example that the backend accepts.
 * So each combination of accepted values in a cover still runs. */
#ifndef HARNESS_FIT_STAND_IN_H
#define HARNESS_FIT_STAND_IN_H

#include "harness/fit/example.h"

/* If it returns true, free `out`. */
bool make_stand_in(prober *asker, const problem_spec *refused, const accepted_example *example,
                   problem_spec *out);

/* The refused variant, less what the stand-in does not allow. */
variant_spec stand_in_variant(const problem_spec *stand_in, const problem_spec *refused,
                              variant_spec variant);

#endif
