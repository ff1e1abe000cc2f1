#include "harness/memory/placement.h"

#include <string.h>

#include "harness/base/hash.h"

/* Far strides are multiples of the largest page size, so that they are the same everywhere. */
#define FAR_GRANULE 65536
/* Each index of the far axis is one mapping, and a process has only so many. */
#define MOST_FAR_PIECES 4096
#define MOST_WANTED_BORDER (INT64_C(1) << 32)

static const char too_large[] = "a tensor would span over 1 TiB";

/* Unused elements before and after each logical axis. */
typedef struct {
    int64_t before[PLUMB_MAX_RANK], after[PLUMB_MAX_RANK];
} margins;

bool memory_negotiates(memory_kind kind) {
    return kind >= MEMORY_NEGOTIATED && kind <= MEMORY_SHORT_BOTTOM;
}

/* The logical axis that is stored `depth` places from the innermost. */
static int stored_axis(plumb_layout layout, int rank, int depth) {
    if (layout == PLUMB_NCHW || depth == rank - 1) {
        return rank - 1 - depth;
    }
    return depth == 0 ? 1 : rank - depth;
}

static int64_t round_up(int64_t bytes, int64_t unit) {
    return ref_ceil_div(bytes, unit) * unit;
}

static int64_t sane(int64_t width) {
    return ref_min(ref_max(width, 0), MOST_WANTED_BORDER);
}

static plumb_padding choose_padding(const placement_request *request, int rank, uint64_t *state) {
    const memory_kind kind = request->memory.kind;
    const plumb_padding *wanted = &request->wanted;
    plumb_padding padding = request->memory.border;
    if (kind == MEMORY_PADDED) {
        padding.left = hash_draw(state, 0, 5);
        padding.right = hash_draw(state, 1, 17);
        padding.top = hash_draw(state, 0, 2);
        padding.bottom = hash_draw(state, 1, 3);
    } else if (memory_negotiates(kind)) {
        padding.left = ref_max(sane(wanted->left) - (kind == MEMORY_SHORT_LEFT), 0);
        padding.right = ref_max(sane(wanted->right) - (kind == MEMORY_SHORT_RIGHT), 0);
        padding.top = ref_max(sane(wanted->top) - (kind == MEMORY_SHORT_TOP), 0);
        padding.bottom = ref_max(sane(wanted->bottom) - (kind == MEMORY_SHORT_BOTTOM), 0);
    }
    return (plumb_padding){rank > 0 ? padding.left : 0, rank > 0 ? padding.right : 0,
                           rank > 1 ? padding.top : 0, rank > 1 ? padding.bottom : 0};
}

static margins margins_of(const plumb_padding *padding, plumb_layout layout, int rank) {
    margins room = {0};
    for (int depth = 0; depth < 2 && depth < rank; depth++) {
        const int axis = stored_axis(layout, rank, depth);
        room.before[axis] = depth == 0 ? padding->left : padding->top;
        room.after[axis] = depth == 0 ? padding->right : padding->bottom;
    }
    return room;
}

/* Any axis but the innermost that has a second index to put far away. */
static const char *choose_far_axis(const ref_view *tensor, uint64_t *state, placement *out) {
    int candidates[PLUMB_MAX_RANK];
    int count = 0;
    bool too_long = false;
    for (int depth = 1; depth < tensor->rank; depth++) {
        const int axis = stored_axis(out->layout, tensor->rank, depth);
        if (tensor->shape[axis] > MOST_FAR_PIECES) {
            too_long = true;
        } else if (tensor->shape[axis] > 1) {
            candidates[count++] = axis;
        }
    }
    if (count > 0) {
        out->far_axis = candidates[hash_draw(state, 0, count - 1)];
    }
    return count == 0 && too_long ? "far memory needs an outer axis of 2 to 4096 elements" : NULL;
}

static ref_view packed_in(const ref_view *tensor, plumb_layout layout) {
    ref_view view = *tensor;
    ref_view_pack_along(&view, stored_axis(layout, tensor->rank, 0));
    return view;
}

/* Of a tensor whose elements are whole bytes. */
static const char *place_elements(const ref_view *tensor, const placement_request *request,
                                  placement *out) {
    const int rank = tensor->rank;
    const int64_t element = ref_format_of(tensor->dtype)->bytes;
    const bool empty = ref_view_count(tensor) == 0;
    const memory_kind kind = empty ? MEMORY_DENSE : request->memory.kind;
    uint64_t state = request->key;
    *out = (placement){.layout = rank > 2 ? request->layout : PLUMB_NCHW, .far_axis = -1};
    if (!empty) {
        out->padding = choose_padding(request, rank, &state);
    }
    margins room = margins_of(&out->padding, out->layout, rank);
    for (int axis = 0; kind == MEMORY_SLICED && axis < rank; axis++) {
        const int64_t gap = hash_draw(&state, 1, 2);
        room.before[axis] = hash_draw(&state, 0, gap);
        room.after[axis] = gap - room.before[axis];
    }
    const char *skip_reason = kind == MEMORY_FAR ? choose_far_axis(tensor, &state, out) : NULL;

    int64_t bytes = element;
    int64_t first = 0;
    for (int depth = 0; depth < rank; depth++) {
        const int axis = stored_axis(out->layout, rank, depth);
        if (axis == out->far_axis) {
            continue;
        }
        const int64_t length =
            room.before[axis] + ref_max(tensor->shape[axis], 1) + room.after[axis];
        out->strides[axis] = bytes;
        if (__builtin_mul_overflow(bytes, length, &bytes) ||
            (bytes > SLOT_CAPACITY / 2 && !empty)) {
            return too_large;
        }
        first += room.before[axis] * out->strides[axis];
    }

    bytes += round_up(request->overread, element);

    /* An odd number of elements from any power-of-two boundary. */
    const bool odd_at_end = bytes / element % 2 == 1;
    const int64_t shift =
        kind == MEMORY_MISALIGNED && !(request->at_end && odd_at_end) ? element : 0;
    slot_extent *extent = &out->extent;
    *extent = (slot_extent){
        .pieces = !empty, .piece_bytes = empty ? 0 : round_up(bytes + shift, request->page_bytes)};
    if (!empty) {
        extent->offset = first + (request->at_end ? extent->piece_bytes - bytes - shift : shift);
    }
    if (out->far_axis >= 0) {
        /* The last piece starts past element 2^32, and a guard lies between any two. */
        extent->pieces = tensor->shape[out->far_axis];
        const int64_t reach = ref_ceil_div(element << 32, extent->pieces - 1);
        extent->piece_stride =
            round_up(ref_max(reach, bytes), FAR_GRANULE) + INT64_C(3) * FAR_GRANULE;
        out->strides[out->far_axis] = extent->piece_stride;
    }
    return extent->pieces * extent->piece_stride > SLOT_CAPACITY ? too_large : skip_reason;
}

const char *place_tensor(const ref_view *tensor, const placement_request *request, placement *out) {
    if (!ref_is_among(tensor->dtype, REF_PACKED)) {
        return place_elements(tensor, request, out);
    }
    const ref_view packed = packed_in(tensor, tensor->rank > 2 ? request->layout : PLUMB_NCHW);
    const ref_view bytes = ref_view_of_bytes(&packed);
    const char *skip_reason = place_elements(&bytes, request, out);
    if (packed.packed_axis >= 0) {
        out->strides[packed.packed_axis] = 0;
    }
    return skip_reason;
}

bool place_workspace(uint64_t bytes, bool at_end, int64_t page_bytes, slot_extent *extent) {
    if (bytes > SLOT_CAPACITY / 2) {
        return false;
    }
    *extent =
        (slot_extent){.pieces = bytes > 0, .piece_bytes = round_up((int64_t)bytes, page_bytes)};
    if (at_end) {
        extent->offset = extent->piece_bytes - round_up((int64_t)bytes, PLUMB_WORKSPACE_ALIGNMENT);
    }
    return true;
}

ref_view placed_view(const ref_view *tensor, const placement *where, char *pages) {
    ref_view view = packed_in(tensor, where->layout);
    view.base = pages + where->extent.offset;
    memcpy(view.strides, where->strides, sizeof view.strides);
    if (where->far_axis >= 0) {
        view.strides[where->far_axis] = where->extent.piece_bytes;
    }
    return view;
}

ref_view bordered_view(const ref_view *placed, const placement *where,
                       const plumb_padding *wanted) {
    const plumb_padding *exists = &where->padding;
    const plumb_padding granted = {
        ref_min(sane(wanted->left), exists->left), ref_min(sane(wanted->right), exists->right),
        ref_min(sane(wanted->top), exists->top), ref_min(sane(wanted->bottom), exists->bottom)};
    const margins room = margins_of(&granted, where->layout, placed->rank);
    ref_view view = ref_view_of_bytes(placed);
    for (int axis = 0; axis < view.rank; axis++) {
        view.base -= room.before[axis] * view.strides[axis];
        view.shape[axis] += room.before[axis] + room.after[axis];
    }
    return view;
}

int64_t span_of(const ref_view *tensor, const placement *where) {
    ref_view view = packed_in(tensor, where->layout);
    memcpy(view.strides, where->strides, sizeof view.strides);
    view = ref_view_of_bytes(&view);
    int64_t span = ref_format_of(view.dtype)->bytes;
    for (int axis = 0; axis < view.rank; axis++) {
        span += (view.shape[axis] - 1) * view.strides[axis];
    }
    return ref_view_count(tensor) > 0 ? span : 0;
}
