#include "harness/trial/inspect.h"

#include <inttypes.h>
#include <pthread.h>
#include <string.h>

#include "harness/base/allocate.h"
#include "harness/base/text.h"
#include "harness/memory/poison.h"
#include "harness/trial/contents.h"

bool report_overrun(const placed_tensors *tensors, int slot, int64_t offset, const char *access,
                    verdict *out) {
    const char *name = slot_name(tensors->oracle, slot);
    const int64_t span = slot >= WORKSPACE_SLOT
                             ? (int64_t)tensors->workspace_bytes[slot - WORKSPACE_SLOT]
                             : span_of(SLOT_VIEW(tensors->oracle, slot), &tensors->places[slot]);
    offset -= tensors->extents[slot].offset;
    if (tensors->had_prior_run && offset >= PRIOR_RUN_SHIFT && offset - PRIOR_RUN_SHIFT < span) {
        return verdict_fail(out, REASON_OVERRUN, "%s the address that %s had in the run before",
                            access, name);
    }
    if (offset < 0) {
        return verdict_fail(out, REASON_OVERRUN, "%s %" PRId64 " byte%s before the start of %s",
                            access, -offset, offset == -1 ? "" : "s", name);
    }
    if (offset >= span) {
        return verdict_fail(out, REASON_OVERRUN,
                            "%s %" PRId64 " byte%s past the end of %s, which spans %" PRId64
                            " bytes",
                            access, offset - span + 1, offset == span ? "" : "s", name, span);
    }
    return verdict_fail(out, REASON_OVERRUN,
                        "%s a gap between the elements of %s, at byte %" PRId64, access, name,
                        offset);
}

static bool inspect_gaps(const placed_tensors *tensors, int slot, const ref_view *allowed,
                         verdict *out) {
    const slot_extent *extent = &tensors->extents[slot];
    const char *pages = tensors->pages[slot];
    const char *spoilt = first_spoilt_gap(pages, extent->pieces * extent->piece_bytes, allowed,
                                          tensors_poison(tensors, slot));
    if (!spoilt) {
        return true;
    }
    const int64_t piece = (spoilt - pages) / extent->piece_bytes;
    const int64_t offset = piece * extent->piece_stride + (spoilt - pages) % extent->piece_bytes;
    return report_overrun(tensors, slot, offset, "wrote", out);
}

static bool report_clobber(const placed_tensors *tensors, int slot, const int64_t *index,
                           const char *remark, verdict *out) {
    char coordinates[PLUMB_MAX_RANK * 20];
    FILE *text = must(fmemopen(coordinates, sizeof coordinates, "w"));
    write_list(text, index, tensors->views[slot].rank);
    fclose(text);
    return verdict_fail(out, REASON_CLOBBER, "changed element %s of %s, %s", coordinates,
                        slot_name(tensors->oracle, slot), remark);
}

typedef struct {
    const placed_tensors *tensors;
    const test_inputs *inputs;
    pthread_mutex_t lock;
    int64_t position; /* Of the first changed element so far. */
    int64_t index[PLUMB_MAX_RANK];
} input_check;

static void check_line(void *context, int slot, const ref_lines *line) {
    input_check *check = context;
    const ref_view *view = &check->tensors->views[slot];
    const int64_t bytes = ref_format_of(view->dtype)->bytes;
    char gathered[REF_LINE * sizeof(int64_t)];
    char before[REF_LINE * sizeof(int64_t)];
    const char *now = ref_view_address(view, line->index);
    if (view->packed || view->strides[line->axis] != bytes) {
        ref_view_get(view, line->index, line->axis, line->count, gathered);
        now = gathered;
    }
    inputs_write_line(check->inputs, slot, line, before);
    int64_t same = memcmp(now, before, line->count * bytes) == 0 ? line->count : 0;
    while (same < line->count && memcmp(now + same * bytes, before + same * bytes, bytes) == 0) {
        same++;
    }
    if (same == line->count) {
        return;
    }
    const ref_box whole = ref_view_box(view);
    const int64_t position =
        ref_box_position(&whole, line->index) + same * ref_box_step(&whole, line->axis);
    pthread_mutex_lock(&check->lock);
    if (position < check->position) {
        check->position = position;
        memcpy(check->index, line->index, sizeof check->index);
        check->index[line->axis] += same;
    }
    pthread_mutex_unlock(&check->lock);
}

static bool inspect_input(const placed_tensors *tensors, const test_inputs *inputs, int slot,
                          verdict *out) {
    input_check check = {tensors, inputs, PTHREAD_MUTEX_INITIALIZER, INT64_MAX, {0}};
    tensors_visit_input(tensors, slot, check_line, &check);
    return check.position == INT64_MAX ||
           report_clobber(tensors, slot, check.index, "which is an input", out);
}

static bool inspect_box(const placed_tensors *tensors, const ref_box *box, verdict *out) {
    const ref_view *view = &tensors->views[OUTPUT_SLOT];
    const int64_t bytes = ref_format_of(view->dtype)->bytes;
    const uint64_t poisoned = poisoned_element(view->dtype, tensors_poison(tensors, OUTPUT_SLOT));
    for (ref_lines line = ref_lines_of(view, box); line.count > 0; ref_lines_next(&line)) {
        char elements[REF_LINE * sizeof(int64_t)];
        ref_view_get(view, line.index, line.axis, line.count, elements);
        for (int64_t i = 0; i < line.count; i++) {
            if (memcmp(elements + i * bytes, &poisoned, bytes) != 0) {
                line.index[line.axis] += i;
                return report_clobber(tensors, OUTPUT_SLOT, line.index, "outside the region", out);
            }
        }
    }
    return true;
}

/* What lies outside the region is, axis by axis, a slab before it and a slab after it. */
static bool inspect_beyond_region(const placed_tensors *tensors, verdict *out) {
    ref_box rest = ref_view_box(&tensors->views[OUTPUT_SLOT]);
    const ref_box region = ref_box_cut(&rest, tensors_region(tensors));
    if (ref_box_count(&region) == 0) {
        return inspect_box(tensors, &rest, out);
    }
    bool ok = true;
    for (int axis = 0; ok && axis < rest.rank; axis++) {
        ref_box before = rest;
        ref_box after = rest;
        before.shape[axis] = region.start[axis];
        after.start[axis] = region.start[axis] + region.shape[axis];
        after.shape[axis] -= after.start[axis];
        ok = inspect_box(tensors, &before, out) && inspect_box(tensors, &after, out);
        rest.start[axis] = region.start[axis];
        rest.shape[axis] = region.shape[axis];
    }
    return ok;
}

bool inspect_memory(const placed_tensors *tensors, const test_inputs *inputs,
                    const plumb_padding *borders, verdict *out) {
    bool ok = true;
    for (int slot = WORKSPACE_SLOT; ok && slot < SLOT_COUNT; slot++) {
        const ref_view part = {.base = tensors->pages[slot] + tensors->extents[slot].offset,
                               .dtype = REF_BYTE_DTYPE,
                               .rank = 1,
                               .shape = {(int64_t)tensors->workspace_bytes[slot - WORKSPACE_SLOT]},
                               .strides = {1}};
        ok = inspect_gaps(tensors, slot, &part, out);
    }
    const int in_place = tensors_in_place(tensors);
    for (int slot = 0; ok && slot < TENSOR_SLOTS; slot++) {
        if (tensors_has(tensors, slot) && !(in_place && slot == OUTPUT_SLOT)) {
            const ref_view allowed =
                bordered_view(&tensors->views[slot], &tensors->places[slot], &borders[slot]);
            ok = inspect_gaps(tensors, slot, &allowed, out);
        }
    }
    for (int slot = in_place; ok && slot < OUTPUT_SLOT; slot++) {
        ok = !tensors_has(tensors, slot) || inspect_input(tensors, inputs, slot, out);
    }
    return ok && (!tensors_region(tensors) || inspect_beyond_region(tensors, out));
}
