#include "harness/fit/parts.h"

#include <string.h>

static void set_type(problem_spec *into, int slot, const ref_view *view, const tensor_spec *from) {
    tensor_spec *tensor = &into->tensors[slot];
    ref_view_take_type(SLOT_VIEW(&into->oracle, slot), view);
    scale_where_needed(&into->oracle, slot);
    tensor->scales = from->scales;
    tensor->scale_count = from->scale_count;
    tensor->zero_points = from->zero_points;
    tensor->zero_point_count = from->zero_point_count;
    tensor->offsets = from->offsets;
    tensor->offset_count = from->offset_count;
}

static void set_default_type(problem_spec *into, int slot, plumb_dtype first) {
    const ref_view view = {.dtype = default_dtype_of(&into->oracle, slot, first),
                           .quantized_axis = -1};
    set_type(into, slot, &view, &(tensor_spec){0});
}

void take_type(problem_spec *into, const problem_spec *from, int slot) {
    const ref_view *view = SLOT_VIEW(&from->oracle, slot);
    if (view->present) {
        set_type(into, slot, view, &from->tensors[slot]);
    } else {
        set_default_type(into, slot, ref_main_input(&into->oracle)->dtype);
    }
}

void take_types(problem_spec *into, const problem_spec *from) {
    for (int turn = 0; turn < TENSOR_SLOTS; turn++) {
        take_type(into, from, slot_in_typing_order(into->oracle.op, turn));
    }
}

static bool follows_first_type(ref_typing typing) {
    return typing == REF_LIKE_FIRST || typing == REF_LIKE_OR_REAL || typing == REF_OPERAND ||
           typing == REF_BIAS || typing == REF_RESULT;
}

void take_first_type(problem_spec *into, const problem_spec *from) {
    const ref_operator *op = into->oracle.op;
    for (int turn = 0; turn < TENSOR_SLOTS; turn++) {
        const int slot = slot_in_typing_order(op, turn);
        if (slot == 0 || follows_first_type(slot_typing(op, slot))) {
            set_default_type(into, slot, ref_main_input(&from->oracle)->dtype);
        }
    }
}

void take_input(problem_spec *into, const problem_spec *from, int slot) {
    ref_problem *oracle = &into->oracle;
    ref_view *view = &oracle->inputs[slot];
    const ref_view *source = &from->oracle.inputs[slot];
    if (view->present != source->present) {
        set_default_type(into, slot, ref_main_input(oracle)->dtype);
    }
    view->present = source->present;
    view->rank = source->rank;
    memcpy(view->shape, source->shape, sizeof view->shape);
    oracle->input_count = REF_MAX_INPUTS;
    while (oracle->input_count > 1 && !oracle->inputs[oracle->input_count - 1].present) {
        oracle->input_count--;
    }
}

void take_inputs(problem_spec *into, const problem_spec *from) {
    for (int slot = 0; slot < REF_MAX_INPUTS; slot++) {
        take_input(into, from, slot);
    }
}

void take_attribute(problem_spec *into, const problem_spec *from, const ref_attribute_spec *spec) {
    ref_problem *oracle = &into->oracle;
    const ref_attribute *source = ref_attribute_of(&from->oracle, spec->name);
    const ref_attribute *own = ref_attribute_of(oracle, spec->name);
    if (source) {
        oracle->attributes[own ? own - oracle->attributes : oracle->attribute_count++] = *source;
    } else {
        ref_drop_attribute(oracle, spec->name);
    }
}

void take_attributes(problem_spec *into, const problem_spec *from) {
    into->oracle.attribute_count = from->oracle.attribute_count;
    memcpy(into->oracle.attributes, from->oracle.attributes, sizeof into->oracle.attributes);
}

bool have_same_inputs(const ref_problem *a, const ref_problem *b) {
    bool same = true;
    for (int slot = 0; same && slot < REF_MAX_INPUTS; slot++) {
        const ref_view *x = &a->inputs[slot];
        const ref_view *y = &b->inputs[slot];
        same = x->present == y->present &&
               (!x->present ||
                (x->rank == y->rank && memcmp(x->shape, y->shape, x->rank * sizeof(int64_t)) == 0));
    }
    return same;
}

bool have_same_types(const ref_problem *a, const ref_problem *b) {
    bool same = true;
    for (int slot = 0; same && slot < TENSOR_SLOTS; slot++) {
        const ref_view *x = SLOT_VIEW(a, slot);
        const ref_view *y = SLOT_VIEW(b, slot);
        same = !x->present || !y->present ||
               (x->dtype == y->dtype && x->block_size == y->block_size &&
                x->scale_dtype == y->scale_dtype && x->has_offsets == y->has_offsets);
    }
    return same;
}

bool have_same_attribute(const ref_problem *a, const ref_problem *b, const char *name) {
    const ref_attribute *x = ref_attribute_of(a, name);
    const ref_attribute *y = ref_attribute_of(b, name);
    if (!x || !y) {
        return x == y;
    }
    const bool reals = ref_holds_reals(x->spec);
    return x->count == y->count &&
           memcmp(reals ? (const void *)x->floats : x->ints,
                  reals ? (const void *)y->floats : y->ints, x->count * sizeof *x->ints) == 0;
}
