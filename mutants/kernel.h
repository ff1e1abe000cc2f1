/* A mutant is a small kernel with one slip that a real engineer could make. Each is one file in the
 * folder of its kind of fault, and runs as --backend mutant:NAME. The oracle validates its
 * problems, and computes those that the kernel does not take. */
#ifndef MUTANTS_KERNEL_H
#define MUTANTS_KERNEL_H

#include <math.h>

#include "ref/ops/window.h"
#include "ref/scaling.h"

/* Each mutant has a healed twin, built from the same file. That it passes proves that the slip, and
 * nothing else in the kernel, is what was caught. */
extern const bool healed;
#define SLIP(wrong, right) (healed ? (right) : (wrong))

#define F32 REF_TYPE(PLUMB_F32)
#define REALS (REF_FLOATING | REF_QUANTIZED)
#define NIBBLES (REF_TYPE(PLUMB_QS4) | REF_TYPE(PLUMB_QU4))
#define ANY_MIX (PLUMB_FEATURE_MORE_TYPES | PLUMB_FEATURE_MIXED_TYPES | PLUMB_FEATURE_BLOCK_SCALES)
#define LANES INT64_C(4)

typedef struct {
    ref_problem problem; /* A fresh copy for each call, which the kernel may change. */
    ref_view *x, *w, *y; /* Its first two inputs and its output. */
    ref_window window;   /* Of a convolution or a pooling. */
    int axis;            /* That lines run along. */
    int threads;
    ref_box region;
    plumb_layout x_layout, y_layout;
    plumb_padding x_padding, y_padding;
    bool resizable;
    char *workspace;
    const plumb_executor *executor;

    /* The kernel's own, kept from one call to the next. */
    const void *kept_address;
    void *kept_memory; /* Is freed. */
    int64_t kept_number;
} kernel;

/* A line of the first input, and what lies at the same place in the other tensors. */
typedef struct {
    int64_t index[PLUMB_MAX_RANK];
    int axis;
    int64_t count;
    const float *x, *w; /* For rows of f32. */
    float *y;
} line;

/* A kernel takes no region and no empty output, and only what all of these allow. */
typedef struct {
    const char *about;
    const char *operators; /* Between spaces. One with steps is named as a backend sees it. */
    unsigned dtypes;       /* Of the first input and of the output. 0 is any. */
    int rank;              /* Of the first input. 0 is any. */
    enum {
        NO_LINES,
        STORED_ROWS,  /* Along the last stored axis, with every input shaped and stored as the
                         output. */
        LOGICAL_ROWS, /* Along the last axis. */
        OPERATOR_AXIS /* Along the operator's one axis, which the output keeps. */
    } lines;
    uint64_t features; /* Of the interface. It takes only problems that need no other. */
    bool in_place;
    bool takes_regions; /* And keeps to them. */
    /* A mutant that is shown on one of `plumbline cpus` is built for AArch64, and scored there. */
    const char *needs, *shown_on;
    bool (*takes)(const kernel *k);

    void (*before_validation)(kernel *k, const plumb_problem *problem);
    void (*plan)(kernel *k, plumb_plan *plan);

    /* One of these three does the work. */
    void (*run)(kernel *k);
    void (*line)(kernel *k, line at);
    double (*output)(kernel *k, const int64_t *index);
} mutant;

extern const mutant this_mutant;

/* The right result for the problem as it now stands. */
void compute_all(kernel *k);
void compute_range(kernel *k, int axis, int64_t first, int64_t end);

ref_attribute *attribute(kernel *k, const char *name); /* NULL if it is not stated. */
void drop_attribute(kernel *k, const char *name);
void set_ints(kernel *k, const char *name, int count, const int64_t *values);

/* Replaces the strides with those of a dense tensor in this layout. */
void index_as_dense(ref_view *view, plumb_layout layout);

/* Room that lasts until the next call of this. */
void *keep_memory(kernel *k, size_t bytes);

/* Makes the view's scales start again after every `period` channels. */
void repeat_scales(kernel *k, ref_view *view, int64_t period);

/* Real values. An axis of extent 1, or one that the view lacks, broadcasts. */
double load(const kernel *k, const ref_view *view, const int64_t *index);
void store(const ref_view *view, const int64_t *index, double value);
void each_output(kernel *k, double (*value_at)(kernel *k, const int64_t *index));

/* Reads one channel's window for an output, up to MOST_TAPS taps. Taps that lie outside the input
 * are left as they were. Returns how many lie inside. */
#define MOST_TAPS 64
int64_t gather_window(const kernel *k, const int64_t *index, int64_t channel, double *taps);
double window_dot_product(const kernel *k, int64_t filter, int64_t channel, const double *taps);
double bias_of(const kernel *k, int64_t filter);
bool has_small_window(const kernel *k);
bool is_small_convolution(const kernel *k); /* With few channels, one group and no clamp. */

bool has_plain_matrices(const kernel *k); /* A product of two, with no attribute. */
bool is_plain_product(const kernel *k);   /* The same, with no further input. */
double partial_product(const kernel *k, const int64_t *index, int64_t first, int64_t end);

/* What an element holds, and what such a code means under one of the view's scales. */
double stored_at(const ref_view *view, const int64_t *index);
double dequantized(const ref_view *view, double code, int64_t scale_number);

/* A plain product, or a Gemm with only transB and perhaps an addend. */
bool is_dense_layer(const kernel *k);
int depth_axis(const kernel *k);         /* Of its weights. */
bool has_weight_blocks(const kernel *k); /* It is one, with blocks along that axis. */
typedef double weight_function(const kernel *k, const int64_t *at);
double dense_layer_output(const kernel *k, const int64_t *index, weight_function *weight);

int64_t line_count(const kernel *k);
line line_at(const kernel *k, int64_t number);
void each_line(kernel *k);
double get(const kernel *k, const ref_view *view, line at, int64_t i);
void put(const kernel *k, line at, int64_t i, double value);
double line_maximum(const kernel *k, line at);
double line_sum(const kernel *k, line at, int64_t first, int64_t end);
void softmax_with_scratch(const kernel *k, line at, float *scratch);

typedef void task_function(kernel *k, int64_t task, int thread);
void run_tasks(kernel *k, int64_t count, task_function *function);

static inline bool is_aligned(const void *address) {
    return (uintptr_t)address % (LANES * sizeof(float)) == 0;
}

/* Traps as an aligned vector instruction would. */
void expect_aligned(const void *address);

/* The larger, or NaN if either is. */
static inline double maximum(double a, double b) {
    return isnan(a) || a > b ? a : b;
}

#endif
