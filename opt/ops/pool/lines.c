/* The path that takes any pool. Each tap of the window gives a line of terms, whatever their type
 * and strides, and the totals are doubles. */
#include "opt/ops/pool/pool.h"
#include "opt/ops/reduce/totals.h"

/* The work on one line of outputs. */
typedef struct {
    const opt_pool *pool;
    const void *input;
    const opt_line *line;
    const opt_sliding_axis *moving;
    double totals[OPT_LINE];
    const opt_fold *fold;
    int64_t staged; /* Lines in the batch. */
    opt_buffer batch[OPT_BATCH_LINES];
} line_job;

VEC_INLINE void raise_vector(int64_t first, int64_t lanes, float *line, int64_t power) {
    const vf32 magnitude = vf32_abs(vf32_load_part(line + first, lanes));
    vf32 product = magnitude;
    for (int64_t i = 1; i < power; i++) {
        product = vf32_mul(product, magnitude);
    }
    vf32_store(line + first, product);
}

/* The window's axis that the lines run along, if any. */
static const opt_sliding_axis *moving_axis(const opt_pool *self) {
    return self->walk.axis >= OPT_DEPTH ? &self->sliding.axes[self->walk.axis - OPT_DEPTH] : NULL;
}

opt_range opt_pool_tap_row(const opt_pool *self, const void *input, const opt_line *line,
                           const int64_t *tap, opt_row *row) {
    const opt_sliding_axis *moving = moving_axis(self);
    const int axis = self->walk.axis;
    const opt_range all = {line->index[axis], line->index[axis] + line->count};
    const opt_range inside = moving ? opt_sliding_outputs(moving, tap[axis - OPT_DEPTH], all) : all;
    if (opt_range_length(inside) == 0) {
        return (opt_range){0, 0};
    }
    int64_t index[OPT_VOLUME_RANK];
    memcpy(index, line->index, sizeof index);
    index[axis] = inside.begin;
    for (int i = 0; i < OPT_SPATIAL_AXES; i++) {
        index[OPT_DEPTH + i] =
            opt_sliding_input(&self->sliding.axes[i], index[OPT_DEPTH + i], tap[i]);
    }
    *row = opt_row_at(&self->input, input, index, axis);
    row->stride *= moving && opt_range_length(inside) > 1 ? moving->stride : 1;
    return (opt_range){inside.begin - all.begin, inside.end - all.begin};
}

opt_box opt_pool_line_taps(const opt_pool *self, const opt_line *line) {
    opt_box taps = {.rank = OPT_SPATIAL_AXES};
    for (int i = 0; i < OPT_SPATIAL_AXES; i++) {
        const opt_sliding_axis *axis = &self->sliding.axes[i];
        const int64_t output = line->index[OPT_DEPTH + i];
        taps.axes[i] = opt_sliding_taps(axis, output);
        if (axis == moving_axis(self)) {
            /* Later outputs bring earlier taps inside. */
            taps.axes[i].begin = opt_sliding_taps(axis, output + line->count - 1).begin;
        }
    }
    return taps;
}

/* Loads what one tap reads for each output of the line. False if it falls outside for them all. */
static bool load_tap(const line_job *job, const int64_t *tap, opt_buffer *buffer) {
    opt_row row;
    const opt_range inside = opt_pool_tap_row(job->pool, job->input, job->line, tap, &row);
    const int64_t count = opt_range_length(inside);
    if (count == 0) {
        return false;
    }
    const opt_domain domain = job->fold->domain;
    if (count < job->line->count) {
        opt_buffer_fill(buffer, job->line->count,
                        vs32_splat(opt_lane_of(domain, job->fold->identity).integer));
    }
    opt_line_copy(domain, &row, count, buffer->integers + inside.begin);
    return true;
}

static void flush(line_job *job) {
    const opt_terms terms = opt_terms_in(job->batch, job->staged, job->line->count);
    job->fold->across(job->totals, &terms);
    job->staged = 0;
}

static void take_tap(line_job *job, const int64_t *tap) {
    opt_buffer *buffer = &job->batch[job->staged];
    if (!load_tap(job, tap, buffer)) {
        return;
    }
    if (job->pool->raises_terms) {
        OPT_EACH_VECTOR(job->line->count, raise_vector, buffer->reals, job->pool->root);
    }
    if (++job->staged == OPT_BATCH_LINES) {
        flush(job);
    }
}

static void take_window(line_job *job) {
    const opt_box taps = opt_pool_line_taps(job->pool, job->line);
    int64_t tap[OPT_SPATIAL_AXES] = {taps.axes[0].begin, taps.axes[1].begin, taps.axes[2].begin};
    for (bool more = !opt_box_is_empty(&taps); more; more = opt_box_next(&taps, tap)) {
        take_tap(job, tap);
    }
    flush(job);
}

static void count_divisors(const line_job *job, double *divisors) {
    const opt_pool *self = job->pool;
    const opt_line *line = job->line;
    double common = 1;
    for (int i = 0; i < OPT_SPATIAL_AXES; i++) {
        const opt_sliding_axis *axis = &self->sliding.axes[i];
        common *= axis == job->moving
                      ? 1
                      : (double)opt_pool_counted_taps(self, axis, line->index[OPT_DEPTH + i]);
    }
    opt_totals_fill(divisors, line->count, common);
    for (int64_t i = 0; job->moving && i < line->count; i++) {
        divisors[i] *=
            (double)opt_pool_counted_taps(self, job->moving, line->index[self->walk.axis] + i);
    }
}

void opt_pool_by_lines(const opt_call *call, opt_share share) {
    const opt_pool *self = call->state;
    const int axis = self->walk.axis;
    const opt_fold *fold =
        opt_fold_for(self->kind, self->raises_terms ? PLUMB_F32 : self->input.dtype, false);
    double divisors[OPT_LINE];
    const opt_finish finish = {opt_fold_unit(fold, &self->input), self->divides ? divisors : NULL,
                               .root = self->root};
    opt_line line = opt_walk_first(&self->walk, share.steps);
    line_job job;
    job.pool = self;
    job.input = call->inputs[0];
    job.line = &line;
    job.moving = moving_axis(self);
    job.fold = fold;
    job.staged = 0;
    for (; line.count > 0; opt_walk_next(&self->walk, &line)) {
        opt_totals_fill(job.totals, line.count, fold->identity);
        take_window(&job);
        if (self->divides) {
            count_divisors(&job, divisors);
        }
        const opt_row row = opt_row_at(&self->output, call->output, line.index, axis);
        opt_totals_store(job.totals, line.count, finish, &row);
    }
}
