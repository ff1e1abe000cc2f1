#include "harness/trial/contents.h"

#include <string.h>

#include "harness/base/hash.h"
#include "harness/judge/poison_collision.h"
#include "harness/memory/poison.h"
#include "harness/os/parallel.h"

/* Whole bytes of any packed row, so that no two threads write one. */
#define INPUT_BLOCK (INT64_C(1) << 20)

uint32_t tensors_poison(const placed_tensors *tensors, int slot) {
    const uint64_t key =
        hash_at(tensors->poison_key >> 1, slot_seed(slot)) ^ (tensors->poison_key & 1);
    if (slot >= WORKSPACE_SLOT) {
        return gap_poison(REF_DEFAULT_DTYPE, key);
    }
    const plumb_dtype dtype = SLOT_VIEW(tensors->oracle, slot)->dtype;
    if (!is_output_slot(slot)) {
        return gap_poison(dtype, key);
    }
    const uint32_t poison = output_poison(dtype, key);
    return tensors->opposite_poison ? opposite_poison(dtype, poison) : poison;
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
    if (!view->packed && view->strides[line->axis] == ref_format_of(view->dtype)->bytes) {
        job->write(job->context, slot, line, ref_view_address(view, line->index));
        return;
    }
    char elements[REF_LINE * sizeof(int64_t)];
    job->write(job->context, slot, line, elements);
    ref_view_put(view, line->index, line->axis, line->count, elements);
}

void tensors_write_input(const placed_tensors *tensors, int slot, line_writer *write,
                         const void *context) {
    tensors->memory->intact_inputs = 0;
    poison_slot(tensors, slot);
    tensors_visit_input(tensors, slot, write_line, &(write_job){tensors, write, context});
}

static void write_each_input(const placed_tensors *tensors, line_writer *write,
                             const void *context) {
    for (int slot = 0; slot < OUTPUT_SLOT; slot++) {
        if (tensors_has(tensors, slot)) {
            tensors_write_input(tensors, slot, write, context);
        }
    }
}

static void write_own_line(const void *inputs, int slot, const ref_lines *line, void *to) {
    inputs_write_line(inputs, slot, line, to);
}

/* Differs for other values, and for the same in other places. It is never 0. */
static uint64_t name_of_contents(const placed_tensors *tensors, const test_inputs *inputs) {
    uint64_t name = hash_at(hash_at(tensors->key, tensors->page_bytes), inputs->version);
    /* Fitting may drop a tensor's own memory or layout, which the key does not hold. */
    for (int slot = 0; slot < OUTPUT_SLOT; slot++) {
        const placement_request *request = &tensors->requests[slot];
        name = hash_at(hash_at(name, request->memory.kind), request->layout);
    }
    return name | 1;
}

void tensors_write_inputs(const placed_tensors *tensors, const test_inputs *inputs) {
    if (tensors->memory->intact_inputs != name_of_contents(tensors, inputs)) {
        write_each_input(tensors, write_own_line, inputs);
    }
    tensors->memory->intact_inputs = 0;
}

void tensors_note_intact(const placed_tensors *tensors, const test_inputs *inputs,
                         const plumb_padding *borders) {
    static const plumb_padding none[OUTPUT_SLOT];
    if (memcmp(borders, none, sizeof none) == 0 && !tensors_in_place(tensors) &&
        !tensors_negotiate(tensors)) {
        tensors->memory->intact_inputs = name_of_contents(tensors, inputs);
    }
}

void tensors_restore_input(const placed_tensors *tensors, const test_inputs *inputs, int slot) {
    tensors_write_input(tensors, slot, write_own_line, inputs);
}

static void write_constant_line(const void *context, int slot, const ref_lines *line, void *to) {
    const ref_problem *oracle = context;
    const plumb_dtype dtype = oracle->inputs[slot].dtype;
    const double value = !ref_is_index(ref_input_spec_of(oracle->op, slot)->typing);
    ref_store(dtype, &value, 0, line->count, to, ref_format_of(dtype)->bytes);
}

void tensors_write_constants(const placed_tensors *tensors) {
    write_each_input(tensors, write_constant_line, tensors->oracle);
}

void tensors_poison_workspace(const placed_tensors *tensors) {
    for (int slot = WORKSPACE_SLOT; slot < SLOT_COUNT; slot++) {
        poison_slot(tensors, slot);
    }
}

void tensors_poison_outputs(placed_tensors *tensors, expected_cache *expected,
                            ref_arithmetic declared) {
    tensors->poison_may_pass = false;
    for (int slot = OUTPUT_SLOT + tensors_in_place(tensors); slot < TENSOR_SLOTS; slot++) {
        if (!tensors_has(tensors, slot)) {
            continue;
        }
        declared.output = slot - OUTPUT_SLOT;
        poison_slot(tensors, slot);
        tensors->poison_may_pass |=
            !replace_colliding_poison(expected_under(expected, &declared), &tensors->views[slot],
                                      tensors_region(tensors), tensors_poison(tensors, slot));
    }
}
