/* The buffer view: one way to read a tensor, whatever its layout, padding and type. */
#ifndef REF_VIEW_H
#define REF_VIEW_H

#include "ref/box.h"
#include "ref/number.h"

typedef struct {
    char *base;
    plumb_dtype dtype;
    int rank;
    int64_t shape[PLUMB_MAX_RANK];
    int64_t strides[PLUMB_MAX_RANK];

    bool present; /* False for an omitted input. */

    /* Several elements share a byte. They follow one another along `packed_axis`, whose stride is
     * 0; with -1, each row has one. Otherwise even the narrowest has a byte of its own. */
    bool packed;
    int packed_axis;

    /* What shares a scale, which is known before the scales are. These are as in plumb_tensor. */
    int64_t block_size;
    int quantized_axis;
    plumb_scale_dtype scale_dtype;
    bool has_offsets;
    bool scaled_float; /* A small float that has scales. */

    bool shuffled; /* Its elements are independent draws from a range, in no order. */

    int64_t scale_count;
    const float *scales;
    const int32_t *zero_points;
    const float *offsets;
    int32_t scale_steps[PLUMB_MAX_RANK]; /* With blocks: how far a step moves among the scales. */

    /* A power of two of which every real value is a multiple, or 0 if none is known. It tells
     * when a sum is exact in any order. */
    double grain;
} ref_view;

ref_box ref_view_box(const ref_view *view);
int64_t ref_view_count(const ref_view *view);

/* Sets dense row-major strides, with no element packed. */
void ref_view_make_dense(ref_view *view);

/* Marks a view as packed along that axis, if its type is narrow enough. */
void ref_view_pack_along(ref_view *view, int axis);

/* The same memory with a packed view's rows as plain bytes. */
ref_view ref_view_of_bytes(const ref_view *view);

/* The same elements with axis i taken from axis `sources[i]`. -1 makes an axis of extent 1 and
 * stride 0. An axis that is left out is read at 0. */
ref_view ref_view_with_axes(const ref_view *view, int rank, const int *sources);

/* Of the byte that holds the element. */
char *ref_view_address(const ref_view *view, const int64_t *index);

/* Copy `count` elements from `index` on along `axis`, to or from where they lie side by side and
 * not packed. */
void ref_view_get(const ref_view *view, const int64_t *index, int axis, int64_t count,
                  void *elements);
void ref_view_put(const ref_view *view, const int64_t *index, int axis, int64_t count,
                  const void *elements);

/* The same for stored values, which are every `step`-th double. */
void ref_view_load(const ref_view *view, const int64_t *index, int axis, int64_t count,
                   double *values, int64_t step);
void ref_view_store(const ref_view *view, const int64_t *index, int axis, int64_t count,
                    const double *values, int64_t step);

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
