/* Calls a row's function for each row or tile of the output. */
#ifndef PLUMBLINE_PIECES_H
#define PLUMBLINE_PIECES_H

#include "refusals.h"

typedef struct {
    const plumb_call *whole;
    void (*function)(const plumb_call *call);
    bool moves_inputs;
    int row_axis, column_axis;      /* -1 where the output has too few axes. */
    int64_t extent[PLUMB_MAX_RANK]; /* Of a whole piece. */
} plumb_pieces;

/* Whether each input has a contiguous row for each of the output's, if its other axes broadcast. */
static inline bool plumb_has_rows(const plumb_request *job) {
    const plumb_tensor *out = &job->out;
    const int axis = plumb_row_axis(out);
    bool fits = true;
    for (int place = 0; fits && place < PLUMB_MOST_INPUTS; place++) {
        const plumb_tensor *in = plumb_input_at(job, place);
        if (!in) {
            continue;
        }
        const int lacking = out->rank - in->rank;
        const plumb_tensor view = plumb_with_rank(in, out->rank);
        fits = lacking >= 0 &&
               (axis < 0 || (view.shape[axis] == out->shape[axis] &&
                             (view.shape[axis] == 1 || plumb_row_axis(in) + lacking == axis)));
        for (int other = 0; fits && other < out->rank; other++) {
            fits = view.shape[other] == 1 || view.shape[other] == out->shape[other];
        }
    }
    return fits;
}

static inline bool plumb_takes_pieces(const plumb_row *row, const plumb_request *job,
                                      plumb_message *message) {
    if (row->each_row && !plumb_has_rows(job)) {
        return PLUMB_REFUSE(message, "it takes inputs whose rows are as the output's");
    }
    if (row->each_tile && (job->out.rank < 2 || !plumb_has_whole_bytes(job->out.dtype))) {
        return PLUMB_REFUSE(message, "its tiles need an output of two axes and whole bytes");
    }
    return true;
}

/* In bytes, to the element at the output's coordinates `at`. */
static inline int64_t plumb_broadcast_offset(const plumb_tensor *tensor, const int64_t *at,
                                             int rank) {
    int64_t offset = 0;
    for (int axis = 0; axis < tensor->rank; axis++) {
        const int64_t index = tensor->shape[axis] > 1 ? at[rank - tensor->rank + axis] : 0;
        offset += index * tensor->strides[axis];
    }
    return offset;
}

static inline int64_t plumb_pieces_along(const plumb_pieces *pieces, int axis) {
    return (pieces->whole->job->out.shape[axis] + pieces->extent[axis] - 1) / pieces->extent[axis];
}

static inline int64_t plumb_piece_extent(const plumb_pieces *pieces, const int64_t *at, int axis) {
    if (axis < 0) {
        return 1;
    }
    const int64_t left = pieces->whole->job->out.shape[axis] - at[axis];
    return left < pieces->extent[axis] ? left : pieces->extent[axis];
}

static inline void plumb_run_piece(void *context, int64_t number, int32_t thread) {
    const plumb_pieces *pieces = (const plumb_pieces *)context;
    plumb_call call = *pieces->whole;
    const plumb_tensor *out = &call.job->out;
    for (int place = out->rank - 1; place >= 0; place--) {
        const int axis = plumb_stored_axis(out->layout, out->rank, place);
        const int64_t count = plumb_pieces_along(pieces, axis);
        call.at[axis] = number % count * pieces->extent[axis];
        number /= count;
    }
    for (int place = 0; pieces->moves_inputs && place < PLUMB_MOST_INPUTS; place++) {
        if (call.in[place]) {
            call.in[place] =
                (const char *)call.in[place] +
                plumb_broadcast_offset(plumb_input_at(call.job, place), call.at, out->rank);
        }
    }
    call.out[0] = (char *)call.out[0] + plumb_broadcast_offset(out, call.at, out->rank);
    call.rows = plumb_piece_extent(pieces, call.at, pieces->row_axis);
    call.columns = plumb_piece_extent(pieces, call.at, pieces->column_axis);
    call.thread = thread;
    call.executor = NULL;
    pieces->function(&call);
}

static inline void plumb_run_pieces(const plumb_row *row, const plumb_call *call) {
    const plumb_tensor *out = &call->job->out;
    plumb_pieces pieces = {call, row->each_row, true, -1, plumb_row_axis(out), {0}};
    if (plumb_element_count(out) == 0) {
        return;
    }
    if (row->each_tile) {
        const plumb_pieces tiles = {call, row->each_tile, false, out->rank - 2, out->rank - 1, {0}};
        pieces = tiles;
    }
    int64_t count = 1;
    for (int axis = 0; axis < out->rank; axis++) {
        const int64_t columns = row->each_tile ? row->tile[1] : out->shape[axis];
        pieces.extent[axis] = axis == pieces.column_axis ? columns
                              : axis == pieces.row_axis  ? row->tile[0]
                                                         : 1;
        count *= plumb_pieces_along(&pieces, axis);
    }
    call->executor->parallel_for(call->executor, count, plumb_run_piece, &pieces);
}

#endif
