/* Steps that bring a whole number nearer to its least: an extent, an attribute, the threads, a
 * border or a side of the region.
 *
 * Numbers are often tied, as an input's channels are to a filter's. Nothing here knows how. If
 * the operator refuses a step, other numbers take it too, in proportion or by the same amount,
 * until the operator accepts. */
#include <stdlib.h>

#include "harness/shrink/shrinker.h"

#define MOST_DIALS                                                                                 \
    (REF_MAX_INPUTS * PLUMB_MAX_RANK + REF_MAX_ATTRIBUTES * REF_MAX_LIST + 4 * TENSOR_SLOTS +      \
     2 * PLUMB_MAX_RANK + 5)
#define MOST_PARTNERS 10
#define MOST_REPAIRS 6
/* Where trials are quick, every value up to here is tried, since a fault in a vector's tail comes
 * and goes with the extent. */
#define SCANNED_VALUES 70
#define QUICK_WORK 3e5

/* The numbers of a draft, in an order that no step in this file changes. */
typedef struct {
    int count;
    int extents; /* They come first, and */
    int tied;    /* with the attributes are those that the operator checks. */
    int64_t threads;
    int64_t *at[MOST_DIALS];
    int64_t least[MOST_DIALS];
} dials;

static void add_dials(dials *all, int64_t *numbers, int count, int64_t least) {
    for (int i = 0; i < count; i++) {
        all->least[all->count] = least;
        all->at[all->count++] = &numbers[i];
    }
}

static void add_border(dials *all, memory_spec *memory) {
    int64_t *sides[] = {&memory->border.left, &memory->border.right, &memory->border.top,
                        &memory->border.bottom};
    for (int side = 0; memory->kind == MEMORY_BORDER && side < 4; side++) {
        add_dials(all, sides[side], 1, 0);
    }
}

static void find_dials(shrink_candidate *it, dials *all) {
    ref_problem *oracle = &it->problem.oracle;
    all->count = 0;
    for (int slot = 0; slot < oracle->input_count; slot++) {
        add_dials(all, oracle->inputs[slot].shape,
                  oracle->inputs[slot].present ? oracle->inputs[slot].rank : 0, 1);
    }
    all->extents = all->count;
    for (int i = 0; i < oracle->attribute_count; i++) {
        ref_attribute *attribute = &oracle->attributes[i];
        const ref_attribute_kind kind = attribute->spec->kind;
        add_dials(all, attribute->ints, kind == REF_INT || kind == REF_INTS ? attribute->count : 0,
                  0);
    }
    all->tied = all->count;
    all->threads = it->variant.threads;
    add_dials(all, &all->threads, 1, 1);
    add_border(all, &it->variant.memory);
    for (int slot = 0; slot < TENSOR_SLOTS; slot++) {
        if (it->problem.tensors[slot].has_memory) {
            add_border(all, &it->problem.tensors[slot].memory);
        }
    }
    const int rank = it->variant.has_region ? oracle->output.rank : 0;
    add_dials(all, it->variant.region.start, rank, 0);
    add_dials(all, it->variant.region.shape, rank, 1);
}

/* New values for all the dials of the best draft. */
typedef struct {
    int count, extents, tied;
    int64_t value[MOST_DIALS], least[MOST_DIALS];
} setting;

static setting setting_of(shrinker *it) {
    dials all;
    find_dials(&it->best, &all);
    setting now = {all.count, all.extents, .tied = all.tied};
    for (int i = 0; i < all.count; i++) {
        now.value[i] = *all.at[i];
        now.least[i] = all.least[i];
    }
    return now;
}

typedef enum { REFUSED, PASSED_OVER, TAKEN } fate;

static fate try_setting(shrinker *it, const setting *wanted) {
    /* It borrows the best draft's tables until it is known to be worth a copy. */
    shrink_candidate sketch = it->best;
    dials all;
    find_dials(&sketch, &all);
    for (int i = 0; i < all.count; i++) {
        *all.at[i] = wanted->value[i];
    }
    sketch.variant.threads = (int)all.threads;
    if (!candidate_settle(&sketch)) {
        return REFUSED;
    }
    const int ways = 1 + candidate_has_tables(&sketch);
    for (int keep_end = 0; keep_end < ways; keep_end++) {
        shrink_candidate candidate = candidate_copy(&sketch);
        candidate_crop(&candidate, &it->best, keep_end);
        if (offer(it, candidate)) {
            return TAKEN;
        }
    }
    return PASSED_OVER;
}

typedef struct {
    setting alone; /* With only the one dial turned. */
    int dial;
    int64_t from, to;
} move;

static bool can_follow(const move *step, int other) {
    const int64_t value = step->alone.value[other];
    return other != step->dial && value > 0 && value % step->from == 0 &&
           value / step->from * step->to >= step->alone.least[other];
}

/* Tries the smallest sets of followers that the operator accepts. */
static bool try_in_proportion(shrinker *it, const move *step) {
    int partners[MOST_PARTNERS];
    int count = 0;
    for (int other = 0; other < step->alone.tied && count < MOST_PARTNERS; other++) {
        if (can_follow(step, other)) {
            partners[count++] = other;
        }
    }
    int accepted = 0;
    for (int size = 1; size <= count && accepted == 0; size++) {
        for (unsigned set = 1; set < 1U << count && accepted < MOST_REPAIRS; set++) {
            if (__builtin_popcount(set) != size) {
                continue;
            }
            setting wanted = step->alone;
            for (int i = 0; i < count; i++) {
                int64_t *value = &wanted.value[partners[i]];
                *value = set >> i & 1 ? *value / step->from * step->to : *value;
            }
            const fate result = try_setting(it, &wanted);
            if (result == TAKEN) {
                return true;
            }
            accepted += result == PASSED_OVER;
        }
    }
    return false;
}

static bool try_by_amount(shrinker *it, const move *step) {
    for (int other = 0; other < step->alone.tied; other++) {
        const int64_t amount = step->from - step->to;
        if (other != step->dial && step->alone.value[other] >= step->alone.least[other] + amount) {
            setting wanted = step->alone;
            wanted.value[other] -= amount;
            if (try_setting(it, &wanted) == TAKEN) {
                return true;
            }
        }
    }
    return false;
}

static bool try_with_equals(shrinker *it, const move *step) {
    setting wanted = step->alone;
    for (int other = 0; other < wanted.tied; other++) {
        if (wanted.value[other] == step->from && step->to >= wanted.least[other]) {
            wanted.value[other] = step->to;
        }
    }
    return try_setting(it, &wanted) == TAKEN;
}

static bool is_quick(const shrinker *it) {
    return problem_work(&it->best.problem) <= QUICK_WORK;
}

static bool try_magnitude(shrinker *it, int dial, int64_t magnitude) {
    move step = {setting_of(it), .dial = dial};
    step.from = step.alone.value[dial];
    step.to = step.from < 0 ? -magnitude : magnitude;
    step.alone.value[dial] = step.to;
    const fate result = try_setting(it, &step.alone);
    if (result == TAKEN || dial >= step.alone.tied || step.from <= 0 ||
        step.from > REF_MAX_ELEMENTS) {
        return result == TAKEN;
    }
    /* The failure, too, may need two numbers to stay equal or as far apart. */
    return (result == REFUSED || is_quick(it)) &&
           (try_in_proportion(it, &step) || try_with_equals(it, &step) || try_by_amount(it, &step));
}

static int64_t magnitude_of(shrinker *it, int dial) {
    const int64_t value = setting_of(it).value[dial];
    return value == INT64_MIN ? INT64_MAX : llabs(value);
}

/* One step down, as long as any that is tried. */
static bool turn_down(shrinker *it, int dial, int64_t least) {
    const int64_t now = magnitude_of(it, dial);
    const int64_t scanned = ref_min(is_quick(it) ? SCANNED_VALUES : 2, now - 1);
    for (int64_t value = least; value <= scanned; value++) {
        if (try_magnitude(it, dial, value)) {
            return true;
        }
    }
    if (now <= least || (now / 2 > scanned && try_magnitude(it, dial, now / 2))) {
        return now > least;
    }
    /* Slow trials are spent on a search only if the shortest step shows that there is room. */
    if (!is_quick(it) && !try_magnitude(it, dial, now - 1)) {
        return false;
    }
    const int64_t from = magnitude_of(it, dial);
    for (int64_t distance = from / 4; distance > 0; distance /= 2) {
        if (try_magnitude(it, dial, from - distance)) {
            return true;
        }
    }
    return from < now;
}

/* Most failures survive one bold step, which saves many costly ones. */
static void cap_extents(shrinker *it) {
    for (int64_t cap = 1; cap <= 16; cap += (cap + 1) / 2) {
        setting wanted = setting_of(it);
        for (int i = 0; i < wanted.extents; i++) {
            wanted.value[i] = ref_min(wanted.value[i], cap);
        }
        if (try_setting(it, &wanted) == TAKEN) {
            return;
        }
    }
}

void shrink_numbers(shrinker *it) {
    cap_extents(it);
    for (int dial = 0; dial < setting_of(it).count; dial++) {
        const int64_t least = setting_of(it).least[dial];
        if (magnitude_of(it, dial) > least) {
            try_magnitude(it, dial, least);
        }
    }
    for (int dial = 0; dial < setting_of(it).count; dial++) {
        while (!*it->stop && turn_down(it, dial, setting_of(it).least[dial])) {
        }
    }
}
