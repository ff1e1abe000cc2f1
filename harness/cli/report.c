/* `report`: merges result folders, and compares them with a baseline. */
#include <stdlib.h>

#include "harness/base/allocate.h"
#include "harness/cli/commands.h"
#include "harness/results/merge.h"
#include "harness/results/reader.h"

/* It starts as zeros. */
typedef struct {
    char *path;
    results_reader in; /* Stays open for its head. */
    result_index index;
} baseline_run;

static bool load_baseline(const char *folder, baseline_run *baseline) {
    results_reader *in = &baseline->in;
    baseline->path = results_path(folder);
    if (!results_open(in, baseline->path)) {
        return false;
    }
    result_index_open(&baseline->index, in->head);
    for (result_record *record; (record = results_next(in)); record_free(record)) {
        const char *refusal = result_index_add(&baseline->index, record);
        if (refusal) {
            results_refuse(in, refusal);
        }
    }
    if (!in->broken && in->records < planned_records(in->head)) {
        fprintf(stderr, "plumbline: the baseline %s is incomplete, so some variants show as new\n",
                folder);
    }
    return !in->broken;
}

static bool keeps_inputs(const run_options *options, const merge_input *inputs,
                         const char *baseline_path) {
    char *target = results_path(options->out);
    const char *overwritten =
        baseline_path && is_same_file(target, baseline_path) ? baseline_path : NULL;
    for (int i = 0; options->paths.count > 1 && i < options->paths.count; i++) {
        overwritten = is_same_file(target, inputs[i].path) ? inputs[i].path : overwritten;
    }
    if (overwritten) {
        fprintf(stderr, "plumbline: the report would overwrite %s; give it another --out\n",
                overwritten);
    }
    free(target);
    return overwritten == NULL;
}

/* There may be more shards than open files, so each is opened twice. */
static bool read_heads(const word_list *folders, merge_input *inputs) {
    bool ok = true;
    for (int i = 0; i < folders->count; i++) {
        results_reader in;
        inputs[i].path = results_path(folders->items[i]);
        ok = results_open(&in, inputs[i].path) && ok;
        inputs[i].head = in.head;
        in.head = NULL;
        results_close(&in);
    }
    return ok;
}

static bool copy_records(const merge_input *input, report *merged) {
    results_reader in;
    bool ok = results_open(&in, input->path) &&
              (fields_equal(&head_type, input->head, in.head) ||
               results_refuse(&in, "another run has replaced this file"));
    for (result_record *record; ok && (record = results_next(&in));) {
        report_add(merged, record);
        if (merged->refusal) {
            results_refuse(&in, merged->refusal);
        }
        ok = !report_has_failed(merged);
    }
    ok = ok && !in.broken;
    results_close(&in);
    return ok;
}

static int write_report(const run_options *options, const merge_input *inputs, run_head *head,
                        const baseline_run *baseline) {
    report merged;
    if (!keeps_inputs(options, inputs, baseline->path) ||
        !report_open(&merged, options->out, head, true)) {
        return STATUS_BAD_INPUT;
    }
    merged.baseline_file = baseline->path;
    merged.baseline_name = options->baseline;
    bool ok = true;
    for (int i = 0; ok && i < options->paths.count; i++) {
        ok = copy_records(&inputs[i], &merged);
    }
    const int status = ok ? conclude(&merged, baseline->path ? &baseline->index : NULL, NULL)
                       : merged.unwritable ? STATUS_FAILED
                                           : STATUS_BAD_INPUT;
    report_close(&merged);
    return status;
}

static int merge(const run_options *options, const baseline_run *baseline) {
    const int count = options->paths.count;
    merge_input *inputs = allocate(count, sizeof *inputs);
    run_head *head = read_heads(&options->paths, inputs) ? merge_heads(inputs, count) : NULL;
    for (int64_t i = 0; head && options->strict && i < head->backends.count; i++) {
        head->backends.items[i]->strict = true;
    }
    const int status = head ? write_report(options, inputs, head, baseline) : STATUS_BAD_INPUT;
    head_free(head);
    for (int i = 0; i < count; i++) {
        head_free(inputs[i].head);
        free(inputs[i].path);
    }
    free(inputs);
    return status;
}

int command_report(const run_options *options) {
    if (options->paths.count == 0) {
        fputs("plumbline: report needs the result folders to read, such as reports/latest\n",
              stderr);
        return STATUS_BAD_INPUT;
    }
    baseline_run baseline = {0};
    const int status = !options->baseline || load_baseline(options->baseline, &baseline)
                           ? merge(options, &baseline)
                           : STATUS_BAD_INPUT;
    result_index_close(&baseline.index);
    results_close(&baseline.in);
    free(baseline.path);
    return status;
}
