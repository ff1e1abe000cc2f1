#include "harness/casefile/write.h"

#include <inttypes.h>
#include <stdlib.h>

#include "harness/base/allocate.h"
#include "harness/base/text.h"
#include "ref/fused.h"

#define VALUES_A_LINE 8

/* Whether the reader rounds a number to f32 or less, or uses all its digits. */
typedef enum { READ_ROUNDED, READ_EXACTLY } reading;

/* The fewest digits that read back as the value. */
static void write_real(FILE *out, double value, reading how) {
    if (!isfinite(value)) {
        fputs(isnan(value) ? ".nan" : value > 0 ? ".inf" : "-.inf", out);
        return;
    }
    const bool single = how == READ_ROUNDED && (float)value == value &&
                        (value != rint(value) || fabs(value) > 0x1p63);
    char text[32];
    for (int digits = 6; digits <= 17; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, value);
        if ((single ? (float)strtod(text, NULL) : strtod(text, NULL)) == value) {
            break;
        }
    }
    fputs(text, out);
}

static void write_reals(FILE *out, const double *values, int64_t count, reading how) {
    fputc('[', out);
    for (int64_t i = 0; i < count; i++) {
        fputs(i == 0 ? "" : i % VALUES_A_LINE ? ", " : ",\n       ", out);
        write_real(out, values[i], how);
    }
    fputc(']', out);
}

static void write_memory(FILE *out, const memory_spec *memory) {
    const plumb_padding *border = &memory->border;
    if (memory->kind == MEMORY_BORDER) {
        fprintf(out,
                "{left: %" PRId64 ", right: %" PRId64 ", top: %" PRId64 ", bottom: %" PRId64 "}",
                border->left, border->right, border->top, border->bottom);
    } else {
        fputs(memory_words[memory->kind - 1], out);
    }
}

static void write_fill(FILE *out, const fill_spec *fill) {
    if (fill->kind == FILL_RANGE) {
        fputs("{min: ", out);
        write_real(out, fill->min, READ_EXACTLY);
        fputs(", max: ", out);
        write_real(out, fill->max, READ_EXACTLY);
        fputc('}', out);
    } else {
        fputs(fill_words[fill->kind - 1], out);
    }
}

static void write_channels(FILE *out, const char *key, const double *values, int64_t count) {
    if (values) {
        fprintf(out, ", %s: ", key);
        if (count == 1) {
            write_real(out, *values, READ_EXACTLY);
        } else {
            write_reals(out, values, count, READ_EXACTLY);
        }
    }
}

/* Each key but the shape, after a comma. To be freed. */
static char *details_of(const problem_spec *problem, int slot) {
    const ref_problem *oracle = &problem->oracle;
    const ref_view *view = SLOT_VIEW(oracle, slot);
    const tensor_spec *tensor = &problem->tensors[slot];
    char *text = NULL;
    size_t length = 0;
    FILE *out = must(open_memstream(&text, &length));
    if (view->dtype != default_dtype_of(oracle, slot, ref_main_input(oracle)->dtype)) {
        fprintf(out, ", dtype: %s", ref_dtype_names[view->dtype]);
    }
    if (tensor->has_layout) {
        fprintf(out, ", layout: %s", layout_words[tensor->layout]);
    }
    if (tensor->has_memory) {
        fputs(", memory: ", out);
        write_memory(out, &tensor->memory);
    }
    if (tensor->has_fill) {
        fputs(", fill: ", out);
        write_fill(out, &tensor->fill);
    }
    if (view->quantized_axis >= 0) {
        fprintf(out, ", axis: %d", view->quantized_axis);
    }
    if (view->block_size > 0) {
        fprintf(out, ", block_size: %" PRId64, view->block_size);
    }
    /* Any key of a scale gives a small float its scales. */
    if (view->scale_dtype != PLUMB_SCALE_F32 || view->scaled_float) {
        fprintf(out, ", scale_dtype: %s", ref_scale_dtype_names[view->scale_dtype]);
    }
    fputs(view->has_offsets && !tensor->offsets ? ", offset: random" : "", out);
    write_channels(out, "offset", tensor->offsets, tensor->offset_count);
    write_channels(out, "scale", tensor->scales, tensor->scale_count);
    write_channels(out, "zero_point", tensor->zero_points, tensor->zero_point_count);
    if (tensor->data) {
        fputs(", data: ", out);
        write_reals(out, tensor->data, tensor->data_count, READ_ROUNDED);
    }
    fclose(out);
    return text;
}

static void write_tensor(FILE *out, const int64_t *shape, int rank, const char *details) {
    fputs(*details ? "{shape: " : "", out);
    write_list(out, shape, rank);
    fprintf(out, "%s%s", details, *details ? "}" : "");
}

/* Those of one stage, each line after `indent`. */
static void write_inputs(FILE *out, const problem_spec *problem, int number, const char *indent) {
    const ref_problem *oracle = &problem->oracle;
    const ref_stage stage = ref_stage_at(oracle->op, number);
    int end = (int)ref_min(stage.first_input + stage.input_count, oracle->input_count);
    while (oracle->op->stages && end > stage.first_input && !oracle->inputs[end - 1].present) {
        end--;
    }
    if (number == 0 || end > stage.first_input) {
        fprintf(out, "%sinputs:%s\n", indent, end > stage.first_input ? "" : " []");
    }
    for (int slot = stage.first_input; slot < end; slot++) {
        const ref_view *view = &oracle->inputs[slot];
        char *details = details_of(problem, slot);
        fprintf(out, "%s  - %s", indent, view->present ? "" : "null");
        if (view->present) {
            write_tensor(out, view->shape, view->rank, details);
        }
        fprintf(out, "  # %s\n", slot_name(oracle, slot));
        free(details);
    }
}

/* A line that starts with `before`, unless there is nothing to state and it is not `needed`. */
static void write_output(FILE *out, const problem_spec *problem, int number, bool needed,
                         const char *before) {
    const ref_box *known = &problem->known_shapes[number];
    char *details = details_of(problem, OUTPUT_SLOT + number);
    if (problem->has_known_shape[number]) {
        fputs(before, out);
        write_tensor(out, known->shape, known->rank, details);
        fputc('\n', out);
    } else if (*details || needed) {
        fprintf(out, "%s{%s}\n", before, *details ? details + 2 : "");
    }
    free(details);
}

static void write_outputs(FILE *out, const problem_spec *problem) {
    if (problem->oracle.later_output_count == 0) {
        write_output(out, problem, 0, ref_usual_output_count(&problem->oracle) > 1, "output: ");
        return;
    }
    fputs("outputs:\n", out);
    for (int i = 0; i <= problem->oracle.later_output_count; i++) {
        if (problem->oracle.outputs[i].present) {
            write_output(out, problem, i, true, "  - ");
        } else {
            fputs("  - null\n", out);
        }
    }
}

static void write_attribute(FILE *out, const ref_attribute *attribute) {
    fprintf(out, "%s: ", attribute->spec->name);
    switch (attribute->spec->kind) {
    case REF_WORD:
        fputs(attribute->spec->words[attribute->ints[0]], out);
        break;
    case REF_WORDS:
        fputc('[', out);
        for (int i = 0; i < attribute->count; i++) {
            fprintf(out, "%s%s", i ? ", " : "", attribute->spec->words[attribute->ints[i]]);
        }
        fputc(']', out);
        break;
    case REF_INT:
    case REF_FLAG:
        fprintf(out, "%" PRId64, attribute->ints[0]);
        break;
    case REF_INTS:
        write_list(out, attribute->ints, attribute->count);
        break;
    case REF_FLOATS:
        write_reals(out, attribute->floats, attribute->count, READ_ROUNDED);
        break;
    default:
        write_real(out, attribute->floats[0], READ_ROUNDED);
    }
    fputc('\n', out);
}

static void write_attributes(FILE *out, const ref_problem *oracle, int number, const char *indent) {
    ref_problem stage;
    ref_stage_problem(oracle, number, &stage);
    for (int i = 0; i < stage.attribute_count; i++) {
        fputs(indent, out);
        write_attribute(out, &stage.attributes[i]);
    }
}

static void write_steps(FILE *out, const problem_spec *problem) {
    const ref_operator *op = problem->oracle.op;
    fputs(op->stages ? "then:\n" : "", out);
    for (int number = 1; number < ref_stage_count(op); number++) {
        fprintf(out, "  - op: %s\n", op->stages[number].op->name);
        write_inputs(out, problem, number, "    ");
        write_attributes(out, &problem->oracle, number, "    ");
    }
}

static void write_word(FILE *out, const char *key, const char *const *words, int value) {
    if (value != 0) {
        fprintf(out, "%s: %s\n", key, words[value]);
    }
}

static void write_number(FILE *out, const char *key, int64_t value, int64_t fallback) {
    if (value != fallback) {
        fprintf(out, "%s: %" PRId64 "\n", key, value);
    }
}

void write_case(FILE *out, const problem_spec *problem, const variant_spec *variant) {
    fprintf(out, "op: %s\n", ref_stage_at(problem->oracle.op, 0).op->name);
    write_inputs(out, problem, 0, "");
    write_outputs(out, problem);
    write_attributes(out, &problem->oracle, 0, "");
    write_steps(out, problem);
    write_word(out, "dtype", ref_dtype_names, ref_main_input(&problem->oracle)->dtype);
    write_word(out, "layout", layout_words, variant->layout);
    write_number(out, "threads", variant->threads, 1);
    if (variant->memory.kind != MEMORY_DENSE) {
        fputs("memory: ", out);
        write_memory(out, &variant->memory);
        fputc('\n', out);
    }
    write_word(out, "lifecycle", lifecycle_words, variant->lifecycle);
    write_word(out, "schedule", schedule_words, variant->schedule);
    if (variant->has_region) {
        fputs("region: {start: ", out);
        write_list(out, variant->region.start, problem->oracle.output.rank);
        fputs(", shape: ", out);
        write_list(out, variant->region.shape, problem->oracle.output.rank);
        fputs("}\n", out);
    }
    /* Even where no input is drawn from it, the fill decides the sides of the guards. */
    if (uses_case_fill(problem) || problem->fill.kind != FILL_EXACT) {
        fputs("fill: ", out);
        write_fill(out, &problem->fill);
        fputc('\n', out);
    }
    write_number(out, "seed", problem->seed, 0);
    write_number(out, "timeout", variant->timeout, 0);
    write_word(out, "invalid", invalid_words, problem->forbidden ? INVALID_REJECT : INVALID_ERROR);
}
