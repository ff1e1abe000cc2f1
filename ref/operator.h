/* What an operator tells about itself: inputs, attributes, shape rule, value and good test data. */
#ifndef REF_OPERATOR_H
#define REF_OPERATOR_H

#include "ref/attribute.h"
#include "ref/bound.h"
#include "ref/draw.h"
#include "ref/memo.h"
#include "ref/scaling.h"

#define REF_MAX_INPUTS 16
#define REF_MAX_OUTPUTS 8
#define REF_MAX_LATER_OUTPUT_SPECS 3
#define REF_MAX_ATTRIBUTES 24

/* The types that an input or an output takes. */
typedef enum {
    REF_LIKE_FIRST, /* The first input's. qu8 and qs8 may mix. */
    REF_INDEX,      /* s64 or s32. */
    REF_REAL,       /* f32, f16 or bf16. */
    REF_CODE,       /* A code or a small float. */
    REF_ANY_NUMBER, /* Any that nearly all operators take. */
    REF_ANY_TYPE,
    REF_LIKE_OR_REAL, /* The first input's; or real, if that is a code or a small float. */
    REF_LONG_INDEX,   /* s64. */
    REF_STATISTIC,    /* f32. */
    /* Of a product, whose shape rule says which of them mix. */
    REF_OPERAND,
    REF_BIAS,
    REF_RESULT,
    REF_BOOLEAN,
    REF_BYTE,        /* u8. */
    REF_SHORT_INDEX, /* s32. */
    REF_MASK,        /* Real, or bool. */
    REF_LIKE_THIRD,  /* The third input's, which is real. */
    REF_STEP_OPERAND /* Real, or an 8-bit code. */
} ref_typing;

static inline bool ref_is_index(ref_typing typing) {
    return typing == REF_INDEX || typing == REF_LONG_INDEX || typing == REF_SHORT_INDEX;
}

enum {
    REF_OPTIONAL = 1,
    REF_VARIADIC = 2,    /* The last of its list, repeated. */
    REF_PARAMETER = 4,   /* Weights and the like, which a case's stress fill leaves plain. */
    REF_PER_CHANNEL = 8, /* May have a scale for each channel, as any output may. */
    REF_PER_BLOCK = 16   /* May have blocks, offsets and a type of scale. */
};

typedef struct {
    const char *name;
    const char *about;
    ref_typing typing;
    unsigned flags;
} ref_tensor_spec;

typedef struct ref_operator ref_operator;

typedef struct ref_problem {
    const ref_operator *op;
    int input_count;
    int later_output_count; /* Those after the first, the omitted ones included. */
    int attribute_count;
    ref_view inputs[REF_MAX_INPUTS];
    ref_attribute attributes[REF_MAX_ATTRIBUTES]; /* Only those that are stated. */
    union {
        ref_view output; /* The first, which is never omitted. */
        ref_view outputs[REF_MAX_OUTPUTS];
    };

    /* An output is a sum of up to `terms` products of `factors` elements: fills are sized by
     * these. `reads` is how many elements it looks at. All are 1 unless `infer` says otherwise. */
    int64_t terms;
    int64_t reads;
    int64_t work; /* If not 0, the terms that it costs, where outputs share what they read. */
    int factors;
    bool shares_reads; /* The reads are a group, which is measured once for all its outputs. */
    bool seeks_lowest; /* Of such a group, and not the highest. */
    /* A bit for each axis of the first input along which such a group lies, or the elements of a
     * reduction, if one of them may outweigh all the others. */
    unsigned group_axes;
    int mask_input; /* If not 0, that input hides elements along its last axis. */

    /* Where ONNX's text, shape inference and reference disagree, `infer` says so. With `readings`
     * above 1, an output passes if the whole of it follows one of them. A `disputed` problem has
     * another shape, or none, in some reading, so a backend may call it invalid. */
    int readings;
    bool disputed;

    ref_memo *memo; /* Of whoever evaluates blocks. May be NULL. */
    /* Of a fused step: what computes its first input, which lies in no memory. */
    const struct ref_running_value *running;
} ref_problem;

typedef struct {
    const char *key; /* The attribute at fault, "inputs" or "dtype". */
    char text[400];
} ref_error;

/* For an input whose last axis holds unlike things, such as the coordinates of an element. Each
 * row of it is one tuple. */
typedef struct {
    int count; /* 0 for any other input. */
    struct {
        double low, high;
    } ranges[PLUMB_MAX_RANK];
    /* If `run` is not 0, so many tuples that lie `spacing` apart differ, as far as there are
     * enough. Each range is then that of an index, from -extent to extent - 1. */
    int64_t run, spacing;
} ref_columns;

/* The real values that a fill draws for one input. */
typedef struct {
    double low, high;
    double least;   /* Magnitudes below this are left out. */
    bool whole;     /* Integers only. Already set for an s32 or s64 input. */
    bool is_exact;  /* Already set: it is for the fill that should show one lost term. */
    bool has_zeros; /* 0 is so unlike all other values that half of the elements are 0. */
    int64_t levels; /* If not 0, the exact fill uses at most so many magnitudes, to force ties. */
    int64_t window_size; /* If above 1, only the extreme of so many elements shows in an output. */
    bool has_specials;   /* Only infinities and NaNs matter, so every fill has some. */
    ref_columns columns; /* A fill follows these, if there are any. The range lies within each. */
} ref_range;

static inline double ref_range_magnitude(const ref_range *range) {
    return fmax(fabs(range->low), fabs(range->high));
}

enum {
    REF_KEEPS_SCALE = 1, /* By default the output is quantized like the first input. */
    REF_SIGNED_ZERO = 2, /* The sign of an exact zero is part of the answer. */
    REF_SELECTS = 4,    /* It can work by choosing elements, so codes do as plain integers would. */
    REF_PRODUCT = 8,    /* It sums products of its first two inputs. */
    REF_CONVERTS = 16,  /* Its output may have what REF_PER_BLOCK allows an input. */
    REF_POINTWISE = 32, /* Its `apply` looks at one element of the first input at a time. */
    REF_PERIODIC = 64,  /* In that element, so the ends of an interval do not tell its extremes. */
    REF_AFFINE = 128    /* In that element, so a product before it may take it into its sums. */
};

struct ref_operator {
    const char *name;
    const char *about;
    unsigned dtypes; /* Of the main input. */
    unsigned flags;
    ref_tensor_spec inputs[REF_MAX_INPUTS];
    int main_input; /* What stands for the first in the rules of types, if that is a condition. */
    ref_typing output;
    ref_tensor_spec later_outputs[REF_MAX_LATER_OUTPUT_SPECS];
    const ref_attribute_spec *const *attributes; /* Ends with NULL. May be NULL. */

    /* The shape rule: checks what ties shapes and attributes together, and sets each output's rank
     * and shape. The inputs' count and types and each attribute's domain are checked before. */
    bool (*infer)(ref_problem *problem, ref_error *error);

    /* How many outputs the attributes ask for, if that varies. May be NULL. */
    int (*output_count)(const ref_problem *problem);

    /* States the attributes of a valid problem that follow from its shapes. May be NULL. */
    void (*resolve)(ref_problem *problem);

    /* Makes a drawn problem likely to meet the shape rule. It arrives with each attribute in its
     * domain, and all inputs shaped like the first. NULL if that will do. */
    void (*conform)(ref_problem *problem, const ref_draw *draw);

    /* Gives the real values of a block of the output that the context names, in row-major order.
     * The block is not empty. Its scratch stays within a few MiB, however large the tensors. False
     * means no memory. */
    bool (*compute)(const ref_context *ctx, const ref_problem *problem, const ref_box *block,
                    ref_result *results);

    /* Of an operator that can be a fused step: turns `results`, a block of the first input, into
     * that of the output. */
    bool (*apply)(const ref_context *ctx, const ref_problem *problem, const ref_box *block,
                  ref_result *results);

    /* Whether a value is right for an element too, as where several indices tie. May be NULL. */
    bool (*admits)(const ref_context *ctx, const ref_problem *problem, const int64_t *index,
                   double value);

    /* Checks a block of one of a kernel's outputs, which are all in `actual`, for what no bound on
     * single elements can see. Returns how many groups of elements fail, or a negative number for
     * no memory. May be NULL. */
    int64_t (*audit)(const ref_context *ctx, const ref_problem *problem, const ref_view *actual,
                     const ref_box *block);
    const char *audit_failure; /* What to say of such groups. */

    /* Fits the range that a fill proposes to the operator's domain. May be NULL. */
    void (*fit)(const ref_problem *problem, int input, ref_range *range);

    /* Whether a backend must set PLUMB_FEATURE_MORE_FORMS to get the problem. May be NULL. */
    bool (*is_later_form)(const ref_problem *problem);

    /* What tells this operator from the others of its family. */
    const void *detail;

    const struct ref_stage *stages; /* Of a fused operator, or NULL. See ref/fused.h. */
    int stage_count;
};

#define REF_ATTRIBUTES(...) .attributes = ((const ref_attribute_spec *const[]){__VA_ARGS__, NULL})

static inline const ref_view *ref_main_input(const ref_problem *problem) {
    return &problem->inputs[problem->op->main_input];
}

/* The one that is being evaluated. */
static inline const ref_view *ref_output_of(const ref_context *ctx, const ref_problem *problem) {
    return &problem->outputs[ctx->declared.output];
}

/* Sets the error and returns false. */
__attribute__((format(printf, 3, 4))) bool ref_refuse(ref_error *error, const char *key,
                                                      const char *format, ...);

/* NULL if the operator has no such attribute. */
const ref_attribute_spec *ref_attribute_named(const ref_operator *op, const char *name);
/* NULL if the attribute is not stated. */
const ref_attribute *ref_attribute_of(const ref_problem *problem, const char *name);

/* A number, flag or word, or element `position` of a list; or else its default. 0 if the operator
 * has no such attribute. */
int64_t ref_int(const ref_problem *problem, const char *name);
int64_t ref_int_at(const ref_problem *problem, const char *name, int position);
double ref_float(const ref_problem *problem, const char *name);

typedef struct {
    int count;
    int64_t axes[PLUMB_MAX_RANK];
} ref_axis_list;

/* Axes of the first input, counted from 0. A list that is not stated is 0, 1, and so on. */
int ref_axis(const ref_problem *problem, const char *name);
ref_axis_list ref_axes(const ref_problem *problem, const char *name);

/* How many values the list must have in this problem. Negative if its domain does not say. */
int ref_list_length(const ref_problem *problem, const ref_attribute_spec *spec);

void ref_set_ints(ref_problem *problem, const char *name, int count, const int64_t *values);
void ref_set_floats(ref_problem *problem, const char *name, int count, const double *values);
void ref_drop_attribute(ref_problem *problem, const char *name);

/* Rounds the real attributes to their types, and holds each attribute to its domain. */
bool ref_check_attributes(ref_problem *problem, ref_error *error);

/* Turns an axis in [-rank, rank) into one in [0, rank), or refuses it. */
bool ref_check_axis(int64_t stated, int rank, const char *key, int *axis, ref_error *error);

#endif
