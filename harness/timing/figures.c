#include "harness/timing/figures.h"

#include <stdlib.h>

#include "harness/base/allocate.h"
#include "harness/base/text.h"
#include "harness/results/fields.h"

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
                        ref_format_of(oracle->inputs[0].dtype)->quantized ? "GOP/s" : "GFLOP/s"};
    }
    double bytes = outputs * (double)ref_format_of(oracle->output.dtype)->bytes;
    for (int slot = 0; slot < oracle->input_count; slot++) {
        const ref_view *view = &oracle->inputs[slot];
        bytes +=
            view->present ? (double)(ref_view_count(view) * ref_format_of(view->dtype)->bytes) : 0;
    }
    return (effort){bytes, "GB/s"};
}

static double quantile(const measurement *result, double share) {
    const double place = share * (result->lap_count - 1);
    const double below = result->laps[(int)floor(place)];
    return below + (result->laps[(int)ceil(place)] - below) * (place - floor(place));
}

static json_t *note_ratio(ratios *all, const char *id, double ratio) {
    if (all->count++ == 0 || ratio < all->worst) {
        free(all->worst_id);
        all->worst_id = text_format("%s", id);
        all->worst = ratio;
    }
    all->log_sum += log(ratio);
    return json_real(ratio);
}

static json_t *backend_figures(const char *name, const measurement *result, double amount) {
    const verdict *checked = &result->checked;
    json_t *figures =
        json_pack("{ss ss ss*}", "backend", name, "verdict", verdict_words[checked->kind], "reason",
                  checked->kind == VERDICT_FAIL ? reason_words[checked->reason] : NULL);
    if (result->lap_count == 0) {
        const bool passed = checked->kind == VERDICT_PASS && result->untimed;
        set_text(figures, "message", passed ? result->untimed : checked->message);
        return figures;
    }
    const double median = quantile(result, 0.5);
    const double quartiles = quantile(result, 0.75) - quantile(result, 0.25);
    json_object_update_new(figures,
                           json_pack("{sf sf sf sf}", "median", median, "least", result->laps[0],
                                     "spread", quartiles / median, "rate", amount / median * 1e-9));
    return figures;
}

json_t *variant_figures(totals *sum, const matrix_cursor *cursor, const measurement *results) {
    const ref_problem *oracle = &cursor->problem.oracle;
    const effort work =
        cursor->problem.forbidden ? (effort){0, "GB/s"} : effort_of(oracle, &cursor->variant);
    const double first = results->lap_count > 0 ? quantile(results, 0.5) : 0;
    double lowest = INFINITY;
    json_t *list = json_array();
    for (int i = 0; i < sum->plan->backend_count; i++) {
        const measurement *result = &results[i];
        json_t *figures = backend_figures(sum->plan->backends[i].name, result, work.amount);
        if (i > 0 && first > 0 && result->lap_count > 0) {
            const double ratio = quantile(result, 0.5) / first;
            json_object_set_new(figures, "ratio", note_ratio(&sum->over[i], cursor->id, ratio));
            lowest = fmin(lowest, ratio);
        }
        sum->timed += result->lap_count > 0;
        sum->failed += result->checked.kind == VERDICT_FAIL;
        sum->untimed += result->lap_count == 0 && result->checked.kind != VERDICT_FAIL;
        json_array_append_new(list, figures);
    }
    return must(json_pack("{ss ss ss ss si sf ss so so*}", "id", cursor->id, "case",
                          cursor->in.spec->name, "op", oracle->op->name, "layout",
                          layout_words[cursor->variant.layout], "threads", cursor->variant.threads,
                          "work", work.amount, "unit", work.unit, "backends", list, "ratio",
                          isfinite(lowest) ? note_ratio(sum->over, cursor->id, lowest) : NULL));
}

static json_t *mean_figures(const ratios *all, const char *other) {
    return json_pack("{ss sI sf sf ss}", "over", other, "variants", (json_int_t)all->count, "mean",
                     exp(all->log_sum / (double)all->count), "worst", all->worst, "worst_id",
                     all->worst_id);
}

json_t *total_figures(const totals *sum) {
    const run_plan *plan = sum->plan;
    json_t *means = json_array();
    for (int i = 1; i < plan->backend_count; i++) {
        if (sum->over[i].count > 0) {
            json_array_append_new(means, mean_figures(&sum->over[i], plan->backends[i].name));
        }
    }
    if (json_array_size(means) > 1) {
        json_array_append_new(means, mean_figures(sum->over, "the fastest other"));
    }
    return must(json_pack("{ss so sI sI sI}", "first", plan->backends->name, "ratios", means,
                          "timed", (json_int_t)sum->timed, "failed", (json_int_t)sum->failed,
                          "untimed", (json_int_t)sum->untimed));
}

totals totals_open(const run_plan *plan) {
    return (totals){.plan = plan, .over = allocate(plan->backend_count, sizeof(ratios))};
}

void totals_close(totals *sum) {
    for (int i = 0; i < sum->plan->backend_count; i++) {
        free(sum->over[i].worst_id);
    }
    free(sum->over);
}
