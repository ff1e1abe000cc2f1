#include "harness/explore/sizes.h"

#include "harness/explore/choices.h"

/* Filling, judging or padding an element costs about as much as so many terms of a sum. */
#define ELEMENT_COST 30

enum { EMPTY, ONE, TINY, SMALL, TILE, BLOCK, LONG, EXTENT_KINDS };

static const int shares[SIZE_CLASS_COUNT] = {760, 170, 50, 18, 2};

static const struct {
    double most_cost;
    int weights[EXTENT_KINDS];
} classes[SIZE_CLASS_COUNT] = {
    [SIZE_SMALL] = {1e5, {1, 20, 35, 34, 10, 0, 0}},
    [SIZE_PAST_TILES] = {2e6, {0, 10, 15, 25, 50, 0, 0}},
    [SIZE_PAST_BLOCKS] = {1e7, {0, 15, 20, 15, 15, 35, 0}},
    [SIZE_LONG_AXIS] = {3e7, {0, 25, 25, 8, 2, 0, 40}},
    [SIZE_LARGE] = {3e8, {0, 8, 10, 12, 30, 30, 10}},
};

size_class draw_size_class(uint64_t *stream) {
    return DRAW_WEIGHTED(stream, shares);
}

static bool is_prime(int64_t number) {
    int64_t divisor = 2;
    while (divisor * divisor <= number && number % divisor != 0) {
        divisor++;
    }
    return divisor * divisor > number;
}

/* A power of two or three times one, a neighbour of those, a prime, or any number. */
static int64_t around_a_power(uint64_t *stream, int least_exponent, int most_exponent) {
    static const int offsets[] = {-1, 0, 0, 1, 1, 2, 3};
    const int64_t power = INT64_C(1) << hash_draw(stream, least_exponent, most_exponent);
    const int64_t form = hash_draw(stream, 0, 9);
    if (form < 7) {
        return power + (form < 2 ? power / 2 : 0) + DRAW_ITEM(stream, offsets);
    }
    int64_t number = hash_draw(stream, power, 2 * power);
    while (form < 9 && !is_prime(number)) {
        number++;
    }
    return number;
}

int64_t draw_extent(uint64_t *stream, size_class size) {
    switch (DRAW_WEIGHTED(stream, classes[size].weights)) {
    case EMPTY:
        return 0;
    case ONE:
        return 1;
    case TINY:
        return hash_draw(stream, 2, 4);
    case SMALL:
        return hash_draw(stream, 5, 17);
    case TILE:
        return around_a_power(stream, 4, 7);
    case BLOCK:
        return around_a_power(stream, 8, 12);
    default:
        return around_a_power(stream, 14, 17);
    }
}

/* As if no axis were empty: a kernel may still walk the others. */
static double elements_of(const ref_view *view) {
    double count = view->present;
    for (int axis = 0; axis < view->rank; axis++) {
        count *= (double)ref_max(view->shape[axis], 1);
    }
    return count;
}

bool is_affordable(const problem_spec *problem, size_class size) {
    double cost = problem_work(problem);
    for (int slot = 0; slot < TENSOR_SLOTS; slot++) {
        cost += ELEMENT_COST * elements_of(SLOT_VIEW(&problem->oracle, slot));
    }
    return cost <= classes[size].most_cost;
}
