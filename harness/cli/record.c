/* `record`: makes lists of known failures say exactly what fails in some results. */
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "harness/cli/commands.h"
#include "harness/known/list.h"
#include "harness/known/recorder.h"
#include "harness/known/write.h"
#include "harness/results/reader.h"

/* A file that is not there yet is an empty list. */
static bool read_lists(const word_list *paths, known_failures *known) {
    bool ok = true;
    for (int i = 0; i < paths->count; i++) {
        const char *path = paths->items[i];
        const int64_t first = known->rules.count;
        struct stat status;
        if (stat(path, &status) != 0 && errno == ENOENT) {
            continue;
        }
        for (int earlier = 0; earlier < i; earlier++) {
            if (is_same_file(path, paths->items[earlier])) {
                fprintf(stderr, "plumbline: --known %s is given twice\n", path);
                return false;
            }
        }
        if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
            fprintf(stderr, "plumbline: record rewrites %s, so it must be a plain file\n", path);
            return false;
        }
        ok = known_read(known, path) && ok;
        for (int64_t k = first; k < known->rules.count; k++) {
            known->rules.items[k]->list = i;
        }
    }
    return ok;
}

static bool read_results(const char *folder, observations *seen) {
    char *path = results_path(folder);
    results_reader in;
    bool ok = results_open(&in, path);
    for (result_record *record; ok && (record = results_next(&in)); record_free(record)) {
        observe_record(seen, in.head, record);
    }
    ok = ok && !in.broken;
    if (ok && in.records == planned_records(in.head)) {
        observe_complete_run(seen, in.head);
    } else if (ok) {
        fprintf(stderr, "plumbline: the run in %s is incomplete, so more may fail\n", folder);
    }
    results_close(&in);
    free(path);
    return ok;
}

static rule_list rules_of_list(memory_pool *pool, rule_list rules, int list) {
    rule_list own = {0};
    known_rule *rule;
    EACH_ITEM (rule, rules) {
        if (rule->list == list) {
            LIST_APPEND(pool, own, rule);
        }
    }
    return own;
}

/* An old rule that stays is the same pointer. */
static bool is_unchanged(rule_list now, rule_list before) {
    bool same = before.count > 0 && now.count == before.count;
    for (int64_t i = 0; same && i < now.count; i++) {
        same = now.items[i] == before.items[i];
    }
    return same;
}

static bool write_lists(const word_list *paths, rule_list rules, rule_list old_rules) {
    memory_pool scratch = {0};
    bool ok = true;
    for (int i = 0; ok && i < paths->count; i++) {
        const rule_list now = rules_of_list(&scratch, rules, i);
        const rule_list before = rules_of_list(&scratch, old_rules, i);
        /* A list that the results do not bear on keeps its form. */
        ok = is_unchanged(now, before) || known_write(paths->items[i], now, before);
    }
    pool_free(&scratch);
    return ok;
}

static void print_outcome(const recording *made, int64_t unrecordable, const char *first_list) {
    printf("Failures recorded: %" PRId64 ". New: %" PRId64 ". No longer failing: %" PRId64 ".\n",
           made->failures, made->unexplained, made->fixed);
    if (made->unexplained > 0) {
        printf("The new ones are in %s as \"Not yet explained\": give each entry its reason.\n",
               first_list);
    }
    if (made->too_broad > 0) {
        printf("Lines that are too broad, but stay until their whole case is recorded: %" PRId64
               ".\n",
               made->too_broad);
    }
    fflush(stdout);
    if (unrecordable > 0) {
        fprintf(stderr,
                "plumbline: failures that no list can excuse, such as known-answer: %" PRId64 "\n",
                unrecordable);
    }
}

int command_record(const run_options *options) {
    if (options->paths.count == 0 || options->known.count == 0) {
        fputs("plumbline: record needs results and the list to write, as in\n"
              "    plumbline record reports/latest --known known.yaml\n",
              stderr);
        return STATUS_BAD_INPUT;
    }
    known_failures old = {0};
    bool ok = read_lists(&options->known, &old);
    observations seen;
    observations_open(&seen, old.rules);
    for (int i = 0; ok && i < options->paths.count; i++) {
        ok = read_results(options->paths.items[i], &seen);
    }
    int status = STATUS_BAD_INPUT;
    if (ok) {
        const recording made = record_failures(&seen);
        ok = write_lists(&options->known, made.rules, old.rules);
        if (ok) {
            print_outcome(&made, seen.unrecordable, options->known.items[0]);
        }
        status = ok && seen.unrecordable == 0 ? STATUS_HELD : STATUS_FAILED;
    }
    pool_free(&seen.pool);
    pool_free(&old.pool);
    return status;
}
