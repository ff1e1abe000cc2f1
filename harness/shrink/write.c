#include "harness/shrink/write.h"

#include <inttypes.h>
#include <stdlib.h>

#include "harness/base/text.h"
#include "harness/casefile/write.h"

#define SLOW_WORK 1e9

/* ASCII on one line, so that it stays a comment or a value. */
static char *one_line(const char *text) {
    char *line = text_printable(text, strlen(text));
    for (char *end = strchr(line, '\n'); end; end = strchr(end, '\n')) {
        *end = ' ';
    }
    return line;
}

static void write_comment(FILE *out, const char *start, const char *text) {
    char *line = one_line(text);
    fprintf(out, "# %s%s\n", start, line);
    free(line);
}

static void write_quoted(FILE *out, const char *key, const char *text) {
    char *line = one_line(text);
    fprintf(out, "%s: '", key);
    for (const char *c = line; *c; c++) {
        fprintf(out, *c == '\'' ? "'%c" : "%c", *c);
    }
    fputs("'\n", out);
    free(line);
}

static void write_outcome(FILE *out, const shrinker *self) {
    static const char *const outcomes[] = {
        [SHRINK_UNFINISHED] = "Shrinking was interrupted, so a smaller case may fail too.",
        [SHRINK_FINISHED] =
            "With any one thing below smaller or left out, it no longer fails that way.",
        [SHRINK_DID_NOT_FAIL] =
            "It did not fail again alone, so timing or an earlier variant may matter."};
    write_comment(out, "", outcomes[self->outcome]);
    for (int i = 0; i < self->needed_count; i++) {
        fprintf(out, "%s%s%s",
                i ? ", " : "# As the original does, it needs each of: ", self->needed[i],
                i + 1 == self->needed_count ? "\n" : "");
    }
    if (self->attempts > 1 && self->outcome != SHRINK_DID_NOT_FAIL) {
        write_comment(out, "It does not fail on every run. ",
                      "If threads race, `schedule: replay` may make it.");
    }
    if (self->best.run_seed != 0) {
        fprintf(out, "# It needs --seed %" PRIu64 ": no seed of its own was found that fails.\n",
                self->best.run_seed);
    }
}

void write_shrunk_case(FILE *out, const shrinker *self, const char *origin, const char *link) {
    const char *reason = reason_words[self->failure.reason];
    write_comment(out, "Shrunk from ", origin);
    write_comment(out, "It fails on ", self->session->target->name);
    if (*self->failure.kernel) {
        write_comment(out, "  in the kernel ", self->failure.kernel);
    }
    char *failure = text_format("%s: %s", reason, self->failure.message);
    write_comment(out, "  ", failure);
    free(failure);
    write_outcome(out, self);
    fputs("# Save it in cases/regressions/, and say under `about` what the bug was.\n", out);
    char *about = text_format("%s failed with %s.", self->best.problem.oracle.op->name, reason);
    write_quoted(out, "about", about);
    free(about);
    if (link) {
        write_quoted(out, "link", link);
    }
    if (problem_work(&self->best.problem) > SLOW_WORK) {
        fputs("tags: [slow]\n", out);
    }
    write_case(out, &self->best.problem, &self->best.variant);
}
