/* The ending that `run` and `report` share. */
#include "harness/cli/commands.h"
#include "harness/report/digest.h"
#include "harness/report/terminal.h"

int conclude(report *results, const result_index *baseline, const char *trouble) {
    json_t *digest = report_finish(results, baseline, trouble);
    print_shares(&results->counted);
    fflush(stdout);
    trouble = digest ? json_string_value(json_object_get(digest, "trouble")) : trouble;
    if (trouble) {
        fprintf(stderr, "plumbline: %s\n", trouble);
    }
    write_total(stdout, results->counted.total);
    putchar('\n');
    if ((fflush(stdout) != 0 || ferror(stdout)) && text_is(digest, "state", "passed")) {
        report_revoke(results, digest, "standard output could not be written");
    }
    const bool held = text_is(digest, "state", "passed");
    json_decref(digest);
    return held ? STATUS_HELD : STATUS_FAILED;
}
