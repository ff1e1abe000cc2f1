#include "harness/schedule/record.h"

#include <inttypes.h>
#include <stdlib.h>

#include "harness/base/allocate.h"
#include "harness/base/text.h"
#include "harness/results/fields.h"
#include "harness/results/settings.h"

/* A rerun command names the cases of a longer cause. */
#define MOST_NAMED_VARIANTS 16

static json_t *settings_json(const trial_record *entry) {
    /* A failure adds the scales to its tensors, so it cannot share them. */
    json_t *settings = entry->result->kind == VERDICT_FAIL ? json_deep_copy(entry->tensors)
                                                           : json_copy(entry->tensors);
    add_variant_settings(settings, entry->cursor);
    return settings;
}

static void write_option(FILE *out, const char *option, const char *value) {
    fprintf(out, " --%s ", option);
    write_shell_word(out, value);
}

static void add_word(json_t *words, const char *word) {
    json_t *item = json_string(word);
    add_once(words, item);
    json_decref(item);
}

/* The shell command that does this to the variants that `filters` name in the files at `paths`. */
static json_t *command_json(const run_plan *plan, const backend *target, const char *verb,
                            const json_t *paths, const json_t *filters) {
    const run_options *options = plan->options;
    char *text = NULL;
    size_t length = 0;
    FILE *out = must(open_memstream(&text, &length));
    if (target->emulated && options->emulated_cpu) {
        fputs("QEMU_CPU=", out);
        write_shell_word(out, options->emulated_cpu);
        fputc(' ', out);
    }
    write_shell_word(out, options->program);
    fprintf(out, " %s", verb);
    const json_t *word;
    EACH_ITEM (word, paths) {
        fputs(*text_of(word) == '-' ? " ./" : " ", out);
        write_shell_word(out, text_of(word));
    }
    write_option(out, "backend", target->name);
    EACH_ITEM (word, filters) {
        write_option(out, "filter", text_of(word));
    }
    if (json_array_size(filters) > 1) {
        write_option(out, "jobs", "1");
    }
    if (options->seed) {
        fprintf(out, " --seed %" PRIu64, options->seed);
    }
    if (options->timeout) {
        fprintf(out, " --timeout %" PRId64, options->timeout);
    }
    if (options->start.launcher) {
        write_option(out, "launcher", options->start.launcher);
    }
    if (strcmp(verb, "run") == 0) {
        /* So that the report which the command was taken from stays. */
        write_option(out, "out", "reports/rerun");
    }
    fclose(out);
    json_t *command = json_string(text);
    free(text);
    return command;
}

static void add_commands(json_t *line, const run_plan *plan, int backend_number) {
    const backend *target = &plan->backends[backend_number];
    json_t *paths = json_pack("[s]", text_at(line, "file"));
    json_t *filters = json_pack("[s]", text_at(line, "id"));
    set_field(line, "rerun", command_json(plan, target, "run", paths, filters));
    set_field(line, "shrink", command_json(plan, target, "shrink", paths, filters));
    json_decref(paths);
    json_decref(filters);
}

void record_overturn(json_t *line, const run_plan *plan, int backend_number,
                     const verdict *result) {
    set_text(line, "verdict", verdict_words[VERDICT_FAIL]);
    set_text(line, "reason", reason_words[result->reason]);
    set_text(line, "message", result->message);
    json_object_del(line, "weak");
    json_object_update_missing_new(line, json_pack("{si s[]}", "bad", 0, "first_bad"));
    add_commands(line, plan, backend_number);
}

void record_cause(json_t *line, int backend_number, const history *past, earlier_cause cause) {
    json_t *paths = json_array();
    json_t *filters = json_array();
    for (int64_t number = cause.first; number < cause.end; number++) {
        const case_spec *spec = history_case(past, number);
        const bool by_id = cause.end - cause.first <= MOST_NAMED_VARIANTS;
        char *id = by_id || number == cause.first ? history_id(past, number) : NULL;
        if (number == cause.first) {
            set_text(line, "after", id);
        }
        add_word(paths, spec->at.path);
        add_word(filters, by_id ? id : spec->name);
        free(id);
    }
    add_word(paths, text_at(line, "file"));
    add_word(filters, text_at(line, "id"));
    set_field(
        line, "rerun",
        command_json(past->plan, &past->plan->backends[backend_number], "run", paths, filters));
    /* Alone it does not fail. */
    json_object_del(line, "shrink");
    json_decref(paths);
    json_decref(filters);
}

static json_t *spread_json(const spread *bad, const ref_view *output) {
    const map_frame frame = map_frame_of(output);
    const int64_t axes[] = {frame.row_axis, frame.column_axis};
    const int shown = (axes[0] >= 0) + (axes[1] >= 0);
    json_t *map = json_array();
    for (int64_t row = 0; row < frame.rows; row++) {
        char cells[MAP_COLUMNS + 1] = {0};
        for (int64_t column = 0; column < frame.columns; column++) {
            cells[column] = ".123456789u"[bad->map[row][column]];
        }
        json_array_append_new(map, json_string(cells));
    }
    return json_pack("{so so so sI so so}", "first", json_of_list(bad->first, output->rank), "last",
                     json_of_list(bad->last, output->rank), "step",
                     json_of_list(bad->step, output->rank), "depth", (json_int_t)bad->depth, "axes",
                     json_of_list(axes + 2 - shown, shown), "map", map);
}

static void add_scale(json_t *tensor, const ref_view *view) {
    if (view->present && view->scale_count > 0) {
        json_object_update_new(
            tensor, json_pack("{so si so*}", "scale", json_of_number(view->scales[0]), "zero_point",
                              view->zero_points[0], "axis",
                              view->scale_count > 1 ? json_integer(view->quantized_axis) : NULL));
    }
}

static void add_failure(json_t *line, const run_plan *plan, const trial_record *entry) {
    const verdict *result = entry->result;
    const ref_problem *oracle = &entry->data->oracle;
    const json_t *settings = json_object_get(line, "settings");
    for (int slot = 0; slot < oracle->input_count; slot++) {
        add_scale(json_array_get(json_object_get(settings, "inputs"), slot), &oracle->inputs[slot]);
    }
    add_scale(json_object_get(settings, "output"), &oracle->output);
    json_t *first = json_array();
    for (int i = 0; i < result->elements.shown; i++) {
        const bad_element *bad = &result->elements.first[i];
        json_array_append_new(first, json_pack("{so so so so so*}", "index",
                                               json_of_list(bad->index, oracle->output.rank),
                                               "expected", json_of_number(bad->expected), "actual",
                                               json_of_number(bad->actual), "bound",
                                               json_of_number(bad->bound), "unwritten",
                                               bad->unwritten ? json_true() : NULL));
    }
    const spread *where = &result->elements.where;
    json_object_update_new(
        line, json_pack("{ss sI so so* ss*}", "reason", reason_words[result->reason], "bad",
                        (json_int_t)result->elements.bad, "first_bad", first, "spread",
                        where->any ? spread_json(where, &oracle->output) : NULL, "printed",
                        result->output));
    add_commands(line, plan, entry->backend_number);
}

json_t *record_json(const run_plan *plan, const trial_record *entry) {
    const verdict *result = entry->result;
    const case_spec *spec = entry->cursor->in.spec;
    json_t *line =
        json_pack("{ss ss ss ss ss* ss ss si so}", "id", entry->cursor->id, "backend",
                  plan->backends[entry->backend_number].name, "op",
                  entry->cursor->problem.oracle.op->name, "verdict", verdict_words[result->kind],
                  "message", *result->message ? result->message : NULL, "case", spec->name, "file",
                  spec->at.path, "line", spec->at.line, "settings", settings_json(entry));
    if (entry->cursor->problem.forbidden) {
        set_field(line, "invalid", json_true());
    }
    if (*result->unchecked) {
        set_text(line, "unchecked", result->unchecked);
    }
    if (*result->unchecked && result->kind == VERDICT_PASS) {
        set_field(line, "message", json_sprintf("not checked: %s", result->unchecked));
    }
    if (result->elements.compared > 0) {
        set_integer(line, "compared", result->elements.compared);
        set_field(line, "worst", json_of_number(result->elements.worst));
        if (entry->data->random) {
            set_field(line, "aggregate", json_of_number(result->aggregate));
        }
        set_integer(line, "span_bytes", result->span_bytes);
        set_integer(line, "workspace_bytes", (int64_t)result->workspace_bytes);
    }
    if (entry->cursor->variant.schedule == SCHEDULE_REPLAY) {
        set_integer(line, "replayed_tasks", result->replayed_tasks);
    }
    if (result->elements.unjudged > 0) {
        set_integer(line, "unjudged", result->elements.unjudged);
    }
    if (result->kind == VERDICT_PASS && result->weak) {
        set_field(line, "weak", json_true());
    }
    if (result->kind == VERDICT_FAIL) {
        add_failure(line, plan, entry);
    }
    return must(line);
}
