#include "opt/ops/attention/scores.h"

#include "opt/vector/sigmoids.h"

#define VECTORS OPT_SPAN_VECTORS

/* Loops cover whole spans, in each of which the rows repeat in the same way. */
static int64_t lanes_of(const opt_tile_place *at) {
    return (opt_range_length(at->keys) * at->plan->width + OPT_SPAN_LANES - 1) & -OPT_SPAN_LANES;
}

/* Each round of interleaving halves the distance between the rows of a key. */
VEC_INLINE bool interleave_rows(int width, float lines[][OPT_THIN_TILE_KEYS], int64_t lanes,
                                bool is_truth, opt_score_tile *bias) {
    const vf32 hidden = vf32_splat(-INFINITY);
    vmask all_hidden = vmask_first(VEC_LANES);
    for (int64_t key = 0; key * width < lanes; key += VEC_LANES) {
        vs32 rows[OPT_WIDEST_STRIP];
        VEC_UNROLL_LONG
        for (int i = 0; i < width; i++) {
            vf32 row = vf32_load(lines[i] + key);
            row = is_truth ? vf32_select(vf32_less(vf32_zero(), row), vf32_zero(), hidden) : row;
            all_hidden = vmask_and(all_hidden, vf32_equal(row, hidden));
            rows[i] = vf32_bits(row);
        }
        VEC_UNROLL
        for (int round = 1; round < width; round *= 2) {
            vs32 mixed[OPT_WIDEST_STRIP];
            VEC_UNROLL
            for (int64_t i = 0; i < width / 2; i++) {
                vs32_interleave(rows[i], rows[i + width / 2], mixed + 2 * i);
            }
            memcpy(rows, mixed, (size_t)width * sizeof *rows);
        }
        memcpy(bias->at + key * width, rows, (size_t)width * sizeof *rows);
    }
    return vmask_any(vmask_not(all_hidden));
}

bool opt_scores_read_mask(const opt_tile_place *at, const char *of_sample, opt_score_tile *bias) {
    const opt_tensor *mask = &at->plan->inputs[OPT_MASK];
    const opt_attention_strip *strip = at->strip;
    const int width = at->plan->width;
    const int64_t lanes = lanes_of(at);
    const bool is_truth = mask->dtype == PLUMB_BOOL;
    float lines[OPT_WIDEST_STRIP][OPT_THIN_TILE_KEYS];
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
    int32_t ends[OPT_SPAN_LANES];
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
VEC_INLINE void join_repeats(bool adds, int width, vf32 values[VECTORS]) {
    VEC_UNROLL
    for (int reach = 1; reach < OPT_SPAN_LANES; reach *= 2) {
        if (reach < width) {
            continue;
        }
        const vs32 partners = vs32_xor(vs32_lane_numbers(), vs32_splat(reach % VEC_LANES));
        vf32 others[VECTORS];
        VEC_UNROLL
        for (int v = 0; v < VECTORS; v++) {
            others[v] = reach < VEC_LANES
                            ? vf32_from_bits(vs32_permute(vf32_bits(values[v]), partners))
                            : values[v ^ reach / VEC_LANES];
        }
        VEC_UNROLL
        for (int v = 0; v < VECTORS; v++) {
            values[v] = join(adds, values[v], others[v]);
        }
    }
}

VEC_INLINE void load_span(const float *from, vf32 values[VECTORS]) {
    VEC_UNROLL
    for (int64_t v = 0; v < VECTORS; v++) {
        values[v] = vf32_load(from + v * VEC_LANES);
    }
}

VEC_INLINE void store_span(float *to, const vf32 values[VECTORS]) {
    VEC_UNROLL
    for (int64_t v = 0; v < VECTORS; v++) {
        vf32_store(to + v * VEC_LANES, values[v]);
    }
}

/* A NaN may miss the peak, but it reaches the total. */
bool opt_scores_raise_peaks(const opt_tile_place *at, const opt_score_tile *scores,
                            opt_row_values *factors) {
    opt_attention_strip *strip = at->strip;
    const int64_t lanes = lanes_of(at);
    vf32 peaks[VECTORS];
    load_span(strip->peaks.at, peaks);
    for (int64_t i = 0; i < lanes; i += OPT_SPAN_LANES) {
        VEC_UNROLL
        for (int64_t v = 0; v < VECTORS; v++) {
            peaks[v] = vf32_at_least(peaks[v], vf32_load(scores->at + i + v * VEC_LANES));
        }
    }
    vmask stays = vmask_first(VEC_LANES);
    VEC_UNROLL
    for (int64_t v = 0; v < VECTORS; v++) {
        stays = vmask_and(stays, vf32_equal(peaks[v], vf32_load(strip->peaks.at + v * VEC_LANES)));
    }
    if (!vmask_any(vmask_not(stays))) {
        return false;
    }
    join_repeats(false, at->plan->width, peaks);
    VEC_UNROLL
    for (int64_t v = 0; v < VECTORS; v++) {
        const int64_t i = v * VEC_LANES;
        const vf32 factor = vf32_decay(vf32_sub(peaks[v], vf32_load(strip->peaks.at + i)));
        vf32_store(factors->at + i, factor);
        vf32_store(strip->totals.at + i, vf32_mul(vf32_load(strip->totals.at + i), factor));
    }
    store_span(strip->peaks.at, peaks);
    return true;
}

VEC_INLINE void weigh(const opt_tile_place *at, bool marks, opt_score_tile *scores) {
    opt_attention_strip *strip = at->strip;
    const int64_t lanes = lanes_of(at);
    vf32 totals[VECTORS] = {0};
    for (int64_t i = 0; i < lanes; i += OPT_SPAN_LANES) {
        VEC_UNROLL
        for (int64_t v = 0; v < VECTORS; v++) {
            float *address = scores->at + i + v * VEC_LANES;
            const vf32 score = vf32_load(address);
            const vf32 weight =
                vf32_decay(vf32_sub(vf32_load(strip->peaks.at + v * VEC_LANES), score));
            totals[v] = vf32_add(totals[v], weight);
            vf32_store(address, marks ? vf32_select(vf32_equal(score, vf32_splat(-INFINITY)),
                                                    vf32_splat(-0.0F), weight)
                                      : weight);
        }
    }
    VEC_UNROLL
    for (int64_t v = 0; v < VECTORS; v++) {
        totals[v] = vf32_add(totals[v], vf32_load(strip->totals.at + v * VEC_LANES));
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
    vf32 totals[VECTORS];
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
