/* Resize. A line of the output blends a line of the input for each corner of its cell on the other
 * axes. If its own axis is resized too, a table says where its elements lie in those. Another does
 * so for the lines of a sheet, along the next axis. */
#include "opt/core/checks.h"
#include "opt/core/schedule.h"
#include "opt/core/sheet.h"
#include "opt/ops/move/mover.h"
#include "opt/ops/sample/resize_filter.h"
#include "opt/ops/sample/resize_table.h"

typedef struct {
    opt_resize_geometry geometry;
    opt_walk walk;
    int row_axis; /* The next, if that is resized and there are sheets; or -1. */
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
    self->row_axis = -1;
    if (!self->filters && !self->geometry.crops && self->walk.depth > 1 &&
        resized & OPT_AXIS_BIT(self->walk.order[1])) {
        self->row_axis = self->walk.order[1];
        self->walk.most_rows = OPT_LINE;
    }
    if (!self->filters || self->walk.steps == 0) {
        return PLUMB_OK;
    }
    OPT_TRY(opt_resize_filter_configure(&self->filter, setup, &self->geometry, self->walk.axis));
    return opt_request_scratch(setup, (opt_work){self->walk.steps, self->filter.scratch_bytes});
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
            axis == self->walk.axis || axis == self->row_axis
                ? (opt_resize_sample){0}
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

VEC_INLINE void add_share(int64_t first, int64_t lanes, const float *line, float share,
                          float *sums) {
    vf32_store(sums + first, vf32_fma(vf32_load_part(line + first, lanes), vf32_splat(share),
                                      vf32_load(sums + first)));
}

/* `table` is NULL if the line's own axis keeps its size. */
static void interpolate(const cell *around, opt_resize_table *table, int64_t count,
                        const opt_row *to) {
    opt_buffer sums;
    opt_buffer loaded;
    opt_buffer_fill(&sums, count, vs32_zero());
    for (unsigned corner = 0; corner < 1U << around->axis_count; corner++) {
        opt_row row = around->lowest;
        float share = 1;
        for (int i = 0; i < around->axis_count; i++) {
            const bool is_high = corner >> i & 1;
            row.address += is_high ? around->strides[i] : 0;
            share *= is_high ? around->weights[i] : 1 - around->weights[i];
        }
        const float *line = table ? opt_resize_blended(table, &row)
                                  : opt_line_load(OPT_REALS, &row, count, &loaded);
        OPT_EACH_VECTOR(count, add_share, line, share, sums.reals);
    }
    opt_row_store(to, count, sums.reals);
}

/* Lines of f32 at the corners of a square, of which two or all may be the same. */
typedef struct {
    const char *upper, *lower;
    int64_t left, right; /* In bytes, from those. */
    float across, down;
    float *to;
} square;

VEC_INLINE vf32 between(vf32 low, vf32 high, float weight) {
    return vf32_fma(high, vf32_splat(weight), vf32_mul(low, vf32_splat(1 - weight)));
}

VEC_INLINE vf32 corner_at(const char *line, int64_t offset, int64_t first, int64_t lanes) {
    return vf32_load_part((const float *)(line + offset) + first, lanes);
}

VEC_INLINE void blend_square(int64_t first, int64_t lanes, square at) {
    const vf32 upper = between(corner_at(at.upper, at.left, first, lanes),
                               corner_at(at.upper, at.right, first, lanes), at.across);
    const vf32 lower = between(corner_at(at.lower, at.left, first, lanes),
                               corner_at(at.lower, at.right, first, lanes), at.across);
    vf32_store_part(at.to + first, between(upper, lower, at.down), lanes);
}

VEC_INLINE void copy_corner(int64_t first, int64_t lanes, square at) {
    vf32_store_part(at.to + first, corner_at(at.upper, at.left, first, lanes), lanes);
}

static void resize_sheet_of_f32(const cell *around, const opt_resize_table *table, opt_line line,
                                opt_sheet to) {
    const bool has_lower = around->axis_count > 0;
    square at = {around->lowest.address,
                 around->lowest.address + (has_lower ? around->strides[0] : 0),
                 .down = has_lower ? around->weights[0] : 0};
    for (int64_t row = 0; row < line.rows; row++) {
        at.left = table->low[row];
        at.right = table->high[row];
        at.across = table->weights.reals[row];
        at.to = opt_sheet_line(to, row);
        if (has_lower || at.left != at.right) {
            OPT_EACH_VECTOR(line.count, blend_square, at);
        } else {
            OPT_EACH_VECTOR(line.count, copy_corner, at);
        }
    }
}

static void resize_line(const resize_state *self, const cell *around, opt_resize_table *table,
                        int64_t count, const opt_row *to) {
    if (self->geometry.mode == OPT_LINEAR) {
        interpolate(around, self->resizes_lines ? table : NULL, count, to);
    } else if (!self->resizes_lines) {
        opt_move(*to, around->lowest, count);
    } else if (table->run_length > 0 && to->dtype != PLUMB_S64) {
        opt_line_store(opt_domain_of(to->dtype), to, count,
                       opt_resize_picked(table, &around->lowest));
    } else {
        opt_buffer buffer;
        opt_move(*to, opt_collect(around->lowest, table->low, count, &buffer), count);
    }
}

static void tabulate(const opt_call *call, int axis, int64_t first, int64_t count,
                     opt_resize_table *table) {
    const resize_state *self = call->state;
    opt_resize_tabulate(table, &self->geometry, axis, call->node->inputs[0]->strides[axis],
                        (opt_range){first, first + count});
}

typedef struct {
    opt_resize_table elements, rows;
} tables;

static void resize_sheet(const opt_call *call, const opt_line *line, opt_row to, tables *of) {
    const resize_state *self = call->state;
    cell around = cell_of(call, *line);
    if (self->resizes_lines) {
        tabulate(call, self->walk.axis, line->index[self->walk.axis], line->count, &of->elements);
    }
    if (self->row_axis < 0) {
        resize_line(self, &around, &of->elements, line->count, &to);
        return;
    }
    tabulate(call, self->row_axis, line->index[self->row_axis], line->rows, &of->rows);
    const opt_sheet sheet = opt_sheet_at(&call->node->output, call->output, &self->walk, line);
    const int others = around.axis_count;
    if (!self->resizes_lines && others <= 1 && opt_row_holds_lanes(OPT_REALS, &around.lowest) &&
        opt_row_holds_lanes(OPT_REALS, &to)) {
        resize_sheet_of_f32(&around, &of->rows, *line, sheet);
        return;
    }
    char *origin = around.lowest.address;
    around.strides[others] = call->node->inputs[0]->strides[self->row_axis];
    for (int64_t row = 0; row < line->rows; row++) {
        around.lowest.address = origin + of->rows.low[row];
        around.weights[others] = of->rows.weights.reals[row];
        around.axis_count = others + (around.weights[others] > 0);
        to.address = opt_sheet_line(sheet, row);
        resize_line(self, &around, &of->elements, line->count, &to);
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
    tables samples;
    samples.elements.count = samples.rows.count = 0;
    for (opt_line line = opt_walk_first(&self->walk, share.steps); line.count > 0;
         opt_walk_next(&self->walk, &line)) {
        const opt_row to =
            opt_row_at(&call->node->output, call->output, line.index, self->walk.axis);
        if (self->filters) {
            opt_buffer buffer;
            opt_resize_filter_line(&self->filter, call, &line, share.scratch, &buffer);
            opt_row_store(&to, line.count, buffer.reals);
        } else {
            resize_sheet(call, &line, to, &samples);
        }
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
