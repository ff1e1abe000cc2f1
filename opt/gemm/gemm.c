#include "opt/gemm/gemm.h"

#include "opt/gemm/pack.h"

/* One share's progress. */
typedef struct {
    const opt_gemm_plan *plan;
    int32_t *scratch;
    opt_product product;
    opt_range block[2]; /* Of the output, by side. */
    /* What each side's panels hold of the current product, so that they can serve again. */
    opt_range packed[2][2];
} worker;

static int64_t sums_pitch(const opt_gemm_plan *plan) {
    return plan->block_lengths[plan->column_side];
}

static int64_t sums_words(const opt_gemm_plan *plan) {
    return plan->block_lengths[0] * plan->block_lengths[1];
}

static opt_panels pack_side(worker *self, int side, opt_range depth) {
    const opt_gemm_plan *plan = self->plan;
    const opt_operand *operand = &self->product.operands[side];
    const opt_range part[2] = {[OPT_SIDE_LINES] = self->block[side], [OPT_SIDE_DEPTH] = depth};
    const opt_panels panels = {self->scratch + plan->panels_at[side], plan->kernel->format,
                               opt_gemm_tile_length(plan, side)};
    if (memcmp(self->packed[side], part, sizeof part) != 0) {
        const opt_block block =
            opt_operand_gather(operand, part, self->scratch + plan->gathered_at);
        opt_pack(&panels, &block, &operand->matrix, self->block[side].begin);
        memcpy(self->packed[side], part, sizeof part);
    }
    return panels;
}

/* Adds one block of depth to the sums. */
static void accumulate(worker *self, opt_range depth) {
    const opt_gemm_plan *plan = self->plan;
    const int row_side = 1 - plan->column_side;
    const int64_t rows = opt_range_length(self->block[row_side]);
    const int64_t columns = opt_range_length(self->block[plan->column_side]);
    const opt_panels row_panels = pack_side(self, row_side, depth);
    const opt_panels column_panels = pack_side(self, plan->column_side, depth);
    const int64_t row_panel_words = opt_panel_words(&row_panels, opt_range_length(depth));
    const int64_t column_panel_words = opt_panel_words(&column_panels, opt_range_length(depth));

    opt_tile tile = {.steps = opt_panel_steps(plan->kernel->format, opt_range_length(depth)),
                     .pitch = sums_pitch(plan)};
    const int32_t *column_panel = column_panels.words;
    for (int64_t column = 0; column < columns; column += column_panels.width) {
        tile.column_panel = column_panel;
        tile.vectors = (int)opt_ceil_div(opt_min(columns - column, column_panels.width), VEC_LANES);
        const int32_t *row_panel = row_panels.words;
        for (int64_t row = 0; row < rows; row += row_panels.width) {
            tile.row_panel = row_panel;
            tile.rows = (int)opt_min(rows - row, row_panels.width);
            tile.sums = self->scratch + plan->sums_at + row * tile.pitch + column;
            plan->kernel->multiply(&tile);
            row_panel += row_panel_words;
        }
        column_panel += column_panel_words;
    }
}

/* Turns the s32 sums into f32 totals, or adds them to the totals of the depth before. */
static void move_to_totals(const worker *self, bool first) {
    const opt_gemm_plan *plan = self->plan;
    const int32_t *sums = self->scratch + plan->sums_at;
    float *totals = (float *)(self->scratch + plan->totals_at);
    const int64_t words = opt_range_length(self->block[1 - plan->column_side]) * sums_pitch(plan);
    for (int64_t i = 0; i < words; i += VEC_LANES) {
        const vf32 values = vf32_from_s32(vs32_load(sums + i));
        vf32_store(totals + i, first ? values : vf32_add(vf32_load(totals + i), values));
    }
}

static void sum_block(worker *self) {
    const opt_gemm_plan *plan = self->plan;
    const opt_matrix *weights = &self->product.operands[OPT_SIDE_CHANNELS].matrix;
    const int64_t depth = weights->sides[OPT_SIDE_DEPTH].length;
    const bool quantized = opt_dtype_is_quantized(weights->origin.dtype);
    int64_t begin = 0;
    do {
        const int64_t end =
            quantized ? opt_min(begin + OPT_GEMM_DEEPEST_INTEGER_SUM, depth) : depth;
        memset(self->scratch + plan->sums_at, 0, (size_t)sums_words(plan) * sizeof(int32_t));
        for (int64_t k = begin; k < end; k += plan->block_depth) {
            accumulate(self, (opt_range){k, opt_min(k + plan->block_depth, end)});
        }
        if (quantized) {
            move_to_totals(self, begin == 0);
        }
        begin = end;
    } while (begin < depth);
}

/* Finishes the sheet of the output that starts where `part` does, and answers it. */
static opt_sheet store_sheet(const worker *self, const opt_range part[2]) {
    const opt_gemm_plan *plan = self->plan;
    const int along = plan->column_side;
    const opt_sheet output = opt_matrix_sheet(&self->product.output, part);
    const opt_sheet bias = opt_matrix_sheet(&self->product.bias, part);
    const int32_t *totals =
        self->scratch + plan->totals_at +
        (part[1 - along].begin - self->block[1 - along].begin) * sums_pitch(plan) +
        (part[along].begin - self->block[along].begin);
    opt_sum_row row = {
        .count = output.lengths[along],
        .channel = self->product.first_channel + part[OPT_SIDE_CHANNELS].begin,
        .along_channels = along == OPT_SIDE_CHANNELS,
    };
    for (int64_t i = 0; i < output.lengths[1 - along]; i++) {
        row.sums = totals + i * sums_pitch(plan);
        row.bias = opt_sheet_row(&bias, along, i);
        row.output = opt_sheet_row(&output, along, i);
        opt_epilogue_apply(plan->problem.epilogue, &row);
        row.channel += !row.along_channels;
    }
    return output;
}

/* The channels are one axis, so only the positions can fall into several sheets. */
static void store_block(const worker *self) {
    opt_range rest[2] = {self->block[0], self->block[1]};
    while (opt_range_length(rest[OPT_SIDE_POSITIONS]) > 0) {
        rest[OPT_SIDE_POSITIONS].begin += store_sheet(self, rest).lengths[OPT_SIDE_POSITIONS];
    }
}

/* False if the block lies outside the product, which may be smaller than the largest. */
static bool select_block(worker *self, const int64_t *numbers) {
    for (int side = 0; side < 2; side++) {
        const int64_t length = self->plan->block_lengths[side];
        const opt_range all = {0, self->product.output.sides[side].length};
        self->block[side] =
            opt_range_within(numbers[side] * length, (numbers[side] + 1) * length, all);
    }
    return opt_range_length(self->block[0]) > 0 && opt_range_length(self->block[1]) > 0;
}

void opt_gemm_run_share(const opt_gemm_plan *plan, const opt_call *call, opt_share share) {
    worker self = {.plan = plan};
    int64_t described = -1;
    int64_t index[3];
    opt_box_index(&plan->steps, share.steps.begin, index);
    for (int64_t step = share.steps.begin; step < share.steps.end; step++) {
        if (index[0] != described) {
            described = index[0];
            self = (worker){.plan = plan, .scratch = share.scratch};
            plan->problem.describe(call, described, &self.product);
        }
        if (select_block(&self, index + 1)) {
            sum_block(&self);
            store_block(&self);
        }
        opt_box_next(&plan->steps, index);
    }
}
