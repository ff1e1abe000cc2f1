/* `report`: merges result folders, and compares them with a baseline. */
#include <stdlib.h>

#include "harness/base/allocate.h"
#include "harness/cli/commands.h"
#include "harness/results/reader.h"

static bool load_baseline(const char *folder, result_index *baseline) {
    char *path = results_path(folder);
    results_reader in;
    bool ok = results_open(&in, path);
    if (ok) {
        result_index_open(baseline, in.head);
    }
    for (json_t *record; ok && (record = results_next(&in)); json_decref(record)) {
        const char *refusal = result_index_add(baseline, record);
        ok = !refusal || results_refuse(&in, refusal);
    }
    ok = ok && !in.broken;
    if (ok && in.records < planned_records(in.head)) {
        fprintf(stderr,
                "plumbline: the baseline %s is incomplete, so old failures may show as new\n",
                folder);
    }
    results_close(&in);
    free(path);
    return ok;
}

static bool spares_inputs(const run_options *options, const word_list *paths) {
    char *target = results_path(options->out);
    char *baseline = options->baseline ? results_path(options->baseline) : NULL;
    const char *victim = baseline && is_same_file(target, baseline) ? baseline : NULL;
    for (int i = 0; paths->count > 1 && i < paths->count; i++) {
        victim = is_same_file(target, paths->items[i]) ? paths->items[i] : victim;
    }
    if (victim) {
        fprintf(stderr, "plumbline: the report would overwrite %s; give it another --out\n",
                victim);
    }
    free(target);
    free(baseline);
    return victim == NULL;
}

/* There may be more shards than open files, so each is opened twice. */
static json_t *read_heads(const word_list *paths) {
    json_t *heads = json_array();
    for (int i = 0; i < paths->count; i++) {
        results_reader in;
        if (results_open(&in, paths->items[i])) {
            json_array_append(heads, in.head);
        }
        results_close(&in);
    }
    return heads;
}

static bool copy_records(const char *path, const json_t *head, report *merged) {
    results_reader in;
    bool ok =
        results_open(&in, path) &&
        (json_equal(head, in.head) || results_refuse(&in, "another run has replaced this file"));
    for (json_t *record; ok && (record = results_next(&in)); json_decref(record)) {
        ok =
            report_add(merged, record) || (merged->refusal && results_refuse(&in, merged->refusal));
    }
    ok = ok && !in.broken;
    results_close(&in);
    return ok;
}

static int merge(const run_options *options, const word_list *paths, const result_index *baseline) {
    json_t *heads = read_heads(paths);
    json_t *head =
        json_array_size(heads) == (size_t)paths->count ? merge_heads(heads, paths, stderr) : NULL;
    json_t *target;
    EACH_ITEM (target, options->strict ? json_object_get(head, "backends") : NULL) {
        set_field(target, "strict", json_true());
    }
    int status = STATUS_BAD_INPUT;
    report merged;
    if (head && spares_inputs(options, paths) && report_open(&merged, options->out, head, true)) {
        char *baseline_file = options->baseline ? results_path(options->baseline) : NULL;
        merged.baseline_file = baseline_file;
        bool ok = true;
        for (int i = 0; ok && i < paths->count; i++) {
            ok = copy_records(paths->items[i], json_array_get(heads, i), &merged);
        }
        if (ok) {
            status = conclude(&merged, baseline, NULL);
        } else if (merged.unwritable) {
            status = STATUS_FAILED;
        }
        report_close(&merged);
        free(baseline_file);
    }
    json_decref(head);
    json_decref(heads);
    return status;
}

int command_report(const run_options *options) {
    if (options->paths.count == 0) {
        fputs("plumbline: report needs the result folders to read, such as reports/latest\n",
              stderr);
        return STATUS_BAD_INPUT;
    }
    const word_list paths = {options->paths.count, allocate(options->paths.count, sizeof(char *))};
    for (int i = 0; i < paths.count; i++) {
        paths.items[i] = results_path(options->paths.items[i]);
    }
    result_index baseline = {0};
    const int status = !options->baseline || load_baseline(options->baseline, &baseline)
                           ? merge(options, &paths, options->baseline ? &baseline : NULL)
                           : STATUS_BAD_INPUT;
    result_index_close(&baseline);
    for (int i = 0; i < paths.count; i++) {
        free((char *)paths.items[i]);
    }
    free(paths.items);
    return status;
}
