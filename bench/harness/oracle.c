/* Times the oracle, bounds included, against a plain loop that calls the view for each element and
 * gives no bound. Prints a line for each layer: its operator, both GFLOP/s, and its name. */
#include <stdio.h>
#include <stdlib.h>

#include "harness/base/allocate.h"
#include "harness/base/hash.h"
#include "harness/os/clock.h"
#include "ref/oracle.h"

#define ROUNDS 3

typedef struct {
    const char *name;
    int64_t channels, filters, groups, side, kernel, stride;
    /* Without a kernel it is a MatMul of `side` rows. Its weights are 4-bit codes in such blocks.
     */
    int64_t block;
} layer;

static const layer layers[] = {
    {"7x7, 3 to 64 channels, stride 2", 3, 64, 1, 112, 7, 2, 0},
    {"3x3, 64 to 64 channels", 64, 64, 1, 28, 3, 1, 0},
    {"1x1, 64 to 256 channels", 64, 256, 1, 28, 1, 1, 0},
    {"3x3, 512 to 512 channels", 512, 512, 1, 4, 3, 1, 0},
    {"3x3, depthwise", 136, 136, 136, 56, 3, 1, 0},
    {"1 row by 2048 x 2048", 2048, 2048, .side = 1},
    {"128 rows by 2048 x 128", 2048, 128, .side = 128},
    {"1 row by 2048 x 2048 of 4 bits", 2048, 2048, .side = 1, .block = 32},
    {"128 rows by 2048 x 128 of 4 bits", 2048, 128, .side = 128, .block = 32},
};

static ref_view drawn(ref_view view, uint64_t key) {
    const int64_t count = ref_view_count(&view);
    float *elements = allocate(count, sizeof *elements);
    for (int64_t i = 0; i < count; i++) {
        elements[i] = (float)hash_below(hash_at(key, i), 1 << 24) * 0x1p-23F - 1;
    }
    view.present = true;
    view.dtype = REF_DEFAULT_DTYPE;
    view.base = (char *)elements;
    view.quantized_axis = -1;
    ref_view_make_dense(&view);
    return view;
}

static void set_all(ref_problem *problem, const char *name, int count, int64_t value) {
    problem->attributes[problem->attribute_count++] = (ref_attribute){
        ref_attribute_named(problem->op, name), count, {value, value, value, value}, {0}};
}

static ref_view drawn_codes(ref_view view, int64_t block) {
    const int64_t count = ref_view_count(&view);
    uint8_t *bytes = allocate(count / 2, 1);
    float *scales = allocate(count / block, sizeof *scales);
    for (int64_t i = 0; i < count / 2; i++) {
        bytes[i] = (uint8_t)hash_at(4, i);
        scales[2 * i / block] = (float)(hash_below(hash_at(5, i), 1024) + 1024) * 0x1p-14F;
    }
    return (ref_view){.base = (char *)bytes,
                      .dtype = PLUMB_QS4,
                      .rank = 2,
                      .shape = {view.shape[0], view.shape[1]},
                      .strides = {view.shape[1] / 2},
                      .present = true,
                      .packed = true,
                      .packed_axis = 1,
                      .block_size = block,
                      .scale_count = count / block,
                      .scales = scales,
                      .zero_points = allocate(count / block, sizeof(int32_t)),
                      .scale_steps = {(int32_t)view.shape[1], 1}};
}

static bool pose_product(const layer *product, ref_problem *problem) {
    const ref_view x = {.rank = 2, .shape = {product->side, product->channels}};
    const ref_view w = {.rank = 2, .shape = {product->channels, product->filters}};
    *problem = (ref_problem){
        .op = ref_operator_named("MatMul"),
        .input_count = 2,
        .inputs = {drawn(x, 1), product->block ? drawn_codes(w, product->block) : drawn(w, 2)},
        .output = {.present = true, .dtype = REF_DEFAULT_DTYPE, .quantized_axis = -1}};
    ref_error error;
    return ref_check(problem, &error);
}

static double plain_product(const layer *product, const ref_view *inputs, const int64_t *at) {
    double sum = 0;
    for (int64_t k = 0; k < product->channels; k++) {
        sum += ref_view_at(&inputs[0], (const int64_t[]){at[0], k}) *
               ref_view_at(&inputs[1], (const int64_t[]){k, at[1]});
    }
    return sum;
}

static bool pose_conv(const layer *conv, ref_problem *problem) {
    const ref_view x = {.rank = 4, .shape = {1, conv->channels, conv->side, conv->side}};
    const ref_view w = {
        .rank = 4,
        .shape = {conv->filters, conv->channels / conv->groups, conv->kernel, conv->kernel}};
    const ref_view b = {.rank = 1, .shape = {conv->filters}};
    *problem = (ref_problem){
        .op = ref_operator_named("Conv"),
        .input_count = 3,
        .inputs = {drawn(x, 1), drawn(w, 2), drawn(b, 3)},
        .output = {.present = true, .dtype = REF_DEFAULT_DTYPE, .quantized_axis = -1}};
    set_all(problem, "group", 1, conv->groups);
    set_all(problem, "strides", 2, conv->stride);
    set_all(problem, "pads", 4, conv->kernel / 2);
    ref_error error;
    return ref_check(problem, &error);
}

static double plain_conv(const layer *conv, const ref_view *inputs, const int64_t *at) {
    const int64_t channels = conv->channels / conv->groups;
    const int64_t first_channel = at[1] / (conv->filters / conv->groups) * channels;
    double sum = ref_view_at(&inputs[2], &at[1]);
    for (int64_t c = 0; c < channels; c++) {
        for (int64_t i = 0; i < conv->kernel; i++) {
            for (int64_t j = 0; j < conv->kernel; j++) {
                const int64_t y = at[2] * conv->stride + i - conv->kernel / 2;
                const int64_t x = at[3] * conv->stride + j - conv->kernel / 2;
                if (y >= 0 && y < conv->side && x >= 0 && x < conv->side) {
                    sum += ref_view_at(&inputs[0], (const int64_t[]){0, first_channel + c, y, x}) *
                           ref_view_at(&inputs[1], (const int64_t[]){at[1], c, i, j});
                }
            }
        }
    }
    return sum;
}

/* Adds the seconds of the oracle and of the plain loop. False if their values differ. */
static bool time_block(const layer *conv, const ref_problem *problem, const ref_box *block,
                       double *seconds) {
    static ref_result results[REF_BLOCK];
    const double start = seconds_now();
    bool same = ref_evaluate(problem, &(ref_arithmetic){0}, block, results);
    const double between = seconds_now();
    const ref_result *result = results;
    int64_t at[PLUMB_MAX_RANK];
    for (bool more = ref_box_first(block, at); more; more = ref_box_next(block, at), result++) {
        same = fabs((conv->kernel ? plain_conv : plain_product)(conv, problem->inputs, at) -
                    result->value) < 1e-9 &&
               same;
    }
    seconds[0] += between - start;
    seconds[1] += seconds_now() - between;
    return same;
}

static bool time_layer(const layer *conv) {
    ref_problem problem;
    bool ok = (conv->kernel ? pose_conv : pose_product)(conv, &problem);
    const ref_box whole = ref_view_box(&problem.output);
    const ref_blocks blocks = ref_blocks_of(&whole, REF_BLOCK);
    double least[2] = {INFINITY, INFINITY};
    for (int round = 0; ok && round < ROUNDS; round++) {
        double seconds[2] = {0};
        for (int64_t number = 0; ok && number < blocks.count; number++) {
            const ref_box block = ref_block_at(&blocks, number);
            ok = time_block(conv, &problem, &block, seconds);
        }
        least[0] = fmin(least[0], seconds[0]);
        least[1] = fmin(least[1], seconds[1]);
    }
    const double gigaflops = 2e-9 * (double)(ref_box_count(&whole) * (problem.terms - 1));
    printf("%s %g %g %s\n", problem.op->name, gigaflops / least[0], gigaflops / least[1],
           conv->name);
    for (int slot = 0; slot < problem.input_count; slot++) {
        free(problem.inputs[slot].base);
        free((void *)problem.inputs[slot].scales);
        free((void *)problem.inputs[slot].zero_points);
    }
    return ok;
}

int main(void) {
    for (int i = 0; i < COUNT_OF(layers); i++) {
        if (!time_layer(&layers[i])) {
            fprintf(stderr, "oracle: the two do not agree on %s\n", layers[i].name);
            return 1;
        }
    }
    return 0;
}
