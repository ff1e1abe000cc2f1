/* Counts, as every report words them. */
#include <inttypes.h>

#include "harness/base/allocate.h"
#include "harness/report/digest.h"

void write_total(FILE *out, const json_t *counts) {
    fprintf(out, "%" PRId64 " passed, %" PRId64 " failed, %" PRId64 " skipped",
            count_of(counts, VERDICT_PASS), count_of(counts, VERDICT_FAIL),
            count_of(counts, VERDICT_UNSUPPORTED) + count_of(counts, VERDICT_SKIPPED) +
                count_of(counts, VERDICT_XFAIL));
}

int write_counts(FILE *out, const json_t *counts) {
    static const char *const words[] = {"passed", "FAILED", "unsupported", "skipped", "xfail"};
    int width = 0;
    for (int kind = 0; kind < VERDICT_COUNT; kind++) {
        if (count_of(counts, kind) > 0) {
            width += fprintf(out, "%s%" PRId64 " %s", width ? ", " : "", count_of(counts, kind),
                             words[kind]);
        }
    }
    return width;
}

char *share_text(const tally *all, int backend_number) {
    const json_t *counts = json_object_get(json_array_get(all->sums, backend_number), "counts");
    const int64_t planned = integer_at(json_object_get(all->head, "shard"), "variants");
    const int64_t ran = count_that_ran(counts);
    const int64_t unsupported = count_of(counts, VERDICT_UNSUPPORTED);
    const int64_t skipped = count_of(counts, VERDICT_SKIPPED);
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
    fclose(out);
    return text;
}

json_t *operators_of(const json_t *digest) {
    json_t *all = json_object();
    const json_t *target;
    EACH_ITEM (target, json_object_get(digest, "backends")) {
        json_object_update(all, json_object_get(target, "ops"));
    }
    json_t *names = sorted_keys(all);
    json_decref(all);
    return names;
}

const json_t *operator_counts(const json_t *target, const json_t *op) {
    return json_object_get(json_object_get(json_object_get(target, "ops"), text_of(op)), "counts");
}
