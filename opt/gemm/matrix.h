/* A view read as a matrix: each of its two sides counts through some of the view's axes. */
#ifndef OPT_GEMM_MATRIX_H
#define OPT_GEMM_MATRIX_H

#include "opt/core/row.h"
#include "opt/gemm/view.h"

/* Outermost first. */
typedef struct {
    int count;
    int axes[PLUMB_MAX_RANK];
} opt_side_axes;

/* The axes of one side, innermost first. Those that follow each other in memory are merged. */
typedef struct {
    int count; /* At least 1. */
    int64_t extents[PLUMB_MAX_RANK];
    int64_t strides[PLUMB_MAX_RANK];
    int64_t length;
    bool has_scales; /* The side is the quantized axis, alone. */
} opt_side;

typedef struct {
    opt_row origin; /* Of element (0, 0). */
    opt_side sides[2];
    opt_source source;
} opt_matrix;

/* An axis in neither list stays at index 0. */
opt_matrix opt_matrix_of(const opt_view *view, const opt_side_axes *first,
                         const opt_side_axes *second);

/* A rectangle of elements that are evenly spaced along both sides. */
typedef struct {
    opt_row origin;
    int64_t lengths[2];
    int64_t strides[2];
    bool has_scales[2];
    opt_source source;
} opt_sheet;

/* The largest sheet that starts where `part` does and stays inside it. `part` is not empty. */
opt_sheet opt_matrix_sheet(const opt_matrix *matrix, const opt_range part[2]);

/* The row that runs along `side`, at `index` of the other side. */
static inline opt_row opt_sheet_row(const opt_sheet *sheet, int side, int64_t index) {
    opt_row row = sheet->origin;
    row.stride = sheet->strides[1 - side];
    row.per_element = sheet->has_scales[1 - side];
    row = opt_row_skip(row, index);
    row.stride = sheet->strides[side];
    row.per_element = sheet->has_scales[side];
    return row;
}

#endif
