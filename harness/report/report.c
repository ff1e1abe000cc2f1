#include "harness/report/report.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "harness/base/text.h"
#include "harness/report/fields.h"

static const struct {
    const char *name;
    void (*write)(FILE *out, const tally *all);
} digests[] = {{"junit.xml", write_junit}, {"summary.md", write_summary}};

static bool cannot_write(const char *folder, const char *name) {
    fprintf(stderr, "plumbline: cannot write %s/%s: %s\n", folder, name,
            errno == EWOULDBLOCK ? "another run is writing it; give this one its own --out"
                                 : strerror(errno));
    return false;
}

/* Whether this worked shows when a file is opened there. */
static void make_folders(const char *folder) {
    char *path = text_format("%s/", folder);
    for (char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, 0777);
        *slash = '/';
    }
    free(path);
}

static FILE *open_in(const char *folder, const char *name, const char *mode) {
    char *path = text_format("%s/%s", folder, name);
    FILE *file = fopen(path, mode);
    free(path);
    return file;
}

static void count_stale(tally *all, const json_t *line) {
    const run_plan *plan = all->plan;
    int target = 0;
    int number = 0;
    int row = 0;
    while (!text_is(line, "backend", plan->backends[target].name)) {
        target++;
    }
    while (!text_is(line, "case", plan->cases->cases[number].name)) {
        number++;
    }
    while (!text_is(line, "op", ref_operators[row]->name)) {
        row++;
    }
    case_tally *of_case = tally_of(all, number, target);
    counts *sums[] = {&all->total, operator_counts(all, row, target), &of_case->verdicts};
    for (int i = 0; i < COUNT_OF(sums); i++) {
        sums[i]->of[VERDICT_PASS]--;
        sums[i]->of[VERDICT_FAIL]++;
    }
    if (!of_case->failures[0]) {
        of_case->first_reason = REASON_UNEXPECTED_PASS;
        of_case->failures[0] = text_format("%s\n", text_at(line, "message"));
    }
    printf("FAIL on %s\n  unexpected-pass: %s\n", text_at(line, "backend"),
           text_at(line, "message"));
}

static void write_record(void *context, json_t *line) {
    report *out = context;
    if (text_is(line, "reason", "unexpected-pass")) {
        count_stale(&out->counted, line);
    }
    out->unwritable =
        out->unwritable || !(write_line(out->results, line) ||
                             cannot_write(out->counted.plan->options->out, "results.jsonl"));
}

bool report_open(report *out, const run_plan *plan) {
    const char *folder = plan->options->out;
    make_folders(folder);
    /* Emptied only once it is locked, so that a run in progress loses nothing. */
    *out = (report){.counted.plan = plan, .results = open_in(folder, "results.jsonl", "ae")};
    out->head = run_json(plan);
    if (!out->results || flock(fileno(out->results), LOCK_EX | LOCK_NB) != 0 ||
        ftruncate(fileno(out->results), 0) != 0 || !write_line(out->results, out->head)) {
        json_decref(out->head);
        cannot_write(folder, "results.jsonl");
        if (out->results) {
            fclose(out->results);
        }
        return false;
    }
    /* If this run is cut short, an earlier run's verdict must not stand for it. */
    for (int i = 0; i < COUNT_OF(digests); i++) {
        char *path = text_format("%s/%s", folder, digests[i].name);
        unlink(path);
        free(path);
    }
    out->known = known_open(json_object_get(out->head, "backends"), write_record, out);
    tally *all = &out->counted;
    while (ref_operators[all->operator_count]) {
        all->operator_count++;
    }
    all->operators = allocate((size_t)all->operator_count * plan->backend_count, sizeof(counts));
    all->cases =
        allocate((size_t)plan->cases->case_count * plan->backend_count, sizeof(case_tally));
    return true;
}

bool report_add(report *out, const record *entry) {
    tally *all = &out->counted;
    json_t *line = record_json(all->plan, entry);
    known_pass_on(out->known, line);
    verdict excused = *entry->result;
    excused.kind = find_word(verdict_words, text_at(line, "verdict"));
    const verdict *result = &excused;
    json_decref(line);
    case_tally *of_case = tally_of(all, entry->case_number, entry->backend_number);
    int row = 0;
    while (ref_operators[row] != entry->it->oracle.op) {
        row++;
    }
    all->total.of[result->kind]++;
    all->unjudged += result->kind == VERDICT_PASS && result->elements.unjudged > 0;
    all->weak += result->kind == VERDICT_PASS && entry->it->weak;
    operator_counts(all, row, entry->backend_number)->of[result->kind]++;
    const int64_t earlier = of_case->verdicts.of[result->kind]++;
    if (result->kind == VERDICT_FAIL && earlier < TOLD_FAILURES) {
        of_case->first_reason = earlier == 0 ? result->reason : of_case->first_reason;
        of_case->failures[earlier] = failure_text(all->plan, entry);
        printf("%s\n", of_case->failures[earlier]);
        fflush(stdout);
    } else if (result->kind > VERDICT_FAIL && !of_case->passed_over) {
        of_case->passed_over = text_format("%s: %s", verdict_words[result->kind], result->message);
    }
    return !out->unwritable && !(all->plan->options->fail_fast && result->kind == VERDICT_FAIL);
}

void report_case_done(const report *out, int case_number) {
    const run_plan *plan = out->counted.plan;
    counts sum = {0};
    for (int i = 0; i < plan->backend_count; i++) {
        for (int kind = 0; kind < VERDICT_COUNT; kind++) {
            sum.of[kind] += tally_of(&out->counted, case_number, i)->verdicts.of[kind];
        }
    }
    if (counts_sum(&sum) == 0) {
        return;
    }
    printf("%-6s %s (",
           sum.of[VERDICT_FAIL]   ? "FAILED"
           : sum.of[VERDICT_PASS] ? "ok"
                                  : "skip",
           plan->cases->cases[case_number].name);
    write_total(stdout, &sum);
    puts(")");
    for (int i = 0; i < plan->backend_count; i++) {
        const char *why = tally_of(&out->counted, case_number, i)->passed_over;
        if (why) {
            printf("       on %s, %s\n", plan->backends[i].name, why);
        }
    }
    fflush(stdout);
}

static bool write_digests(const tally *all) {
    const char *folder = all->plan->options->out;
    bool ok = true;
    for (int i = 0; i < COUNT_OF(digests); i++) {
        FILE *file = open_in(folder, digests[i].name, "we");
        bool written = file != NULL;
        if (file) {
            digests[i].write(file, all);
            written = !ferror(file);
            written = fclose(file) == 0 && written;
        }
        ok = (written || cannot_write(folder, digests[i].name)) && ok;
    }
    return ok;
}

bool report_close(report *out, bool complete) {
    tally *all = &out->counted;
    const run_plan *plan = all->plan;
    const char *folder = plan->options->out;
    known_close(out->known);
    json_decref(out->head);
    all->complete = complete;
    bool ok = !out->unwritable && write_digests(all);
    ok = (fclose(out->results) == 0 || cannot_write(folder, "results.jsonl")) && ok;
    if (counts_sum(&all->total) > 0) {
        putchar('\n');
        write_operator_table(stdout, all, false);
        putchar('\n');
    }
    write_weak_count(stdout, all);
    if (plan->cases->dropped > 0) {
        printf("`invalid: skip` dropped %" PRId64 " combinations that their operator forbids.\n",
               plan->cases->dropped);
    }
    if (ok) {
        printf("The report is %s/summary.md, beside results.jsonl and junit.xml.\n", folder);
    }
    for (int i = 0; i < plan->cases->case_count * plan->backend_count; i++) {
        for (int k = 0; k < TOLD_FAILURES; k++) {
            free(all->cases[i].failures[k]);
        }
        free(all->cases[i].passed_over);
    }
    free(all->cases);
    free(all->operators);
    return ok;
}
