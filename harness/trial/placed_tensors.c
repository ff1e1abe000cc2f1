#include "harness/trial/placed_tensors.h"

#include <string.h>

#include "harness/base/hash.h"

void tensors_init(placed_tensors *tensors, const test_data *data, const ref_problem *oracle,
                  const variant_spec *variant, int64_t page_bytes) {
    uint64_t key = hash_at(hash_at(data->key, variant->layout), variant->threads);
    key = hash_at(hash_at(key, variant->memory.kind), variant->lifecycle);
    const plumb_padding *border = &variant->memory.border;
    key = hash_at(hash_at(key, border->left), border->right);
    key = hash_at(hash_at(key, border->top), border->bottom);
    /* The two default fills take opposite guards, so that a case always meets both. */
    const uint64_t sides = data->spec->fill.kind == FILL_EXACT ? key : ~key;
    *tensors = (placed_tensors){.oracle = oracle,
                                .variant = variant,
                                .key = hash_at(key, data->spec->fill.kind),
                                .poison_key = key << 1 | (data->spec->fill.kind == FILL_EXACT),
                                .page_bytes = page_bytes};
    for (int part = 0; part < WORKSPACE_SLOTS; part++) {
        tensors->workspace_at_end[part] = sides >> slot_seed(WORKSPACE_SLOT + part) & 1;
    }
    for (int slot = 0; slot < TENSOR_SLOTS; slot++) {
        const tensor_spec *stated = &data->spec->tensors[slot];
        tensors->requests[slot] = (placement_request){
            .layout = stated->has_layout ? stated->layout : variant->layout,
            .memory = stated->has_memory ? stated->memory : variant->memory,
            .key = hash_at(tensors->key, slot_seed(slot)),
            .at_end = sides >> slot_seed(slot) & 1,
            .page_bytes = page_bytes,
        };
    }
}

void tensors_allow_overread(placed_tensors *tensors, int32_t bytes) {
    for (int slot = 0; slot < TENSOR_SLOTS; slot++) {
        tensors->requests[slot].overread = bytes;
    }
    /* The inputs no longer lie where another backend left them. */
    tensors->key += bytes;
}

void tensors_align(placed_tensors *tensors) {
    for (int slot = 0; slot < TENSOR_SLOTS; slot++) {
        tensors->requests[slot].at_end = false;
    }
    memset(tensors->workspace_at_end, 0, sizeof tensors->workspace_at_end);
    tensors->key = ~tensors->key;
}

bool tensors_negotiate(const placed_tensors *tensors) {
    bool any = false;
    for (int slot = 0; slot < TENSOR_SLOTS; slot++) {
        any = any || (tensors_has(tensors, slot) &&
                      memory_negotiates(tensors->requests[slot].memory.kind));
    }
    return any;
}

const char *tensors_lay_out(placed_tensors *tensors, const plumb_padding *wanted) {
    const char *skip_reason = NULL;
    for (int slot = 0; slot < TENSOR_SLOTS && !skip_reason; slot++) {
        if (tensors_has(tensors, slot)) {
            tensors->requests[slot].wanted = wanted ? wanted[slot] : (plumb_padding){0};
            skip_reason = place_tensor(SLOT_VIEW(tensors->oracle, slot), &tensors->requests[slot],
                                       &tensors->places[slot]);
            tensors->extents[slot] = tensors->places[slot].extent;
        }
    }
    if (tensors_in_place(tensors)) {
        tensors->places[OUTPUT_SLOT] = tensors->places[0];
        tensors->extents[OUTPUT_SLOT] = (slot_extent){0};
    }
    return skip_reason;
}

const char *tensors_set_workspace(placed_tensors *tensors, const uint64_t bytes[WORKSPACE_SLOTS]) {
    for (int part = 0; part < WORKSPACE_SLOTS; part++) {
        tensors->workspace_bytes[part] = bytes[part];
        if (!place_workspace(bytes[part], tensors->workspace_at_end[part], tensors->page_bytes,
                             &tensors->extents[WORKSPACE_SLOT + part])) {
            return "the backend asks for a workspace of over 512 GiB";
        }
    }
    return NULL;
}

char *tensors_take_memory(placed_tensors *tensors, tensor_buffers *memory) {
    char *skip_reason = buffers_fit(memory, tensors->extents, tensors->page_bytes, tensors->pages);
    tensors->memory = memory;
    if (tensors_in_place(tensors)) {
        tensors->pages[OUTPUT_SLOT] = tensors->pages[0];
    }
    for (int slot = 0; !skip_reason && slot < TENSOR_SLOTS; slot++) {
        if (tensors_has(tensors, slot)) {
            tensors->views[slot] = placed_view(SLOT_VIEW(tensors->oracle, slot),
                                               &tensors->places[slot], tensors->pages[slot]);
        }
    }
    return skip_reason;
}
