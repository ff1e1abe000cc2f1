#include "opt/ops/attention/scores.h"

#include "opt/vector/sigmoids.h"

#define VECTORS OPT_SPAN_VECTORS
#define MOST_ROWS 16
_Static_assert(MOST_ROWS == OPT_WIDEST_STRIP, "VEC_ARRAY needs the number itself");

/* The keys of a tile, in whole spans. */
enum {
    MOST_KEYS = OPT_THIN_TILE_KEYS > OPT_MOST_SPAN_LANES ? OPT_THIN_TILE_KEYS : OPT_MOST_SPAN_LANES
};

/* Loops cover whole spans, in each of which the rows repeat in the same way. */
static int64_t lanes_of(const opt_tile_place *at) {
    return (opt_range_length(at->keys) * at->plan->width + OPT_SPAN_LANES - 1) & -OPT_SPAN_LANES;
}

/* Each round of interleaving halves the distance between the rows of a key. */
VEC_INLINE bool interleave_rows(int width, float lines[][MOST_KEYS], int64_t lanes, bool is_truth,
                                opt_score_tile *bias) {
    const vf32 hidden = vf32_splat(-INFINITY);
    vmask all_hidden = vmask_first(VEC_LANES);
    for (int64_t key = 0; key * width < lanes; key += VEC_LANES) {
        VEC_ARRAY(vs32, rows, MOST_ROWS);
        VEC_UNROLL_LONG
        for (int i = 0; i < width; i++) {
            vf32 row = vf32_load(lines[i] + key);
            row = is_truth ? vf32_select(vf32_less(vf32_zero(), row), vf32_zero(), hidden) : row;
            all_hidden = vmask_and(all_hidden, vf32_equal(row, hidden));
            VEC_AT(rows, i) = vf32_bits(row);
        }
        VEC_UNROLL
        for (int round = 1; round < width; round *= 2) {
            VEC_ARRAY(vs32, mixed, MOST_ROWS);
            VEC_UNROLL
            for (int64_t i = 0; i < width / 2; i++) {
                vs32_interleave(VEC_AT(rows, i), VEC_AT(rows, i + width / 2), mixed + 2 * i);
            }
            VEC_UNROLL_LONG
            for (int i = 0; i < width; i++) {
                VEC_AT(rows, i) = VEC_AT(mixed, i);
            }
        }
        VEC_UNROLL_LONG
        for (int64_t i = 0; i < width; i++) {
            vf32_store(bias->at + key * width + i * VEC_LANES, vf32_from_bits(VEC_AT(rows, i)));
        }
    }
    return vmask_any(vmask_not(all_hidden));
}

bool opt_scores_read_mask(const opt_tile_place *at, const char *of_sample, opt_score_tile *bias) {
    const opt_tensor *mask = &at->plan->inputs[OPT_MASK];
    const opt_attention_strip *strip = at->strip;
    const int width = at->plan->width;
    const int64_t lanes = lanes_of(at);
    const bool is_truth = mask->dtype == PLUMB_BOOL;
    float lines[MOST_ROWS][MOST_KEYS];
    for (int i = 0; i < width; i++) {
        const int64_t count =
            opt_clamp(strip->limits[i] - at->keys.begin, 0, opt_range_length(at->keys));
        for (int64_t key = count & -VEC_LANES; key * width < lanes; key += VEC_LANES) {
            vf32_store(lines[i] + key, vf32_splat(-INFINITY));
        }
        if (count > 0) {
            const int64_t index[PLUMB_MAX_RANK] = {0, strip->heads[i], strip->tokens[i],
                                                   at->keys.begin};
            const opt_row row = opt_row_at(mask, of_sample, index, OPT_FEATURE);
            opt_row_load(&row, count, lines[i]);
        }
    }
    switch (width) {
    case 1:
        return interleave_rows(1, lines, lanes, is_truth, bias);
    case 2:
        return interleave_rows(2, lines, lanes, is_truth, bias);
    case OPT_WIDEST_THIN_STRIP:
        return interleave_rows(OPT_WIDEST_THIN_STRIP, lines, lanes, is_truth, bias);
    default:
        return interleave_rows(OPT_WIDEST_STRIP, lines, lanes, is_truth, bias);
    }
}

void opt_scores_cap(const opt_tile_place *at, opt_score_tile *scores) {
    const vf32 cap = vf32_splat(at->plan->softcap);
    const int64_t lanes = at->plan->softcap > 0 ? lanes_of(at) : 0;
    for (int64_t i = 0; i < lanes; i += VEC_LANES) {
        vf32_store(scores->at + i,
                   vf32_mul(vf32_tanh(vf32_div(vf32_load(scores->at + i), cap)), cap));
    }
}

/* A lane lies past its row's limit if its place in the tile is past that of the limit's key. */
static void hide_past_limits(const opt_tile_place *at, opt_score_tile *scores) {
    const int width = at->plan->width;
    const int64_t lanes = lanes_of(at);
    const int64_t count = opt_range_length(at->keys);
    const int64_t seen_by_all =
        opt_clamp(at->strip->least_limit - at->keys.begin, 0, count) * width;
    int32_t ends[OPT_MOST_SPAN_LANES];
    for (int i = 0; seen_by_all < lanes && i < OPT_SPAN_LANES; i++) {
        const int64_t limit = at->strip->limits[i & (width - 1)] - at->keys.begin;
        ends[i] = (int32_t)(opt_clamp(limit, 0, count) * width - i);
    }
    for (int64_t i = seen_by_all & -OPT_SPAN_LANES; i < lanes; i += OPT_SPAN_LANES) {
        VEC_UNROLL
        for (int64_t v = 0; v < OPT_SPAN_LANES; v += VEC_LANES) {
            const vmask seen = vs32_less(vs32_splat((int32_t)i), vs32_load(ends + v));
            vf32_store(scores->at + i + v,
                       vf32_select(seen, vf32_load(scores->at + i + v), vf32_splat(-INFINITY)));
        }
    }
}

void opt_scores_mask(const opt_tile_place *at, const opt_score_tile *bias, opt_score_tile *scores) {
    if (!bias) {
        hide_past_limits(at, scores);
        return;
    }
    const int64_t lanes = lanes_of(at);
    for (int64_t i = 0; i < lanes; i += VEC_LANES) {
        const vf32 added = vf32_load(bias->at + i);
        vf32_store(scores->at + i, vf32_select(vf32_equal(added, vf32_splat(-INFINITY)), added,
                                               vf32_add(vf32_load(scores->at + i), added)));
    }
}

VEC_INLINE vf32 join(bool adds, vf32 a, vf32 b) {
    return adds ? vf32_add(a, b) : vf32_at_least(a, b);
}

/* Gives each repeat of a row the sum or the largest of them all. */
VEC_INLINE void join_repeats(bool adds, int width, VEC_SLOT(vf32) * values) {
    for (int reach = width; reach < VEC_LANES; reach *= 2) {
        const vs32 partners = vs32_xor(vs32_lane_numbers(), vs32_splat(reach));
        VEC_UNROLL
        for (int v = 0; v < VECTORS; v++) {
            VEC_AT(values, v) =
                join(adds, VEC_AT(values, v),
                     vf32_from_bits(vs32_permute(vf32_bits(VEC_AT(values, v)), partners)));
        }
    }
    VEC_UNROLL
    for (int apart = 1; apart < VECTORS; apart *= 2) {
        VEC_UNROLL
        for (int v = 0; v < VECTORS; v++) {
            if (!(v & apart) && (int64_t)apart * VEC_LANES >= width) {
                VEC_AT(values, v) = join(adds, VEC_AT(values, v), VEC_AT(values, v + apart));
                VEC_AT(values, v + apart) = VEC_AT(values, v);
            }
        }
    }
}

VEC_INLINE void load_span(const float *from, VEC_SLOT(vf32) * values) {
    VEC_UNROLL
    for (int64_t v = 0; v < VECTORS; v++) {
        VEC_AT(values, v) = vf32_load(from + v * VEC_LANES);
    }
}

VEC_INLINE void store_span(float *to, VEC_SLOT(vf32) const *values) {
    VEC_UNROLL
    for (int64_t v = 0; v < VECTORS; v++) {
        vf32_store(to + v * VEC_LANES, VEC_AT(values, v));
    }
}

/* A NaN may miss the peak, but it reaches the total. */
bool opt_scores_raise_peaks(const opt_tile_place *at, const opt_score_tile *scores,
                            opt_row_values *factors) {
    opt_attention_strip *strip = at->strip;
    const int64_t lanes = lanes_of(at);
    VEC_ARRAY(vf32, peaks, VECTORS);
    load_span(strip->peaks.at, peaks);
    for (int64_t i = 0; i < lanes; i += OPT_SPAN_LANES) {
        VEC_UNROLL
        for (int64_t v = 0; v < VECTORS; v++) {
            VEC_AT(peaks, v) =
                vf32_at_least(VEC_AT(peaks, v), vf32_load(scores->at + i + v * VEC_LANES));
        }
    }
    vmask stays = vmask_first(VEC_LANES);
    VEC_UNROLL
    for (int64_t v = 0; v < VECTORS; v++) {
        stays = vmask_and(stays,
                          vf32_equal(VEC_AT(peaks, v), vf32_load(strip->peaks.at + v * VEC_LANES)));
    }
    if (!vmask_any(vmask_not(stays))) {
        return false;
    }
    join_repeats(false, at->plan->width, peaks);
    VEC_UNROLL
    for (int64_t v = 0; v < VECTORS; v++) {
        const int64_t i = v * VEC_LANES;
        const vf32 factor = vf32_decay(vf32_sub(VEC_AT(peaks, v), vf32_load(strip->peaks.at + i)));
        vf32_store(factors->at + i, factor);
        vf32_store(strip->totals.at + i, vf32_mul(vf32_load(strip->totals.at + i), factor));
    }
    store_span(strip->peaks.at, peaks);
    return true;
}

VEC_INLINE void weigh(const opt_tile_place *at, bool marks, opt_score_tile *scores) {
    opt_attention_strip *strip = at->strip;
    const int64_t lanes = lanes_of(at);
    VEC_ARRAY(vf32, totals, VECTORS);
    for (int64_t i = 0; i < lanes; i += OPT_SPAN_LANES) {
        VEC_UNROLL
        for (int64_t v = 0; v < VECTORS; v++) {
            float *address = scores->at + i + v * VEC_LANES;
            const vf32 score = vf32_load(address);
            const vf32 weight =
                vf32_decay(vf32_sub(vf32_load(strip->peaks.at + v * VEC_LANES), score));
            VEC_AT(totals, v) = vf32_add(VEC_AT(totals, v), weight);
            vf32_store(address, marks ? vf32_select(vf32_equal(score, vf32_splat(-INFINITY)),
                                                    vf32_splat(-0.0F), weight)
                                      : weight);
        }
    }
    VEC_UNROLL
    for (int64_t v = 0; v < VECTORS; v++) {
        VEC_AT(totals, v) =
            vf32_add(VEC_AT(totals, v), vf32_load(strip->totals.at + v * VEC_LANES));
    }
    store_span(strip->totals.at, totals);
}

void opt_scores_weigh(const opt_tile_place *at, bool marks, opt_score_tile *scores) {
    if (marks) {
        weigh(at, true, scores);
    } else {
        weigh(at, false, scores);
    }
}

void opt_scores_conclude(int width, opt_attention_strip *strip) {
    VEC_ARRAY(vf32, totals, VECTORS);
    load_span(strip->totals.at, totals);
    join_repeats(true, width, totals);
    store_span(strip->totals.at, totals);
}

void opt_scores_normalize(const opt_tile_place *at, opt_score_tile *scores) {
    const int64_t lanes = lanes_of(at);
    for (int64_t i = 0; i < lanes; i += VEC_LANES) {
        const vf32 peak = vf32_load(at->strip->peaks.at + i % OPT_SPAN_LANES);
        const vf32 total = vf32_load(at->strip->totals.at + i % OPT_SPAN_LANES);
        const vf32 share = vf32_div(vf32_decay(vf32_sub(peak, vf32_load(scores->at + i))), total);
        vf32_store(scores->at + i, vf32_select(vf32_equal(total, vf32_zero()), total, share));
    }
}
