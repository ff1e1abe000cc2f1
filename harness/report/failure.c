/* A failure in words. */
#include <inttypes.h>
#include <stdlib.h>

#include "harness/base/allocate.h"
#include "harness/casefile/case.h"
#include "harness/report/digest.h"

static void write_tensor(FILE *out, const char *name, const json_t *tensor) {
    fprintf(out, "%s %s", name, text_at(tensor, "dtype"));
    write_setting(out, json_object_get(tensor, "shape"));
    if (json_object_get(tensor, "scale")) {
        fprintf(out, " (scale %g%s, zero point %" PRId64 ")", number_at(tensor, "scale"),
                json_object_get(tensor, "axis") ? " and others" : "",
                integer_at(tensor, "zero_point"));
    }
}

static void write_problem(FILE *out, const json_t *record) {
    const json_t *settings = json_object_get(record, "settings");
    const ref_operator *op = find_operator(text_at(record, "op"));
    fprintf(out, "  problem  %s(", text_at(record, "op"));
    const json_t *value;
    EACH_ITEM (value, json_object_get(settings, "inputs")) {
        const ref_port *port = op ? ref_port_of(op, (int)value_at) : NULL;
        if (json_is_object(value)) {
            fputs(value_at ? ", " : "", out);
            write_tensor(out, port ? port->name : "input", value);
        }
    }
    write_tensor(out, ") ->", json_object_get(settings, "output"));
    const char *separator = "\n           ";
    const char *key;
    json_object_foreach ((json_t *)settings, key, value) {
        if (find_word(setting_words, key) < 0) {
            fprintf(out, "%s%s ", separator, key);
            write_setting(out, value);
            separator = ", ";
        }
    }
    fputc('\n', out);
}

static void write_manner(FILE *out, const json_t *settings) {
    const int64_t threads = integer_at(settings, "threads");
    fprintf(out, "  run as   %s, ", text_at(settings, "layout"));
    write_setting(out, json_object_get(settings, "memory"));
    fprintf(out, " memory, %" PRId64 " thread%s", threads, threads == 1 ? "" : "s");
    if (!text_is(settings, "lifecycle", "once")) {
        fprintf(out, ", %s", text_at(settings, "lifecycle"));
    }
    if (json_object_get(settings, "region")) {
        fputs(", region ", out);
        write_setting(out, json_object_get(settings, "region"));
    }
    fputs(text_is(settings, "schedule", "replay") ? ", replayed\n" : "\n", out);
}

static void write_elements(FILE *out, const json_t *record, const json_t *output) {
    const int dtype = ref_dtype_named(text_at(output, "dtype"));
    const ref_format *format = ref_format_of(dtype < 0 ? PLUMB_F32 : dtype);
    const int digits = format->floating ? 9 : 16;
    const json_t *bad;
    EACH_ITEM (bad, json_object_get(record, "first_bad")) {
        fputs(bad_at ? "           " : "  first    ", out);
        write_setting(out, json_object_get(bad, "index"));
        fprintf(out, "  expected %.*g", format->quantized ? 6 : digits, number_at(bad, "expected"));
        if (number_at(bad, "bound") > 0) {
            fprintf(out, " +- %.2g", number_at(bad, "bound"));
        }
        fprintf(out, ", actual %.*g%s\n", digits, number_at(bad, "actual"),
                flag_at(bad, "unwritten") ? " (poison)" : "");
    }
}

/* A map with no clean cell says nothing. */
static void write_map(FILE *out, const json_t *bad) {
    const json_t *rows = json_object_get(bad, "map");
    const json_t *row;
    bool telling = false;
    EACH_ITEM (row, rows) {
        telling = telling || strchr(text_of(row), '.');
    }
    EACH_ITEM (row, telling ? rows : NULL) {
        fputs(row_at ? "           " : "  map      ", out);
        for (const char *cell = text_of(row); *cell; cell++) {
            fputc(*cell == '.' ? '.' : *cell == 'u' ? '?' : '#', out);
        }
        if (row_at == 0) {
            fputs("  axes ", out);
            write_setting(out, json_object_get(bad, "axes"));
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

char *failure_text(const json_t *record) {
    static const char *const plain_fields[] = {"after", "unchecked", "known", "printed",
                                               "dump",  "rerun",     "shrink"};
    const json_t *settings = json_object_get(record, "settings");
    char *text = NULL;
    size_t length = 0;
    FILE *out = must(open_memstream(&text, &length));
    fprintf(out, "%s %s on %s\n  %s: %s\n  case     %s:%" PRId64 "\n",
            text_is(record, "verdict", "xfail") ? "XFAIL" : "FAIL", text_at(record, "id"),
            text_at(record, "backend"), text_at(record, "reason"), text_at(record, "message"),
            text_at(record, "file"), integer_at(record, "line"));
    if (!text_is(record, "reason", "unexpected-pass")) {
        write_problem(out, record);
        write_manner(out, settings);
    }
    write_elements(out, record, json_object_get(settings, "output"));
    write_map(out, json_object_get(record, "spread"));
    for (int i = 0; i < COUNT_OF(plain_fields); i++) {
        write_indented(out, plain_fields[i], text_at(record, plain_fields[i]));
    }
    fclose(out);
    return text;
}
