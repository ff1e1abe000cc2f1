/* The shape rule of a fused operator, and its data, from those of its stages. */
#include <stdio.h>

#include "ref/fused.h"
#include "ref/ops/block.h"
#include "ref/oracle.h"

/* A product's outputs are about 1. Times this they reach the knees of activations, such as 6. */
#define WEIGHT_GAIN 4
/* An element of a step costs about as much as so many terms of a sum. */
#define STEP_WORK 64

void ref_stage_problem(const ref_problem *whole, int number, ref_problem *stage) {
    const ref_stage part = ref_stage_at(whole->op, number);
    const int skipped = number > 0;
    *stage = (ref_problem){.op = part.op, .input_count = skipped, .output = whole->output};
    if (number > 0) {
        stage->output =
            (ref_view){.present = true, .dtype = REF_DEFAULT_DTYPE, .quantized_axis = -1};
        ref_set_shape(&stage->output, whole->output.rank, whole->output.shape);
        ref_view_make_dense(&stage->output);
        stage->inputs[0] = stage->output;
    }
    for (int i = 0; i < part.input_count && part.first_input + i < whole->input_count; i++) {
        stage->inputs[skipped + i] = whole->inputs[part.first_input + i];
        stage->input_count =
            stage->inputs[skipped + i].present ? skipped + i + 1 : stage->input_count;
    }
    for (const ref_attribute *stated = whole->attributes;
         stated < whole->attributes + whole->attribute_count; stated++) {
        for (int i = 0; part.op->attributes && part.op->attributes[i]; i++) {
            if (stated->spec == whole->op->attributes[part.first_attribute + i]) {
                stage->attributes[stage->attribute_count] = *stated;
                stage->attributes[stage->attribute_count++].spec = part.op->attributes[i];
            }
        }
    }
}

bool ref_check_step(ref_problem *step, ref_error *error) {
    if (!ref_infer(step, error)) {
        return false;
    }
    return ref_has_shape(&step->output, step->inputs[0].rank, step->inputs[0].shape) ||
           ref_refuse(error, "then", "it would make the running value %s larger",
                      ref_shape_text(&step->inputs[0]).text);
}

static bool check_running_type(const ref_problem *problem, ref_error *error) {
    return ref_is_among(problem->output.dtype, REF_FLOATING | REF_SCALABLE) ||
           ref_refuse(error, "dtype", "steps work on real numbers, so their output cannot be %s",
                      ref_dtype_names[problem->output.dtype]);
}

static void take_step_facts(ref_problem *problem, const ref_problem *step, bool has_first_shape) {
    problem->work += STEP_WORK;
    if (step->shares_reads) {
        problem->reads =
            (int64_t)fmin((double)problem->reads * (double)step->reads, (double)REF_MAX_ELEMENTS);
        problem->group_axes =
            problem->group_axes || !has_first_shape ? problem->group_axes : step->group_axes;
    } else {
        problem->reads += step->input_count - 1;
    }
}

bool ref_infer_fused(ref_problem *problem, ref_error *error) {
    ref_problem stage;
    ref_stage_problem(problem, 0, &stage);
    if (!ref_check(&stage, error) || !check_running_type(problem, error)) {
        return false;
    }
    ref_set_shape(&problem->output, stage.output.rank, stage.output.shape);
    problem->terms = stage.terms;
    problem->factors = stage.factors;
    problem->reads = stage.reads;
    problem->work = stage.work ? stage.work : stage.shares_reads ? STEP_WORK : stage.reads;
    problem->seeks_lowest = stage.seeks_lowest;
    problem->group_axes = stage.group_axes;
    problem->mask_input = stage.mask_input;
    problem->readings = stage.readings;
    problem->disputed = stage.disputed;
    const bool has_first_shape =
        stage.op->flags & REF_POINTWISE &&
        ref_has_shape(&stage.inputs[0], stage.output.rank, stage.output.shape);
    for (int number = 1; number < problem->op->stage_count; number++) {
        ref_error own;
        ref_stage_problem(problem, number, &stage);
        if (!ref_check_step(&stage, &own)) {
            return ref_refuse(error, "then", "in step %d, %s: %.300s", number, stage.op->name,
                              own.text);
        }
        take_step_facts(problem, &stage, has_first_shape);
    }
    return true;
}

void ref_fit_fused(const ref_problem *problem, int input, ref_range *range) {
    int number = problem->op->stage_count - 1;
    while (problem->op->stages[number].first_input > input) {
        number--;
    }
    ref_problem stage;
    ref_error unused;
    ref_stage_problem(problem, number, &stage);
    if (stage.op->fit && ref_infer(&stage, &unused)) {
        stage.output.dtype = ref_is_among(problem->output.dtype, REF_FLOATING)
                                 ? problem->output.dtype
                                 : stage.output.dtype;
        stage.op->fit(&stage, input - problem->op->stages[number].first_input + (number > 0),
                      range);
    }
    if (problem->op->flags & REF_PRODUCT && input == 1 && !range->whole &&
        !ref_attribute_of(problem, "clamp")) {
        range->low *= WEIGHT_GAIN;
        range->high *= WEIGHT_GAIN;
    }
}

/* A step's choices must not be those of the stage before. */
typedef struct {
    ref_draw draw;
    const ref_draw *whole;
    int offset;
} stage_draw;

static int64_t draw_below(const ref_draw *draw, const char *what, int which, int64_t count) {
    const stage_draw *self = (const stage_draw *)draw;
    return ref_draw_below(self->whole, what, which + self->offset, count);
}

static int64_t draw_extent(const ref_draw *draw, const char *what, int which) {
    const stage_draw *self = (const stage_draw *)draw;
    return ref_draw_extent(self->whole, what, which + self->offset);
}

static void conform_stage(ref_problem *stage, int number, const ref_draw *draw) {
    const stage_draw own = {
        {draw_below, draw_extent}, draw, number * REF_MAX_INPUTS * PLUMB_MAX_RANK};
    const ref_view running = stage->inputs[0];
    if (number > 0) {
        for (int input = 1; input < stage->input_count; input++) {
            ref_set_shape(&stage->inputs[input], running.rank, running.shape);
        }
        if (ref_attribute_of(stage, "axis")) {
            ref_set_ints(stage, "axis", 1,
                         (const int64_t[]){ref_int(stage, "axis") % running.rank});
        }
    }
    if (stage->op->conform) {
        stage->op->conform(stage, &own.draw);
    }
}

void ref_conform_fused(ref_problem *problem, const ref_draw *draw) {
    ref_problem drawn = *problem;
    ref_error unused;
    problem->attribute_count = 0;
    for (int number = 0; number < problem->op->stage_count; number++) {
        const ref_stage *part = &problem->op->stages[number];
        ref_problem stage;
        ref_stage_problem(&drawn, number, &stage);
        conform_stage(&stage, number, draw);
        for (int i = 0; i < part->input_count; i++) {
            problem->inputs[part->first_input + i] = stage.inputs[i + (number > 0)];
            problem->input_count =
                problem->inputs[part->first_input + i].present
                    ? (int)ref_max(problem->input_count, part->first_input + i + 1)
                    : problem->input_count;
        }
        for (int i = 0; i < stage.attribute_count; i++) {
            ref_attribute *attribute = &problem->attributes[problem->attribute_count++];
            *attribute = stage.attributes[i];
            attribute->spec = ref_fused_attribute(problem->op, number, attribute->spec);
        }
        if (number == 0) {
            if (!ref_infer(&stage, &unused) || stage.output.rank == 0) {
                return;
            }
            drawn.output = stage.output;
        }
    }
}
