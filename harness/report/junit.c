/* junit.xml: a suite for each backend and a test for each case, since CI services choke on one
 * for each variant. */
#include <inttypes.h>

#include "harness/report/digest.h"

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

static bool has_failed(const json_t *of_case) {
    return count_of(json_object_get(of_case, "counts"), VERDICT_FAIL) > 0 ||
           integer_at(of_case, "strict_failures") > 0;
}

static bool was_skipped(const json_t *of_case) {
    return !has_failed(of_case) && count_of(json_object_get(of_case, "counts"), VERDICT_PASS) == 0;
}

static double seconds_of(const json_t *of_case) {
    return fmax(number_at(of_case, "seconds"), 0);
}

static void write_case(FILE *out, const json_t *of_case) {
    const json_t *counts = json_object_get(of_case, "counts");
    fputs("    <testcase", out);
    write_attribute(out, "classname", text_at(of_case, "backend"));
    write_attribute(out, "name", text_at(of_case, "name"));
    fprintf(out, " time=\"%.3f\">\n", seconds_of(of_case));
    if (has_failed(of_case)) {
        const bool strict = count_of(counts, VERDICT_FAIL) == 0;
        const char *told = json_object_get(of_case, "told") ? "told" : "first_failure";
        fputs("      <failure", out);
        write_attribute(out, "type", strict ? "strict" : text_at(of_case, "reason"));
        fputs(" message=\"", out);
        write_counts(out, counts);
        fputs(strict ? ", and --strict is set\">" : "\">", out);
        write_escaped(out, text_at(of_case, strict ? "why" : told));
        fputs("</failure>\n", out);
    } else if (was_skipped(of_case)) {
        fputs("      <skipped", out);
        write_attribute(out, "message",
                        count_of(counts, VERDICT_XFAIL) ? "known failure"
                                                        : text_at(of_case, "why"));
        fputs("/>\n", out);
    }
    fputs("      <system-out>", out);
    if (*text_at(of_case, "file")) {
        write_escaped(out, text_at(of_case, "file"));
        fprintf(out, ":%" PRId64 ": ", integer_at(of_case, "line"));
    }
    write_counts(out, counts);
    fputs("</system-out>\n    </testcase>\n", out);
}

/* Of one backend, or with NULL of all. The schema has no `skipped` for the whole. */
static void write_sums(FILE *out, const json_t *cases, const char *name, int errors) {
    int tests = errors;
    int failures = 0;
    int skipped = 0;
    double seconds = 0;
    const json_t *of_case;
    EACH_ITEM (of_case, cases) {
        if (!name || text_is(of_case, "backend", name)) {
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

void write_junit(FILE *out, const json_t *digest) {
    const json_t *cases = json_object_get(digest, "cases");
    /* A service that reads only this file must not take such a run for a green one. */
    const char *error = text_is(digest, "state", "incomplete")
                            ? "the run is incomplete"
                            : json_string_value(json_object_get(digest, "trouble"));
    fputs("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites", out);
    write_sums(out, cases, NULL, error != NULL);
    const json_t *target;
    const json_t *of_case;
    EACH_ITEM (target, json_object_get(digest, "backends")) {
        fputs("  <testsuite", out);
        write_sums(out, cases, text_at(target, "name"), 0);
        EACH_ITEM (of_case, cases) {
            if (text_is(of_case, "backend", text_at(target, "name"))) {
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
