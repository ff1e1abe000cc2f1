#include "opt/ops/sample/resize_filter.h"

#include "opt/ops/sample/blend.h"
#include "opt/vector/long.h"

#include <math.h>

/* The kernel at a distance, in inputs or, if it is stretched, in outputs. */
static double kernel_at(const opt_resize_geometry *geometry, double distance) {
    const double x = fabs(distance);
    const double a = geometry->cubic_a;
    if (geometry->mode == OPT_LINEAR) {
        return fmax(1 - x, 0);
    }
    return x <= 1  ? (1 - x) * (1 + x - (a + 2) * x * x)
           : x < 2 ? a * (x - 1) * (x - 2) * (x - 2)
                   : 0;
}

/* How far the kernel is narrowed on an axis, and how many inputs it reaches to each side. */
typedef struct {
    double stretch;
    int64_t reach;
} footprint;

static void weigh_output(const opt_resize_geometry *geometry, const opt_resize_axis *along,
                         footprint foot, const opt_filter_axis *table, int64_t place,
                         double *sums) {
    const double last = (double)(along->extent - 1);
    const double stated = (double)(table->first_output + place) * along->step + along->origin;
    const double point = geometry->crops ? fmin(fmax(stated, 0), last) : stated;
    const int64_t start = (int64_t)floor(point) - foot.reach + 1;
    const int64_t first = opt_clamp(start, 0, along->extent - table->taps);
    double total = 0;
    memset(sums, 0, (size_t)table->taps * sizeof *sums);
    for (int64_t input = start; input < start + 2 * foot.reach; input++) {
        const int64_t inside = opt_clamp(input, 0, along->extent - 1);
        if (inside == input || !geometry->excludes_outside) {
            const double weight = kernel_at(geometry, ((double)input - point) * foot.stretch);
            sums[inside - first] += weight;
            total += weight;
        }
    }
    table->firsts[place] = first;
    for (int64_t tap = 0; tap < table->taps; tap++) {
        table->weights[tap * table->pitch + place] = (float)(sums[tap] / total);
    }
}

static plumb_status tabulate(opt_filter_axis *table, const opt_setup *setup,
                             const opt_resize_geometry *geometry, int axis) {
    const opt_resize_axis *along = &geometry->axes[axis];
    const opt_range outputs = setup->node->region.axes[axis];
    const int64_t count = opt_range_length(outputs);
    footprint foot = {.stretch = geometry->antialias ? fmin(along->scale, 1) : 1};
    foot.reach = (int64_t)ceil((geometry->mode == OPT_CUBIC ? 2 : 1) / foot.stretch);
    table->taps = opt_min(2 * foot.reach, along->extent);
    table->first_output = outputs.begin;
    /* A line reads whole vectors. */
    table->pitch = count + VEC_LANES;
    table->firsts = opt_arena_allocate(setup->arena, table->pitch, sizeof *table->firsts);
    table->weights =
        opt_arena_allocate(setup->arena, opt_size_mul(table->pitch, table->taps), sizeof(float));
    double *sums = opt_arena_allocate(setup->arena, table->taps, sizeof *sums);
    if (!table->firsts || !table->weights || !sums) {
        return opt_out_of_memory(setup->message);
    }
    for (int64_t place = 0; place < count; place++) {
        weigh_output(geometry, along, foot, table, place, sums);
    }
    for (int64_t place = count; place < table->pitch; place++) {
        table->firsts[place] = table->firsts[count - 1];
    }
    return PLUMB_OK;
}

/* The inputs that some outputs read. A crop may run backward. */
static opt_range span_of(const opt_filter_axis *table, int64_t place, int64_t count) {
    const int64_t one = table->firsts[place];
    const int64_t other = table->firsts[place + count - 1];
    return (opt_range){opt_min(one, other), opt_max(one, other) + table->taps};
}

plumb_status opt_resize_filter_configure(opt_resize_filter *self, const opt_setup *setup,
                                         const opt_resize_geometry *geometry, int line_axis) {
    self->resized_axes = geometry->resized_axes;
    self->line_axis = line_axis;
    for (int axis = 0; axis < setup->node->output.rank; axis++) {
        if (self->resized_axes & OPT_AXIS_BIT(axis)) {
            OPT_TRY(tabulate(&self->axes[axis], setup, geometry, axis));
        }
    }
    const opt_filter_axis *table = &self->axes[line_axis];
    for (int64_t place = 0; place + VEC_LANES < table->pitch; place++) {
        const opt_range span = span_of(table, place, opt_min(table->pitch - place, OPT_LINE));
        self->scratch_bytes = opt_max(self->scratch_bytes, (opt_range_length(span) + VEC_LANES) *
                                                               (int64_t)sizeof(float));
    }
    return PLUMB_OK;
}

/* Lines of the input on their way into one. */
typedef struct {
    const opt_resize_filter *filter;
    const opt_tensor *input;
    const int64_t *index; /* In the output. */
    opt_row line;
    int64_t count;
    float *sums;
    int64_t waiting;
    int64_t offsets[OPT_MOST_SPAN_LANES];
    float weights[OPT_MOST_SPAN_LANES];
} crossing;

static void flush(crossing *self) {
    opt_blend_lines(self->line, (opt_taps){self->waiting, 1, self->offsets, self->weights, false},
                    self->count, self->sums);
    self->waiting = 0;
}

/* Takes each tap of this axis, and under it those of the axes that follow. */
static void cross(crossing *self, int axis, int64_t offset, float weight) {
    if (axis == self->input->rank) {
        self->offsets[self->waiting] = offset;
        self->weights[self->waiting] = weight;
        if (++self->waiting == OPT_MOST_SPAN_LANES) {
            flush(self);
        }
        return;
    }
    const opt_filter_axis *table = &self->filter->axes[axis];
    const int64_t stride = self->input->strides[axis];
    const bool is_resized = self->filter->resized_axes & OPT_AXIS_BIT(axis);
    if (!is_resized || axis == self->filter->line_axis) {
        cross(self, axis + 1, offset + (is_resized ? 0 : self->index[axis] * stride), weight);
        return;
    }
    const int64_t place = self->index[axis] - table->first_output;
    for (int64_t tap = 0; tap < table->taps; tap++) {
        const float own = table->weights[tap * table->pitch + place];
        if (own != 0) {
            cross(self, axis + 1, offset + (table->firsts[place] + tap) * stride, weight * own);
        }
    }
}

void opt_resize_filter_line(const opt_resize_filter *self, const opt_call *call,
                            const opt_line *line, float *scratch, opt_buffer *results) {
    static const int64_t origin[PLUMB_MAX_RANK];
    const int axis = self->line_axis;
    const opt_filter_axis *table = &self->axes[axis];
    const bool is_resized = self->resized_axes & OPT_AXIS_BIT(axis);
    const int64_t place = line->index[axis] - table->first_output;
    const int64_t lanes = opt_size_round_up(line->count, VEC_LANES);
    const opt_range span = is_resized ? span_of(table, place, lanes) : (opt_range){0, line->count};
    const opt_tensor *input = call->node->inputs[0];
    crossing lines = {self,
                      input,
                      line->index,
                      opt_row_skip(opt_row_at(input, call->inputs[0], origin, axis), span.begin),
                      opt_range_length(span),
                      .sums = is_resized ? scratch : results->reals};
    opt_buffer_fill(results, line->count, vs32_zero());
    if (is_resized) {
        memset(scratch, 0, (size_t)opt_size_round_up(lines.count, VEC_LANES) * sizeof(float));
    }
    cross(&lines, 0, 0, 1);
    flush(&lines);
    if (!is_resized) {
        return;
    }
    int64_t offsets[OPT_LINE];
    for (int64_t i = 0; i < lanes; i += VEC_LONG_LANES) {
        const vs64 firsts = vs64_load(table->firsts + place + i);
        vs64_store(offsets + i,
                   vs64_mul(vs64_sub(firsts, vs64_splat(span.begin)), vs64_splat(sizeof(float))));
    }
    for (int64_t tap = 0; tap < table->taps; tap++) {
        const opt_taps one = {1, 0, offsets, table->weights + tap * table->pitch + place, false};
        opt_blend_points(opt_row_plain(PLUMB_F32, scratch + tap), one, line->count, results->reals);
    }
}
