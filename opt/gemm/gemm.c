#include "opt/gemm/step.h"

/* One share's progress. */
typedef struct {
    opt_gemm_step step;
    const opt_call *call;
    int64_t number; /* Of the product. */
    /* What each side has packed of that product, so that it can serve again. */
    opt_range held[2][2];
    opt_packed packed[2];
} worker;

static void select_product(worker *self, int64_t number) {
    if (number != self->number) {
        self->number = number;
        self->step.product = (opt_product){0};
        memset(self->held, 0, sizeof self->held);
        const opt_gemm_problem *problem = &self->step.plan->problem;
        problem->describe(problem->owner, self->call, number, &self->step.product);
        self->step.product.to.sink = self->call->sink;
    }
}

/* False if the block lies outside the product, which may be smaller than the largest. */
static bool select_block(opt_gemm_step *step, int side, int64_t number) {
    step->block[side] = opt_gemm_block(&step->plan->sides[side], number,
                                       step->product.to.output.sides[side].length);
    return opt_range_length(step->block[side]) > 0;
}

/* Where the block's weights are kept, for one block of depth. */
static opt_packed kept_weights(const worker *self, opt_range depth) {
    const opt_gemm_plan *plan = self->step.plan;
    const int64_t pitch = opt_packed_pitch(&plan->kept, opt_range_length(depth));
    const int64_t layer = self->number * plan->depth_blocks + depth.begin / plan->block_depth;
    return (opt_packed){(char *)self->call->workspace + plan->weights_at +
                            layer * plan->weights_pitch +
                            self->step.block[OPT_SIDE_CHANNELS].begin * pitch,
                        pitch};
}

static void pack_weights(const opt_call *call, opt_share share) {
    const opt_gemm_plan *plan = call->state;
    worker self = {.step.plan = plan, .call = call, .number = -1};
    int64_t index[3];
    opt_box_index(&plan->packing_steps, share.steps.begin, index);
    for (int64_t i = share.steps.begin; i < share.steps.end; i++) {
        select_product(&self, index[0]);
        const opt_range depth = opt_gemm_depth(plan, &self.step.product, index[1]);
        if (select_block(&self.step, OPT_SIDE_CHANNELS, index[2]) && depth.end > depth.begin) {
            opt_pack(&plan->kept, &self.step.product.operands[OPT_SIDE_CHANNELS],
                     (opt_range[]){self.step.block[OPT_SIDE_CHANNELS], depth},
                     kept_weights(&self, depth).address, share.scratch, false);
        }
        opt_box_next(&plan->packing_steps, index);
    }
}

static opt_packed pack_side(worker *self, int side, opt_range depth) {
    const opt_gemm_step *step = &self->step;
    const opt_gemm_plan *plan = step->plan;
    const opt_range part[2] = {[OPT_SIDE_LINES] = step->block[side], [OPT_SIDE_DEPTH] = depth};
    if (depth.end == depth.begin) {
        return (opt_packed){step->scratch, 0};
    }
    if (side == OPT_SIDE_CHANNELS && plan->keeping == OPT_KEEP_PACKED) {
        return kept_weights(self, depth);
    }
    if (memcmp(self->held[side], part, sizeof part) != 0) {
        const opt_packing *how = &plan->sides[side].packing;
        const opt_operand *operand = &step->product.operands[side];
        char *to = step->scratch + plan->scratch.packed[side];
        memcpy(self->held[side], part, sizeof part);
        self->packed[side] =
            side == OPT_SIDE_CHANNELS && plan->keeping == OPT_KEEP_HALVES
                ? opt_widen_halves(how, operand->matrix.origin.dtype, kept_weights(self, depth),
                                   part, to)
                : opt_pack(how, operand, part, to, step->scratch + plan->scratch.gathered, true);
    }
    return self->packed[side];
}

/* Starts a strip of codes lower by what their zero points will add to it. pack.h has the formula.
 */
static void discount_zero_points(const opt_gemm_step *step, opt_strip *strip, int64_t columns) {
    const int row_side = 1 - step->plan->column_side;
    const opt_packing *packing = &step->plan->sides[row_side].packing;
    const int64_t pitch = step->plan->kernel->columns;
    const bool rows_are_alike = !packing->rows_have_trailers && strip->start_pitch == 0;
    const int64_t rows = rows_are_alike ? 1 : strip->row_count;
    int32_t *starts = opt_step_words(step, step->plan->scratch.starts);
    int32_t own[OPT_TRAILER_STEPS] = {[OPT_TRAILER_ZERO_POINT] = opt_packed_zero_point(
                                          packing, &step->product.operands[row_side].matrix, 0)};
    const int32_t *trailer = strip->panel + strip->steps * OPT_PANEL_COLUMNS;
    for (int64_t first = 0; first < columns; first += OPT_PANEL_COLUMNS) {
        const int32_t *zero_points = trailer + (int64_t)OPT_TRAILER_ZERO_POINT * OPT_PANEL_COLUMNS;
        const int32_t *factors = trailer + (int64_t)OPT_TRAILER_FACTOR * OPT_PANEL_COLUMNS;
        for (int64_t row = 0; row < rows; row++) {
            if (packing->rows_have_trailers) {
                memcpy(own, strip->rows + row * strip->row_pitch + strip->steps * OPT_WORD_BYTES,
                       sizeof own);
            }
            const vs32 p = vs32_splat(own[OPT_TRAILER_ZERO_POINT]);
            const vs32 sum = vs32_splat(own[OPT_TRAILER_FACTOR]);
            const int32_t *start = strip->start + row * strip->start_pitch + first;
            VEC_UNROLL
            for (int64_t i = 0; i < OPT_PANEL_COLUMNS; i += VEC_LANES) {
                const vs32 excess = vs32_add(vs32_mul(p, vs32_load(factors + i)),
                                             vs32_mul(sum, vs32_load(zero_points + i)));
                vs32_store(starts + row * pitch + first + i,
                           vs32_sub(vs32_load(start + i), excess));
            }
        }
        trailer += strip->panel_pitch;
    }
    strip->start = starts;
    strip->start_pitch = rows_are_alike ? 0 : pitch;
}

/* Adds one block of depth to the sums, which the first starts and the last stores. */
static void accumulate(worker *self, opt_range depth, bool first, bool last) {
    const opt_gemm_step *step = &self->step;
    const opt_gemm_plan *plan = step->plan;
    const opt_packed rows = pack_side(self, 1 - plan->column_side, depth);
    const opt_packed panels = pack_side(self, plan->column_side, depth);
    /* Sums that are not needed again all take the same small place. */
    const bool fleeting = first && last && step->store != OPT_STORE_GENERAL;
    const int64_t width = plan->kernel->columns;
    for (int64_t column = 0, columns; column < opt_step_columns(step); column += columns) {
        columns = opt_step_tile_columns(step, column);
        int32_t *sums = opt_step_words(step, plan->scratch.sums) + (fleeting ? 0 : column);
        opt_strip strip = {
            .rows = rows.address,
            .row_pitch = rows.pitch,
            .row_count = opt_step_rows(step),
            .panel = (const int32_t *)(panels.address + column * panels.pitch),
            .halves = 1 + (columns > width / 2) + (columns > width),
            .panel_pitch = panels.pitch * OPT_PANEL_COLUMNS / OPT_WORD_BYTES,
            /* A prefetch of memory that is not mapped is slow, every time. */
            .next_panel = column + columns < opt_step_columns(step)
                              ? width * panels.pitch / OPT_WORD_BYTES
                              : 0,
            .steps = opt_steps_of(plan->kernel->format, opt_range_length(depth)),
            .group = plan->group,
            .start = sums,
            .start_pitch = plan->sums_pitch,
            .sums = sums,
            .sums_pitch = fleeting ? (columns > width ? 2 * width : width) : plan->sums_pitch,
        };
        if (first) {
            opt_store_start(step, column, &strip);
        }
        if (opt_gemm_sums_codes(plan) && strip.steps > 0) {
            discount_zero_points(step, &strip, columns);
        }
        if (last) {
            opt_store_strip(step, column, &strip);
        } else {
            plan->kernel->multiply(&strip);
        }
    }
}

/* How many blocks of depth may be summed before the sums must move to f32 totals. */
static int64_t blocks_at_once(const opt_gemm_plan *plan) {
    return opt_gemm_converts_sums(plan) ? OPT_GEMM_DEEPEST_INTEGER_SUM / plan->block_depth
                                        : plan->depth_blocks;
}

static void sum_depth(worker *self, opt_range blocks, bool leaves_totals) {
    const opt_gemm_step *step = &self->step;
    const int64_t at_once = blocks_at_once(step->plan);
    for (int64_t begin = blocks.begin; begin < blocks.end; begin += at_once) {
        const int64_t end = opt_min(begin + at_once, blocks.end);
        for (int64_t i = begin; i < end; i++) {
            accumulate(self, opt_gemm_depth(step->plan, &step->product, i), i == begin,
                       i == end - 1);
        }
        if (leaves_totals) {
            opt_store_totals(step, begin == blocks.begin);
        }
    }
}

static bool has_deep_sums(const opt_gemm_plan *plan) {
    return plan->depth_blocks > blocks_at_once(plan);
}

static bool select_step(worker *self, const int64_t *index) {
    const int64_t of_a_band = self->step.plan->steps.axes[2].end;
    select_product(self, index[1]);
    return select_block(&self->step, 0, index[0] * of_a_band + index[2]) &&
           select_block(&self->step, 1, index[3]);
}

static void compute_block(worker *self) {
    opt_gemm_step *step = &self->step;
    const opt_gemm_plan *plan = step->plan;
    opt_store_prepare(step, has_deep_sums(plan));
    const bool is_general = step->store == OPT_STORE_GENERAL;
    sum_depth(self, (opt_range){0, plan->depth_blocks}, is_general && opt_gemm_converts_sums(plan));
    if (is_general) {
        opt_store_block(step);
    }
}

static void compute_blocks(const opt_call *call, opt_share share) {
    const opt_gemm_plan *plan = call->state;
    worker self = {.step = {.plan = plan, .scratch = share.scratch}, .call = call, .number = -1};
    int64_t index[4];
    opt_box_index(&plan->steps, share.steps.begin, index);
    for (int64_t i = share.steps.begin; i < share.steps.end; i++) {
        if (select_step(&self, index)) {
            compute_block(&self);
        }
        opt_box_next(&plan->steps, index);
    }
}

/* A share is one part of one block. It leaves its sums in its scratch. */
static void compute_part(const opt_call *call, opt_share share) {
    const opt_gemm_plan *plan = call->state;
    worker self = {.step = {.plan = plan, .scratch = share.scratch, .store = OPT_STORE_GENERAL},
                   .call = call,
                   .number = -1};
    int64_t index[4];
    opt_box_index(&plan->steps, share.steps.begin / plan->depth_parts, index);
    if (select_step(&self, index)) {
        sum_depth(&self,
                  opt_split(plan->depth_blocks, (int)plan->depth_parts,
                            (int)(share.steps.begin % plan->depth_parts)),
                  has_deep_sums(plan));
    }
}

static void join_parts(const opt_call *call, int64_t number) {
    const opt_gemm_plan *plan = call->state;
    const int64_t first = number * plan->depth_parts;
    worker self = {.step = {.plan = plan, .scratch = opt_scratch_of(call, plan->work, first)},
                   .call = call,
                   .number = -1};
    int64_t index[4];
    opt_box_index(&plan->steps, number, index);
    if (!select_step(&self, index)) {
        return;
    }
    for (int64_t part = 1; part < plan->depth_parts; part++) {
        opt_store_add_part(&self.step, opt_scratch_of(call, plan->work, first + part),
                           has_deep_sums(plan));
    }
    if (opt_gemm_converts_sums(plan) && !has_deep_sums(plan)) {
        opt_store_totals(&self.step, true);
    }
    opt_store_block(&self.step);
}

plumb_status opt_gemm_run(const opt_gemm_plan *plan, const opt_call *call) {
    opt_call own = *call;
    own.state = plan;
    if (!call->same_weights) {
        OPT_TRY(opt_parallel(&own, plan->packing, pack_weights));
    }
    if (plan->depth_parts == 1) {
        return opt_parallel(&own, plan->work, compute_blocks);
    }
    OPT_TRY(opt_parallel(&own, plan->work, compute_part));
    for (int64_t block = 0; block < opt_box_elements(&plan->steps); block++) {
        join_parts(&own, block);
    }
    return PLUMB_OK;
}
