/* Reading a problem's attributes, with their defaults, and spelling those out. */
#include <string.h>

#include "ref/oracle.h"

const ref_attribute_spec *ref_attribute_named(const ref_operator *op, const char *name) {
    for (const ref_attribute_spec *const *spec = op->attributes; spec && *spec; spec++) {
        if (strcmp((*spec)->name, name) == 0) {
            return *spec;
        }
    }
    return NULL;
}

const ref_attribute *ref_attribute_of(const ref_problem *problem, const char *name) {
    for (int i = 0; i < problem->attribute_count; i++) {
        if (strcmp(problem->attributes[i].spec->name, name) == 0) {
            return &problem->attributes[i];
        }
    }
    return NULL;
}

static double default_of(const ref_problem *problem, const char *name) {
    const ref_attribute_spec *spec = ref_attribute_named(problem->op, name);
    return spec ? spec->fallback.value : 0;
}

int64_t ref_int_at(const ref_problem *problem, const char *name, int position) {
    const ref_attribute *stated = ref_attribute_of(problem, name);
    return stated && position < stated->count ? stated->ints[position]
                                              : (int64_t)default_of(problem, name);
}

int64_t ref_int(const ref_problem *problem, const char *name) {
    return ref_int_at(problem, name, 0);
}

double ref_float(const ref_problem *problem, const char *name) {
    const ref_attribute *stated = ref_attribute_of(problem, name);
    return stated ? stated->floats[0] : (float)default_of(problem, name);
}

static int counted_from_zero(const ref_problem *problem, int64_t axis) {
    return (int)(axis < 0 ? axis + problem->inputs[0].rank : axis);
}

int ref_axis(const ref_problem *problem, const char *name) {
    return counted_from_zero(problem, ref_int(problem, name));
}

ref_axis_list ref_axes(const ref_problem *problem, const char *name) {
    const ref_attribute *stated = ref_attribute_of(problem, name);
    const int length =
        stated ? stated->count : ref_list_length(problem, ref_attribute_named(problem->op, name));
    ref_axis_list list = {.count = length < 0 ? problem->inputs[0].rank : length};
    for (int i = 0; i < list.count; i++) {
        list.axes[i] = stated ? counted_from_zero(problem, stated->ints[i]) : i;
    }
    return list;
}

int ref_list_length(const ref_problem *problem, const ref_attribute_spec *spec) {
    const int rank = problem->inputs[0].rank;
    const int ends = spec->both_ends ? 2 : 1;
    const ref_attribute *other =
        spec->other_list ? ref_attribute_of(problem, spec->other_list) : NULL;
    switch (spec->length) {
    case REF_PER_AXIS:
    case REF_PER_ITEM:
        return ends * (other ? other->count : rank);
    case REF_PER_SPATIAL_AXIS:
        return rank > 2 && rank <= 2 + REF_MAX_SPATIAL ? ends * (rank - 2) : -1;
    default:
        return -1;
    }
}

void ref_drop_attribute(ref_problem *problem, const char *name) {
    const ref_attribute *stated = ref_attribute_of(problem, name);
    if (stated) {
        problem->attributes[stated - problem->attributes] =
            problem->attributes[--problem->attribute_count];
    }
}

void ref_set_ints(ref_problem *problem, const char *name, int count, const int64_t *values) {
    ref_attribute attribute = {ref_attribute_named(problem->op, name), .count = count};
    memcpy(attribute.ints, values, count * sizeof *values);
    ref_drop_attribute(problem, name);
    problem->attributes[problem->attribute_count++] = attribute;
}

void ref_set_floats(ref_problem *problem, const char *name, int count, const double *values) {
    ref_attribute attribute = {ref_attribute_named(problem->op, name), .count = count};
    memcpy(attribute.floats, values, count * sizeof *values);
    ref_drop_attribute(problem, name);
    problem->attributes[problem->attribute_count++] = attribute;
}

static void state_default(ref_problem *problem, const ref_attribute_spec *spec) {
    ref_attribute attribute = {spec,
                               .count = ref_is_list(spec) ? ref_list_length(problem, spec) : 1};
    for (int i = 0; i < attribute.count; i++) {
        if (ref_holds_reals(spec)) {
            attribute.floats[i] = ref_float(problem, spec->name);
        } else {
            attribute.ints[i] = ref_int(problem, spec->name);
        }
    }
    problem->attributes[problem->attribute_count++] = attribute;
}

void ref_resolve(ref_problem *problem) {
    const ref_operator *op = problem->op;
    if (op->resolve) {
        op->resolve(problem);
    }
    for (const ref_attribute_spec *const *each = op->attributes; each && *each; each++) {
        const ref_attribute_spec *spec = *each;
        if (spec->fallback.is_constant && !ref_attribute_of(problem, spec->name) &&
            (!spec->applies || spec->applies(problem))) {
            state_default(problem, spec);
        }
        if (spec->values == REF_AXIS) {
            const ref_axis_list list = ref_axes(problem, spec->name);
            ref_set_ints(problem, spec->name, list.count, list.axes);
        }
    }
}
