#include "harness/run/stage.h"

#include <string.h>

#include "harness/base/hash.h"
#include "harness/base/parallel.h"
#include "harness/judge/lookalike.h"
#include "harness/memory/poison.h"
#include "harness/transport/protocol.h"

#define INPUT_BLOCK (INT64_C(1) << 20)

_Static_assert((int)OUTPUT_SLOT == (int)WIRE_OUTPUT_SLOT && SLOT_COUNT == TRANSPORT_SLOTS,
               "the driver and the worker number slots alike");

void stage_init(stage *scene, const subject *it, const ref_problem *oracle,
                const variant_spec *variant) {
    uint64_t key = hash_at(hash_at(it->key, variant->layout), variant->threads);
    key = hash_at(hash_at(key, variant->memory.kind), variant->lifecycle);
    const plumb_padding *border = &variant->memory.border;
    key = hash_at(hash_at(key, border->left), border->right);
    key = hash_at(hash_at(key, border->top), border->bottom);
    /* The two default fills take opposite guards, so that a case always meets both. */
    const uint64_t sides = it->spec->fill.kind == FILL_EXACT ? key : ~key;
    *scene = (stage){.oracle = oracle,
                     .variant = variant,
                     .key = hash_at(key, it->spec->fill.kind),
                     .poison_key = key << 1 | (it->spec->fill.kind == FILL_EXACT),
                     .workspace_at_end = sides >> WORKSPACE_SLOT & 1};
    for (int slot = 0; slot < TENSOR_SLOTS; slot++) {
        const tensor_spec *stated = &it->spec->tensors[slot];
        scene->requests[slot] = (placement_request){
            .layout = stated->has_layout ? stated->layout : variant->layout,
            .memory = stated->has_memory ? stated->memory : variant->memory,
            .key = hash_at(scene->key, slot),
            .at_end = sides >> slot & 1,
        };
    }
}

void stage_allow_overread(stage *scene, int32_t bytes) {
    for (int slot = 0; slot < TENSOR_SLOTS; slot++) {
        scene->requests[slot].overread = bytes;
    }
    /* The inputs no longer lie where another backend left them. */
    scene->key += bytes;
}

void stage_align(stage *scene) {
    for (int slot = 0; slot < TENSOR_SLOTS; slot++) {
        scene->requests[slot].at_end = false;
    }
    scene->workspace_at_end = false;
    scene->key = ~scene->key;
}

bool stage_negotiates(const stage *scene) {
    bool any = false;
    for (int slot = 0; slot < TENSOR_SLOTS; slot++) {
        any =
            any || (stage_has(scene, slot) && memory_negotiates(scene->requests[slot].memory.kind));
    }
    return any;
}

const char *stage_lay_out(stage *scene, const plumb_padding *wanted) {
    const char *obstacle = NULL;
    for (int slot = 0; slot < TENSOR_SLOTS && !obstacle; slot++) {
        if (stage_has(scene, slot)) {
            scene->requests[slot].wanted = wanted ? wanted[slot] : (plumb_padding){0};
            obstacle = place_tensor(SLOT_VIEW(scene->oracle, slot), &scene->requests[slot],
                                    &scene->places[slot]);
            scene->extents[slot] = scene->places[slot].extent;
        }
    }
    if (stage_in_place(scene)) {
        scene->places[OUTPUT_SLOT] = scene->places[0];
        scene->extents[OUTPUT_SLOT] = (slot_extent){0};
    }
    return obstacle;
}

const char *stage_set_workspace(stage *scene, uint64_t bytes) {
    scene->workspace_bytes = bytes;
    return place_workspace(bytes, scene->workspace_at_end, &scene->extents[WORKSPACE_SLOT])
               ? NULL
               : "the backend asks for a workspace of over 512 GiB";
}

char *stage_take_memory(stage *scene, store *memory) {
    char *obstacle = store_fit(memory, scene->extents);
    for (int slot = 0; !obstacle && slot < SLOT_COUNT; slot++) {
        const int holder = slot == OUTPUT_SLOT && stage_in_place(scene) ? 0 : slot;
        scene->pages[slot] = memory->pages + scene->extents[holder].file_offset;
        if (slot < TENSOR_SLOTS && stage_has(scene, slot)) {
            scene->views[slot] = placed_view(SLOT_VIEW(scene->oracle, slot), &scene->places[slot],
                                             scene->pages[slot]);
        }
    }
    return obstacle;
}

uint32_t stage_poison(const stage *scene, int slot) {
    const uint64_t key = hash_at(scene->poison_key >> 1, slot) ^ (scene->poison_key & 1);
    if (slot == WORKSPACE_SLOT) {
        return gap_poison(PLUMB_F32, key);
    }
    const plumb_dtype dtype = SLOT_VIEW(scene->oracle, slot)->dtype;
    if (slot != OUTPUT_SLOT) {
        return gap_poison(dtype, key);
    }
    const uint32_t poison = output_poison(dtype, key);
    return scene->opposite_poison ? opposite_poison(poison) : poison;
}

static void poison_slot(const stage *scene, int slot) {
    const slot_extent *extent = &scene->extents[slot];
    poison_pages(scene->pages[slot], extent->pieces * extent->piece_bytes,
                 stage_poison(scene, slot));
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

void stage_visit_input(const stage *scene, int slot, line_visitor *visit, void *context) {
    const ref_view *view = &scene->views[slot];
    visit_job job = {view, slot, ref_stretches_of(view, INPUT_BLOCK), visit, context};
    parallel_for(job.blocks.count, (double)ref_view_count(view), visit_block, &job);
}

typedef struct {
    const stage *scene;
    line_writer *write;
    const void *context;
} write_job;

static void write_line(void *context, int slot, const ref_lines *line) {
    const write_job *job = context;
    const ref_view *view = &job->scene->views[slot];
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

void stage_write_input(const stage *scene, int slot, line_writer *write, const void *context) {
    poison_slot(scene, slot);
    stage_visit_input(scene, slot, write_line, &(write_job){scene, write, context});
}

static void write_each_input(const stage *scene, line_writer *write, const subject *it) {
    for (int slot = 0; slot < OUTPUT_SLOT; slot++) {
        if (stage_has(scene, slot)) {
            stage_write_input(scene, slot, write, it);
        }
    }
}

static void write_own_line(const void *it, int slot, const ref_lines *line, void *to) {
    subject_write_line(it, slot, line, to);
}

void stage_write_inputs(const stage *scene, subject *it) {
    if (it->placed != scene->key) {
        write_each_input(scene, write_own_line, it);
    }
    it->placed = 0;
}

void stage_restore_input(const stage *scene, const subject *it, int slot) {
    stage_write_input(scene, slot, write_own_line, it);
}

static void write_constant_line(const void *context, int slot, const ref_lines *line, void *to) {
    const subject *it = context;
    const plumb_dtype dtype = it->oracle.inputs[slot].dtype;
    const double value = ref_port_of(it->oracle.op, slot)->typing != REF_INDEX;
    ref_store(dtype, &value, 0, line->count, to, ref_format_of(dtype)->bytes);
}

void stage_write_constants(const stage *scene, subject *it) {
    write_each_input(scene, write_constant_line, it);
    poison_slot(scene, WORKSPACE_SLOT);
    it->placed = 0;
}

void stage_note_intact(const stage *scene, subject *it, const plumb_padding *borders) {
    static const plumb_padding none[OUTPUT_SLOT];
    const bool untouched = memcmp(borders, none, sizeof none) == 0 && !stage_in_place(scene);
    it->placed = untouched && !stage_negotiates(scene) ? scene->key : 0;
}

void stage_poison_workspace(const stage *scene) {
    poison_slot(scene, WORKSPACE_SLOT);
}

void stage_poison_output(stage *scene, subject *it) {
    if (!stage_in_place(scene)) {
        poison_slot(scene, OUTPUT_SLOT);
        scene->poison_may_pass = !poison_lookalikes(
            it, &scene->views[OUTPUT_SLOT], stage_region(scene), stage_poison(scene, OUTPUT_SLOT));
    }
}
