/* Makes the description of a fused operator from those of its stages. */
#include "ref/fused.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

#include "ref/oracle.h"

#define NAME_BYTES 48

typedef struct fusion {
    ref_operator op;
    ref_stage stages[REF_MAX_STAGES];
    char name[REF_MAX_STAGES * NAME_BYTES];
    char input_names[REF_MAX_INPUTS][NAME_BYTES];
    char attribute_names[REF_MAX_ATTRIBUTES][NAME_BYTES];
    ref_attribute_spec specs[REF_MAX_ATTRIBUTES];
    const ref_attribute_spec *attributes[REF_MAX_ATTRIBUTES + 1];
    struct fusion *next;
} fusion;

static fusion *fusions;
static pthread_mutex_t fusions_lock = PTHREAD_MUTEX_INITIALIZER;

/* An operator of any number of inputs has two here. */
static int operand_count(const ref_operator *op) {
    int count = 0;
    while (count < REF_MAX_INPUTS && op->inputs[count].name) {
        count++;
    }
    return count + (op->inputs[count - 1].flags & REF_VARIADIC ? 1 : 0);
}

static bool check_stages(const ref_operator *const *ops, int count, ref_error *error) {
    const ref_operator *head = ops[0];
    const bool gives_reals = head->output == REF_LIKE_FIRST || head->output == REF_RESULT ||
                             head->output == REF_REAL || head->output == REF_LIKE_OR_REAL;
    if (count > REF_MAX_STAGES) {
        return ref_refuse(error, "then", "there are at most %d steps", PLUMB_MAX_STEPS);
    }
    if (!gives_reals || head->admits || head->output_count || head->stages) {
        return ref_refuse(error, "then", "no step can follow %s", head->name);
    }
    for (int i = 1; i < count; i++) {
        if (!ops[i]->apply) {
            return ref_refuse(
                error, "then",
                "%s cannot be a step; those are the element-wise operators on real numbers, the "
                "softmaxes and the normalizations but LRN",
                ops[i]->name);
        }
    }
    return true;
}

static bool add_inputs(fusion *made, int number, ref_error *error) {
    ref_stage *stage = &made->stages[number];
    const int skipped = number > 0;
    stage->first_input = number ? stage[-1].first_input + stage[-1].input_count : 0;
    stage->input_count = operand_count(stage->op) - skipped;
    if (stage->first_input + stage->input_count > REF_MAX_INPUTS) {
        return ref_refuse(error, "then", "an operator and its steps have at most %d inputs",
                          REF_MAX_INPUTS);
    }
    for (int i = 0; i < stage->input_count; i++) {
        const int slot = stage->first_input + i;
        ref_tensor_spec *spec = &made->op.inputs[slot];
        *spec = *ref_input_spec_of(stage->op, i + skipped);
        spec->flags &= ~(unsigned)REF_VARIADIC;
        if (number > 0) {
            snprintf(made->input_names[slot], NAME_BYTES, "then%d.%s", number, spec->name);
            spec->name = made->input_names[slot];
            spec->typing = stage->op->dtypes & REF_QUANTIZED ? REF_STEP_OPERAND : REF_REAL;
        }
    }
    return true;
}

static bool add_attributes(fusion *made, int number, ref_error *error) {
    ref_stage *stage = &made->stages[number];
    int count = 0;
    while (made->attributes[count]) {
        count++;
    }
    stage->first_attribute = count;
    for (const ref_attribute_spec *const *own = stage->op->attributes; own && *own;
         own++, count++) {
        if (count == REF_MAX_ATTRIBUTES) {
            return ref_refuse(error, "then", "an operator and its steps know at most %d attributes",
                              REF_MAX_ATTRIBUTES);
        }
        ref_attribute_spec *spec = &made->specs[count];
        made->attributes[count] = number ? spec : *own;
        *spec = **own;
        snprintf(made->attribute_names[count], NAME_BYTES, "then%d.%s", number, spec->name);
        spec->name = made->attribute_names[count];
        /* These two speak of the first input, which a step's own problem has. */
        spec->kind = spec->kind == REF_ELEMENT ? REF_FLOAT : spec->kind;
        spec->values = spec->values == REF_AXIS ? REF_ANY_VALUE : spec->values;
    }
    return true;
}

static bool describe(fusion *made, const ref_operator *const *ops, int count, ref_error *error) {
    const ref_operator *head = ops[0];
    made->op = (ref_operator){.name = made->name,
                              .about = "An operator with fused steps",
                              .dtypes = head->dtypes,
                              .flags = head->flags & REF_PRODUCT,
                              .main_input = head->main_input,
                              .output = head->output,
                              .attributes = made->attributes,
                              .infer = ref_infer_fused,
                              .conform = ref_conform_fused,
                              .compute = ref_compute_fused,
                              .fit = ref_fit_fused,
                              .stages = made->stages,
                              .stage_count = count};
    for (int i = 0, length = 0; i < count; i++) {
        made->stages[i].op = ops[i];
        length += snprintf(made->name + length, NAME_BYTES, "%s%s", i ? "+" : "", ops[i]->name);
        if (!add_inputs(made, i, error) || !add_attributes(made, i, error)) {
            return false;
        }
    }
    return true;
}

static bool has_stages(const fusion *made, const ref_operator *const *ops, int count) {
    bool same = made->op.stage_count == count;
    for (int i = 0; same && i < count; i++) {
        same = made->stages[i].op == ops[i];
    }
    return same;
}

static fusion *find_or_make(const ref_operator *const *ops, int count, ref_error *error) {
    for (fusion *made = fusions; made; made = made->next) {
        if (has_stages(made, ops, count)) {
            return made;
        }
    }
    fusion *made = calloc(1, sizeof *made);
    if (!made) {
        ref_refuse(error, "then", "out of memory");
        return NULL;
    }
    if (!describe(made, ops, count, error)) {
        free(made);
        return NULL;
    }
    made->next = fusions;
    fusions = made;
    return made;
}

const ref_operator *ref_fuse(const ref_operator *const *ops, int count, ref_error *error) {
    if (count == 1 || !check_stages(ops, count, error)) {
        return count == 1 ? ops[0] : NULL;
    }
    pthread_mutex_lock(&fusions_lock);
    const fusion *made = find_or_make(ops, count, error);
    pthread_mutex_unlock(&fusions_lock);
    return made ? &made->op : NULL;
}

const ref_operator *ref_fused_named(const char *name,
                                    const ref_operator *(*find)(const char *name)) {
    const ref_operator *ops[REF_MAX_STAGES];
    ref_error unused;
    for (int count = 0; count < REF_MAX_STAGES; count++) {
        char part[NAME_BYTES];
        const size_t length = strcspn(name, "+");
        snprintf(part, sizeof part, "%.*s", (int)ref_min((int64_t)length, NAME_BYTES - 1), name);
        ops[count] = find(part);
        if (!ops[count] || !name[length]) {
            return ops[count] ? ref_fuse(ops, count + 1, &unused) : NULL;
        }
        name += length + 1;
    }
    return NULL;
}

ref_stage ref_stage_at(const ref_operator *op, int number) {
    return op->stages ? op->stages[number] : (ref_stage){op, 0, REF_MAX_INPUTS, 0};
}

const ref_attribute_spec *ref_fused_attribute(const ref_operator *op, int stage,
                                              const ref_attribute_spec *own) {
    const ref_stage part = ref_stage_at(op, stage);
    int place = 0;
    while (part.op->attributes[place] != own) {
        place++;
    }
    return op->attributes[part.first_attribute + place];
}
