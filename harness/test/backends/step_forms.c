/* MatMul of two matrices, then the steps Add, Mul, Relu, Floor, Swish, Softmax and
 * RMSNormalization, as real kernels compute them. An operand of a step has one value for each
 * column. FORM says how. */
#include <math.h>

#include "ref/backend.h"
#include "ref/fused.h"

#define BACKEND_FEATURES REF_BACKEND_FEATURES
#include "harness/test/backends/declare.h"

#define MOST_COLUMNS 512

static bool is_form(const char *name) {
    const char *forms = getenv("FORM");
    return forms && strstr(forms, name);
}

static bool is_step(const ref_problem *problem, int number, const char *name) {
    return strcmp(problem->op->stages[number].op->name, name) == 0;
}

static float operand_at(const ref_problem *problem, int number, int64_t column) {
    const ref_stage *stage = &problem->op->stages[number];
    return stage->input_count ? (float)ref_view_at(&problem->inputs[stage->first_input], &column)
                              : 0;
}

/* Returns the first step that is still to do. */
static int multiply(const ref_problem *problem, int64_t row, float *values) {
    const bool adds_first = is_form("folds") && is_step(problem, 1, "Add");
    const bool scales_first = is_form("folds") && is_step(problem, 1, "Mul");
    for (int64_t column = 0; column < problem->output.shape[1]; column++) {
        const float factor = scales_first ? operand_at(problem, 1, column) : 1;
        values[column] = adds_first ? operand_at(problem, 1, column) : 0;
        for (int64_t k = 0; k < problem->inputs[0].shape[1]; k++) {
            values[column] +=
                (float)ref_view_at(&problem->inputs[0], (const int64_t[]){row, k}) *
                (factor * (float)ref_view_at(&problem->inputs[1], (const int64_t[]){k, column}));
        }
    }
    return 1 + (adds_first || scales_first);
}

static void apply_step(const ref_problem *problem, int number, float *values, int64_t count) {
    float largest = -INFINITY;
    float squares = 0;
    float total = 0;
    for (int64_t i = 0; i < count; i++) {
        largest = fmaxf(largest, values[i]);
        squares += values[i] * values[i];
    }
    for (int64_t i = 0; i < count; i++) {
        total += expf(values[i] - largest);
    }
    for (int64_t i = 0; i < count; i++) {
        const float x = values[i];
        const float operand = operand_at(problem, number, i);
        values[i] = is_step(problem, number, "Add")     ? x + operand
                    : is_step(problem, number, "Mul")   ? x * operand
                    : is_step(problem, number, "Relu")  ? (x < 0 ? 0 : x)
                    : is_step(problem, number, "Floor") ? floorf(x)
                    : is_step(problem, number, "Swish") ? x / (1 + expf(-x))
                    : is_step(problem, number, "Softmax")
                        ? expf(x - largest) / total
                        : x / sqrtf(squares / (float)count + 1e-5F) * operand;
    }
}

static plumb_status run(void *state, const plumb_arguments *arguments, plumb_message *message) {
    (void)message;
    ref_problem problem = *ref_backend_problem(state);
    for (int i = 0; i < problem.input_count; i++) {
        problem.inputs[i].base = (char *)arguments->inputs[i];
    }
    problem.output.base = arguments->outputs[0];
    const int64_t count = problem.output.shape[1];
    const plumb_dtype between = is_form("in_bf16")  ? PLUMB_BF16
                                : is_form("rounds") ? problem.output.dtype
                                                    : PLUMB_F32;
    for (int64_t row = 0; row < problem.output.shape[0]; row++) {
        float values[MOST_COLUMNS] = {0};
        for (int number = multiply(&problem, row, values); number < problem.op->stage_count;
             number++) {
            for (int64_t i = 0; i < count; i++) {
                values[i] = (float)ref_round(between, values[i]);
            }
            apply_step(&problem, number, values, count);
        }
        for (int64_t i = 0; i < count; i++) {
            ref_view_store(&problem.output, (const int64_t[]){row, i}, 0, 1, &(double){values[i]},
                           1);
        }
    }
    return PLUMB_OK;
}

DECLARING_BACKEND("Products with fused steps", ref_backend_create, ref_backend_configure, run,
                  ref_backend_destroy)
