/* One block of Attention's rows, on its way over the keys and into the output. */
#include "opt/ops/attention/scores.h"
#include "opt/ops/move/lookup.h"
#include "opt/vector/elementary.h"

/* Lines that are further apart share too few sets of the first cache to be read again from it. */
enum { FARTHEST_LINES = 512 };

typedef struct {
    const opt_call *call;
    const opt_attention *plan;
    char *scratch;
    int64_t sample, key_head, first_row;
    opt_attention_strip *strips;
    int64_t strip_count;
} block;

/* Early and late blocks take turns, so that a run of causal ones has an even share of the work. */
static block block_at(const opt_call *call, int64_t number, char *scratch) {
    const opt_attention *plan = call->state;
    int64_t index[3];
    opt_box_index(&plan->blocks, number, index);
    const int64_t place = index[2] % 2 ? plan->blocks.axes[2].end - 1 - index[2] / 2 : index[2] / 2;
    const int64_t first_row = place * plan->block_rows;
    return (block){call,
                   plan,
                   scratch,
                   index[0],
                   index[1],
                   first_row,
                   (opt_attention_strip *)(scratch + plan->scratch.strips),
                   opt_ceil_div(opt_min(plan->rows - first_row, plan->block_rows), plan->width)};
}

static float *lines_at(const block *self, int64_t start, int64_t line, int64_t pitch) {
    return (float *)(self->scratch + start) + line * pitch;
}

static int64_t limit_of(const block *self, int64_t token) {
    const opt_attention *plan = self->plan;
    const opt_tensor *counts = opt_input(self->call->node, OPT_KEY_COUNTS);
    int64_t limit = plan->keys;
    int64_t before = plan->past_keys;
    if (counts) {
        limit = opt_clamp(opt_index_at(counts, self->call->inputs[OPT_KEY_COUNTS], &self->sample),
                          0, limit);
        before = limit - plan->inputs[OPT_Q].shape[OPT_TOKEN];
    }
    if (opt_input(self->call->node, OPT_MASK)) {
        limit = opt_min(limit, plan->inputs[OPT_MASK].shape[OPT_FEATURE]);
    }
    return plan->is_causal ? opt_clamp(before + token + 1, 0, limit) : limit;
}

static void scale_line(float *line, int64_t count, float factor) {
    for (int64_t i = 0; i < count; i += VEC_LANES) {
        vf32_store(line + i, vf32_mul(vf32_load(line + i), vf32_splat(factor)));
    }
}

static void load_query(const block *self, const opt_attention_strip *strip, int row) {
    const opt_attention *plan = self->plan;
    const int64_t index[PLUMB_MAX_RANK] = {self->sample, strip->heads[row], strip->tokens[row]};
    const opt_row from =
        opt_row_at(&plan->inputs[OPT_Q], self->call->inputs[OPT_Q], index, OPT_FEATURE);
    float *line = strip->queries + row * plan->pitch;
    const int64_t spare = plan->depth & -VEC_LANES;
    const int64_t rest = plan->depth - spare;
    opt_row_load(&from, plan->depth, line);
    scale_line(line, spare, plan->scale);
    if (rest > 0) {
        const vf32 last = vf32_mul(vf32_load_part(line + spare, rest), vf32_splat(plan->scale));
        vf32_store(line + spare, vf32_select(vmask_first(rest), last, vf32_zero()));
    }
}

/* A strip's spare rows repeat its last, so that they add no work. */
static void start_strip(const block *self, int64_t number) {
    const opt_attention *plan = self->plan;
    opt_attention_strip *strip = &self->strips[number];
    const int64_t line = number * plan->width;
    const int64_t first_row = self->first_row + line;
    strip->rows = (int)opt_min(plan->rows - first_row, plan->width);
    strip->queries = lines_at(self, plan->scratch.queries, line, plan->pitch);
    strip->results = lines_at(self, plan->scratch.results, line, plan->value_pitch);
    if (plan->products->start) {
        strip->query_panel = lines_at(self, plan->scratch.query_panels, line, plan->pitch);
        strip->result_panel = lines_at(self, plan->scratch.result_panels, line, plan->value_pitch);
    }
    for (int i = 0; i < plan->width; i++) {
        const int64_t row = first_row + opt_min(i, strip->rows - 1);
        strip->heads[i] = self->key_head * plan->group + row % plan->group;
        strip->tokens[i] = plan->region.box.axes[OPT_TOKEN].begin + row / plan->group;
        strip->limits[i] = limit_of(self, strip->tokens[i]);
        load_query(self, strip, i);
    }
    strip->least_limit = strip->limits[0];
    strip->greatest_limit = strip->limits[plan->width - 1];
    for (int64_t i = 0; i < OPT_SPAN_LANES; i += VEC_LANES) {
        vf32_store(strip->peaks.at + i, vf32_splat(-FLT_MAX));
        vf32_store(strip->totals.at + i, vf32_zero());
    }
    memset(strip->results, 0, (size_t)(plan->width * plan->value_pitch) * sizeof(float));
    if (plan->products->start) {
        plan->products->start(plan, strip);
    }
}

/* The keys of the tile that starts at `first`. They are all past, or none is. */
static opt_range tile_from(const opt_attention *plan, int64_t first, int64_t end) {
    end = first < plan->past_keys ? opt_min(end, plan->past_keys) : end;
    return (opt_range){first, opt_min(first + plan->tile_keys, end)};
}

/* `input` is K or V. They are staged as f32 unless the products can read them where they are. */
static opt_key_lines key_lines(const block *self, int input, opt_range keys, bool needs_f32) {
    const opt_attention *plan = self->plan;
    const bool is_past = keys.begin < plan->past_keys;
    const int source = is_past ? input + OPT_PAST_K - OPT_K : input;
    const opt_tensor *tensor = &plan->inputs[source];
    const int64_t index[PLUMB_MAX_RANK] = {self->sample, self->key_head,
                                           keys.begin - (is_past ? 0 : plan->past_keys)};
    opt_row row = opt_row_at(tensor, self->call->inputs[source], index, OPT_FEATURE);
    const int64_t apart = tensor->strides[OPT_TOKEN];
    const int64_t count = opt_range_length(keys);
    const bool is_readable = needs_f32 ? row.dtype == PLUMB_F32 && apart <= FARTHEST_LINES : true;
    if (is_readable && row.stride == opt_dtype_size(row.dtype)) {
        return (opt_key_lines){row.address, apart, count, row.dtype};
    }
    const int64_t pitch = input == OPT_K ? plan->pitch : plan->value_pitch;
    float *stage = lines_at(self, input == OPT_K ? plan->scratch.keys : plan->scratch.values, 0, 0);
    for (int64_t i = 0; i < count; i++, row.address += apart) {
        opt_row_load(&row, tensor->shape[OPT_FEATURE], stage + i * pitch);
    }
    return (opt_key_lines){(const char *)stage, pitch * (int64_t)sizeof(float), count, PLUMB_F32};
}

/* Scores a tile as far as `stage`. With `may_skip`, false if the mask hides it all. */
static bool score_tile(const block *self, const opt_tile_place *at, opt_key_lines keys,
                       opt_score_stage stage, bool may_skip, opt_score_tile *scores) {
    const opt_attention *plan = self->plan;
    const bool has_bias = stage >= OPT_MASKED && opt_input(self->call->node, OPT_MASK);
    opt_score_tile bias;
    if (has_bias) {
        const char *of_sample = (const char *)self->call->inputs[OPT_MASK] +
                                self->sample * plan->inputs[OPT_MASK].strides[OPT_SAMPLE];
        if (!opt_scores_read_mask(at, of_sample, &bias) && may_skip) {
            return false;
        }
    }
    keys.count = opt_range_length(at->keys);
    plan->products->score(plan, at->strip, keys, scores);
    if (stage >= OPT_CAPPED) {
        opt_scores_cap(at, scores);
    }
    if (stage >= OPT_MASKED) {
        opt_scores_mask(at, has_bias ? &bias : NULL, scores);
    }
    return true;
}

static void attend_tile(const block *self, opt_range tile, bool carefully, opt_score_tile *scores) {
    const opt_attention *plan = self->plan;
    const bool needs_f32 = !plan->products->reads_any_real;
    const opt_key_lines keys = key_lines(self, OPT_K, tile, needs_f32);
    opt_key_lines values = key_lines(self, OPT_V, tile, needs_f32 || carefully);
    for (opt_attention_strip *strip = self->strips; strip < self->strips + self->strip_count;
         strip++) {
        const opt_tile_place at = {plan, strip, opt_range_within(0, strip->greatest_limit, tile)};
        opt_row_values factors;
        values.count = opt_range_length(at.keys);
        if (values.count > 0 && score_tile(self, &at, keys, OPT_MASKED, true, scores)) {
            const bool rose = opt_scores_raise_peaks(&at, scores, &factors);
            opt_scores_weigh(&at, carefully, scores);
            (carefully ? opt_gather_carefully : plan->products->gather)(plan, strip, values, scores,
                                                                        rose ? &factors : NULL);
        }
    }
}

/* Leaves each row's peak, total and weighted values, over one slice of the keys. */
static void attend(const block *self, int slice, bool carefully, opt_score_tile *scores) {
    const opt_attention *plan = self->plan;
    for (int64_t i = 0; i < self->strip_count; i++) {
        start_strip(self, i);
    }
    const int64_t seen = self->strips[self->strip_count - 1].greatest_limit;
    const opt_range tiles = opt_split(opt_ceil_div(seen, plan->tile_keys), plan->slices, slice);
    const int64_t end = opt_min(tiles.end * plan->tile_keys, seen);
    for (opt_range tile = {0, tiles.begin * plan->tile_keys}; tile.end < end;) {
        tile = tile_from(plan, tile.end, end);
        attend_tile(self, tile, carefully, scores);
    }
    for (int64_t i = 0; i < self->strip_count; i++) {
        opt_scores_conclude(plan->width, &self->strips[i]);
        if (plan->products->finish && !carefully) {
            plan->products->finish(plan, &self->strips[i]);
        }
    }
}

/* A hidden key has a weight of 0, and the products still multiply its value, which may be NaN. */
static bool may_be_tainted(const block *self) {
    const opt_attention *plan = self->plan;
    if (!plan->is_causal && !opt_input(self->call->node, OPT_MASK)) {
        return false;
    }
    vmask found = vmask_first(0);
    for (int64_t row = 0; row < self->strip_count * plan->width; row++) {
        const float *results = lines_at(self, plan->scratch.results, row, plan->value_pitch);
        for (int64_t i = 0; i < plan->value_depth; i += VEC_LANES) {
            found = vmask_or(found, vf32_is_nan(vf32_load(results + i)));
        }
    }
    return vmask_any(found);
}

static void report_scores(const block *self, opt_score_tile *scores) {
    const opt_attention *plan = self->plan;
    const opt_tensor *output = opt_output(self->call->node, OPT_REPORTED_SCORES);
    for (opt_range tile = {0}; output && tile.end < plan->keys;) {
        tile = tile_from(plan, tile.end, plan->keys);
        const opt_key_lines keys = key_lines(self, OPT_K, tile, !plan->products->reads_any_real);
        for (int64_t i = 0; i < self->strip_count; i++) {
            const opt_tile_place at = {plan, &self->strips[i], tile};
            score_tile(self, &at, keys, plan->reported, false, scores);
            if (plan->reported == OPT_NORMALIZED) {
                opt_scores_normalize(&at, scores);
            }
            for (int row = 0; row < at.strip->rows; row++) {
                const int64_t index[PLUMB_MAX_RANK] = {self->sample, at.strip->heads[row],
                                                       at.strip->tokens[row], tile.begin};
                const opt_row to = opt_row_at(output, self->call->outputs[OPT_REPORTED_SCORES],
                                              index, OPT_FEATURE);
                opt_row from = opt_row_plain(PLUMB_F32, scores->at + row);
                opt_buffer buffer;
                from.stride *= plan->width;
                opt_row_store(&to, keys.count,
                              opt_line_load(OPT_REALS, &from, keys.count, &buffer));
            }
        }
    }
}

/* A row that saw no key has a total of 0, and gives zeros. */
static void store_results(const block *self) {
    const opt_attention *plan = self->plan;
    for (int64_t i = 0; i < self->strip_count; i++) {
        const opt_attention_strip *strip = &self->strips[i];
        for (int row = 0; row < strip->rows; row++) {
            const int64_t index[PLUMB_MAX_RANK] = {self->sample, strip->heads[row],
                                                   strip->tokens[row]};
            const float total = strip->totals.at[row];
            float *results = strip->results + row * plan->value_pitch;
            scale_line(results, plan->value_depth, total == 0 ? 0 : 1 / total);
            opt_heads_store(&plan->region, strip->heads[row],
                            opt_row_at(&plan->output, self->call->output, index, OPT_FEATURE),
                            (opt_range){0, plan->value_depth}, results);
        }
    }
}

static void attend_share(const opt_call *call, opt_share share) {
    const opt_attention *plan = call->state;
    opt_score_tile scores = {0};
    for (int64_t step = share.steps.begin; step < share.steps.end; step++) {
        const block self = block_at(call, step / plan->slices, share.scratch);
        attend(&self, (int)(step % plan->slices), false, &scores);
        if (may_be_tainted(&self)) {
            attend(&self, (int)(step % plan->slices), true, &scores);
        }
        if (plan->slices == 1) {
            report_scores(&self, &scores);
            store_results(&self);
        }
    }
}

static void merge_strip(const opt_attention *plan, opt_attention_strip *strip,
                        const opt_attention_strip *later) {
    opt_row_values own;
    opt_row_values other;
    for (int64_t i = 0; i < OPT_SPAN_LANES; i += VEC_LANES) {
        const vf32 own_peak = vf32_load(strip->peaks.at + i);
        const vf32 other_peak = vf32_load(later->peaks.at + i);
        const vf32 peak = vf32_at_least(own_peak, other_peak);
        vf32_store(own.at + i, vf32_decay(vf32_sub(peak, own_peak)));
        vf32_store(other.at + i, vf32_decay(vf32_sub(peak, other_peak)));
        vf32_store(strip->peaks.at + i, peak);
        vf32_store(strip->totals.at + i,
                   vf32_fma(vf32_load(strip->totals.at + i), vf32_load(own.at + i),
                            vf32_mul(vf32_load(later->totals.at + i), vf32_load(other.at + i))));
    }
    for (int row = 0; row < strip->rows; row++) {
        for (int64_t i = 0, at = row * plan->value_pitch; i < plan->value_depth; i += VEC_LANES) {
            const vf32 added =
                vf32_mul(vf32_load(later->results + at + i), vf32_splat(other.at[row]));
            vf32_store(strip->results + at + i, vf32_fma(vf32_load(strip->results + at + i),
                                                         vf32_splat(own.at[row]), added));
        }
    }
}

/* With slices there are no more steps than threads, so each has left its state in its scratch. */
static void merge_share(const opt_call *call, opt_share share) {
    const opt_attention *plan = call->state;
    for (int64_t number = share.steps.begin; number < share.steps.end; number++) {
        const int64_t step = number * plan->slices;
        const block self = block_at(call, number, opt_scratch_of(call, plan->work, step));
        for (int slice = 1; slice < plan->slices; slice++) {
            const block later =
                block_at(call, number, opt_scratch_of(call, plan->work, step + slice));
            for (int64_t i = 0; i < self.strip_count; i++) {
                merge_strip(plan, &self.strips[i], &later.strips[i]);
            }
        }
        store_results(&self);
    }
}

plumb_status opt_attention_run(const opt_call *call) {
    const opt_attention *plan = call->state;
    OPT_TRY(opt_copies_run(call, plan->presents, sizeof plan->presents / sizeof *plan->presents));
    OPT_TRY(opt_parallel(call, plan->work, attend_share));
    const opt_work merges = {.steps = plan->slices > 1 ? plan->work.steps / plan->slices : 0};
    return opt_parallel(call, merges, merge_share);
}
