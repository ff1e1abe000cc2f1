#include "opt/core/attributes.h"

#include <inttypes.h>
#include <string.h>

static const struct {
    plumb_attribute_kind kind;
    bool single;
    const char *description;
} types[] = {
    [OPT_INT] = {PLUMB_INTS, true, "an integer"},
    [OPT_INTS] = {PLUMB_INTS, false, "a list of integers"},
    [OPT_FLOAT] = {PLUMB_FLOATS, true, "a real number"},
    [OPT_FLOATS] = {PLUMB_FLOATS, false, "a list of real numbers"},
    [OPT_TEXT] = {PLUMB_TEXT, false, "text"},
};

static const opt_attribute_rule *find_rule(const opt_operator *op, const char *name) {
    for (const opt_attribute_rule *rule = op->attributes; rule && rule->name; rule++) {
        if (strcmp(rule->name, name) == 0) {
            return rule;
        }
    }
    return NULL;
}

plumb_status opt_check_attributes(const opt_setup *setup) {
    const opt_operator *op = setup->node->op;
    for (int i = 0; i < setup->problem->attribute_count; i++) {
        const plumb_attribute *attribute = setup->problem->attributes[i];
        const opt_attribute_rule *rule = find_rule(op, attribute->name);
        if (!rule) {
            return opt_unsupported(setup->message, "attribute %s of %s is not implemented",
                                   attribute->name, op->name);
        }
        if (attribute->kind != types[rule->type].kind ||
            (types[rule->type].single && attribute->count != 1)) {
            return opt_invalid(setup->message, "%s must be %s", rule->name,
                               types[rule->type].description);
        }
    }
    return PLUMB_OK;
}

const plumb_attribute *opt_attribute(const opt_setup *setup, const char *name) {
    for (int i = 0; i < setup->problem->attribute_count; i++) {
        if (strcmp(setup->problem->attributes[i]->name, name) == 0) {
            return setup->problem->attributes[i];
        }
    }
    return NULL;
}

int64_t opt_attribute_int(const opt_setup *setup, const char *name, int64_t fallback) {
    const plumb_attribute *attribute = opt_attribute(setup, name);
    return attribute ? attribute->ints[0] : fallback;
}

double opt_attribute_float(const opt_setup *setup, const char *name, double fallback) {
    const plumb_attribute *attribute = opt_attribute(setup, name);
    return attribute ? attribute->floats[0] : fallback;
}

plumb_status opt_attribute_flag(const opt_setup *setup, const char *name, bool *flag) {
    const int64_t value = opt_attribute_int(setup, name, *flag);
    if (value != 0 && value != 1) {
        return opt_invalid(setup->message, "%s must be 0 or 1", name);
    }
    *flag = value == 1;
    return PLUMB_OK;
}

plumb_status opt_attribute_ints(const opt_setup *setup, const char *name, int count, int64_t lowest,
                                int64_t *values) {
    const plumb_attribute *attribute = opt_attribute(setup, name);
    if (!attribute) {
        return PLUMB_OK;
    }
    if (attribute->count != count) {
        return opt_invalid(setup->message, "%s must hold %d values", name, count);
    }
    for (int i = 0; i < count; i++) {
        if (attribute->ints[i] < lowest) {
            return opt_invalid(setup->message, "%s must be at least %" PRId64, name, lowest);
        }
        values[i] = attribute->ints[i];
    }
    return PLUMB_OK;
}

plumb_status opt_attribute_choice(const opt_setup *setup, const char *name,
                                  const char *const *choices, int *position) {
    const plumb_attribute *attribute = opt_attribute(setup, name);
    const char *text = attribute ? attribute->text : choices[0];
    for (int i = 0; choices[i]; i++) {
        if (strcmp(choices[i], text) == 0) {
            *position = i;
            return PLUMB_OK;
        }
    }
    return opt_invalid(setup->message, "%s cannot be %s", name, text);
}

plumb_status opt_resolve_axis(const opt_setup *setup, int64_t stated, int rank, int *axis) {
    if (stated < -rank || stated >= rank) {
        return opt_invalid(setup->message, "axis %" PRId64 " is outside rank %d", stated, rank);
    }
    *axis = (int)(stated < 0 ? stated + rank : stated);
    return PLUMB_OK;
}
