#include "harness/run/record.h"

#include <inttypes.h>
#include <stdlib.h>

#include "harness/base/allocate.h"
#include "harness/base/text.h"
#include "harness/case/problem.h"
#include "harness/report/fields.h"

/* JSON has no NaN or infinity. */
static json_t *number_json(double value) {
    return isfinite(value) ? json_real(value)
                           : json_string(isnan(value) ? "nan"
                                         : value > 0  ? "inf"
                                                      : "-inf");
}

static json_t *list_json(const int64_t *numbers, int count) {
    json_t *list = json_array();
    for (int i = 0; i < count; i++) {
        json_array_append_new(list, json_integer(numbers[i]));
    }
    return list;
}

static json_t *attribute_json(const ref_attribute *attribute) {
    json_t *list = NULL;
    switch (attribute->spec->kind) {
    case REF_WORD:
        return json_string(attribute->spec->words[attribute->ints[0]]);
    case REF_INT:
    case REF_FLAG:
        return json_integer(attribute->ints[0]);
    case REF_INTS:
        return list_json(attribute->ints, attribute->count);
    case REF_FLOATS:
        list = json_array();
        for (int i = 0; i < attribute->count; i++) {
            json_array_append_new(list, number_json(attribute->floats[i]));
        }
        return list;
    default:
        return number_json(attribute->floats[0]);
    }
}

static json_t *memory_json(const memory_spec *memory) {
    const plumb_padding *border = &memory->border;
    return memory->kind != MEMORY_BORDER
               ? json_string(memory_words[memory->kind - 1])
               : json_pack("{sI sI sI sI}", "left", (json_int_t)border->left, "right",
                           (json_int_t)border->right, "top", (json_int_t)border->top, "bottom",
                           (json_int_t)border->bottom);
}

static json_t *fill_json(const fill_spec *fill) {
    return fill->kind == FILL_RANGE ? json_pack("{sf sf}", "min", fill->min, "max", fill->max)
                                    : json_string(fill_words[fill->kind - 1]);
}

static json_t *tensor_json(const ref_view *view, const tensor_spec *stated) {
    if (!view->present) {
        return json_null();
    }
    return json_pack("{so ss ss* so* so*}", "shape", list_json(view->shape, view->rank), "dtype",
                     dtype_words[view->dtype], "layout",
                     stated->has_layout ? layout_words[stated->layout] : NULL, "memory",
                     stated->has_memory ? memory_json(&stated->memory) : NULL, "fill",
                     stated->has_fill ? fill_json(&stated->fill) : NULL);
}

json_t *tensors_json(const problem_spec *problem) {
    const ref_problem *oracle = &problem->oracle;
    json_t *inputs = json_array();
    for (int slot = 0; slot < oracle->input_count; slot++) {
        json_array_append_new(inputs, tensor_json(&oracle->inputs[slot], &problem->tensors[slot]));
    }
    return must(json_pack("{so so}", "inputs", inputs, "output",
                          tensor_json(&oracle->output, &problem->tensors[OUTPUT_SLOT])));
}

static json_t *settings_json(const trial_record *entry) {
    const problem_spec *problem = &entry->cursor->problem;
    const ref_problem *oracle = &problem->oracle;
    const variant_spec *variant = &entry->cursor->variant;
    /* A failure adds the scales to its tensors, so it cannot share them. */
    json_t *settings = entry->result->kind == VERDICT_FAIL ? json_deep_copy(entry->tensors)
                                                           : json_copy(entry->tensors);
    set_text(settings, "dtype", dtype_words[oracle->inputs[0].dtype]);
    set_text(settings, "layout", layout_words[variant->layout]);
    set_integer(settings, "threads", variant->threads);
    set_field(settings, "memory", memory_json(&variant->memory));
    if (uses_case_fill(problem)) {
        set_field(settings, "fill", fill_json(&problem->fill));
    }
    set_text(settings, "lifecycle", lifecycle_words[variant->lifecycle]);
    set_text(settings, "schedule", schedule_words[variant->schedule]);
    if (variant->has_region) {
        set_field(settings, "region",
                  json_pack("{so so}", "start",
                            list_json(variant->region.start, oracle->output.rank), "shape",
                            list_json(variant->region.shape, oracle->output.rank)));
    }
    for (int i = 0; i < oracle->attribute_count; i++) {
        set_field(settings, oracle->attributes[i].spec->name,
                  attribute_json(&oracle->attributes[i]));
    }
    return settings;
}

static void write_option(FILE *out, const char *option, const char *value) {
    fprintf(out, " --%s ", option);
    write_shell_word(out, value);
}

/* The shell command that does this to the variant alone. */
static json_t *command_json(const run_plan *plan, const trial_record *entry, const char *verb) {
    const run_options *options = plan->options;
    const char *path = entry->cursor->in.spec->at.path;
    char *text = NULL;
    size_t length = 0;
    FILE *out = must(open_memstream(&text, &length));
    if (plan->backends[entry->backend_number].emulated && options->emulated_cpu) {
        fputs("QEMU_CPU=", out);
        write_shell_word(out, options->emulated_cpu);
        fputc(' ', out);
    }
    write_shell_word(out, options->program);
    fprintf(out, " %s %s", verb, *path == '-' ? "./" : "");
    write_shell_word(out, path);
    write_option(out, "backend", plan->backends[entry->backend_number].name);
    write_option(out, "filter", entry->cursor->id);
    if (options->seed) {
        fprintf(out, " --seed %" PRIu64, options->seed);
    }
    if (options->timeout) {
        fprintf(out, " --timeout %" PRId64, options->timeout);
    }
    if (options->start.launcher) {
        write_option(out, "launcher", options->start.launcher);
    }
    fclose(out);
    json_t *command = json_string(text);
    free(text);
    return command;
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
    return json_pack("{so so so sI so so}", "first", list_json(bad->first, output->rank), "last",
                     list_json(bad->last, output->rank), "step", list_json(bad->step, output->rank),
                     "depth", (json_int_t)bad->depth, "axes", list_json(axes + 2 - shown, shown),
                     "map", map);
}

static void add_scale(json_t *tensor, const ref_view *view) {
    if (view->present && view->scale_count > 0) {
        json_object_update_new(
            tensor, json_pack("{so si so*}", "scale", number_json(view->scales[0]), "zero_point",
                              view->zero_points[0], "axis",
                              view->scale_count > 1 ? json_integer(view->quantized_axis) : NULL));
    }
}

static void add_failure(json_t *line, const run_plan *plan, const trial_record *entry) {
    const verdict *result = entry->result;
    const ref_problem *oracle = &entry->it->oracle;
    const json_t *settings = json_object_get(line, "settings");
    for (int slot = 0; slot < oracle->input_count; slot++) {
        add_scale(json_array_get(json_object_get(settings, "inputs"), slot), &oracle->inputs[slot]);
    }
    add_scale(json_object_get(settings, "output"), &oracle->output);
    json_t *first = json_array();
    for (int i = 0; i < result->elements.shown; i++) {
        const bad_element *bad = &result->elements.first[i];
        json_array_append_new(first,
                              json_pack("{so so so so so*}", "index",
                                        list_json(bad->index, oracle->output.rank), "expected",
                                        number_json(bad->expected), "actual",
                                        number_json(bad->actual), "bound", number_json(bad->bound),
                                        "unwritten", bad->unwritten ? json_true() : NULL));
    }
    const spread *where = &result->elements.where;
    json_object_update_new(
        line, json_pack("{ss sI so so* ss* so so}", "reason", reason_words[result->reason], "bad",
                        (json_int_t)result->elements.bad, "first_bad", first, "spread",
                        where->any ? spread_json(where, &oracle->output) : NULL, "printed",
                        result->output, "rerun", command_json(plan, entry, "run"), "shrink",
                        command_json(plan, entry, "shrink")));
}

json_t *record_json(const run_plan *plan, const trial_record *entry) {
    const verdict *result = entry->result;
    const case_spec *spec = entry->cursor->in.spec;
    json_t *line = json_pack(
        "{ss ss ss ss ss* ss ss si so}", "id", entry->cursor->id, "backend",
        plan->backends[entry->backend_number].name, "op", entry->it->oracle.op->name, "verdict",
        verdict_words[result->kind], "message", *result->message ? result->message : NULL, "case",
        spec->name, "file", spec->at.path, "line", spec->at.line, "settings", settings_json(entry));
    if (result->elements.compared > 0) {
        set_integer(line, "compared", result->elements.compared);
        set_field(line, "worst", number_json(result->elements.worst));
        if (entry->it->random) {
            set_field(line, "aggregate", number_json(result->aggregate));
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
    if (result->kind == VERDICT_PASS && entry->it->weak) {
        set_field(line, "weak", json_true());
    }
    if (result->kind == VERDICT_FAIL) {
        add_failure(line, plan, entry);
    }
    return must(line);
}
