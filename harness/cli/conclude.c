/* The ending that `run` and `report` share. */
#include "harness/cli/commands.h"
#include "harness/report/digest.h"

int conclude(report *results, const roster *baseline, bool strict, const char *trouble) {
    json_t *digest = report_finish(results, baseline);
    const json_t *total = results->counted.total;
    const bool partial =
        count_of(total, VERDICT_UNSUPPORTED) + count_of(total, VERDICT_SKIPPED) > 0;
    if (!trouble && text_is(digest, "state", "empty")) {
        trouble = "no variant could run";
    } else if (!trouble && strict && partial) {
        trouble = "not everything ran, and --strict is set";
    }
    fflush(stdout);
    if (trouble) {
        fprintf(stderr, "plumbline: %s\n", trouble);
    }
    write_total(stdout, total);
    putchar('\n');
    const bool held = text_is(digest, "state", "passed") && !trouble;
    json_decref(digest);
    return held ? STATUS_HELD : STATUS_FAILED;
}
