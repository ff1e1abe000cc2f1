/* The softmax of Attention's scores, and its product with the values. docs/verdicts.md derives the
 * bound: each weight has an error, and moves the output toward its value or away from it. */
#include <stdlib.h>

#include "ref/ops/allowance.h"
#include "ref/ops/attention.h"
#include "ref/ops/blend.h"
#include "ref/ops/dot.h"
#include "ref/ops/propagate.h"

/* So many scores are held at a time. A longer row is scored twice. */
#define HELD_SCORES 65536
/* And so many channels of the queries, or of the output. */
#define HELD_CHANNELS 8192
/* A kernel that splits the keys rescales each part when it joins them. */
#define JOINS 2
/* By Hoeffding's inequality, bounded errors of chance signs pass so many times the root of their
 * squares with a chance below 1e-10. */
#define DEVIATIONS 7

typedef struct {
    double largest, total; /* The score, and the sum of the exponentials relative to it. */
    int64_t visible;       /* Keys. */
    int64_t rescalings;    /* Keys that raise the running maximum, and are still ahead. */
    bool is_nan, is_open;
    /* Sums over the keys, with p the weight and w its error. */
    double p_squared, w, w_squared;
    double shortfall; /* Of the sum of the weights, at worst. */
    double rounding;  /* Of the weights as operands, which their sum need not share. */
    double absorbed;  /* Weights below the last place of their sum. */
} row_sums;

/* Likewise, with v a channel of the value. */
typedef struct {
    ref_sum pv;
    double wv, wv_squared, w_squared_v, w_squared_v_squared;
    ref_specials specials;
} channel_sums;

typedef struct {
    const ref_context *ctx;
    const ref_attention *a;
    ref_precision operands; /* To which a kernel may round the weights. */
    ref_box tile;
    row_sums *rows;
    channel_sums *channels; /* For each output of the tile. NULL if the weights are the output. */
    ref_result *scores;
    double *value;
} workings;

static void note_score(row_sums *row, ref_result score) {
    row->visible += score.bound >= 0;
    row->is_nan |= isnan(score.value) || score.value == INFINITY;
    row->is_open |= score.bound == INFINITY;
    if (!isfinite(score.value)) {
        return;
    }
    if (score.value > row->largest) {
        row->total *= exp(row->largest - score.value);
        row->largest = score.value;
        row->rescalings++;
    }
    row->total += exp(score.value - row->largest);
}

/* The weight of the next key of a row, with its error before the sum of the weights divides it. */
static ref_result next_weight(const workings *work, row_sums *row, ref_result score,
                              double *running_largest) {
    const ref_context *ctx = work->ctx;
    if (!isfinite(score.value)) {
        return ref_exact(0);
    }
    if (score.value > *running_largest) {
        *running_largest = score.value;
        row->rescalings--;
    }
    /* The maximum may be scaled by itself, and another way in each tile. */
    const double gap = score.value - row->largest;
    const double shift = score.bound + ctx->steps.unit * (fabs(gap) + fabs(row->largest));
    const ref_result power = ref_exp(ctx, ref_within(gap, fmin(shift, 1)));
    const double rescaling = ref_exp(ctx, ref_exact(0)).bound + ctx->steps.unit;
    const double p = power.value / row->total;
    const double rounding = work->operands.unit * p + fmin(p, work->operands.underflow);
    const double absorbed = p < 2 * ctx->accumulator.unit ? p : 0;
    const double w = (power.bound + (shift > 1 ? exp(gap + shift) : 0)) / row->total +
                     p * rescaling * (double)(row->rescalings + JOINS) + rounding + absorbed;
    row->p_squared += p * p;
    row->w += w;
    row->w_squared += w * w;
    row->shortfall += fmin(p, w);
    row->rounding += rounding;
    row->absorbed += absorbed;
    return (ref_result){p, w, 0};
}

static void add_value(const double *value, int64_t count, ref_result weight, channel_sums *sums) {
    const double p = weight.value;
    const double w = weight.bound;
    for (int64_t i = 0; i < count; i++) {
        const double v = value[i];
        if (!isfinite(v)) {
            ref_note_special(&sums[i].specials, v, p > w, w > 0);
            sums[i].specials.left_out += p + w;
            continue;
        }
        sums[i].pv.total += p * v;
        sums[i].pv.magnitude += p * fabs(v);
        sums[i].pv.squares += p * v * p * v;
        sums[i].wv += w * v;
        sums[i].wv_squared += w * v * v;
        sums[i].w_squared_v += w * w * v;
        sums[i].w_squared_v_squared += w * v * w * v;
    }
}

/* The relative error of the sum of the weights. */
static double total_error(const workings *work, const row_sums *row) {
    const ref_sum weights = {1, 1, row->p_squared, .count = row->visible + JOINS,
                             .without_factors = true};
    const bool shuffled = work->a->inputs[REF_KEY].shuffled;
    return ref_shared_sum(work->ctx, &weights, shuffled ? row->absorbed : INFINITY).bound;
}

/* Whether the row has no softmax, and so all its outputs are `result`. */
static bool is_degenerate(const workings *work, const row_sums *row, ref_result *result) {
    if (row->is_open || (!row->is_nan && !(row->shortfall < 0.5 && isfinite(row->w)))) {
        *result = ref_unjudged();
    } else if (row->is_nan) {
        *result = ref_exact(NAN);
    } else if (row->total == 0) {
        /* Products of minus infinity are not a mask, but a kernel need not tell them apart. */
        *result = ref_exact(row->visible > 0 && !ref_chooses(work->ctx, REF_SKIPS_ZEROS) ? NAN : 0);
    }
    return row->is_open || row->is_nan || row->total == 0 || isinf(result->bound);
}

static ref_result attended(const workings *work, const row_sums *row, channel_sums *sums) {
    const ref_context *ctx = work->ctx;
    const double special = ref_special_term(ctx, &sums->specials);
    ref_result y = {0};
    if (is_degenerate(work, row, &y) || special != 0) {
        return isinf(y.bound) ? ref_open(sums->pv.total) : ref_exact(y.value + special);
    }
    if (sums->pv.magnitude * row->total > ctx->accumulator.largest / 2) {
        return ref_open(sums->pv.total);
    }
    sums->pv.count = row->visible + JOINS + 1;
    y = ref_sum_result(ctx, &sums->pv, 0);
    const double v = y.value;
    const double least_total = 1 - row->shortfall;
    /* Sums of w (v - y), of w (v - y)^2 and of (w (v - y))^2. */
    const double drift = fabs(sums->wv - v * row->w) / least_total;
    const double spread = fmax(sums->wv_squared - 2 * v * sums->wv + v * v * row->w, 0);
    const double squares =
        fmax(sums->w_squared_v_squared - 2 * v * sums->w_squared_v + v * v * row->w_squared, 0) /
        (least_total * least_total);
    const double operand_unit = ref_operand_unit(ctx);
    const double shared =
        ref_with_roundings(ctx, ref_exact(v), 3).bound +
        fabs(v) * (row->rounding + total_error(work, row) + sums->specials.left_out) +
        (operand_unit > 0 ? ctx->operands.underflow : 0);
    const double worst =
        y.bound + sqrt(row->w * spread) / least_total + operand_unit * sums->pv.magnitude + shared;
    if (!work->a->inputs[REF_VALUE].shuffled) {
        return ref_within(v, worst);
    }
    const double chance = squares + operand_unit * operand_unit * sums->pv.squares;
    const double likely =
        REF_SUM_DEVIATIONS * sqrt(y.variance) + DEVIATIONS * sqrt(chance) + drift + shared;
    return (ref_result){v, fmin(worst, likely),
                        y.variance + chance + drift * drift + shared * shared};
}

static ref_result normalized(const workings *work, const row_sums *row, ref_result weight) {
    ref_result result = {0};
    if (is_degenerate(work, row, &result) || weight.bound == 0) {
        return isinf(result.bound) ? ref_open(weight.value) : result;
    }
    const double moved = weight.bound + weight.value * (row->w + total_error(work, row));
    return ref_with_roundings(work->ctx, ref_within(weight.value, moved / (1 - row->shortfall)), 2);
}

static void weigh_keys(const workings *work, const ref_box *keys, double *running_largest,
                       int64_t row_step, ref_result *results) {
    const ref_attention *a = work->a;
    const ref_box *tile = &work->tile;
    const int64_t width = tile->shape[3];
    for (int64_t column = 0; column < keys->shape[3]; column++) {
        const int64_t key = keys->start[3] + column;
        if (work->channels) {
            const int64_t at[] = {tile->start[0], tile->start[1] / (a->heads / a->key_heads), key,
                                  tile->start[3]};
            ref_attention_read(work->ctx, a, REF_VALUE, at, width, work->value);
        }
        for (int64_t row = 0; row < tile->shape[2]; row++) {
            const ref_result weight =
                next_weight(work, &work->rows[row], work->scores[row * keys->shape[3] + column],
                            &running_largest[row]);
            if (work->channels) {
                add_value(work->value, width, weight, work->channels + row * width);
            } else if (key >= tile->start[3] && key < tile->start[3] + width) {
                results[row * row_step + key - tile->start[3]] = weight;
            }
        }
    }
}

static bool attend_rows(workings *work, double *running_largest, int64_t row_step,
                        ref_result *results) {
    const int64_t rows = work->tile.shape[2];
    const int64_t width = work->tile.shape[3];
    const int64_t length = work->a->keys;
    for (int64_t row = 0; row < rows; row++) {
        work->rows[row] = (row_sums){.largest = -INFINITY};
        running_largest[row] = -INFINITY;
    }
    if (work->channels) {
        memset(work->channels, 0, rows * width * sizeof *work->channels);
    }
    ref_box keys = work->tile;
    for (int pass = 0; pass < 2; pass++) {
        for (keys.start[3] = 0; keys.start[3] < length; keys.start[3] += HELD_SCORES) {
            keys.shape[3] = ref_min(length - keys.start[3], HELD_SCORES);
            if ((pass == 0 || length > HELD_SCORES) &&
                !ref_attention_scores(work->ctx, work->a, &keys, REF_MASKED, work->scores)) {
                return false;
            }
            for (int64_t i = 0; pass == 0 && i < rows * keys.shape[3]; i++) {
                note_score(&work->rows[i / keys.shape[3]], work->scores[i]);
            }
            if (pass == 1) {
                weigh_keys(work, &keys, running_largest, row_step, results);
            }
        }
    }
    for (int64_t row = 0; row < rows; row++) {
        ref_result *line = results + row * row_step;
        for (int64_t i = 0; i < width; i++) {
            line[i] = work->channels
                          ? attended(work, &work->rows[row], &work->channels[row * width + i])
                          : normalized(work, &work->rows[row], line[i]);
        }
    }
    return true;
}

/* ONNX casts the weights back to the type of the queries, and a kernel may to that of the values.
 */
static ref_precision weight_precision(const ref_context *ctx, const ref_attention *a) {
    return ref_coarser(ref_coarser(ctx->operands, ctx->accumulator),
                       ref_coarser(ref_precision_of_type(ctx, a->inputs[REF_QUERY].dtype),
                                   ref_precision_of_type(ctx, a->inputs[REF_VALUE].dtype)));
}

bool ref_attend(const ref_context *ctx, const ref_attention *a, const ref_box *tile,
                int64_t row_step, ref_result *results) {
    const bool weighs_values = ctx->declared.output == REF_ATTENDED;
    const int64_t width = weighs_values ? tile->shape[3] : 0;
    const int64_t held = ref_min(a->keys + 1, HELD_SCORES);
    const int64_t rows =
        ref_min(ref_min(HELD_SCORES / held, HELD_CHANNELS / (a->head_size + width + 1) + 1),
                tile->shape[2]);
    double *running_largest = calloc(rows, sizeof *running_largest);
    workings work = {ctx,
                     a,
                     weight_precision(ctx, a),
                     *tile,
                     calloc(rows, sizeof(row_sums)),
                     weighs_values ? malloc(rows * width * sizeof(channel_sums)) : NULL,
                     calloc(rows * held, sizeof(ref_result)),
                     calloc(width + 1, sizeof(double))};
    bool ok = running_largest && work.rows && (work.channels || !weighs_values) && work.scores &&
              work.value;
    for (int64_t done = 0; ok && done < tile->shape[2]; done += rows) {
        work.tile.start[2] = tile->start[2] + done;
        work.tile.shape[2] = ref_min(rows, tile->shape[2] - done);
        ok = attend_rows(&work, running_largest, row_step, results + done * row_step);
    }
    free(running_largest);
    free(work.rows);
    free(work.channels);
    free(work.scores);
    free(work.value);
    return ok;
}
