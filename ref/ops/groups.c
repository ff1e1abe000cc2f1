#include "ref/ops/groups.h"

#include <stdlib.h>

#include "ref/ops/propagate.h"

void ref_group_add(const ref_context *ctx, ref_group *group, ref_result term) {
    ref_sum_add(&group->sum, term.value);
    group->term_error += term.bound;
    /* A term below the last place of the sum is always rounded the same way. */
    const double last_place = 2 * ctx->accumulator.unit * group->sum.magnitude;
    group->bias += fabs(term.value) < last_place ? fabs(term.value) : 0;
}

ref_result ref_group_total(const ref_context *ctx, const ref_group *group) {
    const ref_result total = ref_shared_sum(ctx, &group->sum, group->bias);
    return ref_within(total.value, total.bound + group->term_error);
}

int64_t ref_span_count(const ref_view *view, ref_span span) {
    int64_t count = 1;
    for (int axis = span.first; axis <= span.last; axis++) {
        count *= view->shape[axis];
    }
    return count;
}

ref_group *ref_group_at(const ref_groups *groups, const int64_t *index) {
    int64_t position = 0;
    for (int axis = 0; axis < groups->source.rank; axis++) {
        position += (index[axis] - groups->source.start[axis]) * groups->steps[axis];
    }
    return groups->groups + position;
}

static void take_all(const ref_context *ctx, const ref_view *x, const ref_groups *groups,
                     const ref_pass *pass) {
    const double error = ref_conversion_error(x);
    double values[REF_LINE];
    for (ref_lines line = ref_lines_of(x, &groups->source); line.count > 0; ref_lines_next(&line)) {
        ref_group *first = ref_group_at(groups, line.index);
        ref_read_line(ctx, x, line.index, line.axis, line.count, values, 1);
        for (int64_t i = 0; i < line.count; i++) {
            pass->take(ctx, first + i * groups->steps[line.axis], ref_element(values[i], error));
        }
    }
}

ref_groups ref_groups_measure(const ref_context *ctx, const ref_problem *problem,
                              const ref_box *block, ref_span span, const ref_pass *passes) {
    const ref_view *x = &problem->inputs[0];
    ref_groups measured = {.source = *block};
    int64_t count = 1;
    for (int axis = x->rank - 1; axis >= 0; axis--) {
        if (axis >= span.first && axis <= span.last) {
            measured.source.start[axis] = 0;
            measured.source.shape[axis] = x->shape[axis];
        } else {
            measured.steps[axis] = count;
            count *= block->shape[axis];
        }
    }
    measured.count = count;
    measured.groups = calloc(count, sizeof *measured.groups);
    const size_t bytes = count * sizeof *measured.groups;
    /* Groups that lie inside the block are of no use to another. */
    const bool shared = ref_box_count(&measured.source) > ref_box_count(block);
    ref_memo *memo = shared && !ctx->choices->taken ? problem->memo : NULL;
    if (!measured.groups) {
        return measured;
    }
    if (ref_memo_recall(memo, &measured.source, measured.groups, bytes)) {
        ctx->choices->met |= measured.groups[0].choices_met;
        return measured;
    }
    for (int64_t i = 0; i < count; i++) {
        measured.groups[i].centre = ref_exact(-INFINITY);
    }
    for (const ref_pass *pass = passes; pass < passes + REF_MAX_PASSES && pass->take; pass++) {
        take_all(ctx, x, &measured, pass);
        for (ref_group *group = measured.groups; group < measured.groups + count; group++) {
            /* Stated values may all be rounded the same way, as equal ones are. */
            group->bias = x->shuffled ? group->bias : INFINITY;
            if (pass->conclude) {
                pass->conclude(ctx, group, problem);
            }
            group->sum = (ref_sum){0};
            group->term_error = group->bias = 0;
        }
    }
    measured.groups[0].choices_met = ctx->choices->met;
    ref_memo_keep(memo, &measured.source, measured.groups, bytes);
    return measured;
}
