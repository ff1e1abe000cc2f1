#include "opt/ops/normalize/groups.h"

#include "opt/core/schedule.h"

plumb_status opt_groups_configure(opt_groups *self, const opt_setup *setup, unsigned axes) {
    const opt_node *node = setup->node;
    const opt_tensor *input = node->inputs[0];
    OPT_TRY(opt_expect_output_shape(setup, input->rank, input->shape));
    setup->plan->allows_in_place = 1;
    self->tensors[OPT_GROUPS_INPUT] = *input;
    self->tensors[OPT_GROUPS_OUTPUT] = node->output;

    opt_box groups = node->region;
    opt_box members = node->region;
    opt_box written = node->region;
    for (int axis = 0; axis < input->rank; axis++) {
        const opt_range origin = {0, 1};
        if (axes & OPT_AXIS_BIT(axis)) {
            groups.axes[axis] = origin;
            members.axes[axis] = (opt_range){0, input->shape[axis]};
        } else {
            members.axes[axis] = written.axes[axis] = origin;
        }
    }
    const int parameters = (opt_input(node, 1) != NULL) + (opt_input(node, 2) != NULL);
    opt_walk_rules rules = {self->tensors, OPT_GROUPS_SCALE + parameters, .step = 1};
    self->member_count = opt_box_elements(&members);
    self->members = opt_walk_plan(&members, (opt_walk_rules){input, 1, .step = OPT_LINE});
    self->written = opt_walk_plan(&written, rules);
    self->groups = opt_walk_plan(&groups, rules);
    self->across = opt_folds_across(input, &self->groups, &self->members);
    if (self->across) {
        rules.step = OPT_ACROSS_STEP;
        self->groups = opt_walk_plan(&groups, rules);
    }
    return PLUMB_OK;
}

/* The groups in hand: a line of them, or one. */
typedef struct {
    const opt_call *call;
    const opt_groups *plan;
    opt_line groups;
    opt_measures measures;
    const opt_group_pass *pass;
    const opt_fold *fold;
    double totals[OPT_LINE];
    opt_batch batch;
} tile;

/* A line of elements of a tile. */
typedef struct {
    int64_t index[PLUMB_MAX_RANK];
    int axis;
    int64_t count;
} piece;

typedef void piece_function(tile *work, const piece *at);

static void each_piece(tile *work, const opt_walk *walk, piece_function *function) {
    const opt_groups *plan = work->plan;
    for (opt_line line = opt_walk_first(walk, opt_walk_all(walk)); line.count > 0;
         opt_walk_next(walk, &line)) {
        piece at = {.axis = plan->across ? plan->groups.axis : walk->axis,
                    .count = plan->across ? work->groups.count : line.count};
        for (int axis = 0; axis < PLUMB_MAX_RANK; axis++) {
            at.index[axis] = work->groups.index[axis] + line.index[axis];
        }
        for (int64_t left = plan->across ? line.count : 1; left > 0; left--) {
            function(work, &at);
            at.index[walk->axis]++;
        }
    }
}

/* `input` counts as the operator's inputs do. */
static const float *load(const tile *work, int input, const piece *at, opt_buffer *buffer) {
    static const int tensors[] = {OPT_GROUPS_INPUT, OPT_GROUPS_SCALE, OPT_GROUPS_BIAS};
    const opt_row row = opt_row_at(&work->plan->tensors[tensors[input]], work->call->inputs[input],
                                   at->index, at->axis);
    return opt_line_load(OPT_REALS, &row, at->count, buffer);
}

static void flush(tile *work) {
    if (work->batch.count > 0) {
        work->fold->across(work->totals, &work->batch, work->groups.count);
        work->batch.count = 0;
    }
}

static void take_piece(tile *work, const piece *at) {
    opt_batch *batch = &work->batch;
    opt_buffer *buffer = &batch->buffers[batch->count];
    const float *terms = load(work, 0, at, buffer);
    if (work->pass->terms) {
        work->pass->terms((opt_group_lines){buffer->reals, terms, &work->measures, at->count});
        terms = buffer->reals;
    }
    if (!work->plan->across) {
        work->totals[0] = work->fold->along(work->totals[0], terms, at->count);
        return;
    }
    batch->lines[batch->count++] = terms;
    if (batch->count == OPT_BATCH_LINES) {
        flush(work);
    }
}

static void measure(tile *work, const opt_group_pass *pass, opt_buffer *measures) {
    const opt_groups *plan = work->plan;
    if (!pass->conclude) {
        return;
    }
    work->pass = pass;
    work->fold = opt_fold_for(pass->fold, PLUMB_F32, false);
    opt_totals_fill(work->totals, work->groups.count, work->fold->identity);
    each_piece(work, &plan->members, take_piece);
    flush(work);
    for (int64_t i = 0; i < work->groups.count; i += VEC_LANES) {
        const opt_group_totals found = {vf64_load(work->totals + i),
                                        vf64_splat((double)plan->member_count),
                                        vf64_splat(plan->epsilon)};
        vf32_store(measures->reals + i, pass->conclude(&found));
    }
    if (!plan->across) {
        opt_buffer_fill(measures, opt_min(plan->member_count, OPT_LINE),
                        vs32_splat(measures->integers[0]));
    }
}

typedef struct {
    float *results;
    const float *normalized, *scale, *bias;
} affine_lines;

VEC_INLINE void affine_vector(int64_t first, int64_t lanes, affine_lines lines) {
    const vf32 bias = lines.bias ? vf32_load_part(lines.bias + first, lanes) : vf32_splat(-0.0F);
    const vf32 result = vf32_fma(vf32_load_part(lines.normalized + first, lanes),
                                 vf32_load_part(lines.scale + first, lanes), bias);
    vf32_store_part(lines.results + first, result, lanes);
}

static void write_piece(tile *work, const piece *at) {
    const opt_node *node = work->call->node;
    opt_buffer *buffers = work->batch.buffers;
    const opt_row row = opt_row_at(&node->output, work->call->output, at->index, at->axis);
    const bool scales = opt_input(node, 1) != NULL;
    float *results = opt_line_target(OPT_REALS, &row, &buffers[0]);
    float *normalized = scales ? buffers[0].reals : results;
    work->plan->method->normalize(
        (opt_group_lines){normalized, load(work, 0, at, &buffers[0]), &work->measures, at->count});
    if (scales) {
        const affine_lines lines = {results, normalized, load(work, 1, at, &buffers[1]),
                                    opt_input(node, 2) ? load(work, 2, at, &buffers[2]) : NULL};
        OPT_EACH_VECTOR(at->count, affine_vector, lines);
    }
    opt_line_store(OPT_REALS, &row, at->count, results);
}

static void normalize_share(const opt_call *call, opt_share share) {
    const opt_groups *plan = call->state;
    tile work;
    work.call = call;
    work.plan = plan;
    work.batch.count = 0;
    for (opt_line line = opt_walk_first(&plan->groups, share.steps); line.count > 0;
         opt_walk_next(&plan->groups, &line)) {
        work.groups = line;
        work.groups.count = plan->across ? line.count : 1;
        for (int64_t done = 0; done < line.count; done += work.groups.count) {
            measure(&work, &plan->method->centre, &work.measures.centre);
            measure(&work, &plan->method->spread, &work.measures.spread);
            each_piece(&work, &plan->written, write_piece);
            work.groups.index[plan->groups.axis]++;
        }
    }
}

plumb_status opt_groups_run(const opt_call *call) {
    const opt_groups *self = call->state;
    return opt_parallel(call, (opt_work){.steps = self->groups.steps}, normalize_share);
}
