#include "opt/ops/reduce/reduction.h"

#include "opt/core/attributes.h"
#include "opt/core/checks.h"
#include "opt/core/schedule.h"

const opt_attribute_rule opt_reduce_attributes[] = {
    {"axes", OPT_INTS}, {"keepdims", OPT_INT}, {"noop_with_empty_axes", OPT_INT}, {0}};

plumb_status opt_reduction_axes(const opt_setup *setup, unsigned *axes) {
    opt_axis_list stated;
    bool none_means_none = false;
    OPT_TRY(opt_attribute_axes(setup, "axes", 0, &stated));
    OPT_TRY(opt_attribute_flag(setup, "noop_with_empty_axes", &none_means_none));
    *axes = stated.set || none_means_none ? stated.set : OPT_ALL_AXES;
    return PLUMB_OK;
}

static plumb_status check_output(const opt_setup *setup, unsigned axes, bool keepdims) {
    const opt_tensor *input = setup->node->inputs[0];
    int64_t shape[PLUMB_MAX_RANK] = {0};
    int rank = 0;
    for (int axis = 0; axis < input->rank; axis++) {
        const bool reduced = axes & OPT_AXIS_BIT(axis);
        if (keepdims || !reduced) {
            shape[rank++] = reduced ? 1 : input->shape[axis];
        }
    }
    return opt_expect_output_shape(setup, rank, shape);
}

plumb_status opt_reduction_configure(opt_reduction *self, const opt_setup *setup, unsigned axes) {
    const opt_node *node = setup->node;
    const opt_tensor *input = node->inputs[0];
    bool keepdims = true;
    OPT_TRY(opt_attribute_flag(setup, "keepdims", &keepdims));
    OPT_TRY(check_output(setup, axes, keepdims));

    opt_box outputs = node->region;
    opt_box terms = {.rank = input->rank};
    self->output = node->output;
    for (int axis = 0; axis < input->rank; axis++) {
        const bool reduced = axes & OPT_AXIS_BIT(axis);
        terms.axes[axis] = (opt_range){0, reduced ? input->shape[axis] : 1};
        if (reduced && !keepdims) {
            outputs = opt_box_unsqueeze(&outputs, axis, 1);
            self->output = opt_tensor_unsqueeze(&self->output, axis, 1);
        }
    }
    const opt_tensor tensors[] = {*input, self->output};
    self->term_count = opt_box_elements(&terms);
    self->terms = opt_walk_plan(&terms, (opt_walk_rules){tensors, 1, .step = OPT_STEP});
    self->outputs = opt_walk_plan(&outputs, (opt_walk_rules){tensors, 2, .step = 1});
    self->across = opt_folds_across(input, &self->outputs, &self->terms);
    if (self->across) {
        self->outputs =
            opt_walk_plan(&outputs, (opt_walk_rules){tensors, 2, .step = OPT_ACROSS_STEP});
    }
    const opt_row row = opt_row_like(input, NULL);
    self->direct = opt_runs_along(input, self->across ? self->outputs.axis : self->terms.axis) &&
                   (self->reads_codes || opt_row_holds_lanes(self->domain, &row));
    if (self->direct) {
        opt_walk_lift_limits(&self->terms);
        self->outputs.longest_line = self->has_long_lines ? OPT_MOST_TOTALS : OPT_LINE;
    }

    const int64_t steps = opt_max(self->outputs.steps, 1);
    self->slices = (int)opt_max(opt_min(node->threads / steps, self->terms.steps), 1);
    const int64_t partial_tallies = self->slices > 1 ? steps * self->slices : 0;
    return opt_request_workspace(setup, partial_tallies * (int64_t)sizeof(opt_tallies));
}

/* A line of outputs, and the share of their terms to take. */
typedef struct {
    const opt_call *call;
    const opt_line *outputs;
    opt_range term_steps;
    opt_tallies *tallies;
} assignment;

/* The terms that start at `origin`, and lie along two axes. Lines run along the second. */
typedef struct {
    const char *origin;
    int axes[2];
    int64_t rows, count;
} patch;

static void deliver(const assignment *job, patch from, int64_t position) {
    const opt_reduction *self = job->call->state;
    const opt_tensor *input = job->call->node->inputs[0];
    void (*const take)(const opt_delivery *) =
        self->across ? self->reducer->across : self->reducer->along;
    const opt_sheet sheet = {(char *)from.origin, input->strides[from.axes[0]], false};
    opt_delivery next = {self, job->tallies, .position = position};
    if (self->direct) {
        next.terms = (opt_terms){sheet, from.rows, from.count, .zero_point = *input->zero_points};
        take(&next);
        return;
    }
    opt_buffer batch[OPT_BATCH_LINES];
    for (int64_t first = 0; first < from.rows; first += OPT_BATCH_LINES) {
        next.terms = opt_terms_in(batch, opt_min(from.rows - first, OPT_BATCH_LINES), from.count);
        for (int64_t i = 0; i < next.terms.rows; i++) {
            opt_row row = opt_row_like(input, opt_sheet_line(sheet, first + i));
            row.stride = input->strides[from.axes[1]];
            opt_line_copy(self->domain, &row, from.count, &batch[i]);
        }
        next.position = self->across ? position + first : position;
        next.first_tally = self->across ? 0 : first;
        take(&next);
    }
}

static void tally(const assignment *job) {
    const opt_reduction *self = job->call->state;
    const opt_tensor *input = job->call->node->inputs[0];
    const opt_walk *walk = &self->terms;
    const int64_t outputs = job->outputs->count;
    self->reducer->clear(self, job->tallies, outputs);
    if (walk->steps == 0) {
        return;
    }
    const char *origin =
        (const char *)job->call->inputs[0] + opt_tensor_offset(input, job->outputs->index);
    for (opt_line line = opt_walk_first(walk, job->term_steps); line.count > 0;
         opt_walk_next(walk, &line)) {
        const opt_sheet lines = opt_sheet_at(input, origin, walk, &line);
        for (int64_t row = 0; row < line.rows; row++) {
            const char *start = opt_sheet_line(lines, row);
            deliver(job,
                    self->across
                        ? (patch){start, {walk->axis, self->outputs.axis}, line.count, outputs}
                        : (patch){start, {self->outputs.axis, walk->axis}, outputs, line.count},
                    line.index[walk->axis]);
        }
    }
}

static void store(const opt_call *call, const opt_line *line, const opt_tallies *tallies) {
    const opt_reduction *self = call->state;
    const opt_row row = opt_row_at(&self->output, call->output, line->index, self->outputs.axis);
    self->reducer->store(self, tallies, line->count, &row);
}

static void reduce_share(const opt_call *call, opt_share share) {
    const opt_reduction *self = call->state;
    opt_tallies tallies;
    for (opt_line line = opt_walk_first(&self->outputs, share.steps); line.count > 0;
         opt_walk_next(&self->outputs, &line)) {
        tally(&(assignment){call, &line, opt_walk_all(&self->terms), &tallies});
        store(call, &line, &tallies);
    }
}

static opt_line line_of_step(const opt_reduction *self, int64_t step) {
    return opt_walk_first(&self->outputs, (opt_range){step, step + 1});
}

/* A step here is one slice of the terms of one step of outputs. */
static void tally_slices(const opt_call *call, opt_share share) {
    const opt_reduction *self = call->state;
    for (int64_t step = share.steps.begin; step < share.steps.end; step++) {
        const opt_line line = line_of_step(self, step / self->slices);
        const opt_range terms =
            opt_split(self->terms.steps, self->slices, (int)(step % self->slices));
        tally(&(assignment){call, &line, terms, (opt_tallies *)call->workspace + step});
    }
}

static void merge_slices(const opt_call *call) {
    const opt_reduction *self = call->state;
    for (int64_t step = 0; step < self->outputs.steps; step++) {
        const opt_line line = line_of_step(self, step);
        opt_tallies *slices = (opt_tallies *)call->workspace + step * self->slices;
        for (int slice = 1; slice < self->slices; slice++) {
            self->reducer->merge(self, slices, slices + slice, line.count);
        }
        store(call, &line, slices);
    }
}

plumb_status opt_reduction_run(const opt_call *call) {
    const opt_reduction *self = call->state;
    const opt_work work = {.steps = self->outputs.steps * self->slices};
    if (self->slices == 1) {
        return opt_parallel(call, work, reduce_share);
    }
    OPT_TRY(opt_parallel(call, work, tally_slices));
    merge_slices(call);
    return PLUMB_OK;
}
