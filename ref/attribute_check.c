/* Holds each attribute of a problem to the domain in its description. */
#include <inttypes.h>
#include <stdio.h>

#include "ref/operator.h"

typedef bool value_check(const ref_problem *problem, const ref_attribute *stated, ref_error *error);

static bool check_range(const ref_problem *problem, const ref_attribute *stated, ref_error *error) {
    const ref_attribute_spec *spec = stated->spec;
    (void)problem;
    for (int i = 0; i < stated->count; i++) {
        if (stated->ints[i] >= spec->least && stated->ints[i] <= spec->most) {
            continue;
        }
        char most[24] = "2^48";
        if (spec->most != REF_MAX_ELEMENTS) {
            snprintf(most, sizeof most, "%" PRId64, spec->most);
        }
        return ref_refuse(error, spec->name, "%s holds %" PRId64 ", outside %" PRId64 " to %s",
                          spec->name, stated->ints[i], spec->least, most);
    }
    return true;
}

static bool check_sign(const ref_problem *problem, const ref_attribute *stated, ref_error *error) {
    const ref_attribute_spec *spec = stated->spec;
    const bool positive = spec->values == REF_POSITIVE;
    (void)problem;
    for (int i = 0; i < stated->count; i++) {
        const double value = ref_holds_reals(spec) ? stated->floats[i] : (double)stated->ints[i];
        if (!(value > 0 || (value < 0 && !positive))) {
            return ref_refuse(error, spec->name, "%s must be %s", spec->name,
                              positive ? "positive" : "other than 0");
        }
    }
    return true;
}

static bool check_axes(const ref_problem *problem, const ref_attribute *stated, ref_error *error) {
    const char *name = stated->spec->name;
    bool named[PLUMB_MAX_RANK] = {false};
    for (int i = 0; i < stated->count; i++) {
        int axis = 0;
        if (!ref_check_axis(stated->ints[i], problem->inputs[0].rank, name, &axis, error)) {
            return false;
        }
        if (named[axis]) {
            return ref_refuse(error, name, "%s names axis %d twice", name, axis);
        }
        named[axis] = true;
    }
    return true;
}

static bool check_permutation(const ref_problem *problem, const ref_attribute *stated,
                              ref_error *error) {
    ref_attribute unsigned_axes = *stated;
    unsigned_axes.spec = &(ref_attribute_spec){stated->spec->name, REF_AT_LEAST(0)};
    return check_range(problem, &unsigned_axes, error) && check_axes(problem, stated, error);
}

static bool check_limits(const ref_problem *problem, const ref_attribute *stated,
                         ref_error *error) {
    const char *name = stated->spec->name;
    (void)problem;
    return (stated->count == 2 && stated->floats[0] <= stated->floats[1]) ||
           ref_refuse(error, name, "%s is [low, high], with low at most high", name);
}

static bool check_groups(const ref_problem *problem, const ref_attribute *stated,
                         ref_error *error) {
    const ref_view *x = &problem->inputs[0];
    const ref_view *w = &problem->inputs[1];
    const int64_t groups = stated->ints[0];
    if (x->rank < 2 || w->rank != x->rank) {
        return true; /* The shape rule has better words for that. */
    }
    return (groups >= 1 && x->shape[1] % groups == 0 && w->shape[0] % groups == 0 &&
            ref_shape_fits(2, (const int64_t[]){groups, w->shape[1]})) ||
           ref_refuse(error, stated->spec->name,
                      "%" PRId64 " groups do not divide both the %" PRId64
                      " channels of X and the first extent of W, %" PRId64,
                      groups, x->shape[1], w->shape[0]);
}

static bool check_values(const ref_problem *problem, const ref_attribute *stated,
                         ref_error *error) {
    static value_check *const checks[] = {
        [REF_ANY_VALUE] = NULL,      [REF_IN_RANGE] = check_range,
        [REF_NONZERO] = check_sign,  [REF_POSITIVE] = check_sign,
        [REF_AXIS] = check_axes,     [REF_PERMUTATION] = check_permutation,
        [REF_LIMITS] = check_limits, [REF_GROUP_COUNT] = check_groups};
    const ref_attribute_spec *spec = stated->spec;
    if (spec->kind == REF_FLAG && stated->ints[0] != 0 && stated->ints[0] != 1) {
        return ref_refuse(error, spec->name, "%s is 0 or 1, not %" PRId64, spec->name,
                          stated->ints[0]);
    }
    return !checks[spec->values] || checks[spec->values](problem, stated, error) ||
           (spec->refusal && ref_refuse(error, spec->name, "%s", spec->refusal));
}

static bool check_length(const ref_problem *problem, const ref_attribute *stated,
                         ref_error *error) {
    const char *name = stated->spec->name;
    const int length = ref_list_length(problem, stated->spec);
    if (stated->spec->length == REF_PER_OUTPUT_AXIS && stated->count > PLUMB_MAX_RANK) {
        return ref_refuse(error, name, "%s has more than %d extents", name, PLUMB_MAX_RANK);
    }
    return length < 0 || stated->count == length ||
           ref_refuse(error, name, "%s needs %d values here, and has %d", name, length,
                      stated->count);
}

/* The input may lack an axis that the default names. */
static bool check_default_axes(const ref_problem *problem, const ref_attribute_spec *spec,
                               ref_error *error) {
    const int rank = problem->inputs[0].rank;
    int axis = 0;
    if (ref_is_list(spec)) {
        return ref_list_length(problem, spec) <= rank ||
               ref_check_axis(rank, rank, spec->name, &axis, error);
    }
    return ref_check_axis(ref_int(problem, spec->name), rank, spec->name, &axis, error);
}

static bool check_domain(const ref_problem *problem, const ref_attribute_spec *spec,
                         ref_error *error) {
    const ref_attribute *stated = ref_attribute_of(problem, spec->name);
    if (stated) {
        return check_length(problem, stated, error) && check_values(problem, stated, error);
    }
    return spec->values != REF_AXIS || check_default_axes(problem, spec, error);
}

static void round_reals(ref_problem *problem) {
    const plumb_dtype first = problem->inputs[0].dtype;
    for (int i = 0; i < problem->attribute_count; i++) {
        ref_attribute *attribute = &problem->attributes[i];
        const bool typed = attribute->spec->kind == REF_ELEMENT && !ref_format_of(first)->quantized;
        for (int k = 0; k < attribute->count; k++) {
            attribute->floats[k] =
                ref_round(typed ? first : REF_DEFAULT_DTYPE, attribute->floats[k]);
        }
    }
}

bool ref_check_attributes(ref_problem *problem, ref_error *error) {
    const ref_operator *op = problem->op;
    for (const ref_attribute_spec *const *spec = op->attributes; spec && *spec; spec++) {
        if (!(*spec)->fallback.text && !ref_attribute_of(problem, (*spec)->name)) {
            return ref_refuse(error, "op", "%s needs the attribute %s", op->name, (*spec)->name);
        }
    }
    round_reals(problem);
    /* A list whose length follows another's is at fault only if that one is sound. */
    for (int follows = 0; follows <= 1; follows++) {
        for (const ref_attribute_spec *const *spec = op->attributes; spec && *spec; spec++) {
            if (((*spec)->length == REF_PER_ITEM) == follows &&
                !check_domain(problem, *spec, error)) {
                return false;
            }
        }
    }
    return true;
}
