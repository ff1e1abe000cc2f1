/* Where a tensor's elements go, for each layout and memory mode. */
#ifndef HARNESS_MEMORY_PLACEMENT_H
#define HARNESS_MEMORY_PLACEMENT_H

#include "harness/memory/extent.h"
#include "harness/problem/problem.h"

typedef struct {
    plumb_layout layout;
    memory_spec memory;
    plumb_padding wanted; /* By the backend, for the modes that negotiate. */
    uint64_t key;
    bool at_end;        /* Against the guard after the tensor, not the one before it. */
    int32_t overread;   /* Bytes after the tensor that the backend may read. */
    int64_t page_bytes; /* The worker's. */
} placement_request;

typedef struct {
    plumb_layout layout;
    plumb_padding padding;
    int64_t strides[PLUMB_MAX_RANK]; /* As the backend sees them. */
    int far_axis;                    /* Its steps go from piece to piece; or -1. */
    slot_extent extent;
} placement;

bool memory_negotiates(memory_kind kind);

/* Returns NULL, or why the tensor cannot be placed so. */
const char *place_tensor(const ref_view *tensor, const placement_request *request, placement *out);

/* The extent of a workspace, or false if no slot could hold it. */
bool place_workspace(uint64_t bytes, bool at_end, int64_t page_bytes, slot_extent *extent);

/* The tensor as the driver sees it, with its pieces back to back from `pages` on. */
ref_view placed_view(const ref_view *tensor, const placement *where, char *pages);

/* The same, grown by as much of the `wanted` border as exists. Packed rows become bytes. */
ref_view bordered_view(const ref_view *placed, const placement *where, const plumb_padding *wanted);

/* The bytes from the first element to the end of the last. */
int64_t span_of(const ref_view *tensor, const placement *where);

#endif
