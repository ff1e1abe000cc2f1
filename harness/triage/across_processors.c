#include "harness/triage/across_processors.h"

#include <inttypes.h>

#include "harness/base/allocate.h"
#include "harness/triage/processor_rule.h"

static bool is_within(const failure_group *part, const failure_group *whole) {
    memory_pool scratch = {0};
    string_map ids = {0};
    for (int64_t i = 0; i < whole->failing.count; i++) {
        string_map_intern(&scratch, &ids, whole->failing.rows[i]->id);
    }
    bool within = true;
    for (int64_t i = 0; within && i < part->failing.count; i++) {
        within = string_map_find(&ids, part->failing.rows[i]->id);
    }
    pool_free(&scratch);
    return within;
}

static bool absorb(const run_head *head, failure_group *whole, const failure_group *part) {
    if (whole->backend_number == part->backend_number || whole->symptom != part->symptom ||
        whole->kind != part->kind ||
        !is_same_kernel(head, whole->backend_number, part->backend_number) ||
        !is_within(part, whole)) {
        return false;
    }
    whole->others = grow(whole->others, whole->other_count, sizeof *whole->others);
    whole->others[whole->other_count++] = *part;
    return true;
}

void fold_processors(const result_index *all, group_list *groups) {
    int kept = 0;
    for (int i = 0; i < groups->count; i++) {
        bool absorbed = false;
        for (int k = 0; !absorbed && k < kept; k++) {
            absorbed = absorb(all->head, &groups->items[k], &groups->items[i]);
        }
        if (!absorbed) {
            groups->items[kept++] = groups->items[i];
        }
    }
    groups->count = kept;
}

const char *processors_text(memory_pool *pool, const result_index *all,
                            const failure_group *group) {
    backend_list failing = {0};
    backend_list passing = {0};
    for (int number = 0; number < all->backend_count; number++) {
        if (!is_same_kernel(all->head, number, group->backend_number)) {
            continue;
        }
        bool fails = false;
        bool passes = false;
        for (int64_t i = 0; i < group->failing.count; i++) {
            const outcome *result = &group->failing.rows[i]->outcomes[number];
            fails = fails || result->failed;
            passes = passes || (result->present && result->kind == VERDICT_PASS);
        }
        if (fails) {
            LIST_APPEND(pool, failing, all->head->backends.items[number]);
        } else if (passes) {
            LIST_APPEND(pool, passing, all->head->backends.items[number]);
        }
    }
    return passing.count > 0 ? processor_rule_text(pool, failing, passing)
           : failing.count > 1
               ? pool_format(pool, "on all %" PRId64 " processors that ran them", failing.count)
               : "";
}
