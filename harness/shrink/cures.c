/* A cure is a setting without which the first failure goes away. A smaller case that fails without
 * it has met another bug, however alike the two look. */
#include <string.h>

#include "harness/base/allocate.h"
#include "harness/shrink/shrinker.h"

static const char *const variant_keys[] = {"lifecycle", "region", "memory", "layout", "threads"};

static void leave_out(draft *it, const char *key) {
    variant_spec *variant = &it->variant;
    ref_problem *oracle = &it->problem.oracle;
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
static draft_outcome outcome_without(shrinker *it, const draft *whole, const char *key) {
    draft cured = draft_copy(whole);
    leave_out(&cured, key);
    draft_outcome result = DRAFT_UNJUDGED;
    if (!drafts_differ(&cured, whole)) {
        result = DRAFT_FAILS;
    } else if (draft_settle(&cured) && problem_work(&cured.problem) <= it->most_work) {
        result = try_draft(it, &cured);
        if (result == DRAFT_PASSES && it->failure.reason == REASON_OVERRUN && swap_fill(&cured)) {
            result = try_draft(it, &cured);
        }
    }
    draft_free(&cured);
    return result;
}

void find_cures(shrinker *it) {
    const ref_problem *oracle = &it->best.problem.oracle;
    it->cure_count = 0;
    /* A failure that comes and goes would pass by chance. */
    for (int i = 0; it->attempts == 1 && i < COUNT_OF(variant_keys) + oracle->attribute_count;
         i++) {
        const char *key = i < COUNT_OF(variant_keys)
                              ? variant_keys[i]
                              : oracle->attributes[i - COUNT_OF(variant_keys)].spec->name;
        if (outcome_without(it, &it->best, key) == DRAFT_PASSES) {
            it->cures[it->cure_count++] = key;
        }
    }
}

bool has_the_same_cures(shrinker *it, const draft *candidate) {
    for (int i = 0; i < it->cure_count; i++) {
        if (outcome_without(it, candidate, it->cures[i]) == DRAFT_FAILS) {
            return false;
        }
    }
    return true;
}
