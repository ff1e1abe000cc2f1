#include "harness/trial/placed_tensors.h"

#include <string.h>

#include "harness/base/hash.h"
#include "harness/judge/poison_collision.h"
#include "harness/memory/poison.h"
#include "harness/os/parallel.h"
#include "harness/transport/protocol.h"

#define INPUT_BLOCK (INT64_C(1) << 20)

_Static_assert((int)OUTPUT_SLOT == (int)WIRE_OUTPUT_SLOT && SLOT_COUNT == TRANSPORT_SLOTS,
               "the driver and the worker number slots alike");

void tensors_init(placed_tensors *tensors, const test_data *data, const ref_problem *oracle,
                  const variant_spec *variant) {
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
                                .workspace_at_end = sides >> WORKSPACE_SLOT & 1};
    for (int slot = 0; slot < TENSOR_SLOTS; slot++) {
        const tensor_spec *stated = &data->spec->tensors[slot];
        tensors->requests[slot] = (placement_request){
            .layout = stated->has_layout ? stated->layout : variant->layout,
            .memory = stated->has_memory ? stated->memory : variant->memory,
            .key = hash_at(tensors->key, slot),
            .at_end = sides >> slot & 1,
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
    tensors->workspace_at_end = false;
    tensors->key = ~tensors->key;
}

bool tensors_negotiates(const placed_tensors *tensors) {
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

const char *tensors_set_workspace(placed_tensors *tensors, uint64_t bytes) {
    tensors->workspace_bytes = bytes;
    return place_workspace(bytes, tensors->workspace_at_end, &tensors->extents[WORKSPACE_SLOT])
               ? NULL
               : "the backend asks for a workspace of over 512 GiB";
}

char *tensors_take_memory(placed_tensors *tensors, tensor_buffers *memory) {
    char *skip_reason = buffers_fit(memory, tensors->extents);
    for (int slot = 0; !skip_reason && slot < SLOT_COUNT; slot++) {
        const int holder = slot == OUTPUT_SLOT && tensors_in_place(tensors) ? 0 : slot;
        tensors->pages[slot] = memory->pages + tensors->extents[holder].file_offset;
        if (slot < TENSOR_SLOTS && tensors_has(tensors, slot)) {
            tensors->views[slot] = placed_view(SLOT_VIEW(tensors->oracle, slot),
                                               &tensors->places[slot], tensors->pages[slot]);
        }
    }
    return skip_reason;
}

uint32_t tensors_poison(const placed_tensors *tensors, int slot) {
    const uint64_t key = hash_at(tensors->poison_key >> 1, slot) ^ (tensors->poison_key & 1);
    if (slot == WORKSPACE_SLOT) {
        return gap_poison(PLUMB_F32, key);
    }
    const plumb_dtype dtype = SLOT_VIEW(tensors->oracle, slot)->dtype;
    if (slot != OUTPUT_SLOT) {
        return gap_poison(dtype, key);
    }
    const uint32_t poison = output_poison(dtype, key);
    return tensors->opposite_poison ? opposite_poison(poison) : poison;
}

static void poison_slot(const placed_tensors *tensors, int slot) {
    const slot_extent *extent = &tensors->extents[slot];
    poison_pages(tensors->pages[slot], extent->pieces * extent->piece_bytes,
                 tensors_poison(tensors, slot));
}

typedef struct {
    const ref_view *view;
    int slot;
    ref_blocks blocks;
    line_visitor *visit;
    void *context;
} visit_job;

static void visit_block(void *context, int64_t number, int thread) {
    (void)thread;
    const visit_job *job = context;
    const ref_box block = ref_block_at(&job->blocks, number);
    for (ref_lines line = ref_lines_of(job->view, &block); line.count > 0; ref_lines_next(&line)) {
        job->visit(job->context, job->slot, &line);
    }
}

void tensors_visit_input(const placed_tensors *tensors, int slot, line_visitor *visit,
                         void *context) {
    const ref_view *view = &tensors->views[slot];
    visit_job job = {view, slot, ref_stretches_of(view, INPUT_BLOCK), visit, context};
    parallel_for(job.blocks.count, (double)ref_view_count(view), visit_block, &job);
}

typedef struct {
    const placed_tensors *tensors;
    line_writer *write;
    const void *context;
} write_job;

static void write_line(void *context, int slot, const ref_lines *line) {
    const write_job *job = context;
    const ref_view *view = &job->tensors->views[slot];
    const int64_t bytes = ref_format_of(view->dtype)->bytes;
    const int64_t stride = view->strides[line->axis];
    char *to = ref_view_address(view, line->index);
    if (stride == bytes) {
        job->write(job->context, slot, line, to);
        return;
    }
    /* The innermost axis has one element, so this line runs along another. */
    char elements[REF_LINE * sizeof(int64_t)];
    job->write(job->context, slot, line, elements);
    for (int64_t i = 0; i < line->count; i++) {
        memcpy(to + i * stride, elements + i * bytes, bytes);
    }
}

void tensors_write_input(const placed_tensors *tensors, int slot, line_writer *write,
                         const void *context) {
    poison_slot(tensors, slot);
    tensors_visit_input(tensors, slot, write_line, &(write_job){tensors, write, context});
}

static void write_each_input(const placed_tensors *tensors, line_writer *write,
                             const test_data *data) {
    for (int slot = 0; slot < OUTPUT_SLOT; slot++) {
        if (tensors_has(tensors, slot)) {
            tensors_write_input(tensors, slot, write, data);
        }
    }
}

static void write_own_line(const void *data, int slot, const ref_lines *line, void *to) {
    test_data_write_line(data, slot, line, to);
}

void tensors_write_inputs(const placed_tensors *tensors, test_data *data) {
    if (data->placed != tensors->key) {
        write_each_input(tensors, write_own_line, data);
    }
    data->placed = 0;
}

void tensors_restore_input(const placed_tensors *tensors, const test_data *data, int slot) {
    tensors_write_input(tensors, slot, write_own_line, data);
}

static void write_constant_line(const void *context, int slot, const ref_lines *line, void *to) {
    const test_data *data = context;
    const plumb_dtype dtype = data->oracle.inputs[slot].dtype;
    const double value = ref_port_of(data->oracle.op, slot)->typing != REF_INDEX;
    ref_store(dtype, &value, 0, line->count, to, ref_format_of(dtype)->bytes);
}

void tensors_write_constants(const placed_tensors *tensors, test_data *data) {
    write_each_input(tensors, write_constant_line, data);
    poison_slot(tensors, WORKSPACE_SLOT);
    data->placed = 0;
}

void tensors_note_intact(const placed_tensors *tensors, test_data *data,
                         const plumb_padding *borders) {
    static const plumb_padding none[OUTPUT_SLOT];
    const bool untouched = memcmp(borders, none, sizeof none) == 0 && !tensors_in_place(tensors);
    data->placed = untouched && !tensors_negotiates(tensors) ? tensors->key : 0;
}

void tensors_poison_workspace(const placed_tensors *tensors) {
    poison_slot(tensors, WORKSPACE_SLOT);
}

void tensors_poison_output(placed_tensors *tensors, test_data *data) {
    if (!tensors_in_place(tensors)) {
        poison_slot(tensors, OUTPUT_SLOT);
        tensors->poison_may_pass =
            !replace_colliding_poison(data, &tensors->views[OUTPUT_SLOT], tensors_region(tensors),
                                      tensors_poison(tensors, OUTPUT_SLOT));
    }
}
