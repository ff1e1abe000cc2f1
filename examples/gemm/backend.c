#include <plumbline_helper.h>

#include "gemm.h"

/* Each packed operand lies between guards of its own. */
static const char *plan(const plumb_call *call, plumb_plan *needs) {
    needs->part_bytes[0] = packed_a_bytes(plumb_extent(call, "M"), plumb_extent(call, "K"));
    needs->part_bytes[1] = packed_b_bytes(plumb_extent(call, "K"), plumb_extent(call, "N"));
    return NULL;
}

static void pack(const plumb_call *call) {
    const plumb_tensor *a = &call->job->in[0], *b = &call->job->in[1];
    pack_a(a->shape[0], a->shape[1], call->in[0], plumb_stride(a, 0), call->parts[0]);
    if (!call->same_weights) {
        pack_b(b->shape[0], b->shape[1], call->in[1], plumb_stride(b, 0), call->parts[1]);
    }
}

static void tile(const plumb_call *call) {
    const float *a = call->parts[0], *b = call->parts[1];
    const int64_t k = plumb_extent(call, "K");
    gemm_4x8(call->rows, call->columns, k, a + call->at[0] * k, b + call->at[1] * k, call->out[0],
             plumb_stride(&call->job->out, 0));
}

static const plumb_row rows[] = {
    {"MatMul", "f32", "[M, K] [K, N]", .takes = PLUMB_TAKES_STRIDES, .plan = plan, .run = pack,
     .each_tile = tile, .tile = {MR, NR}, .name = "gemm_4x8"},
};

const plumb_backend *plumb_backend_entry(void) {
    return plumb_table_backend("gemm", rows, PLUMB_COUNT_OF(rows), NULL);
}
