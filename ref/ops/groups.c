#include "ref/ops/groups.h"

#include <stdlib.h>

#include "ref/ops/block.h"
#include "ref/ops/propagate.h"

/* So many elements of a running value are computed at a time. */
#define RUNNING_PART 32768

void ref_group_add(const ref_context *ctx, ref_group *group, ref_result term) {
    ref_running_add(ctx, &group->terms, term);
}

ref_result ref_group_total(const ref_context *ctx, const ref_group *group) {
    return ref_running_total(ctx, &group->terms, group->shuffled);
}

int64_t ref_span_count(const ref_view *view, ref_span span) {
    int64_t count = ref_max(span.channels, 1);
    for (int axis = span.first; axis <= span.last; axis++) {
        count *= view->shape[axis];
    }
    return count;
}

ref_group *ref_group_at(const ref_groups *groups, const int64_t *index) {
    int64_t position = 0;
    for (int axis = 0; axis < groups->source.rank; axis++) {
        const int64_t offset = index[axis] - groups->source.start[axis];
        position += (axis == 1 && groups->channels ? offset / groups->channels : offset) *
                    groups->steps[axis];
    }
    return groups->groups + position;
}

static void take_line(const ref_context *ctx, const ref_groups *groups, const ref_pass *pass,
                      const ref_lines *line, const ref_result *elements, int64_t step) {
    ref_group *group = ref_group_at(groups, line->index);
    const int64_t run = line->axis == 1 ? ref_max(groups->channels, 1) : 1;
    int64_t left = run - line->index[line->axis] % run;
    for (int64_t i = 0; i < line->count; i++) {
        pass->take(ctx, group, elements[i * step]);
        group->worst_input = ref_larger(group->worst_input, elements[i * step].bound);
        if (--left == 0) {
            group += groups->steps[line->axis];
            left = run;
        }
    }
}

static void take_stored(const ref_context *ctx, const ref_view *x, const ref_groups *groups,
                        const ref_pass *pass) {
    const double error = ref_conversion_error(x);
    double values[REF_LINE];
    ref_result elements[REF_LINE];
    for (ref_lines line = ref_lines_of(x, &groups->source); line.count > 0; ref_lines_next(&line)) {
        ref_read_line(ctx, x, line.index, line.axis, line.count, values, 1);
        for (int64_t i = 0; i < line.count; i++) {
            ref_put(&elements[i], ref_element(values[i], error));
        }
        take_line(ctx, groups, pass, &line, elements, 1);
    }
}

static bool take_running(const ref_context *ctx, const ref_problem *problem,
                         const ref_groups *groups, const ref_pass *pass) {
    const ref_blocks parts = ref_blocks_of(&groups->source, RUNNING_PART);
    ref_result *elements =
        malloc(ref_min(ref_box_count(&groups->source) + 1, RUNNING_PART) * sizeof *elements);
    bool ok = elements != NULL;
    for (int64_t number = 0; ok && number < parts.count; number++) {
        const ref_box part = ref_block_at(&parts, number);
        ok = ref_read_first(ctx, problem, &part, elements);
        for (ref_lines line = ref_lines_of(&problem->inputs[0], &part); ok && line.count > 0;
             ref_lines_next(&line)) {
            take_line(ctx, groups, pass, &line, elements + ref_box_position(&part, line.index),
                      ref_box_step(&part, line.axis));
        }
    }
    free(elements);
    return ok;
}

ref_groups ref_groups_measure(const ref_context *ctx, const ref_problem *problem,
                              const ref_box *block, ref_span span, const ref_pass *passes) {
    const ref_view *x = &problem->inputs[0];
    ref_groups measured = {.source = *block, .channels = span.channels};
    int64_t count = 1;
    for (int axis = x->rank - 1; axis >= 0; axis--) {
        if (axis >= span.first && axis <= span.last) {
            measured.source.start[axis] = 0;
            measured.source.shape[axis] = x->shape[axis];
        } else if (axis == 1 && span.channels) {
            const int64_t first = block->start[1] / span.channels;
            const int64_t runs =
                ref_ceil_div(block->start[1] + block->shape[1], span.channels) - first;
            measured.source.start[1] = first * span.channels;
            measured.source.shape[1] = runs * span.channels;
            measured.steps[1] = count;
            count *= runs;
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
        measured.groups[i].shuffled = x->shuffled;
    }
    for (const ref_pass *pass = passes; pass < passes + REF_MAX_PASSES && pass->take; pass++) {
        if (!problem->running) {
            take_stored(ctx, x, &measured, pass);
        } else if (!take_running(ctx, problem, &measured, pass)) {
            free(measured.groups);
            return (ref_groups){0};
        }
        for (ref_group *group = measured.groups; group < measured.groups + count; group++) {
            if (pass->conclude) {
                pass->conclude(ctx, group, problem);
            }
            group->terms = (ref_running_sum){0};
        }
    }
    measured.groups[0].choices_met = ctx->choices->met;
    ref_memo_keep(memo, &measured.source, measured.groups, bytes);
    return measured;
}
