#include "harness/judge/alternatives.h"

#include <stdlib.h>

#include "harness/base/allocate.h"
#include "harness/judge/accept.h"
#include "ref/oracle.h"

static void admit_matches(alternatives *others, const ref_result *expected) {
    const ref_view *actual = others->actual;
    const bool signed_zero = others->problem->op->flags & REF_SIGNED_ZERO;
    bool *admitted = others->admitted;
    int64_t index[PLUMB_MAX_RANK];
    for (bool more = ref_box_first(&others->block, index); more;
         more = ref_box_next(&others->block, index)) {
        double stored;
        ref_view_load(actual, index, 0, 1, &stored, 1);
        *admitted++ |= is_acceptable(actual->dtype, expected++, stored, signed_zero);
    }
}

static void try_every_choice(alternatives *others) {
    const int64_t count = ref_box_count(&others->block);
    ref_result *expected = allocate(count, sizeof *expected);
    others->admitted = allocate(count, sizeof *others->admitted);
    /* One choice can lead to another, whose sets are then all still ahead. */
    for (ref_choices choices = {0}; choices.taken <= choices.met; choices.taken++) {
        if (choices.taken & ~choices.met) {
            continue;
        }
        must(ref_evaluate_choosing(others->problem, others->declared, &others->block, &choices,
                                   expected)
                 ? expected
                 : NULL);
        if (choices.taken) {
            admit_matches(others, expected);
        }
    }
    free(expected);
}

bool alternatives_admit(alternatives *others, const int64_t *index, double actual) {
    if (ref_admits(others->problem, others->declared, index, actual)) {
        return true;
    }
    if (!others->admitted) {
        try_every_choice(others);
    }
    return others->admitted[ref_box_position(&others->block, index)];
}
