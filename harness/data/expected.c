#include "harness/data/expected.h"

#include <stdlib.h>
#include <string.h>

#include "harness/base/allocate.h"

/* This keeps the driver's own memory within what docs/memory.md promises. */
#define MOST_KEPT_RESULTS (3 << 19)
#define BLOCK_WORK 2e7

static void start_output(expected_output *expected, const ref_arithmetic *arithmetic) {
    const ref_problem *oracle = expected->oracle;
    expected->output = &oracle->outputs[arithmetic->output];
    const ref_box whole = ref_view_box(expected->output);
    /* Long sums get smaller blocks, so that there are enough of them for several cores. */
    const double size = fmin(fmax(BLOCK_WORK / (double)ref_max(oracle->reads, 1), 1024), REF_BLOCK);
    const bool fits = ref_box_count(&whole) <= MOST_KEPT_RESULTS;
    expected->blocks = ref_blocks_of(&whole, (int64_t)size);
    expected->arithmetic = *arithmetic;
    expected->kept = fits ? allocate(expected->blocks.count, sizeof(ref_result *)) : NULL;
    expected->constancy = CONSTANCY_UNKNOWN;
}

static void forget_output(const expected_output *expected) {
    for (int64_t block = 0; expected->kept && block < expected->blocks.count; block++) {
        free(expected->kept[block]);
    }
    free(expected->kept);
}

void expected_cache_open(expected_cache *cache, const ref_problem *oracle, double work) {
    cache->count = 1;
    cache->last_used = 0;
    cache->outputs[0] = (expected_output){.oracle = oracle, .work = work};
    start_output(&cache->outputs[0], &(ref_arithmetic){0});
}

void expected_cache_close(expected_cache *cache) {
    for (int i = 0; i < cache->count; i++) {
        forget_output(&cache->outputs[i]);
    }
}

static int add_output(expected_cache *cache, const ref_arithmetic *arithmetic) {
    int64_t kept = 0;
    for (int i = 0; i < cache->count; i++) {
        kept += ref_view_count(cache->outputs[i].output);
    }
    int place = cache->last_used;
    if (cache->count < MOST_CACHED_ARITHMETICS && kept <= MOST_KEPT_RESULTS) {
        place = cache->count++;
        cache->outputs[place] = cache->outputs[0];
    } else {
        forget_output(&cache->outputs[place]);
    }
    start_output(&cache->outputs[place], arithmetic);
    return place;
}

expected_output *expected_under(expected_cache *cache, const ref_arithmetic *arithmetic) {
    int place = 0;
    while (place < cache->count &&
           memcmp(arithmetic, &cache->outputs[place].arithmetic, sizeof *arithmetic) != 0) {
        place++;
    }
    if (place != cache->last_used) {
        /* What the oracle remembers holds for one arithmetic. */
        ref_memo_forget(cache->outputs->oracle->memo);
        cache->last_used = place < cache->count ? place : add_output(cache, arithmetic);
    }
    return &cache->outputs[cache->last_used];
}

void expected_evaluate(const expected_output *expected, const ref_box *box, ref_result *results) {
    must(ref_evaluate(expected->oracle, &expected->arithmetic, box, results) ? results : NULL);
}

const ref_result *expected_block(const expected_output *expected, int64_t block,
                                 ref_result *scratch) {
    if (expected->kept && expected->kept[block]) {
        return expected->kept[block];
    }
    const ref_box box = ref_block_at(&expected->blocks, block);
    ref_result *results = scratch;
    if (expected->kept) {
        results = allocate(ref_box_count(&box), sizeof *results);
        expected->kept[block] = results;
    }
    expected_evaluate(expected, &box, results);
    return results;
}

static bool bounds_overlap(const expected_output *expected) {
    const plumb_dtype dtype = expected->output->dtype;
    double low = -INFINITY;
    double high = INFINITY;
    bool nans = false;
    bool numbers = false;
    for (int64_t block = 0; block < expected->blocks.count; block++) {
        const ref_box box = ref_block_at(&expected->blocks, block);
        const ref_result *result = expected_block(expected, block, NULL);
        for (int64_t left = ref_box_count(&box); left > 0; left--, result++) {
            const double bound = isfinite(result->value) ? result->bound : 0;
            *(isnan(result->value) ? &nans : &numbers) = true;
            low = fmax(low, ref_round(dtype, result->value - bound));
            high = fmin(high, ref_round(dtype, result->value + bound));
            if (low > high || (nans && numbers)) {
                return false;
            }
        }
    }
    return true;
}

bool expected_admits_a_constant(expected_output *expected) {
    if (expected->kept && expected->constancy == CONSTANCY_UNKNOWN) {
        expected->constancy = bounds_overlap(expected) ? CONSTANT_PASSES : CONSTANT_FAILS;
    }
    return expected->constancy == CONSTANT_PASSES;
}
