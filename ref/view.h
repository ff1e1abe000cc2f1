/* The buffer view: one way to read a tensor, whatever its layout, padding and type. */
#ifndef REF_VIEW_H
#define REF_VIEW_H

#include "ref/box.h"
#include "ref/number.h"

typedef struct {
    bool present; /* False for an omitted input. */
    char *base;
    plumb_dtype dtype;
    int rank;
    int64_t shape[PLUMB_MAX_RANK];
    int64_t strides[PLUMB_MAX_RANK];

    int64_t scale_count; /* These four are as in plumb_tensor. */
    const float *scales;
    const int32_t *zero_points;
    int quantized_axis;

    /* A power of two of which every real value is a multiple, or 0 if none is known. It tells
     * when a sum is exact in any order. */
    double grain;
    bool shuffled; /* Its elements are independent draws from a range, in no order. */
} ref_view;

ref_box ref_view_box(const ref_view *view);
int64_t ref_view_count(const ref_view *view);

/* Sets dense row-major strides. */
void ref_view_pack(ref_view *view);

char *ref_view_address(const ref_view *view, const int64_t *index);

/* Which of the view's scales applies at `index`. */
static inline int64_t ref_view_channel(const ref_view *view, const int64_t *index) {
    return view->scale_count > 1 ? index[view->quantized_axis] : 0;
}

/* These read real values: a quantized tensor is dequantized. */
double ref_view_at(const ref_view *view, const int64_t *index);
/* `count` elements from `index` on along `axis`, to every `step`-th double. */
void ref_view_read_line(const ref_view *view, const int64_t *index, int axis, int64_t count,
                        double *values, int64_t step);
/* A whole box, in row-major order. */
void ref_view_read(const ref_view *view, const ref_box *box, double *values);

#define REF_LINE 512

/* Walks a box of a view in memory order, a run of at most REF_LINE elements at a time:
 * for (ref_lines line = ref_lines_of(view, box); line.count > 0; ref_lines_next(&line)) */
typedef struct {
    int64_t index[PLUMB_MAX_RANK];
    int axis;
    int64_t count;
    ref_box box;
    int order[PLUMB_MAX_RANK]; /* Axes, the innermost first. */
} ref_lines;

ref_lines ref_lines_of(const ref_view *view, const ref_box *box);
void ref_lines_next(ref_lines *line);

/* Cuts a view into blocks that are whole stretches of its memory, so that lines stay long. */
ref_blocks ref_stretches_of(const ref_view *view, int64_t most_elements);

#endif
