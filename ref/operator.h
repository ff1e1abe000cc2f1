/* What an operator tells about itself: ports, attributes, shape rule, value and good test data. */
#ifndef REF_OPERATOR_H
#define REF_OPERATOR_H

#include "ref/bound.h"
#include "ref/memo.h"
#include "ref/view.h"

#define REF_MAX_INPUTS 16
#define REF_MAX_PORTS 5
#define REF_MAX_ATTRIBUTES 16
#define REF_MAX_LIST (2 * PLUMB_MAX_RANK)

/* The types that a port takes. */
typedef enum {
    REF_LIKE_FIRST, /* The first input's. qu8 and qs8 may mix. */
    REF_BIAS,       /* The same, but s32 beside a quantized first input. */
    REF_INDEX,      /* s64 or s32. */
    REF_REAL,       /* f32 or f16. */
    REF_CODE,       /* qu8 or qs8. */
    REF_ANY_TYPE
} ref_typing;

enum {
    REF_OPTIONAL = 1,
    REF_VARIADIC = 2,   /* The last port, repeated. */
    REF_PARAMETER = 4,  /* Weights and the like, which a case's stress fill leaves plain. */
    REF_PER_CHANNEL = 8 /* May have a scale for each channel. */
};

typedef struct {
    const char *name;
    const char *about;
    ref_typing typing;
    unsigned flags;
} ref_port;

typedef enum {
    REF_INT,
    REF_FLAG, /* 0 or 1. */
    REF_INTS,
    REF_FLOAT, /* Rounded to f32, as ONNX stores it. */
    REF_FLOATS,
    REF_ELEMENT, /* A real value, rounded to the first input's type; to f32 if that is quantized. */
    REF_WORD
} ref_attribute_kind;

typedef struct {
    const char *name;
    ref_attribute_kind kind;
    const char *fallback; /* The default, for people to read. NULL if it is required. */
    const char *about;
    const char *const *words; /* The choices of a REF_WORD, default first, then NULL. */
} ref_attribute_spec;

typedef struct {
    const ref_attribute_spec *spec;
    int count;
    int64_t ints[REF_MAX_LIST]; /* A word is its position among the choices. */
    double floats[REF_MAX_LIST];
} ref_attribute;

typedef struct ref_operator ref_operator;

typedef struct {
    const ref_operator *op;
    int input_count;
    int attribute_count;
    ref_view inputs[REF_MAX_INPUTS];
    ref_attribute attributes[REF_MAX_ATTRIBUTES]; /* Only those that are stated. */
    ref_view output;

    /* An output is a sum of up to `terms` products of `factors` elements: fills are sized by
     * these. `reads` is how many elements it looks at. All are 1 unless `infer` says otherwise. */
    int64_t terms;
    int factors;
    int64_t reads;
    bool shares_reads; /* Those are a group, which is measured once for all its outputs. */

    /* Where ONNX's text, shape inference and reference disagree, `infer` says so. With `readings`
     * above 1, an output passes if the whole of it follows one of them. A `disputed` problem has
     * another shape, or none, in some reading, so a backend may call it invalid. */
    int readings;
    bool disputed;

    ref_memo *memo; /* Of whoever evaluates blocks. May be NULL. */
} ref_problem;

typedef struct {
    const char *key; /* The attribute at fault, "inputs" or "dtype". */
    char text[240];
} ref_error;

/* The real values that a fill draws for one input. */
typedef struct {
    double low, high;
    double least;   /* Magnitudes below this are left out. */
    bool whole;     /* Integers only. Already set for an s32 or s64 input. */
    int64_t levels; /* If not 0, the exact fill uses at most so many magnitudes, to force ties. */
    int64_t window_size; /* If above 1, only the extreme of so many elements shows in an output. */
} ref_range;

static inline double ref_range_magnitude(const ref_range *range) {
    return fmax(fabs(range->low), fabs(range->high));
}

enum {
    REF_KEEPS_SCALE = 1, /* By default the output is quantized like the first input. */
    REF_SIGNED_ZERO = 2  /* The sign of an exact zero is part of the answer. */
};

struct ref_operator {
    const char *name;
    const char *about;
    unsigned dtypes; /* Of the first input. */
    unsigned flags;
    ref_port inputs[REF_MAX_PORTS];
    ref_typing output;
    const ref_attribute_spec *const *attributes; /* Ends with NULL. May be NULL. */

    /* Checks shapes and attribute values, and sets the output's rank and shape. The count and
     * types of the inputs and the presence of required attributes are checked before. */
    bool (*infer)(ref_problem *problem, ref_error *error);

    /* Gives the real values of a block of the output, in row-major order. The block is not empty.
     * Its scratch stays within a few MiB, however large the tensors. False means no memory. */
    bool (*compute)(const ref_context *ctx, const ref_problem *problem, const ref_box *block,
                    ref_result *results);

    /* Checks a block of a kernel's output for what no bound on single elements can see. Returns how
     * many groups of elements fail, or a negative number for no memory. May be NULL. */
    int64_t (*audit)(const ref_context *ctx, const ref_problem *problem, const ref_view *actual,
                     const ref_box *block);

    /* Fits the range that a fill proposes to the operator's domain. May be NULL. */
    void (*fit)(const ref_problem *problem, int input, ref_range *range);

    /* What tells this operator from the others of its family. */
    const void *detail;
};

/* Sets the error and returns false. */
__attribute__((format(printf, 3, 4))) bool ref_refuse(ref_error *error, const char *key,
                                                      const char *format, ...);

/* NULL if the attribute is not stated. */
const ref_attribute *ref_attribute_of(const ref_problem *problem, const char *name);
/* A number, flag or word; or element `position` of a list. */
int64_t ref_int(const ref_problem *problem, const char *name, int64_t fallback);
int64_t ref_int_at(const ref_problem *problem, const char *name, int position, int64_t fallback);
double ref_float(const ref_problem *problem, const char *name, double fallback);

/* Refuses a stated list of any kind that has not `count` elements. */
bool ref_check_count(const ref_problem *problem, const char *name, int count, ref_error *error);

/* Refuses a stated list that has not `count` elements, each from `least` to REF_MAX_ELEMENTS. */
bool ref_check_ints(const ref_problem *problem, const char *name, int count, int64_t least,
                    ref_error *error);

/* Turns an axis in [-rank, rank) into one in [0, rank), or refuses it. */
bool ref_check_axis(int64_t stated, int rank, const char *key, int *axis, ref_error *error);

#endif
