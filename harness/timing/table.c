#include "harness/timing/table.h"

#include <inttypes.h>
#include <stdio.h>

#include "harness/base/allocate.h"
#include "harness/results/fields.h"

static void print_time(const char *label, double seconds) {
    static const char *const units[] = {"s ", "ms", "us", "ns"};
    int unit = 0;
    for (; seconds < 1 && unit < COUNT_OF(units) - 1; unit++) {
        seconds *= 1000;
    }
    printf("  %s %6.2f %s", label, seconds, units[unit]);
}

static void print_backend(const json_t *figures, const char *unit) {
    if (text_is(figures, "verdict", "fail")) {
        printf("  FAIL, not timed: %s: %s\n", text_at(figures, "reason"),
               text_at(figures, "message"));
        return;
    }
    if (!json_object_get(figures, "median")) {
        printf("  %s, not timed: %s\n", text_at(figures, "verdict"), text_at(figures, "message"));
        return;
    }
    print_time("median", number_at(figures, "median"));
    print_time("least", number_at(figures, "least"));
    printf("  spread %3.0f%%  %7.2f %s", 100 * number_at(figures, "spread"),
           number_at(figures, "rate"), unit);
    if (json_object_get(figures, "ratio")) {
        printf("  ratio %.2f", number_at(figures, "ratio"));
    }
    putchar('\n');
}

void print_variant_figures(const json_t *variant) {
    const json_t *backends = json_object_get(variant, "backends");
    const json_t *figures;
    int width = 0;
    int compared = 0;
    EACH_ITEM (figures, backends) {
        const int length = (int)strlen(text_at(figures, "backend"));
        width = length > width ? length : width;
        compared += json_object_get(figures, "ratio") != NULL;
    }
    puts(text_at(variant, "id"));
    EACH_ITEM (figures, backends) {
        printf("  %-*s", width, text_at(figures, "backend"));
        print_backend(figures, text_at(variant, "unit"));
    }
    if (compared > 1) {
        printf("  ratio %.2f over the fastest other\n", number_at(variant, "ratio"));
    }
}

void print_total_figures(const json_t *total) {
    const json_t *mean;
    putchar('\n');
    EACH_ITEM (mean, json_object_get(total, "ratios")) {
        printf("Speed of %s over %s: geometric mean %.2f of %" PRId64 ", worst %.2f at %s\n",
               text_at(total, "first"), text_at(mean, "over"), number_at(mean, "mean"),
               integer_at(mean, "variants"), number_at(mean, "worst"), text_at(mean, "worst_id"));
    }
    printf("%" PRId64 " timed, %" PRId64 " failed, %" PRId64 " not timed\n",
           integer_at(total, "timed"), integer_at(total, "failed"), integer_at(total, "untimed"));
}
