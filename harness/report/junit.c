/* junit.xml: a suite for each backend and a test for each case, since CI services choke on one
 * for each variant. */
#include <inttypes.h>

#include "harness/report/wording.h"
#include "harness/report/writers.h"

static void write_escaped(FILE *out, const char *text) {
    for (; *text; text++) {
        if (strchr("<>&\"", *text)) {
            fprintf(out, "&#%d;", *text);
        } else if (strncmp(text, "\xef\xbf\xbe", 3) == 0 || strncmp(text, "\xef\xbf\xbf", 3) == 0) {
            /* XML has no way to write U+FFFE and U+FFFF, or a control character. */
            fputc('?', out);
            text += 2;
        } else {
            fputc((unsigned char)*text < ' ' && *text != '\n' ? '?' : *text, out);
        }
    }
}

static void write_attribute(FILE *out, const char *name, const char *value) {
    if (*value) {
        fprintf(out, " %s=\"", name);
        write_escaped(out, value);
        fputc('"', out);
    }
}

static bool has_failed(const case_digest *of_case) {
    return of_case->sums.counts.of[VERDICT_FAIL] > 0 || of_case->sums.strict_failures > 0;
}

static bool was_skipped(const case_digest *of_case) {
    return !has_failed(of_case) && of_case->sums.counts.of[VERDICT_PASS] == 0;
}

static double seconds_of(const case_digest *of_case) {
    return fmax(of_case->seconds, 0);
}

/* Past the first cases there is only its id, and a row for many cases has neither. */
static const char *described_failure(const case_digest *of_case) {
    const char *id = of_case->sums.first_failure;
    return *of_case->failure_text || !id ? of_case->failure_text : id;
}

static void write_case(FILE *out, const case_digest *of_case) {
    const verdict_counts *counts = &of_case->sums.counts;
    const char *why_not_run = of_case->sums.why_not_run ? of_case->sums.why_not_run : "";
    fputs("    <testcase", out);
    write_attribute(out, "classname", of_case->backend);
    write_attribute(out, "name", of_case->name);
    fprintf(out, " time=\"%.3f\">\n", seconds_of(of_case));
    if (has_failed(of_case)) {
        const bool strict = counts->of[VERDICT_FAIL] == 0;
        fputs("      <failure", out);
        write_attribute(out, "type", strict ? "strict" : of_case->reason);
        fputs(" message=\"", out);
        write_counts(out, counts);
        fputs(strict ? ", and --strict is set\">" : "\">", out);
        write_escaped(out, strict ? why_not_run : described_failure(of_case));
        fputs("</failure>\n", out);
    } else if (was_skipped(of_case)) {
        fputs("      <skipped", out);
        write_attribute(out, "message", counts->of[VERDICT_XFAIL] ? "known failure" : why_not_run);
        fputs("/>\n", out);
    }
    fputs("      <system-out>", out);
    if (*of_case->sums.file) {
        write_escaped(out, of_case->sums.file);
        fprintf(out, ":%" PRId64 ": ", of_case->sums.line);
    }
    write_counts(out, counts);
    fputs("</system-out>\n    </testcase>\n", out);
}

/* Of one backend, or with NULL of all. The schema has no `skipped` for the whole. */
static void write_sums(FILE *out, const run_digest *digest, const char *name, int errors) {
    int tests = errors;
    int failures = 0;
    int skipped = 0;
    double seconds = 0;
    for (int64_t i = 0; digest && i < digest->cases.count; i++) {
        const case_digest *of_case = &digest->cases.items[i];
        if (!name || strcmp(of_case->backend, name) == 0) {
            tests++;
            seconds += seconds_of(of_case);
            failures += has_failed(of_case);
            skipped += was_skipped(of_case);
        }
    }
    write_attribute(out, "name", name ? name : "plumbline");
    fprintf(out, " tests=\"%d\" failures=\"%d\" errors=\"%d\"", tests, failures, errors);
    if (name) {
        fprintf(out, " skipped=\"%d\"", skipped);
    }
    fprintf(out, " time=\"%.3f\">\n", seconds);
}

void write_junit(FILE *out, const run_digest *digest) {
    /* A service that reads only this file must not take such a run for a green one. */
    const char *error =
        digest->state == RUN_INCOMPLETE ? "the run is incomplete" : digest->run_error;
    fputs("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites", out);
    write_sums(out, digest, NULL, error != NULL);
    const backend_info *target;
    EACH_ITEM (target, digest->head->backends) {
        fputs("  <testsuite", out);
        write_sums(out, digest, target->name, 0);
        for (int64_t i = 0; i < digest->cases.count; i++) {
            const case_digest *of_case = &digest->cases.items[i];
            if (strcmp(of_case->backend, target->name) == 0) {
                write_case(out, of_case);
            }
        }
        fputs("  </testsuite>\n", out);
    }
    if (error) {
        fputs("  <testsuite", out);
        write_sums(out, NULL, "plumbline", 1);
        fprintf(out,
                "    <testcase classname=\"plumbline\" name=\"run\" time=\"0.000\"><error "
                "message=\"%s\"/></testcase>\n  </testsuite>\n",
                error);
    }
    fputs("</testsuites>\n", out);
}
