/* A failure in words. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "harness/base/text.h"
#include "harness/report/record.h"

static void write_option(FILE *out, const char *option, const char *value) {
    fprintf(out, " --%s ", option);
    write_shell_word(out, value);
}

char *rerun_command(const run_plan *plan, const record *entry) {
    const run_options *options = plan->options;
    const backend *target = &plan->backends[entry->backend_number];
    const char *path = entry->cursor->in.spec->at.path;
    char *text = NULL;
    size_t length = 0;
    FILE *out = must(open_memstream(&text, &length));
    write_shell_word(out, options->program);
    fputs(*path == '-' ? " run ./" : " run ", out);
    write_shell_word(out, path);
    write_option(out, "backend", target->name);
    write_option(out, "filter", entry->cursor->id);
    if (options->seed) {
        fprintf(out, " --seed %" PRIu64, options->seed);
    }
    if (options->timeout) {
        fprintf(out, " --timeout %" PRId64, options->timeout);
    }
    if (options->launcher) {
        write_option(out, "launcher", options->launcher);
    }
    fclose(out);
    return text;
}

static void write_tensor(FILE *out, const char *name, const ref_view *view) {
    fprintf(out, "%s %s", name, dtype_words[view->dtype]);
    write_list(out, view->shape, view->rank);
    if (view->scale_count > 0) {
        fprintf(out, " (scale %g%s, zero point %d)", view->scales[0],
                view->scale_count > 1 ? " and others" : "", view->zero_points[0]);
    }
}

static void write_attribute(FILE *out, const ref_attribute *attribute) {
    const ref_attribute_kind kind = attribute->spec->kind;
    const bool list = kind == REF_INTS || kind == REF_FLOATS;
    fprintf(out, "%s %s", attribute->spec->name, list ? "[" : "");
    for (int i = 0; i < attribute->count; i++) {
        fputs(i ? ", " : "", out);
        if (kind == REF_WORD) {
            fputs(attribute->spec->words[attribute->ints[i]], out);
        } else if (kind == REF_INT || kind == REF_FLAG || kind == REF_INTS) {
            fprintf(out, "%" PRId64, attribute->ints[i]);
        } else {
            fprintf(out, "%g", attribute->floats[i]);
        }
    }
    fputs(list ? "]" : "", out);
}

static void write_problem(FILE *out, const ref_problem *oracle) {
    fprintf(out, "  problem  %s(", oracle->op->name);
    for (int slot = 0; slot < oracle->input_count; slot++) {
        if (oracle->inputs[slot].present) {
            fputs(slot ? ", " : "", out);
            write_tensor(out, slot_name(oracle, slot), &oracle->inputs[slot]);
        }
    }
    write_tensor(out, ") ->", &oracle->output);
    for (int i = 0; i < oracle->attribute_count; i++) {
        fputs(i ? ", " : "\n           ", out);
        write_attribute(out, &oracle->attributes[i]);
    }
    fputc('\n', out);
}

static void write_elements(FILE *out, const comparison *elements, const ref_view *output) {
    const int digits = ref_format_of(output->dtype)->floating ? 9 : 16;
    for (int i = 0; i < elements->shown; i++) {
        const bad_element *bad = &elements->first[i];
        fputs(i ? "           " : "  first    ", out);
        write_list(out, bad->index, output->rank);
        fprintf(out, "  expected %.*g", ref_format_of(output->dtype)->quantized ? 6 : digits,
                bad->expected);
        if (bad->bound > 0) {
            fprintf(out, " +- %.2g", bad->bound);
        }
        fprintf(out, ", actual %.*g%s\n", digits, bad->actual, bad->unwritten ? " (poison)" : "");
    }
}

static void write_indented(FILE *out, const char *heading, const char *text) {
    for (const char *line = text; line && *line; heading = "") {
        const size_t length = strcspn(line, "\n");
        fprintf(out, "  %-8s %.*s\n", heading, (int)length, line);
        line += length + (line[length] == '\n');
    }
}

char *failure_text(const run_plan *plan, const record *entry) {
    const verdict *result = entry->result;
    const case_spec *spec = entry->cursor->in.spec;
    const variant_spec *variant = &entry->cursor->variant;
    char *text = NULL;
    size_t length = 0;
    FILE *out = must(open_memstream(&text, &length));
    fprintf(out, "FAIL %s on %s\n  %s: %s\n  case     %s:%d\n", entry->cursor->id,
            plan->backends[entry->backend_number].name, reason_words[result->reason],
            result->message, spec->at.path, spec->at.line);
    write_problem(out, &entry->it->oracle);
    fprintf(out, "  run as   %s, %s memory, %d thread%s", layout_words[variant->layout],
            variant->memory.kind == MEMORY_BORDER ? "bordered"
                                                  : memory_words[variant->memory.kind - 1],
            variant->threads, variant->threads == 1 ? "" : "s");
    if (variant->lifecycle != LIFECYCLE_ONCE) {
        fprintf(out, ", %s", lifecycle_words[variant->lifecycle]);
    }
    fputs(variant->schedule == SCHEDULE_REPLAY ? ", replayed\n" : "\n", out);
    write_elements(out, &result->elements, &entry->it->oracle.output);
    write_indented(out, "printed", result->output);
    char *command = rerun_command(plan, entry);
    write_indented(out, "rerun", command);
    free(command);
    fclose(out);
    return text;
}
