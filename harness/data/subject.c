#include "harness/data/subject.h"

#include <stdlib.h>
#include <string.h>

#include "harness/base/allocate.h"
#include "harness/base/hash.h"
#include "harness/data/expected.h"
#include "harness/data/fill.h"
#include "harness/data/scales.h"

/* This keeps the driver's own memory within what docs/memory.md promises. */
#define MOST_HELD_BYTES (24 << 20)

#define BLOCK_WORK 2e7
#define SAMPLE_BLOCKS 5
#define MOST_DAMPING 7

static uint64_t hash_view(uint64_t key, const ref_view *view) {
    key = hash_at(key, view->present ? view->dtype + 1 : 0);
    for (int axis = 0; view->present && axis < view->rank; axis++) {
        key = hash_at(key, view->shape[axis]);
    }
    return key;
}

static uint64_t key_of(const problem_spec *spec, uint64_t seed) {
    const ref_problem *oracle = &spec->oracle;
    uint64_t key = hash_text(hash_at(hash_at(0, seed), spec->seed), oracle->op->name);
    for (int slot = 0; slot < oracle->input_count; slot++) {
        key = hash_view(key, &oracle->inputs[slot]);
    }
    return hash_view(key, &oracle->output);
}

typedef struct {
    double low, high;
    int64_t count, saturated;
} sample;

/* Real outputs from blocks that are spread over the whole. */
static sample take_sample(const subject *it) {
    const ref_view *output = &it->oracle.output;
    const ref_format *format = ref_format_of(output->dtype);
    const double lowest = (format->lowest - output->zero_points[0]) * output->scales[0];
    const double highest = (format->highest - output->zero_points[0]) * output->scales[0];
    const int64_t taken = ref_min(it->blocks.count, SAMPLE_BLOCKS);
    sample seen = {0};
    for (int64_t i = 0; i < taken; i++) {
        const ref_box block =
            ref_block_at(&it->blocks, (2 * i + 1) * it->blocks.count / (2 * taken));
        const int64_t count = ref_box_count(&block);
        ref_result *results = allocate(count, sizeof *results);
        must(ref_evaluate_real(&it->oracle, &block, results) ? results : NULL);
        for (int64_t k = 0; k < count; k++) {
            const double value = isfinite(results[k].value) ? results[k].value : 0;
            seen.low = fmin(seen.low, value);
            seen.high = fmax(seen.high, value);
            /* A limit of 0 is a fused ReLU, which is meant to cut. */
            seen.saturated += (lowest < 0 && value < lowest) || (highest > 0 && value > highest);
        }
        seen.count += count;
        free(results);
    }
    return seen;
}

static bool has_binary_inputs(const subject *it) {
    bool binary = true;
    for (int slot = 0; slot < it->oracle.input_count; slot++) {
        binary = binary && (!it->oracle.inputs[slot].present || it->oracle.inputs[slot].grain > 0);
    }
    return binary;
}

void subject_fit_scale(subject *it) {
    const tensor_spec *stated = &it->spec->tensors[OUTPUT_SLOT];
    const sample seen = take_sample(it);
    /* Of many outputs a few should saturate. Of a few, none may. */
    const double margin = seen.count >= 64 ? 0.94 : 1.1;
    scale_choice choice = scales_to_cover(it->oracle.output.dtype, stated, seen.low * margin,
                                          seen.high * margin, has_binary_inputs(it));
    choice.key = it->key;
    scales_set(&it->oracle.output, stated, &choice);
    it->scaled = true;
}

static void set_output_scale(subject *it) {
    const tensor_spec *stated = &it->spec->tensors[OUTPUT_SLOT];
    const ref_view *first = &it->oracle.inputs[0];
    ref_view *output = &it->oracle.output;
    scale_choice choice = {.scale = 1, .binary = true};
    it->scaled = true;
    if (!ref_format_of(output->dtype)->quantized) {
        return;
    }
    if (it->oracle.op->flags & REF_KEEPS_SCALE && first->scale_count > 0 && !stated->scales) {
        const double shift =
            ref_format_of(output->dtype)->lowest - ref_format_of(first->dtype)->lowest;
        choice.scale = first->scales[0];
        choice.zero_point = first->zero_points[0] + (int32_t)shift;
    } else {
        it->scaled = stated->scales || stated->data || it->spec->forbidden;
    }
    scales_set(output, stated, &choice);
}

static void hold_inputs(subject *it) {
    ref_memo_forget(it->oracle.memo);
    for (int slot = 0; it->holds_inputs && slot < it->oracle.input_count; slot++) {
        ref_view *view = &it->oracle.inputs[slot];
        const int64_t count = view->present ? ref_view_count(view) : 0;
        const int64_t bytes = ref_format_of(view->dtype)->bytes;
        ref_view_pack(view);
        view->base = view->base ? view->base : allocate(count, bytes);
        for (int64_t first = 0; first < count; first += REF_LINE) {
            source_write(&it->sources[slot], first, 1, ref_min(count - first, REF_LINE),
                         view->base + first * bytes);
        }
    }
}

static void forget_rounds(subject *it) {
    free(it->rounds.plantings);
    free(it->rounds.drawn);
}

static void draw_inputs(subject *it, int damping) {
    const uint64_t key = hash_at(it->key, it->spec->fill.kind);
    plan_inputs(&(fill_job){it->spec, &it->oracle, it->sources, key, damping});
    forget_rounds(it);
    it->rounds = plan_rounds(&it->oracle, it->sources, it->random);
    hold_inputs(it);
}

void subject_use_round(subject *it, int round) {
    if (round == it->round) {
        return;
    }
    it->round = round;
    it->placed = 0;
    set_round(&it->rounds, round, &it->oracle, it->sources);
    hold_inputs(it);
    subject_close_expected(it);
    subject_open_expected(it);
}

/* A model's stated scales suit its own data. Full-range codes would saturate nearly every output.
 */
static void damp_inputs(subject *it) {
    bool dampable = false;
    for (int slot = 0; slot < it->oracle.input_count; slot++) {
        const tensor_spec *stated = &it->spec->tensors[slot];
        dampable = dampable || (stated->scales && !stated->data);
    }
    for (int damping = 1; dampable && damping <= MOST_DAMPING; damping++) {
        const sample seen = take_sample(it);
        if (seen.saturated <= seen.count / 4) {
            break;
        }
        draw_inputs(it, damping);
    }
}

void subject_open(subject *it, const problem_spec *spec, uint64_t seed) {
    *it = (subject){.spec = spec, .key = key_of(spec, seed), .oracle = spec->oracle};
    const ref_box whole = ref_view_box(&it->oracle.output);
    const double reads = (double)ref_max(it->oracle.reads, 1);
    double input_bytes = 0;
    it->random = !spec->forbidden;
    it->work = (double)ref_box_count(&whole) * reads;
    for (int slot = 0; slot < it->oracle.input_count; slot++) {
        const ref_view *view = &it->oracle.inputs[slot];
        if (view->present) {
            it->work += (double)ref_view_count(view);
            input_bytes += (double)(ref_view_count(view) * ref_format_of(view->dtype)->bytes);
            const fill_kind fill = fill_of(spec, slot).kind;
            it->random = it->random && !spec->tensors[slot].data &&
                         (fill == FILL_RANDOM || fill == FILL_SPARSE);
        }
    }
    it->holds_inputs = input_bytes <= MOST_HELD_BYTES && !spec->forbidden;
    /* Long sums get smaller blocks, so that there are enough of them for several cores. */
    it->blocks = ref_blocks_of(&whole, (int64_t)fmin(fmax(BLOCK_WORK / reads, 1024), REF_BLOCK));
    subject_open_expected(it);
    it->oracle.memo = ref_memo_create();
    draw_inputs(it, 0);
    set_output_scale(it);
    if (it->holds_inputs && !it->scaled) {
        subject_fit_scale(it);
    } else if (it->holds_inputs && spec->tensors[OUTPUT_SLOT].scales) {
        damp_inputs(it);
    }
}

void subject_close(subject *it) {
    forget_rounds(it);
    subject_close_expected(it);
    ref_memo_destroy(it->oracle.memo);
    for (int slot = 0; slot < it->oracle.input_count; slot++) {
        scales_free(&it->oracle.inputs[slot]);
        if (it->holds_inputs) {
            free(it->oracle.inputs[slot].base);
        }
    }
    scales_free(&it->oracle.output);
}

/* With a constant size, each copy compiles to one move. */
static inline void gather(char *to, const char *from, int64_t stride, int64_t count, size_t bytes) {
    for (int64_t i = 0; i < count; i++) {
        memcpy(to + i * bytes, from + i * stride, bytes);
    }
}

void subject_write_line(const subject *it, int slot, const ref_lines *line, void *to) {
    const ref_view *view = &it->oracle.inputs[slot];
    if (!it->holds_inputs) {
        const ref_box whole = ref_view_box(view);
        source_write(&it->sources[slot], ref_box_position(&whole, line->index),
                     ref_box_step(&whole, line->axis), line->count, to);
        return;
    }
    const char *from = ref_view_address(view, line->index);
    const int64_t stride = view->strides[line->axis];
    const int64_t bytes = ref_format_of(view->dtype)->bytes;
    if (stride == bytes) {
        memcpy(to, from, line->count * bytes);
    } else if (bytes == sizeof(float)) {
        gather(to, from, stride, line->count, sizeof(float));
    } else {
        gather(to, from, stride, line->count, bytes);
    }
}

void subject_point_at(subject *it, const ref_view *placed) {
    for (int slot = 0; !it->holds_inputs && slot < it->oracle.input_count; slot++) {
        ref_view *view = &it->oracle.inputs[slot];
        view->base = placed[slot].base;
        memcpy(view->strides, placed[slot].strides, sizeof view->strides);
    }
}
