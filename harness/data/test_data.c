#include "harness/data/test_data.h"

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
static sample take_sample(const test_data *data) {
    const ref_view *output = &data->oracle.output;
    const ref_format *format = ref_format_of(output->dtype);
    const double lowest = (format->lowest - output->zero_points[0]) * output->scales[0];
    const double highest = (format->highest - output->zero_points[0]) * output->scales[0];
    const int64_t taken = ref_min(data->blocks.count, SAMPLE_BLOCKS);
    sample seen = {0};
    for (int64_t i = 0; i < taken; i++) {
        const ref_box block =
            ref_block_at(&data->blocks, (2 * i + 1) * data->blocks.count / (2 * taken));
        const int64_t count = ref_box_count(&block);
        ref_result *results = allocate(count, sizeof *results);
        must(ref_evaluate_real(&data->oracle, &data->arithmetic, &block, results) ? results : NULL);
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

static bool has_binary_inputs(const test_data *data) {
    bool binary = true;
    for (int slot = 0; slot < data->oracle.input_count; slot++) {
        binary =
            binary && (!data->oracle.inputs[slot].present || data->oracle.inputs[slot].grain > 0);
    }
    return binary;
}

void test_data_fit_scale(test_data *data) {
    const tensor_spec *stated = &data->spec->tensors[OUTPUT_SLOT];
    const sample seen = take_sample(data);
    /* Of many outputs a few should saturate. Of a few, none may. */
    const double margin = seen.count >= 64 ? 0.94 : 1.1;
    scale_choice choice = scales_to_cover(data->oracle.output.dtype, stated, seen.low * margin,
                                          seen.high * margin, has_binary_inputs(data));
    choice.key = data->key;
    scales_set(&data->oracle.output, stated, &choice);
    data->scaled = true;
}

static void set_output_scale(test_data *data) {
    const tensor_spec *stated = &data->spec->tensors[OUTPUT_SLOT];
    const ref_view *first = &data->oracle.inputs[0];
    ref_view *output = &data->oracle.output;
    scale_choice choice = {.scale = 1, .binary = true};
    data->scaled = true;
    if (!ref_format_of(output->dtype)->quantized) {
        return;
    }
    if (data->oracle.op->flags & REF_KEEPS_SCALE && first->scale_count > 0 && !stated->scales) {
        const double shift =
            ref_format_of(output->dtype)->lowest - ref_format_of(first->dtype)->lowest;
        choice.scale = first->scales[0];
        choice.zero_point = first->zero_points[0] + (int32_t)shift;
    } else {
        data->scaled = stated->scales || stated->data || data->spec->forbidden;
    }
    scales_set(output, stated, &choice);
}

static void hold_inputs(test_data *data) {
    ref_memo_forget(data->oracle.memo);
    for (int slot = 0; data->holds_inputs && slot < data->oracle.input_count; slot++) {
        ref_view *view = &data->oracle.inputs[slot];
        const int64_t count = view->present ? ref_view_count(view) : 0;
        const int64_t bytes = ref_format_of(view->dtype)->bytes;
        ref_view_pack(view);
        view->base = view->base ? view->base : allocate(count, bytes);
        for (int64_t first = 0; first < count; first += REF_LINE) {
            source_write(&data->sources[slot], first, 1, ref_min(count - first, REF_LINE),
                         view->base + first * bytes);
        }
    }
}

static void forget_rounds(test_data *data) {
    free(data->rounds.plantings);
    free(data->rounds.drawn);
}

static void draw_inputs(test_data *data, int damping) {
    const uint64_t key = hash_at(data->key, data->spec->fill.kind);
    plan_inputs(&(fill_job){data->spec, &data->oracle, data->sources, key, damping});
    forget_rounds(data);
    data->rounds = plan_rounds(&data->oracle, data->sources, data->random);
    hold_inputs(data);
}

void test_data_use_round(test_data *data, int round) {
    if (round == data->round) {
        return;
    }
    data->round = round;
    data->placed = 0;
    set_round(&data->rounds, round, &data->oracle, data->sources);
    hold_inputs(data);
    test_data_close_expected(data);
    test_data_open_expected(data);
}

/* A model's stated scales suit its own data. Full-range codes would saturate nearly every output.
 */
static void damp_inputs(test_data *data) {
    bool dampable = false;
    for (int slot = 0; slot < data->oracle.input_count; slot++) {
        const tensor_spec *stated = &data->spec->tensors[slot];
        dampable = dampable || (stated->scales && !stated->data);
    }
    for (int damping = 1; dampable && damping <= MOST_DAMPING; damping++) {
        const sample seen = take_sample(data);
        if (seen.saturated <= seen.count / 4) {
            break;
        }
        draw_inputs(data, damping);
    }
}

void test_data_open(test_data *data, const problem_spec *spec, uint64_t seed) {
    *data = (test_data){.spec = spec, .key = key_of(spec, seed), .oracle = spec->oracle};
    const ref_box whole = ref_view_box(&data->oracle.output);
    const double reads = (double)ref_max(data->oracle.reads, 1);
    double input_bytes = 0;
    data->random = !spec->forbidden;
    data->work = (double)ref_box_count(&whole) * reads;
    for (int slot = 0; slot < data->oracle.input_count; slot++) {
        const ref_view *view = &data->oracle.inputs[slot];
        if (view->present) {
            data->work += (double)ref_view_count(view);
            input_bytes += (double)(ref_view_count(view) * ref_format_of(view->dtype)->bytes);
            const fill_kind fill = fill_of(spec, slot).kind;
            data->random = data->random && !spec->tensors[slot].data &&
                           (fill == FILL_RANDOM || fill == FILL_SPARSE);
        }
    }
    data->holds_inputs = input_bytes <= MOST_HELD_BYTES && !spec->forbidden;
    /* Long sums get smaller blocks, so that there are enough of them for several cores. */
    data->blocks = ref_blocks_of(&whole, (int64_t)fmin(fmax(BLOCK_WORK / reads, 1024), REF_BLOCK));
    test_data_open_expected(data);
    data->oracle.memo = ref_memo_create();
    draw_inputs(data, 0);
    set_output_scale(data);
    if (data->holds_inputs && !data->scaled) {
        test_data_fit_scale(data);
    } else if (data->holds_inputs && spec->tensors[OUTPUT_SLOT].scales) {
        damp_inputs(data);
    }
}

void test_data_close(test_data *data) {
    forget_rounds(data);
    test_data_close_expected(data);
    ref_memo_destroy(data->oracle.memo);
    for (int slot = 0; slot < data->oracle.input_count; slot++) {
        scales_free(&data->oracle.inputs[slot]);
        if (data->holds_inputs) {
            free(data->oracle.inputs[slot].base);
        }
    }
    scales_free(&data->oracle.output);
}

/* With a constant size, each copy compiles to one move. */
static inline void gather(char *to, const char *from, int64_t stride, int64_t count, size_t bytes) {
    for (int64_t i = 0; i < count; i++) {
        memcpy(to + i * bytes, from + i * stride, bytes);
    }
}

void test_data_write_line(const test_data *data, int slot, const ref_lines *line, void *to) {
    const ref_view *view = &data->oracle.inputs[slot];
    if (!data->holds_inputs) {
        const ref_box whole = ref_view_box(view);
        source_write(&data->sources[slot], ref_box_position(&whole, line->index),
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

void test_data_point_at(test_data *data, const ref_view *placed) {
    for (int slot = 0; !data->holds_inputs && slot < data->oracle.input_count; slot++) {
        ref_view *view = &data->oracle.inputs[slot];
        view->base = placed[slot].base;
        memcpy(view->strides, placed[slot].strides, sizeof view->strides);
    }
}
