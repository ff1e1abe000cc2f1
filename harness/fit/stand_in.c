#include "harness/fit/stand_in.h"

#include "harness/fit/parts.h"
#include "harness/fit/ties.h"
#include "harness/problem/identity.h"
#include "harness/problem/validate.h"

/* An extent that is refused is rounded up to multiples of the powers of two up to this. */
#define LARGEST_MULTIPLE 256
/* A stand-in's work is at most so many times the refused problem's, plus so much. */
#define MOST_GROWTH 4
#define MOST_ADDED_WORK 3e7
/* One part may only become valid once another has changed. */
#define PASSES 3

#define EACH_ATTRIBUTE(spec, op)                                                                   \
    for (const ref_attribute_spec *const *(spec) = (op)->attributes; (spec) && *(spec); (spec)++)

typedef struct {
    prober *asker;
    const problem_spec *refused;
    const accepted_example *example;
    problem_spec best;      /* The last candidate that was not refused. */
    problem_spec candidate; /* Both share their stated scales with the two above. */
    bool failed;            /* Configure failed on the best, so that is the one to report. */
} stand_in_search;

static problem_spec *start_from(stand_in_search *search, const problem_spec *problem) {
    search->candidate = *problem;
    return &search->candidate;
}

/* Makes it the best unless it is invalid, too large or refused. */
static bool try_candidate(stand_in_search *search) {
    problem_spec *candidate = &search->candidate;
    ref_error unused;
    if (search->failed || !validate_problem(candidate, &unused) || candidate->forbidden ||
        problem_work(candidate) > MOST_GROWTH * problem_work(search->refused) + MOST_ADDED_WORK) {
        return false;
    }
    problem_spec placed = *candidate;
    drop_own_placements(&placed, FIT_ALL);
    const probe_answer answer = probe(search->asker, NULL, &placed, &search->example->variant);
    if (answer != PROBE_REFUSED) {
        search->best = *candidate;
        search->failed = answer == PROBE_FAILED;
    }
    return answer != PROBE_REFUSED;
}

static bool is_optional(const ref_operator *op, int slot) {
    const ref_tensor_spec *spec = ref_input_spec_of(op, slot);
    return spec && spec->flags & (REF_OPTIONAL | REF_VARIADIC);
}

/* Changes at most one part of `base`. */
static bool try_one_change(stand_in_search *search, const problem_spec *base) {
    const problem_spec *example = &search->example->problem;
    start_from(search, base);
    bool found = try_candidate(search);
    EACH_ATTRIBUTE(spec, base->oracle.op) {
        ref_drop_attribute(&start_from(search, base)->oracle, (*spec)->name);
        found = found || try_candidate(search);
        take_attribute(start_from(search, base), example, *spec);
        found = found || try_candidate(search);
    }
    for (int slot = 1; !found && slot < base->oracle.input_count; slot++) {
        if (is_optional(base->oracle.op, slot) && !example->oracle.inputs[slot].present) {
            take_input(start_from(search, base), example, slot);
            found = try_candidate(search);
        }
    }
    return found;
}

/* Most refusals have one cause, or a type and one more. Trying those first is quick, as a library
 * takes far longer to accept a problem than to refuse it. */
static bool try_few_changes(stand_in_search *search) {
    const problem_spec *refused = search->refused;
    problem_spec plain = *refused;
    problem_spec retyped = *refused;
    take_first_type(&plain, refused);
    take_types(&retyped, &search->example->problem);
    return try_one_change(search, refused) || try_one_change(search, &plain) ||
           try_one_change(search, &retyped);
}

static bool try_extent(stand_in_search *search, extent_position at, int64_t value) {
    set_extent_as_in(&start_from(search, &search->best)->oracle, at, value,
                     &search->refused->oracle);
    return try_candidate(search) ||
           (set_extent_validly(&start_from(search, &search->best)->oracle, at, value) &&
            try_candidate(search));
}

/* To the refused problem's extent, or the nearest multiple above it, or a half of it and so on. */
static void approach_extent(stand_in_search *search, extent_position at) {
    const int64_t wanted = extent_at(&search->refused->oracle, at);
    const int64_t now = extent_at(&search->best.oracle, at);
    int64_t tried = -1;
    for (int64_t multiple = 1; multiple <= LARGEST_MULTIPLE; multiple *= 2) {
        const int64_t value = ref_ceil_div(wanted, multiple) * multiple;
        if (value == now || (value != tried && try_extent(search, at, value))) {
            return;
        }
        tried = value;
    }
    for (int64_t value = wanted > 1 ? INT64_C(1) << ilogb((double)wanted) : 0;
         value > now && !try_extent(search, at, value);) {
        value /= 2;
    }
}

static void approach_types(stand_in_search *search) {
    const problem_spec *refused = search->refused;
    take_types(start_from(search, &search->best), refused);
    if (try_candidate(search)) {
        return;
    }
    if (ref_main_input(&search->best.oracle)->dtype != ref_main_input(&refused->oracle)->dtype) {
        take_first_type(start_from(search, &search->best), refused);
        try_candidate(search);
    }
    for (int slot = 0; slot < TENSOR_SLOTS; slot++) {
        if (SLOT_VIEW(&search->best.oracle, slot)->present) {
            take_type(start_from(search, &search->best), refused, slot);
            try_candidate(search);
        }
    }
}

static void approach_inputs(stand_in_search *search) {
    const problem_spec *refused = search->refused;
    take_inputs(start_from(search, &search->best), refused);
    if (try_candidate(search)) {
        return;
    }
    take_attributes(&search->candidate, refused);
    if (try_candidate(search)) {
        return;
    }
    for (extent_position at = {0}; at.slot < REF_MAX_INPUTS; at.slot++) {
        if (search->best.oracle.inputs[at.slot].present !=
            refused->oracle.inputs[at.slot].present) {
            take_input(start_from(search, &search->best), refused, at.slot);
            try_candidate(search);
        }
        for (at.from_end = 0;
             extent_at(&search->best.oracle, at) >= 0 && extent_at(&refused->oracle, at) >= 0;
             at.from_end++) {
            approach_extent(search, at);
        }
    }
}

/* Starts at the example, and takes each part of the refused problem that the backend allows. */
static bool approach_from_example(stand_in_search *search) {
    const accepted_example *example = search->example;
    take_inputs(start_from(search, search->refused), &example->problem);
    take_attributes(&search->candidate, &example->problem);
    take_types(&search->candidate, &example->problem);
    if (!try_candidate(search)) {
        return false;
    }
    uint64_t before = 0;
    for (int pass = 0; pass < PASSES && before != variant_hash(&search->best, &example->variant);
         pass++) {
        before = variant_hash(&search->best, &example->variant);
        approach_types(search);
        approach_inputs(search);
        EACH_ATTRIBUTE(spec, example->op) {
            take_attribute(start_from(search, &search->best), search->refused, *spec);
            try_candidate(search);
        }
    }
    return true;
}

bool make_stand_in(prober *asker, const problem_spec *refused, const accepted_example *example,
                   problem_spec *out) {
    stand_in_search search = {asker, refused, .example = example};
    if (!try_few_changes(&search) && !approach_from_example(&search)) {
        return false;
    }
    *out = problem_copy(&search.best);
    return true;
}

variant_spec stand_in_variant(const problem_spec *stand_in, const problem_spec *refused,
                              variant_spec variant) {
    /* A region keeps its last axes, as the inputs do. */
    const int lost_axes = refused->oracle.output.rank - stand_in->oracle.output.rank;
    plumb_region *region = &variant.region;
    variant.has_region = variant.has_region && lost_axes >= 0;
    for (int axis = 0; variant.has_region && axis + lost_axes < PLUMB_MAX_RANK; axis++) {
        region->start[axis] = region->start[axis + lost_axes];
        region->shape[axis] = region->shape[axis + lost_axes];
    }
    ref_error unused;
    if (!validate_in_place(stand_in, &variant, &unused)) {
        variant.lifecycle = LIFECYCLE_ONCE;
    }
    return variant;
}
