#include "harness/triage/error_region.h"

#include <inttypes.h>
#include <math.h>

#include "harness/base/allocate.h"
#include "harness/judge/spread.h"

/* More than a vector's tail is better described by axis. */
#define LONGEST_FLAT_TAIL 64

static const char *const role_words[][2] = {{"batch", "batches"},
                                            {"channel", "channels"},
                                            {"row", "rows"},
                                            {"column", "columns"},
                                            {"element", "elements"}};

/* Stored results may say anything. */
static int64_t item_of(integer_list numbers, int axis) {
    return axis < numbers.count ? ref_min(ref_max(numbers.items[axis], 0), REF_MAX_ELEMENTS) : 0;
}

error_region error_region_of(const result_record *record) {
    const stored_spread *bad = record->spread;
    if (!bad) {
        return (error_region){0};
    }
    const tensor_settings *output = output_of(&record->settings, record->bad_output);
    const int rank = (int)ref_min(bad->first.count, PLUMB_MAX_RANK);
    error_region where = {(double)record->bad.value, (double)record->compared, rank,
                          .depth = ref_min(bad->depth, REF_MAX_ELEMENTS)};
    const int axes[] = {rank > 2 ? 0 : -1, rank > 2 ? 1 : -1, rank - 2, rank - 1};
    for (int role = 0; role < ROLE_ELEMENT; role++) {
        const int axis = axes[role];
        if (axis >= 0) {
            axis_range *range = &where.axes[role];
            *range = (axis_range){item_of(output->shape, axis), item_of(bad->first, axis),
                                  item_of(bad->last, axis), .step = item_of(bad->step, axis)};
            range->tail = range->extent - range->first;
            range->margin = range->extent - 1 - range->last;
        }
    }
    where.plane_side = ref_min(where.axes[ROLE_ROW].extent, where.axes[ROLE_COLUMN].extent);
    const integer_list earliest =
        record->first_bad.count > 0 ? record->first_bad.items[0].index : (integer_list){0};
    double before = 0;
    for (int axis = 0; axis < rank; axis++) {
        before = before * (double)item_of(output->shape, axis) + (double)item_of(earliest, axis);
    }
    const int64_t count = element_count(output);
    where.axes[ROLE_ELEMENT] =
        (axis_range){.extent = count, .tail = count - (int64_t)fmin(before, (double)count)};
    return where;
}

void error_region_merge(error_region *into, const error_region *more) {
    into->bad += more->bad;
    into->compared += more->compared;
    into->rank = (int)ref_max(into->rank, more->rank);
    into->depth = ref_max(into->depth, more->depth);
    into->plane_side = ref_max(into->plane_side, more->plane_side);
    for (int role = 0; role < ROLE_COUNT; role++) {
        axis_range *a = &into->axes[role];
        const axis_range *b = &more->axes[role];
        if (a->extent == 0) {
            *a = *b;
        } else if (b->extent > 0) {
            *a = (axis_range){ref_max(a->extent, b->extent),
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

static bool is_periodic(const axis_range *range) {
    return range->step > 1 && range->last - range->first >= 2 * range->step;
}

static bool is_narrow(const axis_range *range) {
    return range->extent > 1 && (2 * ref_min(range->tail, range->last + 1) <= range->extent ||
                                 is_periodic(range) || range->first > 0 || range->margin > 0);
}

static void write_range(FILE *out, const axis_range *range, int role) {
    const char *const *words = role_words[role];
    if (is_periodic(range)) {
        fprintf(out, "one %s in %" PRId64 ", from %" PRId64, words[0], range->step, range->first);
    } else if (range->margin == 0 && 2 * range->tail <= range->extent) {
        write_end(out, "the last", range->tail, role);
    } else if (range->first == 0 && 2 * (range->last + 1) <= range->extent) {
        write_end(out, "the first", range->last + 1, role);
    } else if (range->first == range->last) {
        fprintf(out, "%s %" PRId64, words[0], range->first);
    } else if (range->margin == 0) {
        fprintf(out, "%s from %" PRId64, words[1], range->first);
    } else if (range->first == 0) {
        write_end(out, "not the last", range->margin, role);
    } else {
        fprintf(out, "%s %" PRId64 " to %" PRId64, words[1], range->first, range->last);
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
    const axis_range *flat = &where->axes[ROLE_ELEMENT];
    const bool in_plane = count > 0 && narrow[count - 1] >= ROLE_ROW;
    if (where->rank > 1 && flat->tail <= LONGEST_FLAT_TAIL && 2 * flat->tail <= flat->extent &&
        (count == 0 || (count > 1 && (narrow[count - 1] == ROLE_COLUMN)))) {
        write_end(out, "the last", flat->tail, ROLE_ELEMENT);
        return;
    }
    for (int i = 0; i < count; i++) {
        fputs(i ? "; " : "", out);
        write_range(out, &where->axes[narrow[i]], where->rank == 1 ? ROLE_ELEMENT : narrow[i]);
    }
    if (!in_plane && where->depth >= 0 &&
        where->plane_side > (where->depth ? 4 * where->depth + 3 : 2)) {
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
