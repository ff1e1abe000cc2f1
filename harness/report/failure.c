/* A failure in words. */
#include <inttypes.h>
#include <stdlib.h>

#include "harness/base/allocate.h"
#include "harness/base/text.h"
#include "harness/casefile/case.h"
#include "harness/report/wording.h"

static void write_integers(FILE *out, integer_list numbers) {
    if (numbers.items) {
        write_list(out, numbers.items, (int)numbers.count);
    }
}

static void write_tensor(FILE *out, const char *name, const tensor_settings *tensor) {
    fprintf(out, "%s %s", name, tensor->dtype);
    write_integers(out, tensor->shape);
    if (tensor->block_size > 0) {
        fprintf(out, " in blocks of %" PRId64 " along axis %" PRId64, tensor->block_size,
                tensor->axis.value);
    }
    if (tensor->scale.present && *tensor->offset) {
        fprintf(out, " (scale %g%s, with offsets)", tensor->scale.value,
                tensor->axis.present ? " and others" : "");
    } else if (tensor->scale.present) {
        fprintf(out, " (scale %g%s, zero point %" PRId64 ")", tensor->scale.value,
                tensor->axis.present ? " and others" : "", tensor->zero_point.value);
    }
}

static void write_problem(FILE *out, const result_record *record) {
    const ref_operator *op = find_operator(record->op);
    fprintf(out, "  problem  %s(", record->op);
    const tensor_settings *input;
    EACH_ITEM (input, record->settings.inputs) {
        const ref_tensor_spec *spec = op ? ref_input_spec_of(op, (int)input_at) : NULL;
        if (input) {
            fputs(input_at ? ", " : "", out);
            write_tensor(out, spec ? spec->name : "input", input);
        }
    }
    write_tensor(out, ") ->", output_of(&record->settings, 0));
    for (int number = 1; number < record->settings.outputs.count; number++) {
        const ref_tensor_spec *spec = op ? ref_later_output_spec_of(op, number) : NULL;
        if (record->settings.outputs.items[number]) {
            fputs(", ", out);
            write_tensor(out, spec ? spec->name : "output", output_of(&record->settings, number));
        }
    }
    const char *separator = "\n           ";
    any_value attribute;
    EACH_ITEM (attribute, record->settings.attributes) {
        if (find_word(setting_words, attribute.key) < 0) {
            fprintf(out, "%s%s ", separator, attribute.key);
            write_setting(out, attribute);
            separator = ", ";
        }
    }
    fputc('\n', out);
}

static void write_variant(FILE *out, const variant_settings *settings) {
    fprintf(out, "  run as   %s, ", settings->layout);
    write_setting(out, settings->memory);
    fprintf(out, " memory, %" PRId64 " thread%s", settings->threads,
            settings->threads == 1 ? "" : "s");
    if (strcmp(settings->lifecycle, lifecycle_words[LIFECYCLE_ONCE]) != 0) {
        fprintf(out, ", %s", settings->lifecycle);
    }
    if (settings->region) {
        fputs(", region {start: ", out);
        write_integers(out, settings->region->start);
        fputs(", shape: ", out);
        write_integers(out, settings->region->shape);
        fputc('}', out);
    }
    const bool replayed = strcmp(settings->schedule, schedule_words[SCHEDULE_REPLAY]) == 0;
    fputs(replayed ? ", replayed\n" : "\n", out);
}

static void write_elements(FILE *out, const result_record *record) {
    const int dtype = ref_dtype_named(output_of(&record->settings, record->bad_output)->dtype);
    const ref_format *format = ref_format_of(dtype < 0 ? REF_DEFAULT_DTYPE : dtype);
    const int digits = format->floating ? 9 : 16;
    stored_bad_element bad;
    EACH_ITEM (bad, record->first_bad) {
        fputs(bad_at ? "           " : "  first    ", out);
        write_integers(out, bad.index);
        fprintf(out, "  expected %.*g", format->quantized ? 6 : digits, bad.expected);
        if (bad.bound > 0) {
            fprintf(out, " +- %.2g", bad.bound);
        }
        fprintf(out, ", actual %.*g%s\n", digits, bad.actual, bad.unwritten ? " (poison)" : "");
    }
}

/* A map with no clean cell says nothing. */
static bool has_clean_cell(const stored_spread *bad) {
    bool found = false;
    const char *row;
    EACH_ITEM (row, bad->map) {
        found = found || strchr(row, '.');
    }
    return found;
}

static void write_map(FILE *out, const stored_spread *bad) {
    const char *row;
    EACH_ITEM (row, bad->map) {
        fputs(row_at ? "           " : "  map      ", out);
        for (const char *cell = row; *cell; cell++) {
            fputc(*cell == '.' ? '.' : *cell == 'u' ? '?' : '#', out);
        }
        if (row_at == 0) {
            fputs("  axes ", out);
            write_integers(out, bad->axes);
            fputs("; # wrong, ? unwritten", out);
        }
        fputc('\n', out);
    }
}

static void write_indented(FILE *out, const char *heading, const char *text) {
    for (const char *line = text; *line; heading = "") {
        const size_t length = strcspn(line, "\n");
        fprintf(out, "  %-8s %.*s\n", heading, (int)length, line);
        line += length + (line[length] == '\n');
    }
}

static void write_fitting(FILE *out, const result_record *record) {
    write_indented(out, "for", record->stands_in_for);
    const char *separator = "  fitted   ";
    any_value setting;
    EACH_ITEM (setting, members_of(record->refused)) {
        if (any_equal(setting, find_member(members_of(record->fitted), setting.key))) {
            fprintf(out, "%sa tensor's own %s", separator, setting.key);
        } else {
            fprintf(out, "%s%s ", separator, setting.key);
            write_setting(out, setting);
        }
        separator = ", ";
    }
    fputs(members_of(record->refused).count > 0 ? " could not be kept\n" : "", out);
}

char *failure_text(const result_record *record) {
    char *text = NULL;
    size_t length = 0;
    FILE *out = must(open_memstream(&text, &length));
    fprintf(out, "%s %s on %s\n  %s: %s\n  case     %s:%" PRId64 "\n",
            record->verdict == VERDICT_XFAIL ? "XFAIL" : "FAIL", record->id, record->backend,
            record->reason, record->message, record->file, record->line);
    if (!has_reason(record, REASON_UNEXPECTED_PASS)) {
        write_problem(out, record);
        write_variant(out, &record->settings);
    }
    write_indented(out, "kernel", record->kernel);
    write_fitting(out, record);
    write_elements(out, record);
    if (record->spread && has_clean_cell(record->spread)) {
        write_map(out, record->spread);
    }
    write_indented(out, "after", record->after);
    write_indented(out, "unchecked", record->unchecked);
    write_indented(out, "known", record->known);
    write_indented(out, "printed", record->printed);
    write_indented(out, "dump", record->dump);
    write_indented(out, "rerun", record->rerun);
    write_indented(out, "shrink", record->shrink);
    fclose(out);
    return text;
}
