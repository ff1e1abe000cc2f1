/* A row of the table that makes plain functions a backend, and what those functions are given. */
#ifndef PLUMBLINE_ROW_H
#define PLUMBLINE_ROW_H

#include "geometry.h"

#define PLUMB_MOST_NAMES 32

/* An extent or a whole shape that a row's `shapes` has named. */
typedef struct {
    char name[16];
    int64_t extent;
    const plumb_tensor *tensor;
} plumb_named;

typedef struct {
    const plumb_request *job; /* Shapes, strides, scales and attributes. */
    plumb_geometry geometry;  /* Windows with their pads, clamps and axes. */
    const void *data;         /* The row's. */
    int name_count;
    plumb_named names[PLUMB_MOST_NAMES];
} plumb_setup;

typedef struct {
    /* These four are all that `plan` gets. The last three are those of the setup. */
    const plumb_setup *setup;
    const plumb_request *job;
    const plumb_geometry *geometry;
    const void *data;

    const void *in[PLUMB_MOST_INPUTS]; /* NULL for an omitted one. Those of steps follow. */
    void *out[PLUMB_MOST_OUTPUTS];
    void *workspace, *parts[PLUMB_MAX_PARTS];
    const plumb_executor *executor; /* For `run` only. */
    bool same_weights;              /* See PLUMB_RUN_SAME_WEIGHTS. */

    /* The piece of the output that each_row or each_tile is to compute. */
    int64_t at[PLUMB_MAX_RANK]; /* Its first element. */
    int64_t rows, columns;      /* At an edge, less than the tile. A row has 1 and its length. */
    int32_t thread;             /* Below job->threads. */
} plumb_call;

/* What a row takes. With no flag, that is dense NCHW tensors. Those of over two axes always share
 * one layout. */
#define PLUMB_TAKES_NCHW 1U
#define PLUMB_TAKES_NHWC 2U
#define PLUMB_TAKES_STRIDES 4U /* Any gaps that plumb_tensor allows. */
#define PLUMB_TAKES_IN_PLACE 8U
#define PLUMB_TAKES_OFFSETS 16U /* Blocks with offsets, as well as those with zero points. */

/* Only `op`, `types` and one function are required. In the texts, a limit is a number, "1..4",
 * "1.." or "%8" for a multiple, or several of those with "|" between them. */
typedef struct {
    const char *op; /* With steps, as in "Conv+Relu". */

    /* "f32" is every input and the one output. "qs8 qs8 s32? -> qs8" names each, and "?" lets one
     * be omitted. A code has one scale, and a float none. "f8e4m3@" has one, "qs8@0" one for each
     * index of axis 0, and "qs4@0/32" one for each 32 of those. */
    const char *types;

    /* Of the first inputs, as in "[M, K%4] [K, 1..16]". A name means the same extent wherever it
     * stands. Outside brackets it is a whole shape, so "S S" forbids broadcasting. "*" is any. */
    const char *shapes;

    /* Those that the functions heed, as in "alpha group=1 mode=nearest|linear then1.min". A problem
     * that states another is refused. A limit holds for every value of a list, once resolved, and
     * "axis=-1" is the last axis. auto_pad and output_shape count as pads and output_padding. */
    const char *attributes;

    unsigned takes; /* PLUMB_TAKES_* */

    /* States the workspace, its parts and any padding. Returns NULL, or why it refuses. */
    const char *(*plan)(const plumb_call *call, plumb_plan *plan);

    /* Called once, and first: the whole kernel, or the packing for one of the next two. */
    void (*run)(const plumb_call *call);

    /* Called on the executor for each row of the output's last stored axis. `in` and out[0] then
     * point at the rows, and the inputs' other axes broadcast. */
    void (*each_row)(const plumb_call *call);

    /* The same for each `tile` of the output's last two axes. Only out[0] points at the tile. */
    void (*each_tile)(const plumb_call *call);
    int64_t tile[2];

    /* If any row has a name, each name is listed as a plumb_kernel, with the needs and declarations
     * of its first row. A row without one then goes by its operator's name. */
    const char *name;
    const char *needs;
    const plumb_declaration *declarations;
    const void *data;
} plumb_row;

static inline const plumb_named *plumb_find_name(const plumb_setup *setup, const char *name) {
    for (int i = 0; i < setup->name_count; i++) {
        if (strcmp(setup->names[i].name, name) == 0) {
            return &setup->names[i];
        }
    }
    return NULL;
}

/* An extent by its name in the row's `shapes`, or the element count of a whole shape. 0 if there is
 * no such name, as in an omitted input. */
static inline int64_t plumb_extent(const plumb_call *call, const char *name) {
    const plumb_named *found = plumb_find_name(call->setup, name);
    return found ? found->extent : 0;
}

#endif
