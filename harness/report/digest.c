#include "harness/report/digest.h"

#include "harness/report/wording.h"
#include "harness/results/reader.h"

#define MOST_CASES 4000
#define MOST_DESCRIBED_CASES 200
#define MOST_CAUSES 100

static int severity_of(const case_digest *of_case) {
    const case_tally *sums = &of_case->sums;
    return sums->counts.of[VERDICT_FAIL] ? 3
           : sums->strict_failures       ? 2
                                         : sums->counts.of[VERDICT_XFAIL] > 0;
}

static int compare_cases(const void *a, const void *b) {
    const case_digest *x = a;
    const case_digest *y = b;
    const int by_name = strverscmp(x->name, y->name);
    return severity_of(x) != severity_of(y) ? severity_of(y) - severity_of(x)
           : by_name                        ? by_name
                                            : strcmp(x->backend, y->backend);
}

static void list_every_case(run_digest *digest, const tally *all) {
    int64_t count = 0;
    for (int64_t i = 0; i < all->backends.count; i++) {
        count += all->backends.items[i].cases.count;
    }
    LIST_ALLOCATE(&digest->pool, digest->cases, count);
    case_digest *next = digest->cases.items;
    const backend_info *target;
    map_entry entry;
    EACH_ITEM (target, all->head->backends) {
        EACH_ITEM (entry, all->backends.items[target_at].cases) {
            const case_tally *sums = entry.value;
            const double *seconds = string_map_find(&target->seconds, entry.key);
            *next++ = (case_digest){entry.key, target->name, *sums, seconds ? *seconds : 0, "", ""};
        }
    }
    LIST_SORT(digest->cases, compare_cases);
}

static void describe_first_failure(memory_pool *pool, case_digest *of_case, FILE *results) {
    result_record *record = read_record_at(results, of_case->sums.failure_offset);
    of_case->reason = pool_text(pool, record->reason);
    of_case->failure_text = pool_take_text(pool, failure_text(record));
    record_free(record);
}

/* Past the limit, each backend has one row for all the rest. */
static void fold_last_cases(run_digest *digest) {
    string_map by_backend = {0};
    case_digest *rest;
    for (int64_t i = MOST_CASES; i < digest->cases.count; i++) {
        const case_digest *of_case = &digest->cases.items[i];
        rest = string_map_add(&digest->pool, &by_backend, of_case->backend, sizeof *rest);
        if (!rest->name) {
            *rest = (case_digest){"all other cases", of_case->backend, {.file = ""}, 0, "", ""};
        }
        add_counts(&rest->sums.counts, &of_case->sums.counts);
        rest->sums.strict_failures += of_case->sums.strict_failures;
        rest->seconds += of_case->seconds;
    }
    digest->cases.count = ref_min(digest->cases.count, MOST_CASES);
    EACH_VALUE (rest, by_backend) {
        LIST_APPEND(&digest->pool, digest->cases, *rest);
    }
}

static void add_cases(run_digest *digest, const tally *all, FILE *results) {
    list_every_case(digest, all);
    for (int64_t i = 0; i < digest->cases.count && i < MOST_DESCRIBED_CASES; i++) {
        if (digest->cases.items[i].sums.first_failure) {
            describe_first_failure(&digest->pool, &digest->cases.items[i], results);
        }
    }
    fold_last_cases(digest);
}

static int compare_causes(const void *a, const void *b) {
    const not_run_cause *x = a;
    const not_run_cause *y = b;
    const int64_t order = y->count - x->count;
    return order ? (order > 0) - (order < 0) : strcmp(x->cause, y->cause);
}

static void list_causes(memory_pool *pool, backend_digest *target) {
    map_entry entry;
    EACH_ITEM (entry, target->sums.not_run) {
        const string_map *by_operator = entry.value;
        not_run_cause cause = {entry.key, string_map_sorted_keys(pool, by_operator), 0};
        const int64_t *count;
        EACH_VALUE (count, *by_operator) {
            cause.count += *count;
        }
        LIST_APPEND(pool, target->not_run, cause);
    }
    LIST_SORT(target->not_run, compare_causes);
    while (target->not_run.count > MOST_CAUSES + 1) {
        not_run_cause *rest = &target->not_run.items[MOST_CAUSES];
        const int64_t more = target->not_run.items[--target->not_run.count].count;
        *rest = (not_run_cause){"rarer causes", .count = rest->count + more};
    }
}

/* The rules themselves may be thousands. */
static string_map links_of(memory_pool *pool, rule_list rules) {
    string_map links = {0};
    const known_rule *rule;
    EACH_ITEM (rule, rules) {
        if (*rule->link) {
            *(const char **)string_map_add(pool, &links, rule->reason, sizeof(char *)) = rule->link;
        }
    }
    return links;
}

static void add_backends(run_digest *digest, const tally *all) {
    memory_pool *pool = &digest->pool;
    string_map ops = {0};
    const backend_info *info;
    map_entry op;
    EACH_ITEM (info, all->head->backends) {
        backend_digest target = {info, all->backends.items[info_at],
                                 pool_take_text(pool, share_text(all, info_at)),
                                 .links = links_of(pool, info->known)};
        list_causes(pool, &target);
        digest_add_untested(pool, &target);
        LIST_APPEND(pool, digest->backends, target);
        EACH_ITEM (op, target.sums.ops) {
            string_map_intern(pool, &ops, op.key);
        }
    }
    digest->ops = string_map_sorted_keys(pool, &ops);
}

static const char *run_error_in(const tally *all) {
    bool strict = false;
    const backend_info *target;
    EACH_ITEM (target, all->head->backends) {
        strict = strict || target->strict;
    }
    const bool missing = all->head->missing_backends.count > 0;
    const bool complete = all->records == planned_records(all->head);
    return complete && count_that_ran(&all->total) == 0 ? "no variant could run"
           : strict && missing        ? "not every backend ran, and --strict is set"
           : all->strict_failures > 0 ? "not everything ran as stated, and --strict is set"
                                      : NULL;
}

static run_state state_of(const tally *all, const char *run_error) {
    return all->records < planned_records(all->head)  ? RUN_INCOMPLETE
           : count_that_ran(&all->total) == 0         ? RUN_EMPTY
           : all->total.of[VERDICT_FAIL] || run_error ? RUN_FAILED
                                                      : RUN_PASSED;
}

run_digest *digest_of(const tally *all, FILE *results, const char *run_error) {
    run_error = run_error ? run_error : run_error_in(all);
    memory_pool pool = {0};
    run_digest *digest = pool_allocate(&pool, sizeof *digest);
    *digest = (run_digest){.head = all->head,
                           .state = state_of(all, run_error),
                           .run_error = run_error,
                           .planned = planned_records(all->head),
                           .records = all->records,
                           .total = all->total,
                           .pool = pool};
    digest_add_notes(digest, all);
    add_backends(digest, all);
    add_cases(digest, all, results);
    digest_add_groups(digest, all, results);
    return digest;
}

void digest_free(run_digest *digest) {
    if (digest) {
        pool_free(&digest->pool);
    }
}
