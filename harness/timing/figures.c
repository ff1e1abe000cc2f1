#include "harness/timing/figures.h"

#include <limits.h>
#include <stdlib.h>

#include "harness/base/allocate.h"
#include "harness/base/text.h"

typedef struct {
    double amount;
    const char *unit;
} effort;

/* Sums of products of two tensors count operations, less the term that stands for a bias. All
 * else counts the bytes of its tensors. */
static effort effort_of(const ref_problem *oracle, const variant_spec *variant) {
    const ref_box whole = ref_view_box(&oracle->output);
    const ref_box part = variant->has_region ? ref_box_cut(&whole, &variant->region) : whole;
    const double outputs = (double)ref_box_count(&part);
    if (oracle->factors == 2 && oracle->terms > 1 && oracle->input_count > 1) {
        return (effort){2 * outputs * (double)(oracle->terms - 1),
                        ref_is_among(oracle->inputs[0].dtype, REF_ALL_CODES | REF_SHORT_INTEGERS)
                            ? "GOP/s"
                            : "GFLOP/s"};
    }
    double bytes = 0;
    for (int slot = 0; slot < TENSOR_SLOTS; slot++) {
        const ref_view *view = SLOT_VIEW(oracle, slot);
        const double count = slot == OUTPUT_SLOT ? outputs : (double)ref_view_count(view);
        bytes += view->present ? count * ref_format_of(view->dtype)->bits / CHAR_BIT : 0;
    }
    return (effort){bytes, "GB/s"};
}

static double quantile(const measurement *result, double share) {
    const double rank = share * (result->lap_count - 1);
    const double below = result->laps[(int)floor(rank)];
    return below + (result->laps[(int)ceil(rank)] - below) * (rank - floor(rank));
}

static optional_real note_ratio(ratio_sums *all, const char *id, double ratio) {
    if (all->count++ == 0 || ratio < all->worst) {
        free(all->worst_id);
        all->worst_id = text_format("%s", id);
        all->worst = ratio;
    }
    all->log_sum += log(ratio);
    return (optional_real){ratio, true};
}

static backend_figures figures_of_backend(const char *name, const measurement *result,
                                          double amount) {
    const verdict *checked = &result->checked;
    backend_figures figures = {
        .backend = name,
        .verdict = checked->kind,
        .reason = checked->kind == VERDICT_FAIL ? reason_words[checked->reason] : "",
        .message = ""};
    if (result->lap_count == 0) {
        const bool passed = checked->kind == VERDICT_PASS && result->untimed;
        figures.message = passed ? result->untimed : checked->message;
        return figures;
    }
    const double median = quantile(result, 0.5);
    const double quartiles = quantile(result, 0.75) - quantile(result, 0.25);
    figures.median = (optional_real){median, true};
    figures.least = (optional_real){result->laps[0], true};
    figures.spread = (optional_real){quartiles / median, true};
    figures.rate = (optional_real){amount / median * 1e-9, true};
    return figures;
}

variant_figures figures_of_variant(memory_pool *pool, totals *sum, const matrix_cursor *cursor,
                                   const measurement *results) {
    const ref_problem *oracle = &cursor->problem.oracle;
    const effort work =
        cursor->problem.forbidden ? (effort){0, "GB/s"} : effort_of(oracle, &cursor->variant);
    const double first = results->lap_count > 0 ? quantile(results, 0.5) : 0;
    double lowest = INFINITY;
    variant_figures variant = {.id = cursor->id,
                               .case_name = cursor->in.spec->name,
                               .op = oracle->op->name,
                               .layout = layout_words[cursor->variant.layout],
                               .threads = cursor->variant.threads,
                               .work = work.amount,
                               .unit = work.unit};
    for (int i = 0; i < sum->plan->backend_count; i++) {
        const measurement *result = &results[i];
        backend_figures figures =
            figures_of_backend(sum->plan->backends[i].name, result, work.amount);
        if (i > 0 && first > 0 && result->lap_count > 0) {
            const double ratio = quantile(result, 0.5) / first;
            figures.ratio = note_ratio(&sum->over[i], cursor->id, ratio);
            lowest = fmin(lowest, ratio);
        }
        sum->timed += result->lap_count > 0;
        sum->failed += result->checked.kind == VERDICT_FAIL;
        sum->untimed += result->lap_count == 0 && result->checked.kind != VERDICT_FAIL;
        LIST_APPEND(pool, variant.backends, figures);
    }
    if (isfinite(lowest)) {
        variant.ratio = note_ratio(sum->over, cursor->id, lowest);
    }
    return variant;
}

static mean_ratio mean_of(const ratio_sums *all, const char *other) {
    return (mean_ratio){other, all->count, exp(all->log_sum / (double)all->count), all->worst,
                        all->worst_id};
}

total_figures figures_of_totals(memory_pool *pool, const totals *sum) {
    const run_plan *plan = sum->plan;
    total_figures total = {plan->backends->name, .timed = sum->timed, .failed = sum->failed,
                           .untimed = sum->untimed};
    for (int i = 1; i < plan->backend_count; i++) {
        if (sum->over[i].count > 0) {
            LIST_APPEND(pool, total.ratios, mean_of(&sum->over[i], plan->backends[i].name));
        }
    }
    if (total.ratios.count > 1) {
        LIST_APPEND(pool, total.ratios, mean_of(sum->over, "the fastest other"));
    }
    return total;
}

totals totals_open(const run_plan *plan) {
    return (totals){.plan = plan, .over = allocate(plan->backend_count, sizeof(ratio_sums))};
}

void totals_close(totals *sum) {
    for (int i = 0; i < sum->plan->backend_count; i++) {
        free(sum->over[i].worst_id);
    }
    free(sum->over);
}
