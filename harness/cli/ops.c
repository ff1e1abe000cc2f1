/* `ops`: what the operator registry knows. */
#include <stdlib.h>

#include "harness/cli/commands.h"
#include "harness/cli/options.h"

static void print_types(unsigned dtypes) {
    fputs(ref_list_types(dtypes).text, stdout);
}

static const char *const typings[] = {
    [REF_LIKE_FIRST] = "",
    [REF_INDEX] = "; s64 or s32",
    [REF_REAL] = "; f32, f16 or bf16",
    [REF_CODE] = "; a code, or a float of 8 or 4 bits",
    [REF_ANY_NUMBER] = "; f32, f16, bf16, s32, s64, qu8 or qs8",
    [REF_ANY_TYPE] = "; any type",
    [REF_LIKE_OR_REAL] = "; the first input's type, or real if that is a code or a small float",
    [REF_LONG_INDEX] = "; s64",
    [REF_STATISTIC] = "; f32",
    [REF_BOOLEAN] = "; bool",
    [REF_BYTE] = "; u8",
    [REF_SHORT_INDEX] = "; s32",
    [REF_MASK] = "; the first input's type, or bool",
    [REF_LIKE_THIRD] = "; the third input's type",
    [REF_STEP_OPERAND] = "; real, qu8 or qs8",
    [REF_OPERAND] = "; floats and codes mix, and so do s8, u8 and s16",
    [REF_BIAS] = "; real, or s32 in a sum of integers or of plain codes",
    [REF_RESULT] = "; a float or a code, or s32 for a sum of integers or of plain codes"};

static void print_tensor(const ref_tensor_spec *spec, bool with_typing) {
    printf("  %-22s %s%s%s%s%s%s\n", spec->name, spec->about,
           with_typing ? typings[spec->typing] : "", spec->flags & REF_OPTIONAL ? "; optional" : "",
           spec->flags & REF_VARIADIC ? "; one or more" : "",
           spec->flags & REF_PER_CHANNEL ? "; may have a scale for each channel" : "",
           spec->flags & REF_PER_BLOCK ? " or block" : "");
}

static void print_attribute(const ref_attribute_spec *spec) {
    static const char *const kinds[] = {[REF_INT] = "integer",
                                        [REF_FLAG] = "0 or 1",
                                        [REF_INTS] = "list of integers",
                                        [REF_FLOAT] = "number",
                                        [REF_FLOATS] = "list of numbers",
                                        [REF_ELEMENT] = "number",
                                        [REF_WORD] = "",
                                        [REF_WORDS] = "list of "};
    printf("  %-22s %s (%s", spec->name, spec->about, kinds[spec->kind]);
    for (const char *const *word = spec->words; word && *word; word++) {
        printf("%s%s", word == spec->words ? "" : ", ", *word);
    }
    printf("; %s%s)\n", spec->fallback.text ? "default " : "required",
           spec->fallback.text ? spec->fallback.text : "");
}

static void describe_operator(const ref_operator *op) {
    printf("%s: %s\n\nTypes: ", op->name, op->about);
    print_types(op->dtypes);
    puts("\n\nInputs:");
    for (int i = 0; i < REF_MAX_INPUTS && op->inputs[i].name; i++) {
        print_tensor(&op->inputs[i], i > 0);
    }
    if (*typings[op->output]) {
        printf("\nOutput: %s\n", typings[op->output] + 2);
    }
    for (int i = 0; i < REF_MAX_LATER_OUTPUT_SPECS && op->later_outputs[i].name; i++) {
        fputs(i ? "" : "\nOutputs after the first:\n", stdout);
        print_tensor(&op->later_outputs[i], true);
    }
    puts(op->attributes && *op->attributes ? "\nAttributes:" : "\nAttributes: none");
    for (const ref_attribute_spec *const *spec = op->attributes; spec && *spec; spec++) {
        print_attribute(*spec);
    }
}

static void print_table_row(const ref_operator *op) {
    printf("| `%s` | %s | ", op->name, op->about);
    print_types(op->dtypes);
    fputs(" | ", stdout);
    for (int i = 0; i < REF_MAX_INPUTS && op->inputs[i].name; i++) {
        const ref_tensor_spec *input = &op->inputs[i];
        printf("%s%s%s%s", i ? ", " : "", input->name, input->flags & REF_OPTIONAL ? "?" : "",
               input->flags & REF_VARIADIC ? "..." : "");
    }
    fputs(" |", stdout);
    for (const ref_attribute_spec *const *spec = op->attributes; spec && *spec; spec++) {
        printf("%s `%s`", spec == op->attributes ? "" : ",", (*spec)->name);
    }
    fputs(" |", stdout);
    for (int i = 0; i < REF_MAX_LATER_OUTPUT_SPECS && op->later_outputs[i].name; i++) {
        printf("%s %s", i ? "," : "", op->later_outputs[i].name);
    }
    puts(" |");
}

static void list_operators(bool markdown) {
    if (markdown) {
        puts("| Operator | Computes | Types | Inputs | Attributes | Later outputs "
             "|\n|---|---|---|---|---|---|");
    }
    for (const ref_operator *const *op = ref_operators; *op; op++) {
        if (markdown) {
            print_table_row(*op);
            continue;
        }
        printf("%-22s %s (", (*op)->name, (*op)->about);
        print_types((*op)->dtypes);
        puts(")");
    }
}

int command_ops(const run_options *options) {
    const word_list *names = &options->paths;
    if (options->markdown + options->schema + options->json + options->infer + (names->count > 0) >
        1) {
        fputs("plumbline: ops takes names, or --markdown, or --schema, or --json, or --infer\n",
              stderr);
        return STATUS_BAD_INPUT;
    }
    if (options->infer) {
        return infer_outputs();
    }
    if (options->json) {
        print_operators_as_json();
    } else if (options->schema) {
        print_schema();
    } else if (names->count == 0) {
        list_operators(options->markdown);
    }
    for (int i = 0; i < names->count; i++) {
        const ref_operator *op = operator_argument(names->items[i]);
        if (!op) {
            return STATUS_BAD_INPUT;
        }
        fputs(i ? "\n" : "", stdout);
        describe_operator(op);
    }
    return STATUS_HELD;
}
