/* How a tensor of indices names elements of the data, for the gathers and scatters that are each
 * other's inverse. The "chosen" tensor is a gather's output, and a scatter's updates. */
#ifndef REF_OPS_INDEXING_H
#define REF_OPS_INDEXING_H

#include "ref/operator.h"

enum { REF_DATA, REF_INDICES_INPUT, REF_UPDATES };

/* Each index replaces one coordinate of its own place, or each row of indices names a slice. */
typedef struct {
    const ref_view *data, *indices;
    bool by_rows;
    int first_axis, axis_count; /* The axes of the data on which the indices choose. */
} ref_indexing;

/* An operator with the attribute `axis` has the first kind. */
ref_indexing ref_indexing_of(const ref_problem *problem);

/* Checks the shapes of the data and the indices, and gives that of the chosen tensor. */
bool ref_chosen_shape(const ref_problem *problem, ref_box *shape, ref_error *error);

/* The element of the data for one of the chosen tensor. False if an index is out of range. */
bool ref_indexed_place(const ref_indexing *how, const int64_t *chosen, int64_t *place);

/* With `distinct`, no two indices name one element, as far as the data is large enough. */
ref_range ref_range_of_indices(const ref_problem *problem, bool distinct);

void ref_conform_indices(ref_problem *problem, const ref_draw *draw);

#endif
