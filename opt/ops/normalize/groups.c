#include "opt/ops/normalize/groups.h"

#include "opt/core/schedule.h"
#include "opt/ops/elementwise/chain.h"
#include "opt/ops/reduce/totals.h"

#include <math.h>

/* The groups in hand. */
typedef struct {
    const opt_call *call;
    char *scratch;
    const int64_t *index; /* Of the first. */
    int64_t groups;
    int64_t next_groups; /* Of the tile that follows on the same line. */
} tile;

static char *origin_of(const tile *work, int which) {
    const opt_groups *plan = work->call->state;
    const void *base = which == OPT_GROUPS_OUTPUT ? work->call->output
                                                  : work->call->inputs[which - OPT_GROUPS_INPUT];
    return (char *)base + opt_tensor_offset(&plan->tensors[which], work->index);
}

static void load_chained(const tile *work, opt_line line, int axis, const opt_row *staged) {
    opt_buffer buffer;
    float *results = opt_line_target(OPT_REALS, staged, &buffer);
    for (int i = 0; i < work->call->node->output.rank; i++) {
        line.index[i] += work->index[i];
    }
    opt_chain_load(work->call->node->chain, work->call, &line, axis, results);
    opt_line_store(OPT_REALS, staged, line.count, results);
}

/* Fills the stage of an input, or empties that of the output. */
static void transfer(const tile *work, int which) {
    const opt_groups *plan = work->call->state;
    const opt_group_view *view = &plan->views[which];
    const opt_tensor pair[] = {plan->stage, plan->tensors[which]};
    opt_box box = which == OPT_GROUPS_OUTPUT ? plan->written : plan->members;
    if (work->groups > 1 && !view->shared) {
        box.axes[plan->groups.axis].end = work->groups;
    }
    const opt_chain *chain = which == OPT_GROUPS_INPUT ? work->call->node->chain : NULL;
    const opt_walk walk =
        opt_walk_plan(&box, chain ? plan->chained : (opt_walk_rules){pair, 2, .step = OPT_LINE});
    const char *origin = chain ? NULL : origin_of(work, which);
    opt_buffer buffer;
    for (opt_line line = opt_walk_first(&walk, opt_walk_all(&walk)); line.count > 0;
         opt_walk_next(&walk, &line)) {
        const opt_row staged =
            opt_row_at(&pair[0], work->scratch + view->scratch_offset, line.index, walk.axis);
        if (chain) {
            load_chained(work, line, walk.axis, &staged);
            continue;
        }
        const opt_row own = opt_row_at(&pair[1], origin, line.index, walk.axis);
        if (which == OPT_GROUPS_OUTPUT) {
            opt_row_store(&own, line.count, opt_line_load(OPT_REALS, &staged, line.count, &buffer));
        } else {
            float *target = opt_line_target(OPT_REALS, &staged, &buffer);
            opt_row_load(&own, line.count, target);
            opt_line_store(OPT_REALS, &staged, line.count, target);
        }
    }
}

static opt_sheet sheet_of(const tile *work, int which) {
    const opt_groups *plan = work->call->state;
    const opt_group_view *view = &plan->views[which];
    if (view->staged && which != OPT_GROUPS_OUTPUT) {
        transfer(work, which);
    }
    return (opt_sheet){view->staged ? work->scratch + view->scratch_offset : origin_of(work, which),
                       view->pitch, view->repeats};
}

static void measure(const tile *work, const opt_group_pass *pass, const opt_terms *terms,
                    opt_buffer *measures) {
    const opt_groups *plan = work->call->state;
    if (!pass->conclude) {
        return;
    }
    const opt_fold *fold = opt_fold_for(pass->fold, PLUMB_F32, false);
    double totals[OPT_LINE];
    opt_totals_fill(totals, work->groups, fold->identity);
    (plan->across ? fold->across : fold->along)(totals, terms);
    for (int64_t i = 0; i < work->groups; i += VEC_LANES) {
        const opt_group_totals found = {totals + i, (double)plan->member_count, plan->epsilon};
        vf32_store(measures->reals + i, pass->conclude(&found));
    }
}

static opt_sheet sheet_of_measures(const opt_groups *plan, opt_buffer *measures) {
    return (opt_sheet){(char *)measures, plan->across ? 0 : (int64_t)sizeof(float), !plan->across};
}

static void report(const tile *work, int position, const opt_buffer *measures) {
    const opt_groups *plan = work->call->state;
    const opt_tensor *output = opt_output(work->call->node, position);
    if (output) {
        const opt_row row =
            opt_row_at(output, work->call->outputs[position], work->index, plan->groups.axis);
        opt_row_store(&row, work->groups, measures->reals);
    }
}

static void normalize_tile(const tile *work) {
    const opt_groups *plan = work->call->state;
    const opt_group_method *method = plan->method;
    opt_buffer centres;
    opt_buffer spreads;
    opt_scaling at = {.results = sheet_of(work, OPT_GROUPS_OUTPUT),
                      .x = sheet_of(work, OPT_GROUPS_INPUT),
                      .centre = sheet_of_measures(plan, &centres),
                      .spread = sheet_of_measures(plan, &spreads),
                      .rows = plan->across ? plan->member_count : work->groups,
                      .count = plan->across ? work->groups : plan->member_count};
    at.scale = plan->tensor_count > OPT_GROUPS_SCALE ? sheet_of(work, OPT_GROUPS_SCALE) : at.spread;
    at.bias = plan->tensor_count > OPT_GROUPS_BIAS ? sheet_of(work, OPT_GROUPS_BIAS) : at.scale;

    opt_terms terms = {at.x, at.rows, at.count, .centres = centres.reals};
    terms.rows_ahead = plan->views[OPT_GROUPS_INPUT].staged ? 0 : work->next_groups;
    measure(work, &method->centre, &terms, &centres);
    if (method->spread.fold == OPT_FOLD_KEPT_EXPONENTIALS) {
        terms.kept = at.x = at.results;
    }
    measure(work, &method->spread, &terms, &spreads);
    method->normalize(&at);
    report(work, OPT_GROUPS_CENTRES, &centres);
    report(work, OPT_GROUPS_SPREADS, &spreads);
    if (plan->views[OPT_GROUPS_OUTPUT].staged) {
        transfer(work, OPT_GROUPS_OUTPUT);
    }
}

static void normalize_share(const opt_call *call, opt_share share) {
    const opt_groups *plan = call->state;
    for (opt_line line = opt_walk_first(&plan->groups, share.steps); line.count > 0;
         opt_walk_next(&plan->groups, &line)) {
        for (opt_line rest = line; rest.count > 0; rest.count -= plan->tile_groups) {
            const int64_t groups = opt_min(rest.count, plan->tile_groups);
            normalize_tile(&(tile){call, share.scratch, rest.index, groups,
                                   opt_min(rest.count - groups, groups)});
            rest.index[plan->groups.axis] += plan->tile_groups;
        }
    }
}

/* A group with no members has neither a mean nor a deviation. */
static void report_empty_groups(const opt_call *call, int position) {
    const opt_tensor *output = opt_output(call->node, position);
    if (!output) {
        return;
    }
    const opt_box all = opt_box_clamp(NULL, output);
    const opt_walk walk = opt_walk_plan(&all, (opt_walk_rules){output, 1, .step = OPT_LINE});
    opt_buffer nothing;
    opt_buffer_fill(&nothing, OPT_LINE, vf32_bits(vf32_splat(NAN)));
    for (opt_line line = opt_walk_first(&walk, opt_walk_all(&walk)); line.count > 0;
         opt_walk_next(&walk, &line)) {
        const opt_row row = opt_row_at(output, call->outputs[position], line.index, walk.axis);
        opt_row_store(&row, line.count, nothing.reals);
    }
}

plumb_status opt_groups_run(const opt_call *call) {
    const opt_groups *self = call->state;
    if (opt_box_is_empty(&call->node->region)) {
        report_empty_groups(call, OPT_GROUPS_CENTRES);
        report_empty_groups(call, OPT_GROUPS_SPREADS);
        return PLUMB_OK;
    }
    if (self->pieces > 0) {
        return opt_long_groups_run(call);
    }
    return opt_parallel(call, (opt_work){self->groups.steps, self->scratch_bytes}, normalize_share);
}
