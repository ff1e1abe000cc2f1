/* `record`: makes lists of known failures say exactly what fails in some results. */
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "harness/cli/commands.h"
#include "harness/known/list.h"
#include "harness/known/recorder.h"
#include "harness/results/reader.h"

/* A file that is not there yet is an empty list. */
static bool read_lists(const word_list *paths, json_t *rules) {
    bool ok = true;
    for (int i = 0; i < paths->count; i++) {
        const char *path = paths->items[i];
        const size_t first = json_array_size(rules);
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
        ok = known_read(path, rules) && ok;
        for (size_t k = first; k < json_array_size(rules); k++) {
            set_integer(json_array_get(rules, k), "list", i);
        }
    }
    return ok;
}

static bool read_results(const char *folder, recorder *all) {
    char *path = results_path(folder);
    results_reader in;
    bool ok = results_open(&in, path);
    for (json_t *record; ok && (record = results_next(&in)); json_decref(record)) {
        recorder_add(all, in.head, record);
    }
    ok = ok && !in.broken;
    if (ok && in.records == planned_records(in.head)) {
        recorder_note_complete(all, in.head);
    } else if (ok) {
        fprintf(stderr, "plumbline: the run in %s is incomplete, so more may fail\n", folder);
    }
    results_close(&in);
    free(path);
    return ok;
}

static json_t *rules_of_list(const json_t *rules, int list) {
    json_t *own = json_array();
    json_t *rule;
    EACH_ITEM (rule, rules) {
        if (integer_at(rule, "list") == list) {
            json_array_append(own, rule);
        }
    }
    return own;
}

static bool write_lists(const word_list *paths, const json_t *rules, const json_t *old_rules) {
    bool ok = true;
    for (int i = 0; ok && i < paths->count; i++) {
        json_t *now = rules_of_list(rules, i);
        json_t *before = rules_of_list(old_rules, i);
        /* A list that the results do not bear on keeps its form. */
        const bool unchanged = json_array_size(before) > 0 && json_equal(now, before);
        ok = unchanged || known_write(paths->items[i], now, before);
        json_decref(now);
        json_decref(before);
    }
    return ok;
}

static void print_outcome(const recorder *all, const char *first_list) {
    printf("Failures recorded: %" PRId64 ". New: %" PRId64 ". No longer failing: %" PRId64 ".\n",
           all->failures, all->unexplained, all->fixed);
    if (all->unexplained > 0) {
        printf("The new ones are in %s as \"Not yet explained\": give each entry its reason.\n",
               first_list);
    }
    if (all->unjudged > 0) {
        printf("Lines that are too broad, but stay until their whole case is recorded: %" PRId64
               ".\n",
               all->unjudged);
    }
    fflush(stdout);
    if (all->unrecordable > 0) {
        fprintf(stderr,
                "plumbline: failures that no list can excuse, such as known-answer: %" PRId64 "\n",
                all->unrecordable);
    }
}

int command_record(const run_options *options) {
    if (options->paths.count == 0 || options->known.count == 0) {
        fputs("plumbline: record needs results and the list to write, as in\n"
              "    plumbline record reports/latest --known known.yaml\n",
              stderr);
        return STATUS_BAD_INPUT;
    }
    json_t *old_rules = json_array();
    bool ok = read_lists(&options->known, old_rules);
    recorder all;
    recorder_open(&all, old_rules);
    for (int i = 0; ok && i < options->paths.count; i++) {
        ok = read_results(options->paths.items[i], &all);
    }
    int status = STATUS_BAD_INPUT;
    if (ok) {
        json_t *rules = recorder_rules(&all);
        ok = write_lists(&options->known, rules, old_rules);
        if (ok) {
            print_outcome(&all, options->known.items[0]);
        }
        status = ok && all.unrecordable == 0 ? STATUS_HELD : STATUS_FAILED;
        json_decref(rules);
    }
    recorder_close(&all);
    json_decref(old_rules);
    return status;
}
