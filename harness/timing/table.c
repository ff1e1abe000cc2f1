#include "harness/timing/table.h"

#include <inttypes.h>
#include <stdio.h>

#include "harness/base/allocate.h"
#include "harness/results/json.h"
#include "harness/results/record.h"

#define JSON_DIGITS 6

static const field_row backend_fields[] = {
    FIELD(backend_figures, backend, ALWAYS),
    FIELD_OF_TYPE(backend_figures, verdict, &verdict_type, ALWAYS),
    FIELD(backend_figures, reason, UNLESS_EMPTY),
    FIELD(backend_figures, message, UNLESS_EMPTY),
    FIELD(backend_figures, median, UNLESS_EMPTY),
    FIELD(backend_figures, least, UNLESS_EMPTY),
    FIELD(backend_figures, spread, UNLESS_EMPTY),
    FIELD(backend_figures, rate, UNLESS_EMPTY),
    FIELD(backend_figures, ratio, UNLESS_EMPTY),
    {0}};
static const field_type backend_type = WRITTEN_STRUCT(backend_figures, backend_fields);

static const field_row variant_fields[] = {
    FIELD(variant_figures, id, ALWAYS),
    FIELD_NAMED("case", variant_figures, case_name, ALWAYS),
    FIELD(variant_figures, op, ALWAYS),
    FIELD(variant_figures, layout, ALWAYS),
    FIELD(variant_figures, threads, ALWAYS),
    FIELD(variant_figures, work, ALWAYS),
    FIELD(variant_figures, unit, ALWAYS),
    FIELD_OF_TYPE(variant_figures, backends, LIST_TYPE(&backend_type), ALWAYS),
    FIELD(variant_figures, ratio, UNLESS_EMPTY),
    {0}};
const field_type variant_figures_type = WRITTEN_STRUCT(variant_figures, variant_fields);

static const field_row mean_fields[] = {
    FIELD(mean_ratio, over, ALWAYS),     FIELD(mean_ratio, variants, ALWAYS),
    FIELD(mean_ratio, mean, ALWAYS),     FIELD(mean_ratio, worst, ALWAYS),
    FIELD(mean_ratio, worst_id, ALWAYS), {0}};
static const field_type mean_type = WRITTEN_STRUCT(mean_ratio, mean_fields);

static const field_row total_fields[] = {
    FIELD(total_figures, first, ALWAYS),
    FIELD_OF_TYPE(total_figures, ratios, LIST_TYPE(&mean_type), ALWAYS),
    FIELD(total_figures, timed, ALWAYS),
    FIELD(total_figures, failed, ALWAYS),
    FIELD(total_figures, untimed, ALWAYS),
    {0}};
const field_type total_figures_type = WRITTEN_STRUCT(total_figures, total_fields);

static void print_time(const char *heading, double seconds) {
    static const char *const units[] = {"s ", "ms", "us", "ns"};
    int unit = 0;
    for (; seconds < 1 && unit < COUNT_OF(units) - 1; unit++) {
        seconds *= 1000;
    }
    printf("  %s %6.2f %s", heading, seconds, units[unit]);
}

static void print_backend(const backend_figures *figures, const char *unit) {
    if (figures->verdict == VERDICT_FAIL) {
        printf("  FAIL, not timed: %s: %s\n", figures->reason, figures->message);
        return;
    }
    if (!figures->median.present) {
        printf("  %s, not timed: %s\n", verdict_words[figures->verdict], figures->message);
        return;
    }
    print_time("median", figures->median.value);
    print_time("least", figures->least.value);
    printf("  spread %3.0f%%  %7.2f %s", 100 * figures->spread.value, figures->rate.value, unit);
    if (figures->ratio.present) {
        printf("  ratio %.2f", figures->ratio.value);
    }
    putchar('\n');
}

void print_variant_figures(const variant_figures *variant, bool as_json) {
    if (as_json) {
        write_json_line(stdout, &variant_figures_type, variant, JSON_DIGITS);
        return;
    }
    backend_figures figures;
    int width = 0;
    int compared = 0;
    EACH_ITEM (figures, variant->backends) {
        const int length = (int)strlen(figures.backend);
        width = length > width ? length : width;
        compared += figures.ratio.present;
    }
    puts(variant->id);
    EACH_ITEM (figures, variant->backends) {
        printf("  %-*s", width, figures.backend);
        print_backend(&figures, variant->unit);
    }
    if (compared > 1) {
        printf("  ratio %.2f over the fastest other\n", variant->ratio.value);
    }
}

void print_total_figures(const total_figures *total, bool as_json) {
    if (as_json) {
        write_json_line(stdout, &total_figures_type, total, JSON_DIGITS);
        return;
    }
    mean_ratio ratio;
    putchar('\n');
    EACH_ITEM (ratio, total->ratios) {
        printf("Speed of %s over %s: geometric mean %.2f of %" PRId64 ", worst %.2f at %s\n",
               total->first, ratio.over, ratio.mean, ratio.variants, ratio.worst, ratio.worst_id);
    }
    printf("%" PRId64 " timed, %" PRId64 " failed, %" PRId64 " not timed\n", total->timed,
           total->failed, total->untimed);
}
