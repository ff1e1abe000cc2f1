#include "harness/cli/init_operator.h"

#include <stdlib.h>

#include "harness/base/text.h"
#include "ref/oracle.h"

typedef struct {
    int count;
    const ref_tensor_spec *specs[REF_MAX_INPUTS];
} tensor_list;

/* With a variadic one repeated to the end of the room. */
static tensor_list listed(const ref_tensor_spec *specs, int spec_room, int room) {
    tensor_list list = {0};
    for (int i = 0; i < spec_room && specs[i].name; i++) {
        do {
            list.specs[list.count++] = &specs[i];
        } while (specs[i].flags & REF_VARIADIC && list.count < room);
    }
    return list;
}

static plumb_dtype plainest(unsigned types, plumb_dtype preferred) {
    return ref_is_among(preferred, types) ? preferred : (plumb_dtype)__builtin_ctz(types);
}

static plumb_dtype type_for(const ref_operator *op, ref_typing typing) {
    const plumb_dtype main_type = plainest(op->dtypes, REF_DEFAULT_DTYPE);
    return plainest(ref_types_taken(typing, main_type),
                    ref_is_index(typing) ? REF_INDEX_DTYPE : main_type);
}

static plumb_dtype input_type(const ref_operator *op, const ref_tensor_spec *spec) {
    return type_for(op, spec == &op->inputs[op->main_input] ? REF_LIKE_FIRST : spec->typing);
}

void write_starter_types(FILE *out, const ref_operator *op, bool for_python) {
    const tensor_list inputs = listed(op->inputs, REF_MAX_INPUTS, REF_MAX_INPUTS);
    const tensor_list later =
        listed(op->later_outputs, REF_MAX_LATER_OUTPUT_SPECS, REF_MAX_OUTPUTS - 1);
    unsigned types = REF_TYPE(type_for(op, op->output));
    for (int i = 0; i < inputs.count; i++) {
        types |= REF_TYPE(input_type(op, inputs.specs[i]));
    }
    for (int i = 0; i < later.count; i++) {
        types |= REF_TYPE(type_for(op, later.specs[i]->typing));
    }
    if (for_python || (later.count == 0 && __builtin_popcount(types) == 1)) {
        fputs(ref_list_types(types).text, out);
        return;
    }
    for (int i = 0; i < inputs.count; i++) {
        fprintf(out, "%s%s ", ref_dtype_names[input_type(op, inputs.specs[i])],
                inputs.specs[i]->flags & (REF_OPTIONAL | REF_VARIADIC) ? "?" : "");
    }
    fprintf(out, "-> %s", ref_dtype_names[type_for(op, op->output)]);
    for (int i = 0; i < later.count; i++) {
        fprintf(out, " %s?", ref_dtype_names[type_for(op, later.specs[i]->typing)]);
    }
}

void write_starter_attributes(FILE *out, const ref_operator *op) {
    for (const ref_attribute_spec *const *spec = op->attributes; spec && *spec; spec++) {
        fprintf(out, "%s%s", spec == op->attributes ? "" : " ", ref_backend_name_of(*spec));
    }
}

/* Frees the expression. */
static void write_line(FILE *out, bool for_python, char *expression, const char *name,
                       const char *about) {
    fprintf(out, "%s%-16s %s%s%s\n", for_python ? "    " : " * ", expression, name,
            *name ? ": " : "", about);
    free(expression);
}

static char *reader_of(const ref_attribute_spec *spec) {
    const char *name = ref_backend_name_of(spec);
    if (spec->kind == REF_WORD) {
        return text_format("plumb_word_is(call->job, \"%s\", \"%s\")", name, spec->words[0]);
    }
    const char *reader = ref_is_list(spec) ? "attribute" : ref_holds_reals(spec) ? "float" : "int";
    return text_format("plumb_%s_of(call->job, \"%s\")", reader, name);
}

void write_starter_legend(FILE *out, const ref_operator *op, bool for_python) {
    for (int i = 0; i < REF_MAX_INPUTS && op->inputs[i].name; i++) {
        write_line(out, for_python, text_format("%s[%d]", for_python ? "inputs" : "call->in", i),
                   op->inputs[i].name, op->inputs[i].about);
    }
    write_line(out, for_python, text_format("%s", for_python ? "out" : "call->out[0]"), "",
               for_python && op->later_outputs->name ? "The result; with more outputs, a tuple"
                                                     : "The result");
    for (int i = 0; i < REF_MAX_LATER_OUTPUT_SPECS && op->later_outputs[i].name; i++) {
        write_line(out, for_python, text_format("%sout[%d]", for_python ? "" : "call->", i + 1),
                   op->later_outputs[i].name, op->later_outputs[i].about);
    }
    if (!for_python) {
        write_line(out, false, text_format("call->job"), "", "Their shapes, in `in` and `out`");
    }
    for (const ref_attribute_spec *const *spec = op->attributes; spec && *spec; spec++) {
        write_line(out, for_python,
                   for_python ? text_format("attributes[\"%s\"]", ref_backend_name_of(*spec))
                              : reader_of(*spec),
                   "", (*spec)->about);
    }
}
