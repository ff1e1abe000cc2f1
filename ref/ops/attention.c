/* Attention: softmax(Q K^T * scale + mask) V for each head. This file has its shapes and outputs.
 */
#include "ref/ops/attention.h"

#include <inttypes.h>
#include <stdlib.h>

#include "ref/ops/block.h"
#include "ref/ops/domain.h"
#include "ref/ops/propagate.h"

/* ONNX's numbers for the types that softmax_precision may name. */
enum { ONNX_F32 = 1, ONNX_F16 = 10, ONNX_F64 = 11, ONNX_BF16 = 16 };
/* The text has the scores of mode 0 before the softcap, and the reference after it. */
enum { BEFORE_SOFTCAP, AFTER_SOFTCAP, SCORE_READINGS };

/* Of the scores. Under the exact fill all keys weigh about alike, and else a few have most. */
#define FLAT_DEVIATION 0.25
#define SCORE_DEVIATION 2.0
/* The plain fills propose this magnitude, and the others get up to so many times as much. */
#define PLAIN_MAGNITUDE 4.0
#define MOST_GAIN 32.0

ref_attention ref_attention_of(const ref_problem *problem) {
    const ref_view *q = &problem->inputs[REF_QUERY];
    const ref_view *k = &problem->inputs[REF_KEY];
    const ref_view *past = &problem->inputs[REF_PAST_KEY];
    const int last = q->rank - 1;
    const bool joined = q->rank == 3;
    ref_attention a = {.inputs = problem->inputs,
                       .joins_heads = joined,
                       .batch = q->shape[0],
                       .heads = joined ? ref_int(problem, "q_num_heads") : q->shape[1],
                       .key_heads = joined ? ref_int(problem, "kv_num_heads") : k->shape[1],
                       .queries = q->shape[last - 1],
                       .past = past->present && past->rank == 4 ? past->shape[2] : 0,
                       .softcap = ref_float(problem, "softcap"),
                       .causal = ref_int(problem, "is_causal")};
    a.keys = a.past + k->shape[last - 1];
    a.head_size = q->shape[last] / (joined ? ref_max(a.heads, 1) : 1);
    a.value_size = problem->inputs[REF_VALUE].shape[last] / (joined ? ref_max(a.key_heads, 1) : 1);
    a.scale = ref_attribute_of(problem, "scale") ? ref_float(problem, "scale")
                                                 : 1 / sqrt((double)a.head_size);
    return a;
}

static void set_heads(ref_view *view, bool joined, int64_t batch, int64_t heads, int64_t length,
                      int64_t size) {
    if (joined) {
        const int64_t width =
            ref_shape_fits(2, (const int64_t[]){heads, size}) ? heads * size : REF_MAX_ELEMENTS + 1;
        ref_set_shape(view, 3, (const int64_t[]){batch, length, width});
    } else {
        ref_set_shape(view, 4, (const int64_t[]){batch, heads, length, size});
    }
}

/* The shape that an input must have, if it is a query, key or value. */
static void set_input_shape(const ref_attention *a, int input, ref_view *view) {
    const bool is_past = input >= REF_PAST_KEY;
    const bool is_value = input == REF_VALUE || input == REF_PAST_VALUE;
    set_heads(view, a->joins_heads && !is_past, a->batch,
              input == REF_QUERY ? a->heads : a->key_heads,
              input == REF_QUERY ? a->queries
              : is_past          ? a->past
                                 : a->keys - a->past,
              is_value ? a->value_size : a->head_size);
}

static bool check_heads(const ref_problem *problem, const ref_attention *a, ref_error *error) {
    const int64_t stated[] = {ref_int(problem, "q_num_heads"), ref_int(problem, "kv_num_heads")};
    if (a->joins_heads && (stated[0] == 0 || stated[1] == 0)) {
        return ref_refuse(error, "inputs",
                          "Q, K and V of rank 3 need q_num_heads and kv_num_heads");
    }
    if ((stated[0] && stated[0] != a->heads) || (stated[1] && stated[1] != a->key_heads)) {
        return ref_refuse(error, "inputs",
                          "q_num_heads and kv_num_heads are not the extents of axis 1");
    }
    if (a->key_heads == 0 || a->heads % a->key_heads != 0) {
        return ref_refuse(error, "inputs",
                          "the %" PRId64 " heads of K do not divide the %" PRId64 " of Q",
                          a->key_heads, a->heads);
    }
    for (int input = REF_QUERY; input <= REF_PAST_VALUE; input++) {
        ref_view right = {0};
        set_input_shape(a, input, &right);
        if (input != REF_KEY_MASK && a->inputs[input].present &&
            !ref_has_shape(&a->inputs[input], right.rank, right.shape)) {
            return ref_refuse(error, "inputs", "%s must be %s", problem->op->inputs[input].name,
                              ref_shape_text(&right).text);
        }
    }
    return a->head_size > 0 || ref_refuse(error, "inputs", "the heads of Q and K are empty");
}

static bool check_masks(const ref_problem *problem, const ref_attention *a, ref_error *error) {
    const ref_view *mask = &a->inputs[REF_KEY_MASK];
    const ref_view *counts = &a->inputs[REF_KEY_COUNTS];
    const ref_view scores = {.rank = 4, .shape = {a->batch, a->heads, a->queries, a->keys}};
    bool fits = mask->rank >= 1 && mask->rank <= 4 && mask->shape[mask->rank - 1] <= a->keys;
    for (int axis = 0; fits && axis < mask->rank - 1; axis++) {
        fits = mask->shape[axis] == 1 || mask->shape[axis] == scores.shape[axis + 4 - mask->rank];
    }
    if (mask->present && !fits) {
        return ref_refuse(error, "inputs",
                          "attn_mask must broadcast to %s, though its last axis may be shorter",
                          ref_shape_text(&scores).text);
    }
    if (a->inputs[REF_PAST_KEY].present != a->inputs[REF_PAST_VALUE].present) {
        return ref_refuse(error, "inputs", "past_key and past_value come together");
    }
    if (counts->present &&
        (a->inputs[REF_PAST_KEY].present || problem->outputs[REF_PRESENT_KEY].present ||
         problem->outputs[REF_PRESENT_VALUE].present)) {
        return ref_refuse(error, "inputs",
                          "nonpad_kv_seqlen excludes past and present keys and values");
    }
    return !counts->present || ref_has_shape(counts, 1, &a->batch) ||
           ref_refuse(error, "inputs", "nonpad_kv_seqlen has one element for each sample");
}

static bool check_settings(const ref_problem *problem, ref_error *error) {
    const int64_t precision = ref_int(problem, "softmax_precision");
    const double softcap = ref_float(problem, "softcap");
    if (ref_attribute_of(problem, "softmax_precision") && precision != ONNX_F32 &&
        precision != ONNX_F16 && precision != ONNX_F64 && precision != ONNX_BF16) {
        return ref_refuse(error, "softmax_precision",
                          "softmax_precision is 1 (f32), 10 (f16), 11 (f64) or 16 (bf16)");
    }
    return (softcap >= 0 && isfinite(softcap)) ||
           ref_refuse(error, "softcap", "softcap is a positive number, or 0 for none");
}

static bool infer(ref_problem *problem, ref_error *error) {
    const int rank = problem->inputs[REF_QUERY].rank;
    if ((rank != 3 && rank != 4) || problem->inputs[REF_KEY].rank != rank ||
        problem->inputs[REF_VALUE].rank != rank) {
        return ref_refuse(error, "inputs", "Q, K and V must all have rank 3, or all rank 4");
    }
    const ref_attention a = ref_attention_of(problem);
    if (!check_settings(problem, error) || !check_heads(problem, &a, error) ||
        !check_masks(problem, &a, error)) {
        return false;
    }
    ref_view *outputs = problem->outputs;
    set_heads(&outputs[REF_ATTENDED], a.joins_heads, a.batch, a.heads, a.queries, a.value_size);
    set_heads(&outputs[REF_PRESENT_KEY], false, a.batch, a.key_heads, a.keys, a.head_size);
    set_heads(&outputs[REF_PRESENT_VALUE], false, a.batch, a.key_heads, a.keys, a.value_size);
    set_heads(&outputs[REF_SCORES], false, a.batch, a.heads, a.queries, a.keys);
    if (!ref_shape_fits(2, (const int64_t[]){a.keys, a.head_size})) {
        return ref_refuse(error, "inputs", "a head has over 2^48 elements");
    }
    problem->reads = ref_max(a.keys, 1) * (a.head_size + 1);
    problem->work = ref_max(a.keys, 1) * (4 + (a.head_size + 100) / ref_max(a.value_size, 1));
    problem->group_axes = 1U << (rank - 1);
    problem->mask_input = REF_KEY_MASK;
    if (outputs[REF_SCORES].present && a.softcap > 0 &&
        ref_int(problem, "qk_matmul_output_mode") == REF_SCALED) {
        problem->readings = SCORE_READINGS;
    }
    /* ONNX's reference has no softmax of nothing. */
    problem->disputed = a.keys == 0;
    return true;
}

static void resolve(ref_problem *problem) {
    const ref_attention a = ref_attention_of(problem);
    ref_set_ints(problem, "q_num_heads", 1, &a.heads);
    ref_set_ints(problem, "kv_num_heads", 1, &a.key_heads);
    ref_set_floats(problem, "scale", 1, (const double[]){(float)a.scale});
}

static void copy_cache(const ref_context *ctx, const ref_attention *a, const ref_box *block,
                       ref_result *results) {
    const int input = ctx->declared.output == REF_PRESENT_KEY ? REF_KEY : REF_VALUE;
    const ref_view rows = {.rank = 4, .strides = {4, 3, 2, 1}};
    double values[REF_LINE];
    for (ref_lines line = ref_lines_of(&rows, block); line.count > 0; ref_lines_next(&line)) {
        ref_result *first = results + ref_box_position(block, line.index);
        int64_t at[PLUMB_MAX_RANK];
        memcpy(at, line.index, sizeof at);
        /* A line lies along another axis only if the block has one channel. */
        const int64_t run = line.axis == 3 ? line.count : 1;
        for (int64_t done = 0; done < line.count; done += run, at[line.axis] += run) {
            ref_attention_read(ctx, a, input, at, run, values + done);
        }
        for (int64_t i = 0; i < line.count; i++) {
            first[i] = ref_exact(values[i]);
        }
    }
}

static bool compute_scores(const ref_context *ctx, const ref_attention *a, const ref_box *tile,
                           ref_score_stage stage, ref_result *results) {
    ref_box row = *tile;
    row.shape[2] = 1;
    bool ok = true;
    for (; ok && row.start[2] < tile->start[2] + tile->shape[2];
         row.start[2]++, results += row.shape[3]) {
        ok = ref_attention_scores(ctx, a, &row, stage, results);
        for (int64_t i = 0; ok && i < row.shape[3]; i++) {
            results[i].bound = fmax(results[i].bound, 0);
        }
    }
    return ok;
}

/* A block of Y of rank 3 has a part of each head's channels. */
static bool attend_joined(const ref_context *ctx, const ref_attention *a, const ref_box *block,
                          ref_result *results) {
    const int64_t end = block->start[2] + block->shape[2];
    bool ok = true;
    for (int64_t sample = 0; sample < block->shape[0];
         sample++, results += ref_box_step(block, 0)) {
        for (int64_t at = block->start[2], width; ok && at < end; at += width) {
            width = ref_min(a->value_size - at % a->value_size, end - at);
            const ref_box tile = {
                4,
                {block->start[0] + sample, at / a->value_size, block->start[1], at % a->value_size},
                {1, 1, block->shape[1], width}};
            ok = ref_attend(ctx, a, &tile, block->shape[2], results + at - block->start[2]);
        }
    }
    return ok;
}

/* A softmax_precision of 16 bits says what a declaration would. */
static ref_context in_stated_precision(const ref_context *ctx, const ref_problem *problem) {
    const int64_t precision = ref_int(problem, "softmax_precision");
    if (precision != ONNX_F16 && precision != ONNX_BF16) {
        return *ctx;
    }
    ref_arithmetic declared = ctx->declared;
    declared.steps = precision == ONNX_F16 ? REF_IN_F16 : REF_IN_BF16;
    ref_context stated = ref_context_of(&declared, ctx->choices);
    stated.steps = ref_coarser(stated.steps, ctx->steps);
    return stated;
}

static bool compute(const ref_context *declared, const ref_problem *problem, const ref_box *block,
                    ref_result *results) {
    const ref_context ctx = in_stated_precision(declared, problem);
    const ref_attention a = ref_attention_of(problem);
    const int output = ctx.declared.output;
    if (output == REF_PRESENT_KEY || output == REF_PRESENT_VALUE) {
        copy_cache(&ctx, &a, block, results);
        return true;
    }
    if (output == REF_ATTENDED && a.joins_heads) {
        return attend_joined(&ctx, &a, block, results);
    }
    const int64_t mode = ctx.declared.reading == AFTER_SOFTCAP
                             ? REF_CAPPED
                             : ref_int(problem, "qk_matmul_output_mode");
    const ref_blocks heads = {
        *block, {1, 1, block->shape[2], block->shape[3]}, block->shape[0] * block->shape[1]};
    bool ok = true;
    for (int64_t number = 0; ok && number < heads.count; number++) {
        const ref_box tile = ref_block_at(&heads, number);
        ref_result *first = results + ref_box_position(block, tile.start);
        ok = output == REF_SCORES && mode != REF_NORMALIZED
                 ? compute_scores(&ctx, &a, &tile, mode, first)
                 : ref_attend(&ctx, &a, &tile, tile.shape[3], first);
    }
    return ok;
}

static void fit(const ref_problem *problem, int input, ref_range *range) {
    const ref_attention a = ref_attention_of(problem);
    if (input == REF_KEY_COUNTS) {
        *range = (ref_range){.high = (double)a.keys, .whole = true};
    } else if (input == REF_QUERY || input == REF_KEY || input == REF_PAST_KEY) {
        /* Elements that are uniform up to m give scores a deviation of scale * sqrt(size) * m^2
         * / 3. */
        const double magnitude = sqrt(3 * (range->is_exact ? FLAT_DEVIATION : SCORE_DEVIATION) /
                                      (a.scale * sqrt((double)a.head_size)));
        ref_range_shrink(range, PLAIN_MAGNITUDE * (input == REF_QUERY ? MOST_GAIN : 1));
        ref_range_scale(range, fmin(magnitude, 0x1p8) / PLAIN_MAGNITUDE);
    } else if (input != REF_KEY_MASK) {
        ref_range_shrink(range, ref_largest_output(problem) / 2);
    } else {
        ref_range_shrink(range, REF_EXP_REACH);
    }
}

static void conform_mask(ref_view *mask, const ref_attention *a, const ref_draw *draw) {
    int64_t shape[] = {a->batch, a->heads, a->queries, a->keys};
    for (int axis = 0; axis < 3; axis++) {
        shape[axis] =
            ref_draw_percent(draw, "mask repeats", axis, axis < 2 ? 50 : 15) ? 1 : shape[axis];
    }
    shape[3] -= ref_draw_percent(draw, "mask is short", 0, 15)
                    ? ref_draw_below(draw, "by", 0, a->keys / 2 + 1)
                    : 0;
    const int rank = 2 + (int)ref_draw_below(draw, "rank of mask", 0, 3);
    ref_set_shape(mask, rank, shape + 4 - rank);
}

static void conform_presence(ref_problem *problem, const ref_draw *draw) {
    ref_view *inputs = problem->inputs;
    const bool counts_keys = ref_draw_percent(draw, "counts keys", 0, 20);
    inputs[REF_KEY_COUNTS].present = counts_keys;
    inputs[REF_PAST_VALUE].present = inputs[REF_PAST_KEY].present &= !counts_keys;
    problem->input_count = counts_keys ? REF_KEY_COUNTS + 1
                           : inputs[REF_PAST_KEY].present
                               ? REF_PAST_VALUE + 1
                               : REF_KEY_MASK + inputs[REF_KEY_MASK].present;
    ref_view *outputs = problem->outputs;
    outputs[REF_PRESENT_VALUE].present = outputs[REF_PRESENT_KEY].present =
        inputs[REF_PAST_KEY].present && ref_draw_percent(draw, "has present", 0, 70);
    problem->later_output_count = outputs[REF_SCORES].present        ? REF_SCORES
                                  : outputs[REF_PRESENT_KEY].present ? REF_PRESENT_VALUE
                                                                     : 0;
}

static void conform(ref_problem *problem, const ref_draw *draw) {
    static const int64_t precisions[] = {ONNX_F32, ONNX_F32, ONNX_F16, ONNX_F64, ONNX_BF16};
    conform_presence(problem, draw);
    ref_attention a = {
        .joins_heads = ref_draw_percent(draw, "rank 3", 0, 35),
        .batch = 1 + ref_draw_below(draw, "batch", 0, 2),
        .key_heads = 1 + ref_draw_below(draw, "heads", 0, 3),
        .queries =
            ref_draw_percent(draw, "decodes", 0, 25) ? 1 : ref_draw_extent(draw, "queries", 0),
        .past = problem->inputs[REF_PAST_KEY].present ? ref_draw_extent(draw, "past", 0) : 0,
        .head_size = ref_draw_extent(draw, "head size", 0)};
    a.heads =
        a.key_heads *
        (ref_draw_percent(draw, "is grouped", 0, 50) ? 2 + ref_draw_below(draw, "group", 0, 3) : 1);
    a.keys =
        a.past +
        (ref_draw_percent(draw, "is square", 0, 40) ? a.queries : ref_draw_extent(draw, "keys", 0));
    a.value_size = ref_draw_percent(draw, "sizes differ", 0, 30)
                       ? ref_draw_extent(draw, "value size", 0)
                       : a.head_size;
    for (int input = REF_QUERY; input <= REF_PAST_VALUE; input++) {
        set_input_shape(&a, input, &problem->inputs[input]);
    }
    conform_mask(&problem->inputs[REF_KEY_MASK], &a, draw);
    ref_set_shape(&problem->inputs[REF_KEY_COUNTS], 1, &a.batch);
    ref_drop_attribute(problem, "q_num_heads");
    ref_drop_attribute(problem, "kv_num_heads");
    if (a.joins_heads) {
        ref_set_ints(problem, "q_num_heads", 1, &a.heads);
        ref_set_ints(problem, "kv_num_heads", 1, &a.key_heads);
    }
    if (ref_attribute_of(problem, "softmax_precision")) {
        ref_set_ints(problem, "softmax_precision", 1,
                     &precisions[ref_draw_below(draw, "precision", 0, 5)]);
    }
}

static const ref_attribute_spec *const attributes[] = {
    &(const ref_attribute_spec){"is_causal", REF_FLAG, "A query sees no key after its own place",
                                REF_DEFAULT(0)},
    &(const ref_attribute_spec){"scale", REF_FLOAT, "Multiplies Q times K",
                                REF_IF_ABSENT("1 / sqrt(head size)"), .values = REF_POSITIVE},
    &(const ref_attribute_spec){"softcap", REF_FLOAT,
                                "If not 0, a score s becomes softcap * tanh(s / softcap)",
                                REF_DEFAULT(0), .positive_in_use = true},
    &(const ref_attribute_spec){"q_num_heads", REF_INT, "The heads of a Q of rank 3",
                                REF_IF_ABSENT("none"), REF_AT_LEAST(1)},
    &(const ref_attribute_spec){"kv_num_heads", REF_INT, "Likewise of K and V",
                                REF_IF_ABSENT("none"), REF_AT_LEAST(1)},
    &(const ref_attribute_spec){
        "qk_matmul_output_mode", REF_INT,
        "The fourth output is after: 0 the scale, 1 the softcap, 2 the masks, 3 the softmax",
        REF_DEFAULT(0), REF_BETWEEN(0, 3)},
    &(const ref_attribute_spec){"softmax_precision", REF_INT,
                                "The softmax is in: 1 f32, 10 f16, 11 f64, 16 bf16",
                                REF_IF_ABSENT("as declared")},
    NULL,
};

const ref_operator ref_attention_operator = {
    .name = "Attention",
    .about = "softmax(Q * K^T * scale + mask) * V, for each head",
    .dtypes = REF_FLOATING,
    .inputs =
        {{"Q", "[batch, heads, queries, head size] or [batch, queries, heads * head size]",
          REF_LIKE_FIRST, 0},
         {"K", "Likewise, with keys, and heads that divide those of Q", REF_LIKE_FIRST, 0},
         {"V", "As K, with any head size", REF_REAL, 0},
         {"attn_mask",
          "Broadcast to [batch, heads, queries, all keys]; added, or true where a key is seen",
          REF_MASK, REF_OPTIONAL},
         {"past_key", "[batch, heads of K, past keys, head size]", REF_LIKE_FIRST, REF_OPTIONAL},
         {"past_value", "Likewise", REF_LIKE_THIRD, REF_OPTIONAL},
         {"nonpad_kv_seqlen", "[batch]: how many keys are not padding", REF_LONG_INDEX,
          REF_PARAMETER | REF_OPTIONAL}},
    .later_outputs = {{"present_key", "past_key, then K", REF_LIKE_FIRST, REF_OPTIONAL},
                      {"present_value", "past_value, then V", REF_LIKE_THIRD, REF_OPTIONAL},
                      {"qk_matmul_output", "The scores, [batch, heads, queries, all keys]",
                       REF_LIKE_FIRST, REF_OPTIONAL}},
    .attributes = attributes,
    .infer = infer,
    .resolve = resolve,
    .conform = conform,
    .compute = compute,
    .fit = fit,
};
