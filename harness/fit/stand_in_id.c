#include "harness/fit/stand_in_id.h"

#include <inttypes.h>

#include "harness/base/allocate.h"
#include "harness/casefile/selection.h"
#include "harness/fit/parts.h"

static bool still_holds(const case_entry *entry, const ref_problem *before,
                        const ref_problem *after) {
    switch (entry->kind) {
    case KEY_INPUTS:
        return have_same_inputs(before, after) && have_same_types(before, after);
    case KEY_EXTENT:
        return have_same_inputs(before, after);
    case KEY_DTYPE:
    case KEY_OUTPUT:
    case KEY_OUTPUTS:
        return have_same_types(before, after);
    case KEY_ATTRIBUTE:
        return have_same_attribute(before, after, entry->key->text);
    default:
        return true;
    }
}

static void write_shapes(FILE *out, const ref_problem *oracle) {
    fputs("inputs=", out);
    for (int slot = 0; slot < oracle->input_count; slot++) {
        const ref_view *view = &oracle->inputs[slot];
        fprintf(out, "%s%s", slot ? "_" : "", !view->present ? "null" : view->rank ? "" : "empty");
        for (int axis = 0; view->present && axis < view->rank; axis++) {
            fprintf(out, "%s%" PRId64, axis ? "x" : "", view->shape[axis]);
        }
    }
    fputc(',', out);
}

static void write_attribute(FILE *out, const char *name, const ref_attribute *attribute) {
    fprintf(out, "%s=%s", name, !attribute ? "null" : attribute->count ? "" : "empty");
    for (int i = 0; attribute && i < attribute->count; i++) {
        fputs(i ? "x" : "", out);
        if (attribute->spec->words) {
            fputs(attribute->spec->words[attribute->ints[i]], out);
        } else if (ref_holds_reals(attribute->spec)) {
            fprintf(out, "%g", attribute->floats[i]);
        } else {
            fprintf(out, "%" PRId64, attribute->ints[i]);
        }
    }
    fputc(',', out);
}

char *stand_in_id(const matrix_cursor *refused, const ref_problem *stand_in) {
    const case_spec *spec = refused->in.spec;
    const ref_problem *before = &refused->problem.oracle;
    char *text = NULL;
    size_t length = 0;
    FILE *out = must(open_memstream(&text, &length));
    fprintf(out, "%s/", spec->name);
    if (!have_same_inputs(before, stand_in)) {
        write_shapes(out, stand_in);
    }
    if (!have_same_types(before, stand_in)) {
        fprintf(out, "dtype=%s,", ref_format_of(ref_main_input(stand_in)->dtype)->name);
    }
    for (const ref_attribute_spec *const *one = before->op->attributes; one && *one; one++) {
        if (!have_same_attribute(before, stand_in, (*one)->name)) {
            write_attribute(out, (*one)->name, ref_attribute_of(stand_in, (*one)->name));
        }
    }
    for (int i = 0; i < spec->entry_count; i++) {
        const case_entry *entry = &spec->entries[i];
        if (entry->in_matrix && still_holds(entry, before, stand_in)) {
            fprintf(out, "%s=%s,", entry->key->text, refused->labels[i].text);
        }
    }
    fputs(stand_in_mark(refused->id).text, out);
    fclose(out);
    return text;
}
