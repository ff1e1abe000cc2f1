/* index.html: the page's scripts around the digest. */
#include <inttypes.h>

#include "harness/os/embed.h"
#include "harness/report/page_frame.h"
#include "harness/report/writers.h"

EMBED(data_script, "reports/assets/data.js");
EMBED(address_script, "reports/assets/address.js");
EMBED(headline_script, "reports/assets/headline.js");
EMBED(overview_script, "reports/assets/overview.js");
EMBED(failures_script, "reports/assets/failures.js");
EMBED(matrix_script, "reports/assets/matrix.js");
EMBED(support_script, "reports/assets/support.js");
EMBED(coverage_script, "reports/assets/coverage.js");
EMBED(changes_script, "reports/assets/changes.js");
EMBED(page_script, "reports/assets/page.js");

void write_page(FILE *out, const run_digest *digest) {
    memory_pool pool = {0};
    const int64_t *of = digest->total.of;
    const char *summary = pool_format(
        &pool,
        "%" PRId64 " passed, %" PRId64 " failed, %" PRId64
        " known failures%s. The rest of this page needs JavaScript; summary.md does not.",
        of[VERDICT_PASS], of[VERDICT_FAIL], of[VERDICT_XFAIL],
        digest->state == RUN_INCOMPLETE ? ", and the run is incomplete"
        : digest->run_error             ? ", and the run fails"
                                        : "");
    const char *const scripts[] = {
        data_script,   address_script, headline_script, overview_script, failures_script,
        matrix_script, support_script, coverage_script, changes_script,  page_script,
        NULL};
    write_page_frame(out, summary, page_data_of(&pool, digest), scripts);
    pool_free(&pool);
}
