/* The sizes of Attention's strips and blocks, and the layout of its scratch. */
#include "opt/ops/attention/attention.h"

enum { MOST_THIN_ROWS = 2 * OPT_WIDEST_THIN_STRIP, MOST_BLOCK_ROWS = 256 };

/* With fewer keys to a thread, merging the slices costs more than they save. */
enum { LEAST_SLICE_KEYS = 256 };

/* Causal blocks differ in their work, so a thread needs a few. */
enum { BLOCKS_OF_A_THREAD = 4 };

OPT_TILE_NAME(attention_wide);
OPT_TILE_NAME(attention_thin);

static void choose_strips(opt_attention *self) {
    const bool is_wide = self->rows > MOST_THIN_ROWS;
    self->products = is_wide ? &opt_wide_products : &opt_thin_products;
    self->tile_keys = is_wide ? OPT_WIDE_TILE_KEYS : OPT_THIN_TILE_KEYS;
    self->width = is_wide          ? OPT_WIDEST_STRIP
                  : self->rows > 2 ? OPT_WIDEST_THIN_STRIP
                                   : (int)self->rows;
}

static void cut_blocks(opt_attention *self, const opt_node *node) {
    const opt_range heads = self->region.box.axes[OPT_HEAD];
    self->blocks = (opt_box){3,
                             {self->region.box.axes[OPT_SAMPLE],
                              {heads.begin / self->group, opt_ceil_div(heads.end, self->group)},
                              {0, 1}}};
    const int64_t all_heads = opt_box_elements(&self->blocks);
    const int64_t strips = opt_ceil_div(self->rows, self->width);
    int64_t blocks = opt_ceil_div(self->rows, MOST_BLOCK_ROWS);
    if (self->width == OPT_WIDEST_STRIP && node->threads > 1 && all_heads > 0) {
        const int64_t wanted = opt_ceil_div((int64_t)node->threads * BLOCKS_OF_A_THREAD, all_heads);
        blocks = opt_clamp(wanted, blocks, strips);
    }
    self->block_rows = opt_ceil_div(strips, blocks) * self->width;
    self->blocks.axes[2].end = opt_ceil_div(self->rows, self->block_rows);
    const int64_t steps = opt_box_elements(&self->blocks);
    const int64_t most_slices =
        opt_output(node, OPT_REPORTED_SCORES) ? 1 : opt_max(self->keys / LEAST_SLICE_KEYS, 1);
    self->slices = (int)opt_clamp(node->threads / opt_max(steps, 1), 1, most_slices);
    self->work.steps = steps * self->slices;
}

/* An odd number of panels or vectors, so that lines do not compete for the same cache sets. */
static int64_t pitch_for(int64_t depth) {
    const int64_t unit = opt_max(OPT_PANEL_COLUMNS, VEC_LANES);
    return opt_size_mul(opt_ceil_div(depth, unit) | 1, unit);
}

static int64_t reserve_lines(opt_attention *self, int64_t lines, int64_t pitch) {
    return opt_reserve(&self->work, opt_size_mul(opt_size_mul(lines, pitch), sizeof(float)));
}

plumb_status opt_attention_plan(opt_attention *self, const opt_setup *setup) {
    self->rows = opt_range_length(self->region.box.axes[OPT_TOKEN]) * self->group;
    if (self->rows == 0) {
        return PLUMB_OK;
    }
    choose_strips(self);
    setup->plan->kernel =
        self->products == &opt_wide_products ? opt_tile_attention_wide : opt_tile_attention_thin;
    cut_blocks(self, setup->node);
    const int64_t panel_rows = self->width == OPT_WIDEST_STRIP ? self->block_rows : 0;
    const int64_t staged_keys = opt_min(self->tile_keys, self->keys);
    self->pitch = pitch_for(self->depth);
    self->value_pitch = pitch_for(self->value_depth);
    self->scratch.strips = opt_reserve(&self->work, self->block_rows / self->width *
                                                        (int64_t)sizeof(opt_attention_strip));
    self->scratch.queries = reserve_lines(self, self->block_rows, self->pitch);
    self->scratch.results = reserve_lines(self, self->block_rows, self->value_pitch);
    self->scratch.query_panels = reserve_lines(self, panel_rows, self->pitch);
    self->scratch.result_panels = reserve_lines(self, panel_rows, self->value_pitch);
    self->scratch.keys = reserve_lines(self, staged_keys, self->pitch);
    self->scratch.values = reserve_lines(self, staged_keys, self->value_pitch);
    return opt_request_scratch(setup, self->work);
}
