#include "harness/search/summary.h"

#include <inttypes.h>
#include <stdlib.h>

#include "harness/base/text.h"
#include "harness/schedule/rerun.h"

static void print_text(const char *before, const char *text, const char *after) {
    char *plain = text_printable(text, strlen(text));
    printf("%s%s%s", before, plain, after);
    free(plain);
}

static void print_finding(const run_plan *plan, const finding *found) {
    printf("%s %s in %s on %s, in %" PRId64 " variant%s\n", found->excuse ? "known" : "FAIL",
           reason_words[found->cause.reason], found->cause.op->name, found->target->name,
           found->failures, found->failures == 1 ? "" : "s");
    char *needs = describe_needs(&found->cause);
    if (!found->cause.repeats) {
        puts("  It did not fail again in a fresh worker.");
    } else if (*needs && !found->provisional) {
        printf("  needs    %s\n", needs);
    }
    free(needs);
    if (found->excuse) {
        printf("  listed   %s\n", found->excuse->at);
        return;
    }
    result_record record = {.id = found->name, .file = found->path};
    add_rerun_commands(&record, plan, found->target);
    print_text("  message  ", found->message, "\n");
    printf("  case     %s\n  rerun    %s\n", found->path, record.rerun);
    pool_free(&record.pool);
}

static verdict_counts counts_of(const search *done, int backend_number, const ref_operator *op) {
    verdict_counts counts = {0};
    for (const search_lane *lane = done->lanes; lane < done->lanes + done->lane_count; lane++) {
        if (lane->backend_number == backend_number && (!op || lane->sequence.op == op)) {
            add_counts(&counts, &lane->counts);
        }
    }
    return counts;
}

/* Names the operators that ran, or those that did not, whichever are fewer. */
static void print_operators(const search *done, int backend_number) {
    memory_pool pool = {0};
    text_list ran = {0};
    text_list idle = {0};
    for (const search_lane *lane = done->lanes; lane < done->lanes + done->lane_count; lane++) {
        const ref_operator *op = lane->sequence.op;
        const verdict_counts counts = counts_of(done, backend_number, op);
        text_list_add_once(&pool, count_that_ran(&counts) > 0 ? &ran : &idle, op->name);
    }
    const bool few_ran = ran.count < idle.count;
    const text_list named = few_ran ? ran : idle;
    const char *name;
    EACH_ITEM (name, named) {
        printf("%s%s", name_at ? ", " : few_ran ? " It ran only " : " It ran no ", name);
    }
    puts(named.count ? "." : "");
    pool_free(&pool);
}

bool print_search(search *done, verdict_counts *total) {
    const run_plan *plan = done->plan;
    sort_findings(&done->findings);
    for (int64_t i = 0; i < done->findings.count; i++) {
        print_finding(plan, done->findings.items[i]);
    }
    bool all_ran = true;
    for (int i = 0; i < plan->backend_count; i++) {
        const verdict_counts counts = counts_of(done, i, NULL);
        printf("%s ran %" PRId64 " variants; %" PRId64 " unsupported, %" PRId64 " skipped, %" PRId64
               " known failures.",
               plan->backends[i].name, count_that_ran(&counts), counts.of[VERDICT_UNSUPPORTED],
               counts.of[VERDICT_SKIPPED], counts.of[VERDICT_XFAIL]);
        print_operators(done, i);
        add_counts(total, &counts);
        all_ran = all_ran && count_that_ran(&counts) > 0;
    }
    return all_ran;
}
