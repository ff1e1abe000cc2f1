#include "harness/report/wording.h"

#include <inttypes.h>

#include "harness/base/allocate.h"

void write_total(FILE *out, const verdict_counts *counts) {
    fprintf(out, "%" PRId64 " passed, %" PRId64 " failed, %" PRId64 " skipped",
            counts->of[VERDICT_PASS], counts->of[VERDICT_FAIL],
            counts->of[VERDICT_UNSUPPORTED] + counts->of[VERDICT_SKIPPED] +
                counts->of[VERDICT_XFAIL]);
}

int write_counts(FILE *out, const verdict_counts *counts) {
    static const char *const words[] = {"passed", "FAILED", "unsupported", "skipped", "xfail"};
    int width = 0;
    for (int kind = 0; kind < VERDICT_COUNT; kind++) {
        if (counts->of[kind] > 0) {
            width +=
                fprintf(out, "%s%" PRId64 " %s", width ? ", " : "", counts->of[kind], words[kind]);
        }
    }
    return width;
}

int write_operator_counts(FILE *out, const backend_tally *sums, const char *op) {
    const operator_tally *of_op = string_map_find(&sums->ops, op);
    return of_op ? write_counts(out, &of_op->counts) : 0;
}

char *share_text(const tally *all, int64_t backend_number) {
    const backend_tally *sums = &all->backends.items[backend_number];
    const verdict_counts *counts = &sums->counts;
    const int64_t planned = all->head->shard.variants;
    const int64_t ran = count_that_ran(counts) - sums->stand_ins;
    const int64_t unsupported = counts->of[VERDICT_UNSUPPORTED];
    const int64_t skipped = counts->of[VERDICT_SKIPPED];
    const struct {
        int64_t count;
        const char *words;
    } rest[] = {{unsupported, "unsupported"},
                {skipped, "skipped"},
                {planned - ran - unsupported - skipped, "not reached"}};
    char *text = NULL;
    size_t length = 0;
    FILE *out = must(open_memstream(&text, &length));
    /* Rounded down, so that 100% means all. */
    fprintf(out, "%" PRId64 " of %" PRId64 " variants (%g%%)", ran, planned,
            planned ? floor(1000 * (double)ran / (double)planned) / 10 : 0);
    const char *separator = "; ";
    for (int i = 0; i < COUNT_OF(rest); i++) {
        if (rest[i].count > 0) {
            fprintf(out, "%s%" PRId64 " %s", separator, rest[i].count, rest[i].words);
            separator = ", ";
        }
    }
    if (sums->fitted > 0) {
        fprintf(out, "; %" PRId64 " of those that ran were fitted", sums->fitted);
    }
    if (sums->stand_ins > 0) {
        fprintf(out, "; %" PRId64 " stand-ins ran besides", sums->stand_ins);
    }
    fclose(out);
    return text;
}
