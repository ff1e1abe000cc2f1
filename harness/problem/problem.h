/* A problem, and each way of running it, as plain values. Whoever builds one has it checked by
 * validate.h. */
#ifndef HARNESS_PROBLEM_PROBLEM_H
#define HARNESS_PROBLEM_PROBLEM_H

#include "harness/base/words.h"
#include "harness/problem/slots.h"
#include "ref/oracle.h"

_Static_assert(OUTPUT_SLOT == REF_MAX_INPUTS && OUTPUT_SLOTS == REF_MAX_OUTPUTS,
               "each tensor has a slot");

#define MAX_TIMEOUT 1000000
#define MAX_BORDER 65536

/* These values seed the data and the placement, so new ones go at the end. */
typedef enum {
    FILL_RANGE,
    FILL_EXACT,
    FILL_RANDOM,
    FILL_SPECIAL,
    FILL_NEGATIVE,
    FILL_OFFSET,
    FILL_WIDE,
    FILL_SPARSE,
    FILL_PEAKS,
    FILL_MASKED
} fill_kind;

typedef enum {
    MEMORY_BORDER,
    MEMORY_DENSE,
    MEMORY_PADDED,
    MEMORY_SLICED,
    MEMORY_MISALIGNED,
    MEMORY_FAR,
    MEMORY_NEGOTIATED,
    MEMORY_SHORT_LEFT,
    MEMORY_SHORT_RIGHT,
    MEMORY_SHORT_TOP,
    MEMORY_SHORT_BOTTOM
} memory_kind;

typedef enum {
    LIFECYCLE_ONCE,
    LIFECYCLE_RECONFIGURE,
    LIFECYCLE_RERUN,
    LIFECYCLE_INPLACE,
    LIFECYCLE_RETUNE,
    LIFECYCLE_REPEAT,
    LIFECYCLE_COUNT
} lifecycle_kind;
typedef enum { SCHEDULE_THREADS, SCHEDULE_REPLAY } schedule_kind;
typedef enum { INVALID_ERROR, INVALID_SKIP, INVALID_REJECT } invalid_policy;

typedef struct {
    fill_kind kind;
    double min, max; /* Of FILL_RANGE. */
} fill_spec;

typedef struct {
    memory_kind kind;
    plumb_padding border; /* Of MEMORY_BORDER. */
} memory_spec;

/* What a case says of one tensor, beyond its shape and type. */
typedef struct {
    bool has_layout, has_memory, has_fill;
    plumb_layout layout;
    memory_spec memory;
    fill_spec fill;
    double *data; /* Stored values in row-major order, or NULL. */
    int64_t data_count;
    double *scales, *zero_points, *offsets; /* One, or one for each channel or block; or NULL. */
    int64_t scale_count, zero_point_count, offset_count;
} tensor_spec;

/* All that decides the logical result. */
typedef struct {
    ref_problem oracle; /* Without data and scales. */
    tensor_spec tensors[TENSOR_SLOTS];
    fill_spec fill;
    int64_t seed;
    bool forbidden; /* The operator forbids it, for the reason in `refusal`. */
    ref_error refusal;
    bool has_known_shape[OUTPUT_SLOTS];
    ref_box known_shapes[OUTPUT_SLOTS];
} problem_spec;

/* One way of running a problem. */
typedef struct {
    plumb_layout layout;
    memory_spec memory;
    int threads;
    lifecycle_kind lifecycle;
    schedule_kind schedule;
    bool has_region;
    plumb_region region;
    int64_t timeout; /* Seconds, or 0 for the default. */
} variant_spec;

/* The words for these values, in their order, each list ending with NULL. A fill or memory mode
 * that is written as a mapping has no word, so those two lists start at value 1. */
extern const char *const layout_words[];
extern const char *const fill_words[];
extern const char *const memory_words[];
extern const char *const lifecycle_words[];
extern const char *const schedule_words[];
extern const char *const invalid_words[];

/* As find_word(), but among ref_dtype_names the other spellings of types count too. */
int find_choice(const char *const *words, const char *word);

/* The code whose stored values are those of a plain integer type, or -1. */
int code_with_values_of(plumb_dtype dtype);

/* The operator of that name in any letter case, or NULL. */
const ref_operator *find_single_operator(const char *name);
/* The same, but a name such as "MatMul+Add" is that of a fused one. */
const ref_operator *find_operator(const char *name);

/* The names of all operators, then NULL. Free the array. */
const char **operator_names(void);

/* The tensor in a slot, present or not. */
#define SLOT_VIEW(oracle, slot)                                                                    \
    ((slot) >= OUTPUT_SLOT ? &(oracle)->outputs[(slot)-OUTPUT_SLOT] : &(oracle)->inputs[slot])

/* NULL for the first output, and for a slot that the operator lacks. */
const ref_tensor_spec *slot_spec(const ref_operator *op, int slot);
ref_typing slot_typing(const ref_operator *op, int slot);

/* "X", "the output", "Indices" or "the workspace". */
const char *slot_name(const ref_problem *oracle, int slot);

/* Whether a slot holds the integer bias of a quantized operator. */
bool is_quantized_bias(const ref_problem *oracle, int slot);

/* Roughly the elements that one run reads. */
double problem_work(const problem_spec *problem);
double work_of(const ref_problem *oracle);

/* Whether the case's fill decides any input. */
bool uses_case_fill(const problem_spec *problem);

/* Whether the f32 rounding of dense sums could hide lost precision. See docs/verdicts.md. */
bool has_long_sums(const problem_spec *problem);

/* The type of a tensor that names none, in a problem whose main type is `dtype`. A result's
 * follows from the first input, and a bias's from the operands and the result. */
plumb_dtype default_dtype_of(const ref_problem *oracle, int slot, plumb_dtype dtype);

/* The slots, in an order in which each default type follows only from earlier ones. */
int slot_in_typing_order(const ref_operator *op, int turn);

/* Marks a small float as scaled where it must be: as the codes of a conversion, or as a copy of
 * scaled elements. */
void scale_where_needed(ref_problem *oracle, int slot);

/* Gives a slot that type, and forgets all else of it. An input is absent until it gets a shape,
 * and a later output until it is marked present. */
void problem_reset_tensor(problem_spec *problem, int slot, plumb_dtype dtype);
void problem_set_input_shape(problem_spec *problem, int slot, const ref_box *shape);

/* Forgets the stated scales, zero points and offsets. */
void tensor_drop_scales(tensor_spec *tensor);

/* With its own stated data and scales. */
problem_spec problem_copy(const problem_spec *problem);
void problem_spec_free(problem_spec *problem);

#endif
