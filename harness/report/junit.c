/* junit.xml: a suite for each backend and a test for each case, since CI services choke on one
 * for each variant. */
#include <inttypes.h>
#include <string.h>

#include "harness/report/tally.h"

static void write_escaped(FILE *out, const char *text) {
    for (; text && *text; text++) {
        if (strchr("<>&\"", *text)) {
            fprintf(out, "&#%d;", *text);
        } else {
            /* XML has no way to write a control character. */
            fputc((unsigned char)*text < ' ' && *text != '\n' ? '?' : *text, out);
        }
    }
}

static void write_attribute(FILE *out, const char *name, const char *value) {
    fprintf(out, " %s=\"", name);
    write_escaped(out, value);
    fputc('"', out);
}

static bool has_failed(const case_tally *entry) {
    return entry->verdicts.of[VERDICT_FAIL] > 0;
}

static bool was_skipped(const case_tally *entry) {
    return entry->passed_over && !has_failed(entry) && entry->verdicts.of[VERDICT_PASS] == 0;
}

static void write_case(FILE *out, const case_spec *spec, const char *suite_name,
                       const case_tally *entry) {
    fputs("    <testcase", out);
    write_attribute(out, "classname", suite_name);
    write_attribute(out, "name", spec->name);
    write_attribute(out, "file", spec->at.path);
    fprintf(out, " line=\"%d\">\n", spec->at.line);
    if (has_failed(entry)) {
        fprintf(out,
                "      <failure type=\"%s\" message=\"%" PRId64 " of %" PRId64
                " variants failed\">",
                reason_words[entry->first_reason], entry->verdicts.of[VERDICT_FAIL],
                counts_sum(&entry->verdicts));
        for (int i = 0; i < TOLD_FAILURES; i++) {
            write_escaped(out, entry->failures[i]);
        }
        fputs("</failure>\n", out);
    } else if (was_skipped(entry)) {
        fputs("      <skipped", out);
        write_attribute(out, "message", entry->passed_over);
        fputs("/>\n", out);
    }
    fputs("      <system-out>", out);
    write_total(out, &entry->verdicts);
    fputs("</system-out>\n    </testcase>\n", out);
}

static void write_suite(FILE *out, const tally *all, int backend_number) {
    const suite *cases = all->plan->cases;
    const char *name = all->plan->backends[backend_number].name;
    int tests = 0;
    int failures = 0;
    int skipped = 0;
    for (int i = 0; i < cases->case_count; i++) {
        const case_tally *entry = tally_of(all, i, backend_number);
        tests += counts_sum(&entry->verdicts) > 0;
        failures += has_failed(entry);
        skipped += was_skipped(entry);
    }
    fputs("  <testsuite", out);
    write_attribute(out, "name", name);
    fprintf(out, " tests=\"%d\" failures=\"%d\" errors=\"0\" skipped=\"%d\">\n", tests, failures,
            skipped);
    for (int i = 0; i < cases->case_count; i++) {
        const case_tally *entry = tally_of(all, i, backend_number);
        if (counts_sum(&entry->verdicts) > 0) {
            write_case(out, &cases->cases[i], name, entry);
        }
    }
    fputs("  </testsuite>\n", out);
}

void write_junit(FILE *out, const tally *all) {
    fputs("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"plumbline\">\n", out);
    for (int i = 0; i < all->plan->backend_count; i++) {
        write_suite(out, all, i);
    }
    fputs("</testsuites>\n", out);
}
