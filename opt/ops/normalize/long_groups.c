/* Groups that are too few for the threads, and long. The threads share the members of one, and
 * meet after each pass over it. */
#include "opt/core/schedule.h"
#include "opt/ops/normalize/groups.h"
#include "opt/ops/reduce/totals.h"

/* Fewer members than this for each thread would not pay for the meetings. */
#define SHORTEST_PIECE INT64_C(8192)

enum { CENTRE, SPREAD, SCALING };

typedef struct {
    const opt_groups *plan;
    opt_row rows[OPT_GROUPS_TENSORS]; /* Of the group's members. */
    int pass;
    opt_buffer measures[SCALING];
} long_group;

/* A share's scratch is its total, in a whole vector. */
static opt_work work_of(const opt_groups *plan) {
    return (opt_work){plan->pieces, VEC_MOST_LANES * sizeof(double)};
}

bool opt_long_groups_plan(opt_groups *self, const opt_node *node) {
    const opt_walk members = opt_walk_plan(
        &self->members, (opt_walk_rules){self->tensors, self->tensor_count, .step = 1});
    const int64_t groups = opt_box_elements(&self->groups.box);
    const int64_t pieces = opt_min(node->threads, self->member_count / SHORTEST_PIECE);
    if (2 * groups > pieces || self->across || node->chain || members.depth > 1 ||
        opt_box_elements(&self->written) != self->member_count) {
        return false;
    }
    self->pieces = pieces;
    self->member_axis = members.axis;
    return true;
}

plumb_status opt_long_groups_request(const opt_groups *self, const opt_setup *setup) {
    return opt_request_scratch(setup, work_of(self));
}

static const opt_fold *fold_of(const long_group *group, int pass) {
    const opt_group_method *method = group->plan->method;
    return opt_fold_for((pass == CENTRE ? method->centre : method->spread).fold, PLUMB_F32, false);
}

static opt_sheet load(const long_group *group, int which, int64_t first, int64_t count,
                      opt_buffer *buffer) {
    const opt_row row = opt_row_skip(group->rows[which], first);
    return (opt_sheet){(char *)opt_line_load(OPT_REALS, &row, count, buffer), 0, false};
}

static void pass_over_line(const long_group *group, int64_t first, int64_t count, double *total) {
    const opt_groups *plan = group->plan;
    const opt_row output = opt_row_skip(group->rows[OPT_GROUPS_OUTPUT], first);
    opt_buffer buffers[OPT_GROUPS_TENSORS];
    const opt_sheet results = {opt_line_target(OPT_REALS, &output, buffers), 0, false};
    const bool keeps = plan->method->spread.fold == OPT_FOLD_KEPT_EXPONENTIALS;
    /* Only an output of f32 holds the terms from one pass to the next. */
    const bool has_kept = keeps && group->pass == SCALING && results.address != (char *)buffers;
    opt_sheet x = has_kept
                      ? results
                      : load(group, OPT_GROUPS_INPUT, first, count, &buffers[OPT_GROUPS_INPUT]);
    if (group->pass != SCALING || (keeps && !has_kept)) {
        const opt_terms terms = {x, 1, count, .centres = group->measures[CENTRE].reals,
                                 .kept = results};
        fold_of(group, group->pass)->along(total, &terms);
        x = results;
    }
    if (group->pass == SCALING) {
        opt_scaling at = {results,
                          x,
                          {(char *)&group->measures[CENTRE], 0, true},
                          {(char *)&group->measures[SPREAD], 0, true},
                          .rows = 1,
                          .count = count};
        at.scale = plan->tensor_count > OPT_GROUPS_SCALE
                       ? load(group, OPT_GROUPS_SCALE, first, count, &buffers[OPT_GROUPS_SCALE])
                       : at.spread;
        at.bias = plan->tensor_count > OPT_GROUPS_BIAS
                      ? load(group, OPT_GROUPS_BIAS, first, count, &buffers[OPT_GROUPS_BIAS])
                      : at.scale;
        plan->method->normalize(&at);
        opt_line_store(OPT_REALS, &output, count, results.address);
    }
}

static void pass_over_piece(const opt_call *call, opt_share share) {
    const long_group *group = call->state;
    const opt_groups *plan = group->plan;
    bool needs_buffers = false;
    for (int i = 0; i < plan->tensor_count; i++) {
        needs_buffers = needs_buffers || !opt_row_holds_lanes(OPT_REALS, &group->rows[i]);
    }
    const opt_range lines = opt_split(opt_ceil_div(plan->member_count, OPT_LINE), (int)plan->pieces,
                                      (int)share.steps.begin);
    const int64_t end = opt_min(lines.end * OPT_LINE, plan->member_count);
    const int64_t longest = needs_buffers ? OPT_LINE : end;
    opt_totals_fill(share.scratch, 1, fold_of(group, group->pass)->identity);
    for (int64_t first = lines.begin * OPT_LINE; first < end; first += longest) {
        pass_over_line(group, first, opt_min(end - first, longest), share.scratch);
    }
}

static plumb_status normalize_group(const opt_call *call, const int64_t *index) {
    const opt_groups *plan = call->state;
    long_group group = {.plan = plan};
    for (int i = 0; i < plan->tensor_count; i++) {
        const void *base =
            i == OPT_GROUPS_OUTPUT ? call->output : call->inputs[i - OPT_GROUPS_INPUT];
        group.rows[i] = opt_row_at(&plan->tensors[i], base, index, plan->member_axis);
    }
    opt_call own = *call;
    own.state = &group;
    for (; group.pass < SCALING; group.pass++) {
        const opt_group_pass *pass =
            group.pass == CENTRE ? &plan->method->centre : &plan->method->spread;
        if (!pass->conclude) {
            continue;
        }
        OPT_TRY(opt_parallel(&own, work_of(plan), pass_over_piece));
        double *total = opt_scratch_of(call, work_of(plan), 0);
        for (int64_t piece = 1; piece < plan->pieces; piece++) {
            fold_of(&group, group.pass)
                ->merge(total, opt_scratch_of(call, work_of(plan), piece), 1);
        }
        const opt_group_totals found = {total, (double)plan->member_count, plan->epsilon};
        vf32_store(group.measures[group.pass].reals, pass->conclude(&found));
        const opt_tensor *reported = opt_output(call->node, OPT_GROUPS_CENTRES + group.pass);
        if (reported) {
            const opt_row row =
                opt_row_at(reported, call->outputs[OPT_GROUPS_CENTRES + group.pass], index, 0);
            opt_row_store(&row, 1, group.measures[group.pass].reals);
        }
    }
    return opt_parallel(&own, work_of(plan), pass_over_piece);
}

plumb_status opt_long_groups_run(const opt_call *call) {
    const opt_groups *plan = call->state;
    int64_t index[PLUMB_MAX_RANK];
    for (int64_t group = 0; group < opt_box_elements(&plan->groups.box); group++) {
        opt_box_index(&plan->groups.box, group, index);
        OPT_TRY(normalize_group(call, index));
    }
    return PLUMB_OK;
}
