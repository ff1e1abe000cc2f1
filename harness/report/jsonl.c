/* results.jsonl, format 1. docs/results.md describes each field. */
#include <inttypes.h>
#include <jansson.h>
#include <stdlib.h>
#include <sys/utsname.h>
#include <time.h>

#include "harness/base/parallel.h"
#include "harness/base/text.h"
#include "harness/case/problem.h"
#include "harness/report/fields.h"
#include "harness/report/known.h"
#include "harness/report/record.h"

#define RESULTS_FORMAT 1

bool write_line(FILE *out, const json_t *line) {
    /* A failure's values must read back exactly. Nine digits do that for an f32 attribute. */
    const int digits = json_object_get(line, "first_bad") ? 17 : 9;
    char *text = must(json_dumps(line, JSON_COMPACT | JSON_REAL_PRECISION(digits)));
    const bool written = fprintf(out, "%s\n", text) > 0 && fflush(out) == 0;
    free(text);
    return written;
}

static json_t *backend_json(const backend *target, const json_t *rules) {
    json_t *known = json_array();
    json_t *rule;
    EACH_ITEM (rule, rules) {
        if (known_applies(rule, target->name)) {
            json_array_append(known, rule);
        }
    }
    const greeting *hello = &target->hello;
    json_t *declarations = json_object();
    for (int i = 0; i < hello->declaration_count; i++) {
        json_object_set_new(declarations, hello->declarations[i].name,
                            json_string(hello->declarations[i].value));
    }
    return json_pack("{ss ss ss sb ss* so so}", "name", target->name, "description",
                     hello->description, "architecture", target->architecture, "emulated",
                     target->emulated, "emulated_cpu", target->emulated ? getenv("QEMU_CPU") : NULL,
                     "declarations", declarations, "known", known);
}

json_t *run_json(const run_plan *plan) {
    json_t *backends = json_array();
    for (int i = 0; i < plan->backend_count; i++) {
        json_array_append_new(backends, backend_json(&plan->backends[i], plan->known));
    }
    struct utsname system = {0};
    uname(&system);
    char started[32];
    struct tm parts;
    strftime(started, sizeof started, "%FT%TZ", gmtime_r(&(time_t){time(NULL)}, &parts));
    return must(json_pack("{si ss sI ss s{ss ss ss si} ss* so}", "format", RESULTS_FORMAT,
                          "version", PLUMBLINE_VERSION, "seed", (json_int_t)plan->options->seed,
                          "started", started, "machine", "system", system.sysname, "release",
                          system.release, "architecture", system.machine, "cores", core_count(),
                          "launcher", plan->options->launcher, "backends", backends));
}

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

static json_t *settings_json(const matrix_cursor *cursor) {
    const problem_spec *problem = &cursor->problem;
    const ref_problem *oracle = &problem->oracle;
    const variant_spec *variant = &cursor->variant;
    json_t *inputs = json_array();
    for (int slot = 0; slot < oracle->input_count; slot++) {
        json_array_append_new(inputs, tensor_json(&oracle->inputs[slot], &problem->tensors[slot]));
    }
    json_t *settings = json_pack(
        "{so so ss ss si so so* ss ss}", "inputs", inputs, "output",
        tensor_json(&oracle->output, &problem->tensors[OUTPUT_SLOT]), "dtype",
        dtype_words[oracle->inputs[0].dtype], "layout", layout_words[variant->layout], "threads",
        variant->threads, "memory", memory_json(&variant->memory), "fill",
        uses_case_fill(problem) ? fill_json(&problem->fill) : NULL, "lifecycle",
        lifecycle_words[variant->lifecycle], "schedule", schedule_words[variant->schedule]);
    if (variant->has_region) {
        json_object_set_new(
            settings, "region",
            json_pack("{so so}", "start", list_json(variant->region.start, oracle->output.rank),
                      "shape", list_json(variant->region.shape, oracle->output.rank)));
    }
    for (int i = 0; i < oracle->attribute_count; i++) {
        json_object_set_new(settings, oracle->attributes[i].spec->name,
                            attribute_json(&oracle->attributes[i]));
    }
    return settings;
}

static void add_failure(json_t *line, const run_plan *plan, const record *entry) {
    const verdict *result = entry->result;
    json_t *first = json_array();
    for (int i = 0; i < result->elements.shown; i++) {
        const bad_element *bad = &result->elements.first[i];
        json_array_append_new(first, json_pack("{so so so so}", "index",
                                               list_json(bad->index, entry->it->oracle.output.rank),
                                               "expected", number_json(bad->expected), "actual",
                                               number_json(bad->actual), "bound",
                                               number_json(bad->bound)));
    }
    char *command = rerun_command(plan, entry);
    json_object_update_new(line,
                           json_pack("{ss sI so ss* ss}", "reason", reason_words[result->reason],
                                     "bad", (json_int_t)result->elements.bad, "first_bad", first,
                                     "printed", result->output, "rerun", command));
    free(command);
}

json_t *record_json(const run_plan *plan, const record *entry) {
    const verdict *result = entry->result;
    const case_spec *spec = entry->cursor->in.spec;
    json_t *line = json_pack(
        "{ss ss ss ss ss* ss ss so}", "id", entry->cursor->id, "backend",
        plan->backends[entry->backend_number].name, "op", entry->it->oracle.op->name, "verdict",
        verdict_words[result->kind], "message", *result->message ? result->message : NULL, "case",
        spec->name, "file", spec->at.path, "settings", settings_json(entry->cursor));
    if (result->elements.compared > 0) {
        json_object_update_new(
            line, json_pack("{sI so so* sI sI}", "compared", (json_int_t)result->elements.compared,
                            "worst", number_json(result->elements.worst), "aggregate",
                            entry->it->random ? number_json(result->aggregate) : NULL, "span_bytes",
                            (json_int_t)result->span_bytes, "workspace_bytes",
                            (json_int_t)result->workspace_bytes));
    }
    if (entry->cursor->variant.schedule == SCHEDULE_REPLAY) {
        json_object_set_new(line, "replayed_tasks", json_integer(result->replayed_tasks));
    }
    if (result->elements.unjudged > 0) {
        json_object_set_new(line, "unjudged", json_integer(result->elements.unjudged));
    }
    if (result->kind == VERDICT_PASS && entry->it->weak) {
        json_object_set_new(line, "weak", json_true());
    }
    if (result->kind == VERDICT_FAIL) {
        add_failure(line, plan, entry);
    }
    return line;
}
