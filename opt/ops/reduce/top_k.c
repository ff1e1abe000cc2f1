/* TopK. Once k elements are ranked, a vector that holds nothing better than the last is passed
 * over. The outputs are always sorted. */
#include "opt/core/attributes.h"
#include "opt/core/checks.h"
#include "opt/core/schedule.h"
#include "opt/ops/move/mover.h"
#include "opt/ops/reduce/keys.h"
#include "opt/ops/reduce/ranking.h"

enum { INDICES = 1 };

typedef struct {
    int axis;
    bool largest;
    opt_domain domain;
    opt_range written; /* The region, on the axis. */
    int64_t ranking_size;
    opt_walk rows;
    opt_work work;
} top_k_state;

/* The key to beat. */
static int64_t bar_of(const top_k_state *self, const opt_ranking *ranking) {
    return ranking->keys[self->written.end - 1];
}

VEC_INLINE void sift_lanes(opt_span span, const top_k_state *self, opt_ranking *ranking,
                           const int32_t *line, int64_t position) {
    const vs32 bar = vs32_splat(ranking->has_best ? (int32_t)bar_of(self, ranking) : 0);
    VEC_ARRAY(vs32, keys, OPT_SPAN_VECTORS);
    vs32 best = bar;
    VEC_UNROLL
    for (int64_t i = 0; i < span.vectors; i++) {
        const vs32 bits = vs32_load_part(line + opt_span_start(span, i), span.lanes);
        VEC_AT(keys, i) = vs32_xor(self->domain == OPT_REALS ? opt_keys_of_reals(bits) : bits,
                                   vs32_splat(self->largest ? 0 : -1));
        best = vs32_max(best, VEC_AT(keys, i));
    }
    if (ranking->has_best && !vmask_any(vs32_less(bar, best))) {
        return;
    }
    int32_t found[OPT_MOST_SPAN_LANES];
    VEC_UNROLL
    for (int64_t i = 0; i < span.vectors; i++) {
        vs32_store(found + i * VEC_LANES, VEC_AT(keys, i));
    }
    for (int64_t i = 0; i < span.vectors * span.lanes; i++) {
        if (!ranking->has_best || found[i] > bar_of(self, ranking)) {
            opt_ranking_offer(ranking, found[i], position + span.first + i);
        }
    }
}

VEC_INLINE void sift_longs(int64_t first, int64_t lanes, const top_k_state *self,
                           opt_ranking *ranking, const int64_t *line, int64_t position) {
    const vs64 keys =
        vs64_xor(vs64_load_part(line + first, lanes), vs64_splat(self->largest ? 0 : -1));
    if (ranking->has_best && !vmask64_any(vs64_less(vs64_splat(bar_of(self, ranking)), keys))) {
        return;
    }
    int64_t found[VEC_MOST_LANES / 2];
    vs64_store(found, keys);
    for (int64_t i = 0; i < lanes; i++) {
        opt_ranking_offer(ranking, found[i], position + first + i);
    }
}

static void rank_row(const top_k_state *self, opt_row input, int64_t length, opt_ranking *ranking) {
    const int64_t longest = self->domain == OPT_LONGS ? OPT_LONG_LINE : OPT_LINE;
    for (int64_t first = 0; first < length; first += longest) {
        const int64_t count = opt_min(length - first, longest);
        const opt_row rest = opt_row_skip(input, first);
        opt_buffer buffer;
        const void *line = opt_line_load(self->domain, &rest, count, &buffer);
        if (self->domain == OPT_LONGS) {
            OPT_EACH_BLOCK(VEC_LONG_LANES, count, sift_longs, self, ranking, line, first);
        } else {
            OPT_EACH_SPAN(count, sift_lanes, self, ranking, line, first);
        }
    }
    if (ranking->waiting > 0) {
        opt_ranking_settle(ranking);
    }
}

static void store_row(const opt_call *call, const int64_t *index, opt_row input,
                      const opt_ranking *ranking) {
    const top_k_state *self = call->state;
    const opt_tensor *indices = opt_output(call->node, INDICES);
    const opt_row values = opt_row_at(&call->node->output, call->output, index, self->axis);
    for (int64_t first = self->written.begin; first < self->written.end; first += OPT_LONG_LINE) {
        const int64_t count = opt_min(self->written.end - first, OPT_LONG_LINE);
        const int64_t *positions = ranking->positions + first;
        opt_buffer offsets;
        opt_buffer buffer;
        for (int64_t i = 0; i < count; i += VEC_LONG_LANES) {
            const vs64 own = vs64_load_part(positions + i, opt_min(count - i, VEC_LONG_LANES));
            vs64_store(offsets.longs + i, vs64_mul(own, vs64_splat(input.stride)));
        }
        opt_move(opt_row_skip(values, first), opt_collect(input, offsets.longs, count, &buffer),
                 count);
        if (indices) {
            const opt_row row = opt_row_at(indices, call->outputs[INDICES], index, self->axis);
            opt_move(opt_row_skip(row, first), opt_row_plain(PLUMB_S64, positions), count);
        }
    }
}

static void rank_share(const opt_call *call, opt_share share) {
    const top_k_state *self = call->state;
    const opt_tensor *input = call->node->inputs[0];
    for (opt_line line = opt_walk_first(&self->rows, share.steps); line.count > 0;
         opt_walk_next(&self->rows, &line)) {
        const opt_row row = opt_row_at(input, call->inputs[0], line.index, self->axis);
        opt_ranking ranking = opt_ranking_in(share.scratch, self->ranking_size);
        rank_row(self, row, input->shape[self->axis], &ranking);
        store_row(call, line.index, row, &ranking);
    }
}

static plumb_status run(const opt_call *call) {
    return opt_parallel(call, ((const top_k_state *)call->state)->work, rank_share);
}

static plumb_status configure(void *state, const opt_setup *setup) {
    top_k_state *self = state;
    const opt_node *node = setup->node;
    opt_tensor ranked = *node->inputs[0];
    const int64_t k = opt_attribute_int(setup, "k", -1);
    bool sorted = true;
    self->largest = true;
    OPT_TRY(opt_expect_like_types(setup, OPT_ARITHMETIC_TYPES));
    OPT_TRY(
        opt_resolve_axis(setup, opt_attribute_int(setup, "axis", -1), ranked.rank, &self->axis));
    OPT_TRY(opt_attribute_flag(setup, "largest", &self->largest));
    OPT_TRY(opt_attribute_flag(setup, "sorted", &sorted));
    if (k < 0 || k > ranked.shape[self->axis]) {
        return opt_invalid(setup->message, "k is required, and at most the axis's extent");
    }
    ranked.shape[self->axis] = k;
    OPT_TRY(opt_expect_output_shape(setup, ranked.rank, ranked.shape));
    OPT_TRY(opt_expect_later_output(setup, INDICES, PLUMB_S64, ranked.shape));
    opt_box rows = node->region;
    self->domain = opt_domain_of(ranked.dtype);
    self->written = rows.axes[self->axis];
    self->ranking_size = opt_ranking_size(self->written.end);
    rows.axes[self->axis] = (opt_range){0, 1};
    self->rows = opt_walk_plan(&rows, (opt_walk_rules){node->inputs[0], 1, OPT_ALL_AXES, 1});
    self->rows.longest_line = 1;
    self->work = (opt_work){self->rows.steps, opt_size_mul(self->ranking_size, OPT_RANKING_BYTES)};
    return opt_request_scratch(setup, self->work);
}

static const opt_attribute_rule attributes[] = {
    {"k", OPT_INT}, {"axis", OPT_INT}, {"largest", OPT_INT}, {"sorted", OPT_INT}, {0}};

const opt_operator opt_top_k = {
    .name = "TopK",
    .min_inputs = 1,
    .max_inputs = 1,
    .optional_outputs = 1,
    .attributes = attributes,
    .state_size = sizeof(top_k_state),
    .configure = configure,
    .run = run,
};
