#include "harness/data/test_data.h"

#include <stdlib.h>

#include "harness/base/allocate.h"
#include "harness/base/hash.h"
#include "harness/data/fill.h"
#include "harness/data/scales.h"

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
    for (int i = 0; i <= oracle->later_output_count; i++) {
        key = hash_view(key, &oracle->outputs[i]);
    }
    return key;
}

typedef struct {
    double low, high;
    int64_t count, saturated;
} sample;

/* Real outputs from blocks that are spread over the whole. */
static sample take_sample(test_data *data, int number) {
    const expected_output *plain =
        expected_under(&data->expected, &(ref_arithmetic){.output = number});
    const ref_view *output = plain->output;
    const ref_format *format = ref_format_of(output->dtype);
    const double lowest = format->lowest * output->scales[0] + ref_view_shift(output, 0);
    const double highest = format->highest * output->scales[0] + ref_view_shift(output, 0);
    const int64_t taken = ref_min(plain->blocks.count, SAMPLE_BLOCKS);
    sample seen = {0};
    for (int64_t i = 0; i < taken; i++) {
        const ref_box block =
            ref_block_at(&plain->blocks, (2 * i + 1) * plain->blocks.count / (2 * taken));
        const int64_t count = ref_box_count(&block);
        ref_result *results = allocate(count, sizeof *results);
        must(ref_evaluate_real(&data->oracle, &plain->arithmetic, &block, results) ? results
                                                                                   : NULL);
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

static bool keeps_scale(const test_data *data, int number) {
    return data->oracle.op->flags & REF_KEEPS_SCALE && data->oracle.inputs[0].scale_count > 0 &&
           !data->spec->tensors[OUTPUT_SLOT + number].scales;
}

static bool is_scaled_by_sample(const test_data *data, int number) {
    const tensor_spec *stated = &data->spec->tensors[OUTPUT_SLOT + number];
    const ref_view *output = &data->oracle.outputs[number];
    return output->present && ref_is_scaled(output) && !keeps_scale(data, number) &&
           !stated->scales && !stated->data && !data->spec->forbidden;
}

static void fit_scale(test_data *data, int number) {
    const tensor_spec *stated = &data->spec->tensors[OUTPUT_SLOT + number];
    ref_view *output = &data->oracle.outputs[number];
    const sample seen = take_sample(data, number);
    /* Of many outputs a few should saturate. Of a few, none may. */
    const double margin = seen.count >= 64 ? 0.94 : 1.1;
    scale_choice choice = scales_to_cover(output->dtype, stated, seen.low * margin,
                                          seen.high * margin, has_binary_inputs(data));
    choice.key = data->key;
    choice.shifts_vary = output->block_size > 0 && !output->scaled_float;
    scales_set(output, stated, &choice);
}

void test_data_fit_scale(test_data *data) {
    for (int number = 0; number <= data->oracle.later_output_count; number++) {
        if (is_scaled_by_sample(data, number)) {
            fit_scale(data, number);
        }
    }
    data->scaled = true;
}

static void set_output_scale(test_data *data, int number) {
    const ref_view *first = &data->oracle.inputs[0];
    ref_view *output = &data->oracle.outputs[number];
    scale_choice choice = {.scale = 1, .binary = true};
    if (!output->present || !ref_is_scaled(output)) {
        return;
    }
    if (keeps_scale(data, number) && first->scales[0] > 0) {
        const double shift =
            ref_format_of(output->dtype)->lowest - ref_format_of(first->dtype)->lowest;
        choice.scale = first->scales[0];
        choice.zero_point = output->scaled_float ? 0 : first->zero_points[0] + (int32_t)shift;
    }
    data->scaled = data->scaled && !is_scaled_by_sample(data, number);
    scales_set(output, &data->spec->tensors[OUTPUT_SLOT + number], &choice);
}

static void draw_inputs(test_data *data, int damping) {
    inputs_draw(&data->inputs, data->spec, hash_at(data->key, data->spec->fill.kind), damping,
                data->random);
}

static void forget_expected(test_data *data) {
    expected_cache_close(&data->expected);
    expected_cache_open(&data->expected, &data->oracle, data->work);
}

void test_data_use_round(test_data *data, int round) {
    if (round != data->inputs.round) {
        inputs_use_round(&data->inputs, round);
        forget_expected(data);
    }
}

bool test_data_has_grid(const test_data *data, const ref_arithmetic *declared) {
    return declared->input_quantization && !data->spec->forbidden && !data->spec->tensors[0].data &&
           fill_of(data->spec, 0).kind == FILL_EXACT && ref_view_count(&data->oracle.inputs[0]) > 0;
}

void test_data_use_grid(test_data *data, const ref_arithmetic *declared, bool nudged) {
    inputs_use_grid(&data->inputs, (ref_input_quantization){declared->input_quantization}, nudged);
    forget_expected(data);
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
        const sample seen = take_sample(data, 0);
        if (seen.saturated <= seen.count / 4) {
            break;
        }
        draw_inputs(data, damping);
    }
}

static void open_data(test_data *data, const problem_spec *spec, uint64_t seed, bool may_hold) {
    *data = (test_data){.spec = spec, .key = key_of(spec, seed), .oracle = spec->oracle};
    data->random = !spec->forbidden;
    data->work =
        (double)ref_view_count(&data->oracle.output) * (double)ref_max(data->oracle.reads, 1);
    for (int slot = 0; slot < data->oracle.input_count; slot++) {
        if (data->oracle.inputs[slot].present) {
            const fill_kind fill = fill_of(spec, slot).kind;
            data->work += (double)ref_view_count(&data->oracle.inputs[slot]);
            data->random = data->random && !spec->tensors[slot].data &&
                           (fill == FILL_RANDOM || fill == FILL_SPARSE);
        }
    }
    data->oracle.memo = ref_memo_create();
    inputs_open(&data->inputs, &data->oracle, may_hold);
    expected_cache_open(&data->expected, &data->oracle, data->work);
    draw_inputs(data, 0);
    data->scaled = true;
    for (int number = 0; number <= data->oracle.later_output_count; number++) {
        set_output_scale(data, number);
    }
    if (data->inputs.held && !data->scaled) {
        test_data_fit_scale(data);
    } else if (data->inputs.held && spec->tensors[OUTPUT_SLOT].scales) {
        damp_inputs(data);
    }
}

void test_data_open(test_data *data, const problem_spec *spec, uint64_t seed) {
    open_data(data, spec, seed, !spec->forbidden);
}

void test_data_open_scales(test_data *data, const problem_spec *spec, uint64_t seed) {
    open_data(data, spec, seed, false);
}

void test_data_close(test_data *data) {
    expected_cache_close(&data->expected);
    inputs_close(&data->inputs);
    ref_memo_destroy(data->oracle.memo);
    for (int number = 0; number <= data->oracle.later_output_count; number++) {
        scales_free(&data->oracle.outputs[number]);
    }
}
