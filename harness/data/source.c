#include "harness/data/source.h"

#include <math.h>

#include "harness/base/hash.h"
#include "harness/data/columns.h"
#include "ref/view.h"

/* The steps as a run below the hole around 0 and a run above it. */
typedef struct {
    int64_t low, below, resume, count;
} step_runs;

static step_runs runs_of(const step_set *steps) {
    const int64_t below =
        ref_max(ref_min(steps->high, -ref_max(steps->least, 1)) - steps->low + 1, 0);
    const int64_t resume = ref_max(steps->low, steps->least);
    return (step_runs){steps->low, below, resume, below + ref_max(steps->high - resume + 1, 0)};
}

int64_t step_count(const step_set *steps) {
    return runs_of(steps).count;
}

static int64_t step_at(const step_runs *runs, int64_t rank) {
    /* The sign is a coin toss, so a branch here would be mispredicted half of the time. */
    const int64_t above = -(int64_t)(rank >= runs->below);
    return runs->low + rank + (above & (runs->resume - runs->below - runs->low));
}

int64_t step_of_rank(const step_set *steps, int64_t rank) {
    const step_runs runs = runs_of(steps);
    return step_at(&runs, rank);
}

const char *const special_names[SPECIAL_VALUES] = {"NaN", "infinity",   "-infinity",          "-0",
                                                   "0",   "a denormal", "a negative denormal"};

double special_value(plumb_dtype dtype, int kind) {
    const ref_format *format = ref_format_of(dtype);
    const double denormal = ldexp(format->digits > 2 ? 3 : 1, format->least_exponent);
    const double infinity = format->lacks_infinity ? format->highest : INFINITY;
    const double values[] = {
        format->lacks_nan ? infinity : NAN, infinity, -infinity, -0.0, 0.0, denormal, -denormal};
    return values[kind];
}

static double shaped_value(const source *from, const step_runs *runs, uint64_t hash) {
    const step_set *steps = &from->steps;
    const uint64_t choice = hash_at(hash, 0);
    if (from->special && hash_below(choice, from->special) == 0) {
        return from->plants ? from->planted
                            : special_value(from->dtype, (int)hash_below(hash, SPECIAL_VALUES));
    }
    if (from->nonzero_period > 1 && hash_below(choice, from->nonzero_period) != 0) {
        return 0;
    }
    int64_t rank = hash_below(hash, runs->count);
    if (from->outlier_period && (choice >> 8 & UINT32_MAX) % from->outlier_period != 0) {
        rank = runs->count / 2 + (rank - runs->count / 2) / 4;
    } else if (from->extremes && choice & 1) {
        rank = choice & 2 ? runs->count - 1 : 0;
    }
    double drawn = (double)step_at(runs, rank);
    if (from->octaves) {
        const double smaller = drawn / (double)(INT64_C(1) << hash_below(choice, from->octaves));
        const bool fits = smaller >= (double)steps->low && smaller <= (double)steps->high &&
                          fabs(smaller) >= (double)steps->least;
        drawn = fits ? smaller : drawn;
    }
    return from->offset + from->step * drawn;
}

static double value_among_marks(const source *from, const step_runs *runs, int64_t index) {
    const group_marks *marks = &from->marks;
    const bool marked = is_marked(marks, from->key, index);
    int64_t rank = hash_below(hash_at(from->key, index), runs->count);
    if (marks->masks && from->dtype == REF_BOOLEAN_DTYPE) {
        return !marked;
    }
    if (marks->masks && marked) {
        return marks->lowest ? INFINITY : -INFINITY;
    }
    if (marked) {
        rank = marks->lowest ? rank / 16 : runs->count - 1 - rank / 16;
    } else if (!marks->masks) {
        rank = runs->count / 2 + (rank - runs->count / 2) / PEAK_RATIO;
    }
    return from->offset + from->step * (double)step_at(runs, rank);
}

void source_write(const source *from, int64_t first, int64_t index_step, int64_t count, void *to) {
    const int64_t bytes = ref_format_of(from->dtype)->bytes;
    if (from->table) {
        ref_store(from->dtype, from->table + first, index_step, count, to, bytes);
        return;
    }
    const step_runs runs = runs_of(&from->steps);
    double values[REF_LINE];
    if (from->marks.length > 0) {
        for (int64_t i = 0; i < count; i++) {
            values[i] = value_among_marks(from, &runs, first + i * index_step);
        }
    } else if (from->columns.count > 0) {
        for (int64_t i = 0; i < count; i++) {
            values[i] =
                value_in_column(&from->columns, from->key, from->step, first + i * index_step);
        }
    } else if (from->grid.levels > 0) {
        for (int64_t i = 0; i < count; i++) {
            const int64_t index = first + i * index_step;
            const int64_t drawn = step_at(&runs, hash_below(hash_at(from->key, index), runs.count));
            values[i] = from->step * step_on_grid(&from->grid, from->key, index, drawn);
        }
    } else if (from->octaves || from->extremes || from->outlier_period || from->special ||
               from->nonzero_period > 1) {
        for (int64_t i = 0; i < count; i++) {
            values[i] = shaped_value(from, &runs, hash_at(from->key, first + i * index_step));
        }
    } else {
        /* Billions of elements come this way, so it is a loop of its own. */
        const source plain = *from;
        for (int64_t i = 0; i < count; i++) {
            const int64_t rank = hash_below(hash_at(plain.key, first + i * index_step), runs.count);
            values[i] = plain.offset + plain.step * (double)step_at(&runs, rank);
        }
    }
    for (int64_t i = 0; from->plants && i < count; i++) {
        values[i] = first + i * index_step == from->planted_at ? from->planted : values[i];
    }
    ref_store(from->dtype, values, 1, count, to, bytes);
}
