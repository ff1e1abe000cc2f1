#include "harness/triage/error_region.h"

#include <inttypes.h>
#include <math.h>

#include "harness/base/allocate.h"
#include "harness/judge/spread.h"

/* More than a vector's tail is better told by axis. */
#define LONGEST_FLAT_TAIL 64

static const char *const role_words[][2] = {{"batch", "batches"},
                                            {"channel", "channels"},
                                            {"row", "rows"},
                                            {"column", "columns"},
                                            {"element", "elements"}};

static int64_t item_of(const json_t *object, const char *key, int axis) {
    const int64_t number = json_integer_value(json_array_get(json_object_get(object, key), axis));
    return ref_min(ref_max(number, 0), REF_MAX_ELEMENTS);
}

error_region error_region_of(const json_t *record) {
    const json_t *bad = json_object_get(record, "spread");
    const json_t *output = json_object_get(json_object_get(record, "settings"), "output");
    const int rank =
        (int)ref_min((int64_t)json_array_size(json_object_get(bad, "first")), PLUMB_MAX_RANK);
    if (!bad) {
        return (error_region){0};
    }
    error_region where = {(double)integer_at(record, "bad"), (double)integer_at(record, "compared"),
                          rank, .depth = ref_min(integer_at(bad, "depth"), REF_MAX_ELEMENTS)};
    const int axes[] = {rank > 2 ? 0 : -1, rank > 2 ? 1 : -1, rank - 2, rank - 1};
    for (int role = 0; role < ROLE_ELEMENT; role++) {
        const int axis = axes[role];
        if (axis >= 0) {
            axis_reach *reach = &where.axes[role];
            *reach = (axis_reach){item_of(output, "shape", axis), item_of(bad, "first", axis),
                                  item_of(bad, "last", axis), .step = item_of(bad, "step", axis)};
            reach->tail = reach->extent - reach->first;
            reach->margin = reach->extent - 1 - reach->last;
        }
    }
    where.room = ref_min(where.axes[ROLE_ROW].extent, where.axes[ROLE_COLUMN].extent);
    const json_t *earliest = json_array_get(json_object_get(record, "first_bad"), 0);
    double before = 0;
    for (int axis = 0; axis < rank; axis++) {
        before = before * (double)item_of(output, "shape", axis) +
                 (double)item_of(earliest, "index", axis);
    }
    const int64_t count = element_count(output);
    where.axes[ROLE_ELEMENT] =
        (axis_reach){.extent = count, .tail = count - (int64_t)fmin(before, (double)count)};
    return where;
}

void error_region_merge(error_region *into, const error_region *more) {
    into->bad += more->bad;
    into->compared += more->compared;
    into->rank = (int)ref_max(into->rank, more->rank);
    into->depth = ref_max(into->depth, more->depth);
    into->room = ref_max(into->room, more->room);
    for (int role = 0; role < ROLE_COUNT; role++) {
        axis_reach *a = &into->axes[role];
        const axis_reach *b = &more->axes[role];
        if (a->extent == 0) {
            *a = *b;
        } else if (b->extent > 0) {
            *a = (axis_reach){ref_max(a->extent, b->extent),
                              ref_min(a->first, b->first),
                              ref_max(a->last, b->last),
                              common_divisor(common_divisor(a->step, b->step), a->first - b->first),
                              ref_max(a->tail, b->tail),
                              ref_min(a->margin, b->margin)};
        }
    }
}

static void write_end(FILE *out, const char *which, int64_t count, int role) {
    fputs(which, out);
    if (count != 1) {
        fprintf(out, " %" PRId64, count);
    }
    fprintf(out, " %s", role_words[role][count != 1]);
}

static bool is_periodic(const axis_reach *reach) {
    return reach->step > 1 && reach->last - reach->first >= 2 * reach->step;
}

static bool is_narrow(const axis_reach *reach) {
    return reach->extent > 1 && (2 * ref_min(reach->tail, reach->last + 1) <= reach->extent ||
                                 is_periodic(reach) || reach->first > 0 || reach->margin > 0);
}

static void write_reach(FILE *out, const axis_reach *reach, int role) {
    const char *const *words = role_words[role];
    if (is_periodic(reach)) {
        fprintf(out, "one %s in %" PRId64 ", from %" PRId64, words[0], reach->step, reach->first);
    } else if (reach->margin == 0 && 2 * reach->tail <= reach->extent) {
        write_end(out, "the last", reach->tail, role);
    } else if (reach->first == 0 && 2 * (reach->last + 1) <= reach->extent) {
        write_end(out, "the first", reach->last + 1, role);
    } else if (reach->first == reach->last) {
        fprintf(out, "%s %" PRId64, words[0], reach->first);
    } else if (reach->margin == 0) {
        fprintf(out, "%s from %" PRId64, words[1], reach->first);
    } else if (reach->first == 0) {
        write_end(out, "not the last", reach->margin, role);
    } else {
        fprintf(out, "%s %" PRId64 " to %" PRId64, words[1], reach->first, reach->last);
    }
}

static void write_axes(FILE *out, const error_region *where) {
    int narrow[ROLE_COUNT];
    int count = 0;
    for (int role = 0; role < ROLE_ELEMENT; role++) {
        /* At rank 3, channels and rows are one axis. */
        if (is_narrow(&where->axes[role]) && (role != ROLE_CHANNEL || where->rank > 3)) {
            narrow[count++] = role;
        }
    }
    const axis_reach *flat = &where->axes[ROLE_ELEMENT];
    const bool in_plane = count > 0 && narrow[count - 1] >= ROLE_ROW;
    if (where->rank > 1 && flat->tail <= LONGEST_FLAT_TAIL && 2 * flat->tail <= flat->extent &&
        (count == 0 || (count > 1 && (narrow[count - 1] == ROLE_COLUMN)))) {
        write_end(out, "the last", flat->tail, ROLE_ELEMENT);
        return;
    }
    for (int i = 0; i < count; i++) {
        fputs(i ? "; " : "", out);
        write_reach(out, &where->axes[narrow[i]], where->rank == 1 ? ROLE_ELEMENT : narrow[i]);
    }
    if (!in_plane && where->depth >= 0 && where->room > (where->depth ? 4 * where->depth + 3 : 2)) {
        fputs(count ? "; the border" : "the border", out);
        if (where->depth > 0) {
            fprintf(out, ", %" PRId64 " deep", where->depth + 1);
        }
    } else if (count == 0) {
        fprintf(out, "all over, %.2g%% of the elements", 100 * where->bad / where->compared);
    }
}

char *error_region_text(const error_region *where) {
    char *text = NULL;
    size_t length = 0;
    FILE *out = must(open_memstream(&text, &length));
    if (where->bad > 0 && where->bad >= where->compared) {
        fputs("every element", out);
    } else if (where->bad > 0.95 * where->compared) {
        fputs("nearly every element", out);
    } else if (where->bad > 0) {
        write_axes(out, where);
    }
    fclose(out);
    return text;
}
