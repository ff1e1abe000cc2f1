#include "harness/trial/prior_data.h"

#include <stdlib.h>

#include "harness/base/allocate.h"
#include "harness/base/hash.h"
#include "harness/judge/accept.h"
#include "harness/trial/contents.h"

#define FLOAT_RANGE 4.0
#define INTEGER_RANGE 100.0
/* Enough to outweigh any other term, and still an f16. */
#define LARGE_FLOAT_RANGE 60000.0
#define BIAS_RANGE 0x1p24
#define MOST_SAMPLED 256
#define MOST_SAMPLED_READS 1000000

typedef enum { SCATTERED, HIGHEST, LOWEST, RISING, FALLING, NOT_A_NUMBER } pattern_shape;

/* In the order in which they are tried. An index or a maximum may ignore one, and only a NaN gets
 * past a factor of 0. */
static const struct {
    pattern_shape shape;
    bool large;
} patterns[] = {{SCATTERED, false}, {HIGHEST, false},  {LOWEST, false},
                {RISING, false},    {FALLING, false},  {HIGHEST, true},
                {LOWEST, true},     {SCATTERED, true}, {NOT_A_NUMBER, false}};

typedef struct {
    const test_inputs *inputs;
    pattern_shape shape;
    ref_range range; /* Of stored values. */
    double avoided;  /* The stored 0, which might be divided by. */
    uint64_t key;
} pattern;

static ref_range range_of(const ref_problem *oracle, int slot, bool large) {
    const ref_format *format = ref_format_of(oracle->inputs[slot].dtype);
    if (ref_is_among(oracle->inputs[slot].dtype, REF_SCALABLE)) {
        return (ref_range){
            .low = format->lowest, .high = format->highest, .whole = format->quantized};
    }
    if (is_quantized_bias(oracle, slot)) {
        return (ref_range){.low = -BIAS_RANGE, .high = BIAS_RANGE, .whole = true};
    }
    if (format->floating && large) {
        return (ref_range){.low = -LARGE_FLOAT_RANGE, .high = LARGE_FLOAT_RANGE};
    }
    const double size = format->floating ? FLOAT_RANGE : INTEGER_RANGE;
    ref_range range = {.low = -size, .high = size, .whole = !format->floating};
    if (oracle->op->fit) {
        oracle->op->fit(oracle, slot, &range);
    }
    if (range.whole) {
        range.low = fmax(ceil(range.low), format->lowest);
        range.high = fmax(fmin(floor(range.high), format->highest), range.low);
    }
    return range;
}

static pattern pattern_for(const placed_tensors *tensors, const test_inputs *inputs, int slot,
                           int number) {
    const ref_view *view = &inputs->oracle->inputs[slot];
    return (pattern){inputs, patterns[number].shape,
                     range_of(inputs->oracle, slot, patterns[number].large),
                     ref_format_of(view->dtype)->quantized ? (double)view->zero_points[0] : NAN,
                     hash_at(hash_at(tensors->key, slot), number)};
}

static double value_at(const pattern *earlier, plumb_dtype dtype, int64_t position, int64_t count,
                       double real) {
    const ref_range *range = &earlier->range;
    const double along = (double)position / (double)ref_max(count - 1, 1);
    const double shares[] = {
        [SCATTERED] = (double)(hash_at(earlier->key, position) >> 11) * 0x1p-53,
        [HIGHEST] = 1,
        [LOWEST] = 0,
        [RISING] = along,
        [FALLING] = 1 - along,
        [NOT_A_NUMBER] = range->whole || ref_format_of(dtype)->lacks_nan ? 0.5 : NAN};
    const double drawn = range->low + shares[earlier->shape] * (range->high - range->low);
    const double choices[] = {range->whole ? nearbyint(drawn) : drawn, range->high, range->low,
                              range->high - 1};
    for (int i = 0; i < COUNT_OF(choices); i++) {
        const double value = ref_round(dtype, choices[i]);
        if (value != real && value != earlier->avoided && !(isnan(value) && isnan(real)) &&
            !(fabs(value) < range->least) && !(choices[i] < range->low)) {
            return value;
        }
    }
    return real; /* The only index that there is. */
}

static void write_pattern(const void *context, int slot, const ref_lines *line, void *to) {
    const pattern *earlier = context;
    const ref_view *view = &earlier->inputs->oracle->inputs[slot];
    const ref_box whole = ref_view_box(view);
    const int64_t count = ref_box_count(&whole);
    const int64_t first = ref_box_position(&whole, line->index);
    const int64_t step = ref_box_step(&whole, line->axis);
    const int64_t bytes = ref_format_of(view->dtype)->bytes;
    double values[REF_LINE];
    inputs_write_line(earlier->inputs, slot, line, to);
    ref_load(view->dtype, to, bytes, line->count, values, 1);
    for (int64_t i = 0; i < line->count; i++) {
        values[i] = value_at(earlier, view->dtype, first + i * step, count, values[i]);
    }
    ref_store(view->dtype, values, 1, line->count, to, bytes);
}

static void place_pattern(const placed_tensors *tensors, const test_inputs *inputs, int slot,
                          int number) {
    const pattern earlier = pattern_for(tensors, inputs, slot, number);
    tensors_write_input(tensors, slot, write_pattern, &earlier);
}

/* The first and the last outputs that are judged, and what they should be. */
typedef struct {
    const ref_arithmetic *declared;
    int count;
    ref_box boxes[2];
    ref_result expected[2][MOST_SAMPLED];
} sample;

static void take_sample(const placed_tensors *tensors, const ref_problem *oracle, sample *out) {
    const ref_box whole = ref_view_box(&oracle->output);
    const ref_box judged = ref_box_cut(&whole, tensors_region(tensors));
    out->count = 0;
    if (ref_box_count(&judged) == 0) {
        return;
    }
    const int64_t affordable = MOST_SAMPLED_READS / ref_max(oracle->reads, 1);
    const ref_blocks blocks = ref_blocks_of(&judged, ref_min(ref_max(affordable, 1), MOST_SAMPLED));
    for (int i = 0; i < ref_min(blocks.count, 2); i++) {
        out->boxes[out->count] = ref_block_at(&blocks, i * (blocks.count - 1));
        out->count +=
            ref_evaluate(oracle, out->declared, &out->boxes[out->count], out->expected[out->count]);
    }
}

/* Whether no right kernel could pass with the placed input in place of the real one. */
static bool would_show(const placed_tensors *tensors, ref_problem stale, int slot,
                       const sample *real) {
    stale.inputs[slot] = tensors->views[slot];
    stale.inputs[slot].grain = 0;
    for (int i = 0; i < real->count; i++) {
        ref_result results[MOST_SAMPLED];
        const bool evaluated = ref_evaluate(&stale, real->declared, &real->boxes[i], results);
        for (int64_t k = 0; evaluated && k < ref_box_count(&real->boxes[i]); k++) {
            const ref_result *expected = &real->expected[i][k];
            const double value = results[k].value;
            const double bound = isfinite(value) ? results[k].bound : 0;
            const double nearest = fmin(fmax(expected->value, value - bound), value + bound);
            if (!is_acceptable(stale.output.dtype, expected,
                               ref_round(stale.output.dtype, isnan(value) ? value : nearest),
                               false)) {
                return true;
            }
        }
    }
    return false;
}

void write_prior_data(const placed_tensors *tensors, const test_inputs *inputs,
                      const ref_arithmetic *declared, int count) {
    ref_problem oracle = *inputs->oracle;
    oracle.memo = NULL;
    sample *real = allocate(1, sizeof *real);
    real->declared = declared;
    take_sample(tensors, &oracle, real);
    int chosen[REF_MAX_INPUTS] = {0};
    bool in_place[REF_MAX_INPUTS] = {0};
    for (int slot = 0; slot < count; slot++) {
        bool shows = false;
        for (int number = 0; tensors_has(tensors, slot) && !shows && number < COUNT_OF(patterns);
             number++) {
            place_pattern(tensors, inputs, slot, number);
            shows = would_show(tensors, oracle, slot, real);
            chosen[slot] = shows ? number : 0;
        }
        in_place[slot] = shows && inputs->held;
        /* The oracle reads such inputs where they lie. */
        if (tensors_has(tensors, slot) && !inputs->held) {
            tensors_restore_input(tensors, inputs, slot);
        }
    }
    free(real);
    for (int slot = 0; slot < count; slot++) {
        if (tensors_has(tensors, slot) && !in_place[slot]) {
            place_pattern(tensors, inputs, slot, chosen[slot]);
        }
    }
}
