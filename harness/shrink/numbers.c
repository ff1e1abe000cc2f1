/* Steps that bring a whole number nearer to its least: an extent, an attribute, the threads, a
 * block, a border or a side of the region.
 *
 * Numbers are often tied, as an input's channels are to a filter's. Nothing here knows how. If
 * the operator refuses a step, other numbers take it too, in proportion or by the same amount,
 * until the operator accepts. */
#include <stdlib.h>

#include "harness/shrink/shrinker.h"

#define MOST_NUMBERS                                                                               \
    (REF_MAX_INPUTS * PLUMB_MAX_RANK + REF_MAX_ATTRIBUTES * REF_MAX_LIST + 5 * TENSOR_SLOTS +      \
     2 * PLUMB_MAX_RANK + 5)
#define MOST_PARTNERS 10
#define MOST_REPAIRS 6
/* Where trials are quick, every value up to here is tried, since a fault in a vector's tail comes
 * and goes with the extent. */
#define SCANNED_VALUES 70
#define QUICK_WORK 3e5

/* The numbers of a candidate, in an order that no step in this file changes. */
typedef struct {
    int count;
    int extents; /* They come first, and */
    int tied;    /* with the attributes are those that the operator checks. */
    int64_t threads;
    int64_t *at[MOST_NUMBERS];
    int64_t least[MOST_NUMBERS];
} number_places;

static void add_numbers(number_places *all, int64_t *numbers, int count, int64_t least) {
    for (int i = 0; i < count; i++) {
        all->least[all->count] = least;
        all->at[all->count++] = &numbers[i];
    }
}

static void add_border(number_places *all, memory_spec *memory) {
    int64_t *sides[] = {&memory->border.left, &memory->border.right, &memory->border.top,
                        &memory->border.bottom};
    for (int side = 0; memory->kind == MEMORY_BORDER && side < 4; side++) {
        add_numbers(all, sides[side], 1, 0);
    }
}

static bool has_scale_tables(const tensor_spec *tensor) {
    return tensor->scale_count > 1 || tensor->zero_point_count > 1 || tensor->offset_count > 1;
}

static void find_numbers(shrink_candidate *candidate, number_places *all) {
    ref_problem *oracle = &candidate->problem.oracle;
    all->count = 0;
    for (int slot = 0; slot < oracle->input_count; slot++) {
        add_numbers(all, oracle->inputs[slot].shape,
                    oracle->inputs[slot].present ? oracle->inputs[slot].rank : 0, 1);
    }
    all->extents = all->count;
    for (int i = 0; i < oracle->attribute_count; i++) {
        ref_attribute *attribute = &oracle->attributes[i];
        const ref_attribute_kind kind = attribute->spec->kind;
        add_numbers(all, attribute->ints,
                    kind == REF_INT || kind == REF_INTS ? attribute->count : 0, 0);
    }
    all->tied = all->count;
    all->threads = candidate->variant.threads;
    add_numbers(all, &all->threads, 1, 1);
    add_border(all, &candidate->variant.memory);
    for (int slot = 0; slot < TENSOR_SLOTS; slot++) {
        /* Stated tables would no longer fit the blocks. */
        ref_view *view = SLOT_VIEW(oracle, slot);
        add_numbers(all, &view->block_size,
                    view->block_size > 0 && !has_scale_tables(&candidate->problem.tensors[slot]),
                    1);
        if (candidate->problem.tensors[slot].has_memory) {
            add_border(all, &candidate->problem.tensors[slot].memory);
        }
    }
    const int rank = candidate->variant.has_region ? oracle->output.rank : 0;
    add_numbers(all, candidate->variant.region.start, rank, 0);
    add_numbers(all, candidate->variant.region.shape, rank, 1);
}

/* New values for all the numbers of the best candidate. */
typedef struct {
    int count, extents, tied;
    int64_t value[MOST_NUMBERS], least[MOST_NUMBERS];
} number_values;

static number_values best_values(shrinker *self) {
    number_places all;
    find_numbers(&self->best, &all);
    number_values now = {all.count, all.extents, .tied = all.tied};
    for (int i = 0; i < all.count; i++) {
        now.value[i] = *all.at[i];
        now.least[i] = all.least[i];
    }
    return now;
}

typedef enum { REFUSED, PASSED_OVER, TAKEN } step_outcome;

static step_outcome try_values(shrinker *self, const number_values *wanted) {
    /* It borrows the best candidate's tables until it is known to be worth a copy. */
    shrink_candidate borrowed = self->best;
    number_places all;
    find_numbers(&borrowed, &all);
    for (int i = 0; i < all.count; i++) {
        *all.at[i] = wanted->value[i];
    }
    borrowed.variant.threads = (int)all.threads;
    if (!candidate_settle(&borrowed)) {
        return REFUSED;
    }
    const int ways = 1 + candidate_has_tables(&borrowed);
    for (int keep_end = 0; keep_end < ways; keep_end++) {
        shrink_candidate candidate = candidate_copy(&borrowed);
        candidate_crop(&candidate, &self->best, keep_end);
        if (offer(self, candidate)) {
            return TAKEN;
        }
    }
    return PASSED_OVER;
}

typedef struct {
    number_values alone; /* With only the one number changed. */
    int number;
    int64_t from, to;
} move;

static bool can_follow(const move *step, int other) {
    const int64_t value = step->alone.value[other];
    return other != step->number && value > 0 && value % step->from == 0 &&
           value / step->from * step->to >= step->alone.least[other];
}

/* Tries the smallest sets of followers that the operator accepts. */
static bool try_in_proportion(shrinker *self, const move *step) {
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
            number_values wanted = step->alone;
            for (int i = 0; i < count; i++) {
                int64_t *value = &wanted.value[partners[i]];
                *value = set >> i & 1 ? *value / step->from * step->to : *value;
            }
            const step_outcome result = try_values(self, &wanted);
            if (result == TAKEN) {
                return true;
            }
            accepted += result == PASSED_OVER;
        }
    }
    return false;
}

static bool try_by_amount(shrinker *self, const move *step) {
    for (int other = 0; other < step->alone.tied; other++) {
        const int64_t amount = step->from - step->to;
        if (other != step->number &&
            step->alone.value[other] >= step->alone.least[other] + amount) {
            number_values wanted = step->alone;
            wanted.value[other] -= amount;
            if (try_values(self, &wanted) == TAKEN) {
                return true;
            }
        }
    }
    return false;
}

static bool try_with_equals(shrinker *self, const move *step) {
    number_values wanted = step->alone;
    for (int other = 0; other < wanted.tied; other++) {
        if (wanted.value[other] == step->from && step->to >= wanted.least[other]) {
            wanted.value[other] = step->to;
        }
    }
    return try_values(self, &wanted) == TAKEN;
}

static bool is_quick(const shrinker *self) {
    return problem_work(&self->best.problem) <= QUICK_WORK;
}

static bool try_magnitude(shrinker *self, int number, int64_t magnitude) {
    move step = {best_values(self), .number = number};
    step.from = step.alone.value[number];
    step.to = step.from < 0 ? -magnitude : magnitude;
    step.alone.value[number] = step.to;
    const step_outcome result = try_values(self, &step.alone);
    if (result == TAKEN || number >= step.alone.tied || step.from <= 0 ||
        step.from > REF_MAX_ELEMENTS) {
        return result == TAKEN;
    }
    /* The failure, too, may need two numbers to stay equal or as far apart. */
    return (result == REFUSED || is_quick(self)) &&
           (try_in_proportion(self, &step) || try_with_equals(self, &step) ||
            try_by_amount(self, &step));
}

static int64_t magnitude_of(shrinker *self, int number) {
    const int64_t value = best_values(self).value[number];
    return value == INT64_MIN ? INT64_MAX : llabs(value);
}

/* One step down, as long as any that is tried. */
static bool step_down(shrinker *self, int number, int64_t least) {
    const int64_t now = magnitude_of(self, number);
    const int64_t scanned = ref_min(is_quick(self) ? SCANNED_VALUES : 2, now - 1);
    for (int64_t value = least; value <= scanned; value++) {
        if (try_magnitude(self, number, value)) {
            return true;
        }
    }
    if (now <= least || (now / 2 > scanned && try_magnitude(self, number, now / 2))) {
        return now > least;
    }
    /* Slow trials are spent on a search only if the shortest step shows that there is room. */
    if (!is_quick(self) && !try_magnitude(self, number, now - 1)) {
        return false;
    }
    const int64_t from = magnitude_of(self, number);
    for (int64_t distance = from / 4; distance > 0; distance /= 2) {
        if (try_magnitude(self, number, from - distance)) {
            return true;
        }
    }
    return from < now;
}

/* Most failures survive one bold step, which saves many costly ones. */
static void cap_extents(shrinker *self) {
    for (int64_t cap = 1; cap <= 16; cap += (cap + 1) / 2) {
        number_values wanted = best_values(self);
        for (int i = 0; i < wanted.extents; i++) {
            wanted.value[i] = ref_min(wanted.value[i], cap);
        }
        if (try_values(self, &wanted) == TAKEN) {
            return;
        }
    }
}

void shrink_numbers(shrinker *self) {
    cap_extents(self);
    for (int number = 0; number < best_values(self).count; number++) {
        const int64_t least = best_values(self).least[number];
        if (magnitude_of(self, number) > least) {
            try_magnitude(self, number, least);
        }
    }
    for (int number = 0; number < best_values(self).count; number++) {
        while (!*self->stop && step_down(self, number, best_values(self).least[number])) {
        }
    }
}
