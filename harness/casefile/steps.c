#include "harness/casefile/steps.h"

#include <stdlib.h>
#include <string.h>

#include "harness/casefile/attributes.h"
#include "harness/casefile/combination.h"
#include "harness/casefile/keys.h"
#include "ref/fused.h"

static bool read_step_operator(scope *in, const node *step, const ref_operator **op) {
    const node *name = step->kind == NODE_MAP ? map_get(step, "op") : NULL;
    if (!name || name->kind != NODE_SCALAR) {
        return complain(in->log, step->at, "a step is a mapping with an op, as in {op: Relu}");
    }
    *op = find_single_operator(name->text);
    return *op || complain_of_operator(name, in->log);
}

static bool read_step_attributes(scope *in, const node *step, int number, ref_problem *oracle) {
    const ref_operator *op = oracle->op->stages[number].op;
    bool ok = true;
    for (int64_t pair = 0; pair < step->count; pair++) {
        const node *key = map_key(step, pair);
        const node *value = map_value(step, pair);
        const ref_attribute_spec *own = ref_attribute_named(op, key->text);
        if (strcmp(key->text, "op") == 0 || strcmp(key->text, "inputs") == 0 ||
            value->kind == NODE_NULL) {
            continue;
        }
        if (!own) {
            ok = refuse_attribute(in, key, op);
            continue;
        }
        ref_attribute *attribute = &oracle->attributes[oracle->attribute_count++];
        attribute->spec = ref_fused_attribute(oracle->op, number, own);
        ok = read_attribute(in, value, attribute) && ok;
    }
    return ok;
}

bool read_steps(scope *in, ref_problem *oracle) {
    const node *steps = scope_setting(in, KEY_THEN);
    const ref_operator *ops[REF_MAX_STAGES] = {oracle->op};
    if (!steps) {
        return true;
    }
    if (steps->kind != NODE_LIST || steps->count > PLUMB_MAX_STEPS) {
        return complain(in->log, steps->at,
                        "then is a list of at most %d steps, as in [{op: Relu}]; under matrix, a "
                        "list of such lists",
                        PLUMB_MAX_STEPS);
    }
    bool ok = true;
    for (int64_t i = 0; i < steps->count; i++) {
        ok = read_step_operator(in, steps->items[i], &ops[i + 1]) && ok;
    }
    ref_error error;
    const ref_operator *fused = ok ? ref_fuse(ops, (int)steps->count + 1, &error) : NULL;
    if (!fused) {
        return ok && complain(in->log, steps->at, "%s", error.text);
    }
    oracle->op = fused;
    return true;
}

bool read_attributes_of_steps(scope *in, ref_problem *oracle) {
    bool ok = true;
    for (int number = 1; number < ref_stage_count(oracle->op); number++) {
        ok = read_step_attributes(in, scope_setting(in, KEY_THEN)->items[number - 1], number,
                                  oracle) &&
             ok;
    }
    return ok;
}

bool find_inputs(scope *in, ref_problem *oracle, const node **tensors) {
    for (int number = 0; number < ref_stage_count(oracle->op); number++) {
        const ref_stage stage = ref_stage_at(oracle->op, number);
        const node *list = number
                               ? map_get(scope_setting(in, KEY_THEN)->items[number - 1], "inputs")
                               : in->values[in->spec->settings[KEY_INPUTS]];
        if (number > 0 && (!list || list->kind == NODE_NULL)) {
            continue;
        }
        if (!check_input_count(list, in->log)) {
            return false;
        }
        if (list->count > stage.input_count) {
            return complain(in->log, list->at, "%s%s takes at most %d inputs%s",
                            number ? "as a step, " : "before steps, ", stage.op->name,
                            stage.input_count, number ? " besides the running value" : "");
        }
        for (int i = 0; i < list->count; i++) {
            tensors[stage.first_input + i] =
                list->items[i]->kind == NODE_NULL ? NULL : list->items[i];
            oracle->input_count = stage.first_input + i + 1;
        }
    }
    return true;
}
