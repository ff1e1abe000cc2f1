/* Resize. A line of the output blends a line of the input for each corner of its cell on the other
 * axes. If its own axis is resized too, a table says where its elements lie in those. They are
 * picked from whole vectors, unless they lie further apart than after halving. */
#include "opt/core/checks.h"
#include "opt/core/schedule.h"
#include "opt/ops/move/mover.h"
#include "opt/ops/sample/picks.h"
#include "opt/ops/sample/resize_filter.h"

typedef struct {
    opt_resize_geometry geometry;
    opt_walk walk;
    bool resizes_lines, filters;
    opt_resize_filter filter;
} resize_state;

static plumb_status configure(void *state, const opt_setup *setup) {
    resize_state *self = state;
    const opt_node *node = setup->node;
    OPT_TRY(opt_expect_like_types(setup, OPT_NUMBER_TYPES));
    OPT_TRY(opt_resize_geometry_configure(&self->geometry, setup));
    const opt_resize_mode mode = self->geometry.mode;
    if (mode != OPT_NEAREST && node->output.dtype == PLUMB_S32) {
        return opt_unsupported(setup->message, "only mode nearest is implemented for s32");
    }
    const opt_tensor tensors[] = {node->output, *node->inputs[0]};
    const unsigned resized = self->geometry.resized_axes;
    self->walk = opt_walk_plan(&node->region, (opt_walk_rules){tensors, 2, resized, OPT_STEP});
    self->resizes_lines = resized & OPT_AXIS_BIT(self->walk.axis);
    self->filters = mode == OPT_CUBIC || (mode == OPT_LINEAR && self->geometry.antialias);
    if (!self->filters || self->walk.steps == 0) {
        return PLUMB_OK;
    }
    OPT_TRY(opt_resize_filter_configure(&self->filter, setup, &self->geometry, self->walk.axis));
    return opt_request_scratch(setup, (opt_work){self->walk.steps, self->filter.scratch_bytes});
}

/* The samples along a line. Most lines can use those of the line before. */
typedef struct {
    opt_buffer weights;
    opt_picks picks[2];
    int64_t start, count;
    int64_t low[OPT_LINE], high[OPT_LINE]; /* Byte offsets. */
    /* From the first `low` to the last `high`, or 0 if they cannot be picked. */
    int64_t run_length;
} sample_table;

static void tabulate(const opt_call *call, const opt_line *line, sample_table *table) {
    const resize_state *self = call->state;
    const int axis = self->walk.axis;
    const int64_t stride = call->node->inputs[0]->strides[axis];
    if (table->start == line->index[axis] && table->count >= line->count) {
        return;
    }
    table->start = line->index[axis];
    table->count = line->count;
    for (int64_t i = 0; i < line->count; i++) {
        const opt_resize_sample sample =
            opt_resize_sample_at(&self->geometry, axis, table->start + i);
        table->low[i] = sample.low * stride;
        table->high[i] = table->low[i] + (sample.weight > 0 ? stride : 0);
        table->weights.reals[i] = sample.weight;
    }
    int64_t last = 0;
    for (int64_t i = 0; i < line->count; i++) {
        last = opt_max(last, table->high[i]);
    }
    const bool near =
        stride > 0 &&
        opt_picks_plan(&table->picks[0], table->low, line->count, *table->low, stride) &&
        opt_picks_plan(&table->picks[1], table->high, line->count, *table->low, stride);
    table->run_length = near ? (last - *table->low) / stride + 1 : 0;
}

/* The lines of the input around one of the output: the lowest, and the axes with a second. */
typedef struct {
    opt_row lowest;
    int axis_count;
    int64_t strides[PLUMB_MAX_RANK];
    float weights[PLUMB_MAX_RANK];
} cell;

static cell cell_of(const opt_call *call, opt_line line) {
    const resize_state *self = call->state;
    const opt_tensor *input = call->node->inputs[0];
    cell around = {0};
    for (int axis = 0; axis < input->rank; axis++) {
        if (!(self->geometry.resized_axes & OPT_AXIS_BIT(axis))) {
            continue;
        }
        const opt_resize_sample sample =
            axis == self->walk.axis ? (opt_resize_sample){0}
                                    : opt_resize_sample_at(&self->geometry, axis, line.index[axis]);
        line.index[axis] = sample.low;
        if (sample.weight > 0) {
            around.strides[around.axis_count] = input->strides[axis];
            around.weights[around.axis_count++] = sample.weight;
        }
    }
    around.lowest = opt_row_at(input, call->inputs[0], line.index, self->walk.axis);
    return around;
}

typedef struct {
    const float *low, *high, *weights; /* The last two are NULL if the line is not resized. */
    float share;
    float *sums;
} blend;

VEC_INLINE void blend_vector(int64_t first, int64_t lanes, blend lines) {
    vf32 value = vf32_load_part(lines.low + first, lanes);
    if (lines.high) {
        const vf32 rise = vf32_sub(vf32_load_part(lines.high + first, lanes), value);
        value = vf32_fma(rise, vf32_load_part(lines.weights + first, lanes), value);
    }
    vf32_store(lines.sums + first,
               vf32_fma(value, vf32_splat(lines.share), vf32_load(lines.sums + first)));
}

static const float *load_collected(opt_row row, const int64_t *offsets, int64_t count,
                                   opt_buffer buffers[2]) {
    const opt_row together = opt_collect(row, offsets, count, &buffers[0]);
    return opt_line_load(OPT_REALS, &together, count, &buffers[1]);
}

static void load_run(opt_domain domain, opt_row row, const sample_table *table,
                     opt_picked_run *run) {
    row.address += *table->low;
    memset(run->lanes + table->run_length, 0, sizeof *run->lanes * 2 * VEC_LANES);
    opt_line_copy(domain, &row, table->run_length, run->lanes);
}

static void blend_picked(opt_row row, const sample_table *table, int64_t count, blend lines) {
    opt_picked_run run;
    load_run(OPT_REALS, row, table, &run);
    for (int64_t i = 0; i < count; i += VEC_LANES) {
        const vf32 low = vf32_from_bits(opt_pick(&table->picks[0], &run, i));
        const vf32 rise = vf32_sub(vf32_from_bits(opt_pick(&table->picks[1], &run, i)), low);
        const vf32 value = vf32_fma(
            rise, vf32_load_part(table->weights.reals + i, opt_min(count - i, VEC_LANES)), low);
        vf32_store(lines.sums + i,
                   vf32_fma(value, vf32_splat(lines.share), vf32_load(lines.sums + i)));
    }
}

static void move_picked(opt_row to, opt_row from, const sample_table *table, int64_t count) {
    const opt_domain domain = opt_domain_of(to.dtype);
    opt_picked_run run;
    opt_buffer buffer;
    int32_t *lanes = opt_line_target(domain, &to, &buffer);
    load_run(domain, from, table, &run);
    for (int64_t i = 0; i < count; i += VEC_LANES) {
        vs32_store_part(lanes + i, opt_pick(&table->picks[0], &run, i),
                        opt_min(count - i, VEC_LANES));
    }
    opt_line_store(domain, &to, count, lanes);
}

/* `table` is NULL if the line's own axis keeps its size. */
static void interpolate(const cell *around, const sample_table *table, int64_t count,
                        const opt_row *to) {
    opt_buffer sums;
    opt_buffer low[2];
    opt_buffer high[2];
    opt_buffer_fill(&sums, count, vs32_zero());
    for (unsigned corner = 0; corner < 1U << around->axis_count; corner++) {
        opt_row row = around->lowest;
        blend lines = {.share = 1, .sums = sums.reals};
        for (int i = 0; i < around->axis_count; i++) {
            const bool is_high = corner >> i & 1;
            row.address += is_high ? around->strides[i] : 0;
            lines.share *= is_high ? around->weights[i] : 1 - around->weights[i];
        }
        if (table && table->run_length > 0) {
            blend_picked(row, table, count, lines);
            continue;
        }
        if (table) {
            lines.low = load_collected(row, table->low, count, low);
            lines.high = load_collected(row, table->high, count, high);
            lines.weights = table->weights.reals;
        } else {
            lines.low = opt_line_load(OPT_REALS, &row, count, low);
        }
        OPT_EACH_VECTOR(count, blend_vector, lines);
    }
    opt_row_store(to, count, sums.reals);
}

static void resize_line(const opt_call *call, const opt_line *line, opt_row to, sample_table *table,
                        float *scratch) {
    const resize_state *self = call->state;
    opt_buffer buffer;
    if (self->filters) {
        opt_resize_filter_line(&self->filter, call, line, scratch, &buffer);
        opt_row_store(&to, line->count, buffer.reals);
        return;
    }
    const cell around = cell_of(call, *line);
    if (self->resizes_lines) {
        tabulate(call, line, table);
    }
    if (self->geometry.mode == OPT_LINEAR) {
        interpolate(&around, self->resizes_lines ? table : NULL, line->count, &to);
    } else if (self->resizes_lines && table->run_length > 0 && to.dtype != PLUMB_S64) {
        move_picked(to, around.lowest, table, line->count);
    } else if (self->resizes_lines) {
        opt_move(to, opt_collect(around.lowest, table->low, line->count, &buffer), line->count);
    } else {
        opt_move(to, around.lowest, line->count);
    }
}

/* Overwrites the part of a line that a crop places outside the input. */
static void extrapolate(const opt_call *call, const opt_line *line, opt_row to) {
    const resize_state *self = call->state;
    const opt_domain domain = opt_domain_of(to.dtype);
    opt_range kept = {0, line->count};
    for (int axis = 0; axis < call->node->output.rank; axis++) {
        const opt_range inside = self->geometry.axes[axis].inside;
        const int64_t at = line->index[axis];
        if (!(self->geometry.resized_axes & OPT_AXIS_BIT(axis))) {
            continue;
        }
        if (axis == self->walk.axis) {
            kept = opt_range_within(inside.begin - at, inside.end - at, kept);
        } else if (at < inside.begin || at >= inside.end) {
            kept = (opt_range){0, 0};
        }
    }
    opt_buffer values;
    opt_buffer_fill(&values, line->count,
                    vs32_splat(opt_lane_of(domain, self->geometry.extrapolated).integer));
    opt_line_store(domain, &to, kept.begin, &values);
    if (kept.end < line->count) {
        to = opt_row_skip(to, kept.end);
        opt_line_store(domain, &to, line->count - kept.end, &values);
    }
}

static void resize_share(const opt_call *call, opt_share share) {
    const resize_state *self = call->state;
    sample_table table;
    table.start = -1;
    table.count = 0;
    for (opt_line line = opt_walk_first(&self->walk, share.steps); line.count > 0;
         opt_walk_next(&self->walk, &line)) {
        const opt_row to =
            opt_row_at(&call->node->output, call->output, line.index, self->walk.axis);
        resize_line(call, &line, to, &table, share.scratch);
        if (self->geometry.crops) {
            extrapolate(call, &line, to);
        }
    }
}

static plumb_status run(const opt_call *call) {
    const resize_state *self = call->state;
    return opt_parallel(call, (opt_work){self->walk.steps, self->filter.scratch_bytes},
                        resize_share);
}

static const opt_attribute_rule attributes[] = {
    {"scales", OPT_FLOATS},
    {"sizes", OPT_INTS},
    {"roi", OPT_FLOATS},
    {"axes", OPT_INTS},
    {"mode", OPT_TEXT},
    {"coordinate_transformation_mode", OPT_TEXT},
    {"nearest_mode", OPT_TEXT},
    {"keep_aspect_ratio_policy", OPT_TEXT},
    {"antialias", OPT_INT},
    {"exclude_outside", OPT_INT},
    {"cubic_coeff_a", OPT_FLOAT},
    {"extrapolation_value", OPT_FLOAT},
    {0},
};

const opt_operator opt_resize = {
    .name = "Resize",
    .min_inputs = 1,
    .max_inputs = 1,
    .attributes = attributes,
    .state_size = sizeof(resize_state),
    .configure = configure,
    .run = run,
};
