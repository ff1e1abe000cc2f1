/* Finds the settings without which the first failure goes away. A smaller case that fails without
 * one has met another bug, however alike the two look. */
#include <string.h>

#include "harness/base/allocate.h"
#include "harness/shrink/shrinker.h"

static const char *const variant_keys[] = {"lifecycle", "region", "memory", "layout", "threads"};

static void leave_out(shrink_candidate *candidate, const char *key) {
    variant_spec *variant = &candidate->variant;
    ref_problem *oracle = &candidate->problem.oracle;
    const ref_attribute *attribute = ref_attribute_of(oracle, key);
    if (attribute) {
        oracle->attributes[attribute - oracle->attributes] =
            oracle->attributes[--oracle->attribute_count];
    } else if (strcmp(key, "lifecycle") == 0) {
        variant->lifecycle = LIFECYCLE_ONCE;
    } else if (strcmp(key, "region") == 0) {
        variant->has_region = false;
    } else if (strcmp(key, "memory") == 0) {
        variant->memory = (memory_spec){.kind = MEMORY_DENSE};
    } else if (strcmp(key, "layout") == 0) {
        variant->layout = PLUMB_NCHW;
    } else if (strcmp(key, "threads") == 0) {
        variant->threads = 1;
    }
}

/* Under both default fills, if it has one of them: either may pass by the luck of its guards. */
static candidate_outcome outcome_without(shrinker *self, const shrink_candidate *whole,
                                         const char *key) {
    shrink_candidate without = candidate_copy(whole);
    leave_out(&without, key);
    candidate_outcome result = CANDIDATE_UNJUDGED;
    if (!candidates_differ(&without, whole)) {
        result = CANDIDATE_FAILS;
    } else if (candidate_settle(&without) && problem_work(&without.problem) <= self->most_work) {
        result = try_candidate(self, &without);
        if (result == CANDIDATE_PASSES && self->failure.reason == REASON_OVERRUN &&
            swap_fill(&without)) {
            result = try_candidate(self, &without);
        }
    }
    candidate_free(&without);
    return result;
}

void find_needed_settings(shrinker *self) {
    const ref_problem *oracle = &self->best.problem.oracle;
    self->needed_count = self->needless_count = 0;
    /* A failure that comes and goes would pass by chance. */
    for (int i = 0; self->attempts == 1 && i < COUNT_OF(variant_keys) + oracle->attribute_count;
         i++) {
        const char *key = i < COUNT_OF(variant_keys)
                              ? variant_keys[i]
                              : oracle->attributes[i - COUNT_OF(variant_keys)].spec->name;
        const candidate_outcome outcome = outcome_without(self, &self->best, key);
        if (outcome == CANDIDATE_PASSES) {
            self->needed[self->needed_count++] = key;
        } else if (outcome == CANDIDATE_FAILS) {
            self->needless[self->needless_count++] = key;
        }
    }
}

shrink_candidate without_needless_settings(const shrinker *self) {
    shrink_candidate bare = candidate_copy(&self->best);
    for (int i = 0; i < self->needless_count; i++) {
        leave_out(&bare, self->needless[i]);
    }
    return bare;
}

bool needs_the_same_settings(shrinker *self, const shrink_candidate *candidate) {
    for (int i = 0; i < self->needed_count; i++) {
        if (outcome_without(self, candidate, self->needed[i]) == CANDIDATE_FAILS) {
            return false;
        }
    }
    return true;
}
