#include "ref/operator.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool ref_refuse(ref_error *error, const char *key, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->text, sizeof error->text, format, arguments);
    va_end(arguments);
    error->key = key;
    return false;
}

const ref_attribute *ref_attribute_of(const ref_problem *problem, const char *name) {
    for (int i = 0; i < problem->attribute_count; i++) {
        if (strcmp(problem->attributes[i].spec->name, name) == 0) {
            return &problem->attributes[i];
        }
    }
    return NULL;
}

int64_t ref_int_at(const ref_problem *problem, const char *name, int position, int64_t fallback) {
    const ref_attribute *attribute = ref_attribute_of(problem, name);
    return attribute && position < attribute->count ? attribute->ints[position] : fallback;
}

int64_t ref_int(const ref_problem *problem, const char *name, int64_t fallback) {
    return ref_int_at(problem, name, 0, fallback);
}

double ref_float(const ref_problem *problem, const char *name, double fallback) {
    const ref_attribute *attribute = ref_attribute_of(problem, name);
    return attribute ? attribute->floats[0] : fallback;
}

bool ref_check_count(const ref_problem *problem, const char *name, int count, ref_error *error) {
    const ref_attribute *list = ref_attribute_of(problem, name);
    return !list || list->count == count ||
           ref_refuse(error, name, "%s needs %d values here, and has %d", name, count, list->count);
}

bool ref_check_ints(const ref_problem *problem, const char *name, int count, int64_t least,
                    ref_error *error) {
    const ref_attribute *list = ref_attribute_of(problem, name);
    if (!ref_check_count(problem, name, count, error)) {
        return false;
    }
    for (int i = 0; list && i < count; i++) {
        if (list->ints[i] < least || list->ints[i] > REF_MAX_ELEMENTS) {
            return ref_refuse(error, name, "%s holds %" PRId64 ", outside %" PRId64 " to 2^48",
                              name, list->ints[i], least);
        }
    }
    return true;
}

bool ref_check_axis(int64_t stated, int rank, const char *key, int *axis, ref_error *error) {
    if (stated < -rank || stated >= rank) {
        return ref_refuse(error, key, "a tensor of rank %d has no axis %" PRId64, rank, stated);
    }
    *axis = (int)(stated < 0 ? stated + rank : stated);
    return true;
}
