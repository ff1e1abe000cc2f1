/* Comparisons, the operators on bool, and Where. */
#include <stdlib.h>

#include "ref/ops/block.h"
#include "ref/ops/broadcast.h"

typedef enum {
    EQUAL,
    LESS,
    LESS_OR_EQUAL,
    GREATER,
    GREATER_OR_EQUAL,
    AND,
    OR,
    XOR,
    NOT,
    IS_NAN,
    IS_INFINITE,
    WHERE
} function;

#define MOST_OPERANDS 3

static double value_of(function kind, double a, double b, double c, const bool *detects) {
    switch (kind) {
    case EQUAL:
        return a == b;
    case LESS:
        return a < b;
    case LESS_OR_EQUAL:
        return a <= b;
    case GREATER:
        return a > b;
    case GREATER_OR_EQUAL:
        return a >= b;
    case AND:
        return a != 0 && b != 0;
    case OR:
        return a != 0 || b != 0;
    case XOR:
        return a != b;
    case NOT:
        return a == 0;
    case IS_NAN:
        return isnan(a) != 0;
    case IS_INFINITE:
        return isinf(a) && detects[a > 0];
    default:
        return a != 0 ? b : c;
    }
}

static bool compute(const ref_context *ctx, const ref_problem *problem, const ref_box *block,
                    ref_result *results) {
    const function *kind = problem->op->detail;
    const bool detects[] = {ref_int(problem, "detect_negative"),
                            ref_int(problem, "detect_positive")};
    const int64_t count = ref_box_count(block);
    double *values = calloc(MOST_OPERANDS * count, sizeof *values);
    if (!values) {
        return false;
    }
    for (int input = 0; input < problem->input_count; input++) {
        const ref_view operand = ref_broadcast_view(&problem->inputs[input], &problem->output);
        ref_read_box(ctx, &operand, block, values + input * count);
    }
    for (int64_t i = 0; i < count; i++) {
        ref_put(&results[i], ref_exact(value_of(*kind, values[i], values[count + i],
                                                values[2 * count + i], detects)));
    }
    free(values);
    return true;
}

/* The exact fill then has many equal pairs. Equal needs some under every fill. */
static void fit_ties(const ref_problem *problem, int input, ref_range *range) {
    (void)input;
    range->has_zeros = *(const function *)problem->op->detail == EQUAL;
    range->levels = 2;
}

static void fit_specials(const ref_problem *problem, int input, ref_range *range) {
    (void)problem, (void)input;
    range->has_specials = true;
}

#define COMPUTES(kind)                                                                             \
    .infer = ref_infer_broadcast, .compute = compute, .detail = &(const function) {                \
        kind                                                                                       \
    }
#define OF_PAIR(typing)                                                                            \
    .inputs = {{"A", "Broadcast with B", typing, 0}, {"B", "Broadcast with A", typing, 0}},        \
    .output = REF_BOOLEAN, .conform = ref_conform_broadcast
#define COMPARISON(kind)                                                                           \
    .dtypes =                                                                                      \
        REF_FLOATING | REF_ALL_INTEGERS | ((kind) == EQUAL ? REF_TYPE(REF_BOOLEAN_DTYPE) : 0),     \
    OF_PAIR(REF_LIKE_FIRST), .fit = fit_ties, COMPUTES(kind)
#define CONNECTIVE(kind) .dtypes = REF_TYPE(REF_BOOLEAN_DTYPE), OF_PAIR(REF_BOOLEAN), COMPUTES(kind)
#define CLASSIFIER(kind)                                                                           \
    .dtypes = REF_FLOATING, .inputs = {{"X", "Any shape", REF_LIKE_FIRST, 0}},                     \
    .output = REF_BOOLEAN, .fit = fit_specials, COMPUTES(kind)

static const ref_attribute_spec negative = {"detect_negative", REF_FLAG, "Minus infinity counts",
                                            REF_DEFAULT(1)};
static const ref_attribute_spec positive = {"detect_positive", REF_FLAG, "Plus infinity counts",
                                            REF_DEFAULT(1)};

const ref_operator ref_equal = {"Equal", "A = B", COMPARISON(EQUAL)};
const ref_operator ref_less = {"Less", "A < B", COMPARISON(LESS)};
const ref_operator ref_less_or_equal = {"LessOrEqual", "A <= B", COMPARISON(LESS_OR_EQUAL)};
const ref_operator ref_greater = {"Greater", "A > B", COMPARISON(GREATER)};
const ref_operator ref_greater_or_equal = {"GreaterOrEqual", "A >= B",
                                           COMPARISON(GREATER_OR_EQUAL)};
const ref_operator ref_and = {"And", "Whether A and B are both true", CONNECTIVE(AND)};
const ref_operator ref_or = {"Or", "Whether A or B is true", CONNECTIVE(OR)};
const ref_operator ref_xor = {"Xor", "Whether A and B differ", CONNECTIVE(XOR)};
const ref_operator ref_is_nan = {"IsNaN", "Whether X is NaN", CLASSIFIER(IS_NAN)};
const ref_operator ref_is_inf = {"IsInf", "Whether X is infinite",
                                 REF_ATTRIBUTES(&negative, &positive), CLASSIFIER(IS_INFINITE)};

const ref_operator ref_not = {
    .name = "Not",
    .about = "Whether X is false",
    .dtypes = REF_TYPE(REF_BOOLEAN_DTYPE),
    .inputs = {{"X", "Any shape", REF_BOOLEAN, 0}},
    .output = REF_BOOLEAN,
    COMPUTES(NOT),
};

const ref_operator ref_where = {
    .name = "Where",
    .about = "X where the condition holds, else Y",
    .dtypes = REF_UNSCALED,
    .flags = REF_SIGNED_ZERO,
    .inputs = {{"condition", "Broadcast with X and Y", REF_BOOLEAN, REF_PARAMETER},
               {"X", "Broadcast likewise; the case's dtype is its type", REF_LIKE_FIRST, 0},
               {"Y", "Broadcast likewise", REF_LIKE_FIRST, 0}},
    .main_input = 1,
    .conform = ref_conform_broadcast,
    COMPUTES(WHERE),
};
