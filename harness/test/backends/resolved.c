/* Refuses every problem, with its resolved attributes for a reason: "name=1,2" for numbers, with
 * brackets for a list, "@N" for an ONNX input and "+" for an extension. With two threads it
 * runs them instead, and refuses only what has none. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "harness/test/backends/wrapper.h"

static void print_attribute(FILE *out, const plumb_attribute *attribute) {
    const bool list = attribute->flags & PLUMB_ATTRIBUTE_LIST;
    fprintf(out, "%s%s", attribute->flags & PLUMB_ATTRIBUTE_EXTENSION ? "+" : "", attribute->name);
    if (attribute->onnx_input) {
        fprintf(out, "@%d", attribute->onnx_input);
    }
    fprintf(out, "=%s%s", list ? "[" : "", attribute->kind == PLUMB_TEXT ? attribute->text : "");
    for (int i = 0; i < attribute->count; i++) {
        fprintf(out, "%s%.8g", i ? "," : "",
                attribute->kind == PLUMB_INTS ? (double)attribute->ints[i] : attribute->floats[i]);
    }
    fputs(list ? "] " : " ", out);
}

static plumb_status configure(void *state, const plumb_problem *problem, plumb_plan *plan,
                              plumb_message *message) {
    if (!problem->resolved) {
        return PLUMB_INVALID;
    }
    if (problem->threads == 2) {
        ref_backend_configure(state, problem, plan, message);
        return PLUMB_OK;
    }
    FILE *out = fmemopen(message->text, sizeof message->text, "w");
    if (!out) {
        return PLUMB_FAILED;
    }
    for (int i = 0; i < problem->resolved->attribute_count; i++) {
        print_attribute(out, problem->resolved->attributes[i]);
    }
    fprintf(out, "stated=%d", problem->attribute_count);
    fclose(out);
    return PLUMB_UNSUPPORTED;
}

TEST_BACKEND("Tells what is resolved", ref_backend_create, configure, ref_backend_run,
             ref_backend_destroy)
