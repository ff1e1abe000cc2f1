/* The ending that `run` and `report` share. */
#include "harness/cli/commands.h"
#include "harness/report/terminal.h"
#include "harness/report/wording.h"

int conclude(report *results, const result_index *baseline, const char *run_error) {
    run_digest *digest = report_finish(results, baseline, run_error);
    print_shares(&results->counted);
    fflush(stdout);
    run_error = digest ? digest->run_error : run_error;
    if (run_error) {
        fprintf(stderr, "plumbline: %s\n", run_error);
    }
    write_total(stdout, &results->counted.total);
    putchar('\n');
    if ((fflush(stdout) != 0 || ferror(stdout)) && digest && digest->state == RUN_PASSED) {
        report_revoke(results, digest, "standard output could not be written");
    }
    const bool passed = digest && digest->state == RUN_PASSED;
    digest_free(digest);
    return passed ? STATUS_HELD : STATUS_FAILED;
}
