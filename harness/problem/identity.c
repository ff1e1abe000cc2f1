#include "harness/problem/identity.h"

#include <string.h>

#include "harness/base/allocate.h"
#include "harness/base/hash.h"

static uint64_t hash_integers(uint64_t key, const int64_t *numbers, int64_t count) {
    for (int64_t i = 0; i < count; i++) {
        key = hash_at(key, numbers[i]);
    }
    return hash_at(key, count);
}

static uint64_t hash_list(uint64_t key, const double *values, int64_t count) {
    return values ? hash_at(hash_reals(key, values, count), count) : hash_at(key, -1);
}

static uint64_t hash_fill(uint64_t key, const fill_spec *fill) {
    return hash_list(hash_at(key, fill->kind), (const double[]){fill->min, fill->max},
                     fill->kind == FILL_RANGE ? 2 : 0);
}

static uint64_t hash_memory(uint64_t key, const memory_spec *memory) {
    const plumb_padding *border = &memory->border;
    const int64_t sides[] = {border->left, border->right, border->top, border->bottom};
    return hash_integers(hash_at(key, memory->kind), sides, COUNT_OF(sides));
}

static uint64_t hash_tensor(uint64_t key, const ref_view *view, const tensor_spec *tensor) {
    const int64_t facts[] = {view->dtype,
                             view->quantized_axis,
                             tensor->has_memory,
                             tensor->has_fill,
                             tensor->has_layout ? (int64_t)tensor->layout : -1,
                             view->block_size,
                             view->scale_dtype,
                             view->has_offsets,
                             view->scaled_float};
    key = hash_integers(key, facts, COUNT_OF(facts));
    key = tensor->has_memory ? hash_memory(key, &tensor->memory) : key;
    key = tensor->has_fill ? hash_fill(key, &tensor->fill) : key;
    key = hash_list(key, tensor->data, tensor->data_count);
    key = hash_list(key, tensor->scales, tensor->scale_count);
    key = hash_list(key, tensor->offsets, tensor->offset_count);
    return hash_list(key, tensor->zero_points, tensor->zero_point_count);
}

static uint64_t hash_attribute(uint64_t key, const ref_attribute *attribute) {
    const ref_attribute_kind kind = attribute->spec->kind;
    key = hash_text(key, attribute->spec->name);
    return kind == REF_FLOAT || kind == REF_FLOATS || kind == REF_ELEMENT
               ? hash_list(key, attribute->floats, attribute->count)
               : hash_integers(key, attribute->ints, attribute->count);
}

static uint64_t hash_problem(const problem_spec *problem) {
    const ref_problem *oracle = &problem->oracle;
    uint64_t key = hash_fill(hash_text(problem->seed, oracle->op->name), &problem->fill);
    for (int slot = 0; slot < oracle->input_count; slot++) {
        const ref_view *view = &oracle->inputs[slot];
        key = hash_at(key, view->present);
        if (view->present) {
            key = hash_integers(key, view->shape, view->rank);
            key = hash_tensor(key, view, &problem->tensors[slot]);
        }
    }
    for (int i = 0; i < oracle->attribute_count; i++) {
        key = hash_attribute(key, &oracle->attributes[i]);
    }
    for (int i = 0; i <= oracle->later_output_count; i++) {
        const ref_box *known = &problem->known_shapes[i];
        key = problem->has_known_shape[i] ? hash_integers(key, known->shape, known->rank) : key;
        key = i == 0 || oracle->outputs[i].present
                  ? hash_tensor(key, &oracle->outputs[i], &problem->tensors[OUTPUT_SLOT + i])
                  : hash_at(key, -1);
    }
    return key;
}

uint64_t variant_hash(const problem_spec *problem, const variant_spec *variant) {
    const int64_t facts[] = {variant->layout,   variant->threads,    variant->lifecycle,
                             variant->schedule, variant->has_region, variant->timeout};
    const int rank = variant->has_region ? problem->oracle.output.rank : 0;
    uint64_t key = hash_integers(hash_problem(problem), facts, COUNT_OF(facts));
    key = hash_integers(key, variant->region.start, rank);
    key = hash_integers(key, variant->region.shape, rank);
    return hash_memory(key, &variant->memory);
}
