/* Tensors of [batch, heads, sequence, depth], and of [batch, sequence, heads * depth] seen so. */
#ifndef OPT_OPS_ATTENTION_HEADS_H
#define OPT_OPS_ATTENTION_HEADS_H

#include "opt/core/operator.h"
#include "opt/core/row.h"

enum { OPT_SAMPLE, OPT_HEAD, OPT_TOKEN, OPT_FEATURE, OPT_HEADS_RANK };

/* `heads` counts only for a tensor of rank 3. */
plumb_status opt_heads_view(const opt_setup *setup, const opt_tensor *tensor, int64_t heads,
                            opt_tensor *view);

/* The output's region. At rank 3 it may start and end within a head. */
typedef struct {
    opt_box box;    /* Around it. */
    opt_range flat; /* Of head * depth + feature. */
    int64_t depth;
} opt_heads_region;

opt_heads_region opt_heads_region_of(const opt_node *node, const opt_tensor *view);

/* Stores those of some features of a head that lie in the region. `row` is the whole head. */
void opt_heads_store(const opt_heads_region *region, int64_t head, opt_row row, opt_range features,
                     const float *values);

/* Whether all of them do. */
bool opt_heads_region_holds(const opt_heads_region *region, int64_t head, opt_range features);

#endif
