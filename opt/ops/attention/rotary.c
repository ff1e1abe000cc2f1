/* RotaryEmbedding. A step is one head of one token. A position out of range takes the nearest. */
#include "opt/core/attributes.h"
#include "opt/core/checks.h"
#include "opt/core/schedule.h"
#include "opt/ops/attention/heads.h"
#include "opt/ops/move/lookup.h"

enum { X, COSINES, SINES, POSITIONS };
enum { MOST_PAIRS = OPT_LINE / 2 };

typedef struct {
    opt_tensor input, output;
    opt_heads_region region;
    opt_walk heads;
    int64_t pairs;
    bool interleaved;
} rotary_state;

/* Some pairs: their first members and their second, or else both by turns in the first line. */
typedef struct {
    const float *cosines, *sines;
    const float *from[2];
    float *to[2];
} pair_lines;

VEC_INLINE void rotate(const pair_lines *lines, int64_t first, int64_t lanes,
                       VEC_SLOT(vf32) * pair) {
    const vf32 cosine = vf32_load_part(lines->cosines + first, lanes);
    const vf32 sine = vf32_load_part(lines->sines + first, lanes);
    const vf32 real = vf32_fma(cosine, VEC_AT(pair, 0), vf32_neg(vf32_mul(sine, VEC_AT(pair, 1))));
    VEC_AT(pair, 1) = vf32_fma(sine, VEC_AT(pair, 0), vf32_mul(cosine, VEC_AT(pair, 1)));
    VEC_AT(pair, 0) = real;
}

VEC_INLINE void rotate_halves(int64_t first, int64_t lanes, pair_lines lines) {
    VEC_ARRAY(vf32, pair, 2);
    VEC_AT(pair, 0) = vf32_load_part(lines.from[0] + first, lanes);
    VEC_AT(pair, 1) = vf32_load_part(lines.from[1] + first, lanes);
    rotate(&lines, first, lanes, pair);
    vf32_store_part(lines.to[0] + first, VEC_AT(pair, 0), lanes);
    vf32_store_part(lines.to[1] + first, VEC_AT(pair, 1), lanes);
}

VEC_INLINE void rotate_neighbours(int64_t first, int64_t lanes, pair_lines lines) {
    const int64_t early = opt_min(2 * lanes, VEC_LANES);
    const int64_t late = 2 * lanes - early;
    const vf32 one = vf32_load_part(lines.from[0] + 2 * first, early);
    const vf32 other = vf32_load_part(lines.from[0] + 2 * first + early, late);
    VEC_ARRAY(vf32, pair, 2);
    VEC_ARRAY(vs32, both, 2);
    VEC_AT(pair, 0) = vf32_evens(one, other);
    VEC_AT(pair, 1) = vf32_odds(one, other);
    rotate(&lines, first, lanes, pair);
    vs32_interleave(vf32_bits(VEC_AT(pair, 0)), vf32_bits(VEC_AT(pair, 1)), both);
    vf32_store_part(lines.to[0] + 2 * first, vf32_from_bits(VEC_AT(both, 0)), early);
    vf32_store_part(lines.to[0] + 2 * first + early, vf32_from_bits(VEC_AT(both, 1)), late);
}

static opt_row angles_of(const opt_call *call, int input, const int64_t *index) {
    const opt_tensor *cache = call->node->inputs[input];
    const opt_tensor *positions = opt_input(call->node, POSITIONS);
    int64_t at[PLUMB_MAX_RANK] = {index[OPT_SAMPLE], index[OPT_TOKEN]};
    if (positions) {
        const int64_t stated = opt_index_at(positions, call->inputs[POSITIONS], at);
        at[0] = opt_clamp(stated + (stated < 0 ? cache->shape[0] : 0), 0, cache->shape[0] - 1);
        at[1] = 0;
    }
    return opt_row_at(cache, call->inputs[input], at, cache->rank - 1);
}

static const float *load(opt_row row, opt_range part, opt_buffer *buffer) {
    row = opt_row_skip(row, part.begin);
    return opt_line_load(OPT_REALS, &row, opt_range_length(part), buffer);
}

static void rotate_head(const opt_call *call, const int64_t *index) {
    const rotary_state *self = call->state;
    const opt_row input = opt_row_at(&self->input, call->inputs[X], index, OPT_FEATURE);
    const opt_row output = opt_row_at(&self->output, call->output, index, OPT_FEATURE);
    const opt_range all = {0, self->region.depth};
    const bool in_place = opt_row_holds_lanes(OPT_REALS, &output) &&
                          opt_heads_region_holds(&self->region, index[OPT_HEAD], all);
    const int parts = self->interleaved ? 1 : 2;
    opt_buffer buffers[4];
    for (int64_t first = 0; first < self->pairs; first += MOST_PAIRS) {
        const opt_range pairs = {first, opt_min(first + MOST_PAIRS, self->pairs)};
        const opt_range features[] = {self->interleaved ? (opt_range){2 * first, 2 * pairs.end}
                                                        : pairs,
                                      {self->pairs + first, self->pairs + pairs.end}};
        pair_lines lines = {.cosines = load(angles_of(call, COSINES, index), pairs, &buffers[2]),
                            .sines = load(angles_of(call, SINES, index), pairs, &buffers[3])};
        for (int i = 0; i < parts; i++) {
            lines.from[i] = load(input, features[i], &buffers[i]);
            lines.to[i] = in_place ? (float *)output.address + features[i].begin : buffers[i].reals;
        }
        if (parts == 1) {
            OPT_EACH_VECTOR(opt_range_length(pairs), rotate_neighbours, lines);
        } else {
            OPT_EACH_VECTOR(opt_range_length(pairs), rotate_halves, lines);
        }
        for (int i = 0; !in_place && i < parts; i++) {
            opt_heads_store(&self->region, index[OPT_HEAD], output, features[i], lines.to[i]);
        }
    }
    for (int64_t first = 2 * self->pairs; first < all.end; first += OPT_LINE) {
        const opt_range rest = opt_range_within(first, first + OPT_LINE, all);
        opt_heads_store(&self->region, index[OPT_HEAD], output, rest, load(input, rest, buffers));
    }
}

static void rotate_share(const opt_call *call, opt_share share) {
    const rotary_state *self = call->state;
    for (opt_line line = opt_walk_first(&self->heads, share.steps); line.count > 0;
         opt_walk_next(&self->heads, &line)) {
        for (opt_line head = line; head.count > 0; head.count--, head.index[self->heads.axis]++) {
            rotate_head(call, head.index);
        }
    }
}

static plumb_status run(const opt_call *call) {
    const rotary_state *self = call->state;
    return opt_parallel(call, (opt_work){.steps = self->heads.steps}, rotate_share);
}

static plumb_status check_caches(const rotary_state *self, const opt_setup *setup) {
    const opt_node *node = setup->node;
    const opt_tensor *positions = opt_input(node, POSITIONS);
    const int64_t of_tokens[] = {self->input.shape[OPT_SAMPLE], self->input.shape[OPT_TOKEN],
                                 self->pairs};
    const int64_t of_positions[] = {node->inputs[COSINES]->shape[0], self->pairs};
    for (int i = COSINES; i <= SINES; i++) {
        OPT_TRY(opt_expect_input_type(setup, i, 1U << self->input.dtype));
        if (positions ? !opt_tensor_has_shape(node->inputs[i], 2, of_positions)
                      : !opt_tensor_has_shape(node->inputs[i], 3, of_tokens)) {
            return opt_invalid(setup->message, "a cache needs an angle for each pair of features, "
                                               "at each position or else of each token");
        }
    }
    if (positions && (!opt_tensor_has_shape(positions, 2, of_tokens) ||
                      (of_positions[0] == 0 && opt_tensor_elements(positions) > 0))) {
        return opt_invalid(setup->message, "position_ids needs a row of the caches for each token");
    }
    return opt_expect_input_type(setup, POSITIONS, OPT_INDEX_TYPES);
}

static plumb_status configure(void *state, const opt_setup *setup) {
    rotary_state *self = state;
    const opt_node *node = setup->node;
    const opt_tensor *input = node->inputs[X];
    const int64_t heads = opt_attribute_int(setup, "num_heads", 0);
    OPT_TRY(opt_expect_input_type(setup, X, OPT_FLOAT_TYPES));
    OPT_TRY(opt_expect_output_type(setup, 1U << input->dtype));
    OPT_TRY(opt_expect_output_shape(setup, input->rank, input->shape));
    OPT_TRY(opt_attribute_flag(setup, "interleaved", &self->interleaved));
    OPT_TRY(opt_heads_view(setup, input, heads, &self->input));
    OPT_TRY(opt_heads_view(setup, &node->output, heads, &self->output));
    const int64_t depth = self->input.shape[OPT_FEATURE];
    const int64_t stated = opt_attribute_int(setup, "rotary_embedding_dim", 0);
    const int64_t rotated = stated != 0 ? stated : depth;
    if (rotated < 0 || rotated > depth || rotated % 2 != 0) {
        return opt_invalid(setup->message, "the features that rotate must be pairs within a head");
    }
    self->pairs = rotated / 2;
    OPT_TRY(check_caches(self, setup));
    self->region = opt_heads_region_of(node, &self->output);
    opt_box all_heads = self->region.box;
    all_heads.axes[OPT_FEATURE] = (opt_range){0, 1};
    self->heads = opt_walk_plan(&all_heads, (opt_walk_rules){&self->input, 1, OPT_ALL_AXES, 1});
    setup->plan->allows_in_place = 1;
    return PLUMB_OK;
}

static const opt_attribute_rule attributes[] = {
    {"interleaved", OPT_INT}, {"num_heads", OPT_INT}, {"rotary_embedding_dim", OPT_INT}, {0}};

const opt_operator opt_rotary_embedding = {
    .name = "RotaryEmbedding",
    .min_inputs = 3,
    .max_inputs = 4,
    .attributes = attributes,
    .state_size = sizeof(rotary_state),
    .configure = configure,
    .run = run,
};
