#include "harness/run/inspect.h"

#include <inttypes.h>
#include <pthread.h>
#include <string.h>

#include "harness/base/allocate.h"
#include "harness/base/text.h"
#include "harness/memory/poison.h"

bool report_overrun(const stage *scene, int slot, int64_t offset, const char *access,
                    verdict *out) {
    const char *name = slot_name(scene->oracle, slot);
    const int64_t span = slot == WORKSPACE_SLOT
                             ? (int64_t)scene->workspace_bytes
                             : span_of(SLOT_VIEW(scene->oracle, slot), scene->places[slot].strides);
    offset -= scene->extents[slot].offset;
    const lifecycle_kind lifecycle = scene->variant->lifecycle;
    if ((lifecycle == LIFECYCLE_RERUN || lifecycle == LIFECYCLE_REPEAT) &&
        offset >= REHEARSAL_SHIFT && offset - REHEARSAL_SHIFT < span) {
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

static bool inspect_gaps(const stage *scene, int slot, const ref_view *allowed, verdict *out) {
    const slot_extent *extent = &scene->extents[slot];
    const char *pages = scene->pages[slot];
    const char *spoilt = first_spoilt_gap(pages, extent->pieces * extent->piece_bytes, allowed,
                                          stage_poison(scene, slot));
    if (!spoilt) {
        return true;
    }
    const int64_t piece = (spoilt - pages) / extent->piece_bytes;
    const int64_t offset = piece * extent->piece_stride + (spoilt - pages) % extent->piece_bytes;
    return report_overrun(scene, slot, offset, "wrote", out);
}

static bool report_clobber(const stage *scene, int slot, const int64_t *index, const char *remark,
                           verdict *out) {
    char coordinates[PLUMB_MAX_RANK * 20];
    FILE *text = must(fmemopen(coordinates, sizeof coordinates, "w"));
    write_list(text, index, scene->views[slot].rank);
    fclose(text);
    return verdict_fail(out, REASON_CLOBBER, "changed element %s of %s, %s", coordinates,
                        slot_name(scene->oracle, slot), remark);
}

typedef struct {
    const stage *scene;
    const subject *it;
    pthread_mutex_t lock;
    int64_t position; /* Of the first changed element so far. */
    int64_t index[PLUMB_MAX_RANK];
} input_check;

static void check_line(void *context, int slot, const ref_lines *line) {
    input_check *check = context;
    const ref_view *view = &check->scene->views[slot];
    const int64_t bytes = ref_format_of(view->dtype)->bytes;
    const int64_t stride = view->strides[line->axis];
    const char *now = ref_view_address(view, line->index);
    char before[REF_LINE * sizeof(int64_t)];
    subject_write_line(check->it, slot, line, before);
    int64_t same =
        stride == bytes && memcmp(now, before, line->count * bytes) == 0 ? line->count : 0;
    while (same < line->count && memcmp(now + same * stride, before + same * bytes, bytes) == 0) {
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

static bool inspect_input(const stage *scene, const subject *it, int slot, verdict *out) {
    input_check check = {scene, it, PTHREAD_MUTEX_INITIALIZER, INT64_MAX, {0}};
    stage_visit_input(scene, slot, check_line, &check);
    return check.position == INT64_MAX ||
           report_clobber(scene, slot, check.index, "which is an input", out);
}

static bool inspect_box(const stage *scene, const ref_box *box, verdict *out) {
    const ref_view *view = &scene->views[OUTPUT_SLOT];
    const int64_t bytes = ref_format_of(view->dtype)->bytes;
    const uint32_t poison = stage_poison(scene, OUTPUT_SLOT);
    for (ref_lines line = ref_lines_of(view, box); line.count > 0; ref_lines_next(&line)) {
        const char *element = ref_view_address(view, line.index);
        for (int64_t i = 0; i < line.count; i++, element += view->strides[line.axis]) {
            if (first_unpoisoned(element, element + bytes, poison)) {
                line.index[line.axis] += i;
                return report_clobber(scene, OUTPUT_SLOT, line.index, "outside the region", out);
            }
        }
    }
    return true;
}

/* What lies outside the region is, axis by axis, a slab before it and a slab after it. */
static bool inspect_beyond_region(const stage *scene, verdict *out) {
    ref_box rest = ref_view_box(&scene->views[OUTPUT_SLOT]);
    const ref_box region = ref_box_cut(&rest, stage_region(scene));
    if (ref_box_count(&region) == 0) {
        return inspect_box(scene, &rest, out);
    }
    bool ok = true;
    for (int axis = 0; ok && axis < rest.rank; axis++) {
        ref_box before = rest;
        ref_box after = rest;
        before.shape[axis] = region.start[axis];
        after.start[axis] = region.start[axis] + region.shape[axis];
        after.shape[axis] -= after.start[axis];
        ok = inspect_box(scene, &before, out) && inspect_box(scene, &after, out);
        rest.start[axis] = region.start[axis];
        rest.shape[axis] = region.shape[axis];
    }
    return ok;
}

bool inspect_memory(const stage *scene, const subject *it, const plumb_padding *borders,
                    verdict *out) {
    const ref_view workspace = {.base = scene->pages[WORKSPACE_SLOT] +
                                        scene->extents[WORKSPACE_SLOT].offset,
                                .dtype = PLUMB_QU8,
                                .rank = 1,
                                .shape = {(int64_t)scene->workspace_bytes},
                                .strides = {1}};
    bool ok = inspect_gaps(scene, WORKSPACE_SLOT, &workspace, out);
    const int in_place = stage_in_place(scene);
    for (int slot = 0; ok && slot < TENSOR_SLOTS - in_place; slot++) {
        if (stage_has(scene, slot)) {
            const ref_view allowed =
                bordered_view(&scene->views[slot], &scene->places[slot], &borders[slot]);
            ok = inspect_gaps(scene, slot, &allowed, out);
        }
    }
    for (int slot = in_place; ok && slot < OUTPUT_SLOT; slot++) {
        ok = !stage_has(scene, slot) || inspect_input(scene, it, slot, out);
    }
    return ok && (!stage_region(scene) || inspect_beyond_region(scene, out));
}
