/* `explore`: draws problems until the time is up, and writes a case for each distinct failure. */
#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "harness/cli/commands.h"
#include "harness/cli/options.h"
#include "harness/os/clock.h"
#include "harness/report/wording.h"
#include "harness/search/excuses.h"
#include "harness/search/summary.h"
#include "harness/transport/target.h"

#define DEFAULT_SECONDS 60

static const char *const usual_fusions[] = {"MatMul+Add",
                                            "MatMul+Add+Relu",
                                            "MatMul+Add+Gelu",
                                            "MatMul+Mul+Add+Softmax",
                                            "Gemm+Sigmoid",
                                            "Conv+Clip",
                                            "Conv+Add+Relu",
                                            "Conv+BatchNormalization+HardSwish",
                                            "Swish+Mul",
                                            "Add+RMSNormalization",
                                            "Add+LayerNormalization",
                                            "GroupNormalization+Swish"};

/* Those that are named, or else all, in the order of the table. NULL if a name is wrong. */
static const ref_operator **choose_operators(const word_list *names) {
    for (int i = 0; i < names->count; i++) {
        if (!operator_argument(names->items[i])) {
            return NULL;
        }
    }
    const ref_operator **chosen =
        allocate(REF_OPERATOR_COUNT + COUNT_OF(usual_fusions) + names->count + 1,
                 sizeof(const ref_operator *));
    int count = 0;
    for (const ref_operator *const *op = ref_operators; *op; op++) {
        bool named = names->count == 0;
        for (int i = 0; i < names->count; i++) {
            named = named || find_operator(names->items[i]) == *op;
        }
        chosen[count] = *op;
        count += named;
    }
    for (int i = 0; i < (names->count ? names->count : COUNT_OF(usual_fusions)); i++) {
        chosen[count] = find_operator(names->count ? names->items[i] : usual_fusions[i]);
        int first = 0;
        while (chosen[first] != chosen[count]) {
            first++;
        }
        count += first == count;
    }
    chosen[count] = NULL;
    return chosen;
}

static uint64_t new_seed(void) {
    return hash_at(hash_at(time(NULL), getpid()), (uint64_t)(seconds_now() * 1e6)) % 1000000000;
}

static int search_and_print(const run_plan *plan, const search_request *wanted) {
    if (plan->backend_count == 0) {
        fputs("plumbline: no backend can run\n", stderr);
        return STATUS_FAILED;
    }
    printf("Exploring with --seed %" PRIu64 ".\n", wanted->seed);
    fflush(stdout);
    /* Jobs that outlive an interruption still use it. */
    static search done;
    const int interruption = run_search(&done, plan, wanted);
    verdict_counts total = {0};
    const bool all_ran = print_search(&done, &total);
    fflush(stdout);
    const bool finished = all_ran && !target_loss();
    if (interruption || !finished) {
        fprintf(stderr, "plumbline: %s\n",
                interruption    ? "the search was interrupted"
                : target_loss() ? target_loss()
                                : "a backend ran nothing");
    }
    write_total(stdout, &total);
    putchar('\n');
    if (interruption) {
        /* So that a shell's loop or Make stops too. */
        fflush(stdout);
        raise(interruption);
    }
    const bool held = finished && total.of[VERDICT_FAIL] == 0 && !done.findings.unwritable;
    search_close(&done);
    return held ? STATUS_HELD : STATUS_FAILED;
}

/* The cases are the ones that `run` would take, and serve only to show what the entries name. */
static bool load_known(run_plan *plan, suite *cases) {
    const word_list *paths = &plan->options->known;
    bool ok = true;
    for (int i = 0; i < paths->count; i++) {
        ok = known_read(&plan->known, paths->items[i]) && ok;
    }
    if (!ok || !needs_cases(&plan->known)) {
        return ok;
    }
    plan->known.rules = (rule_list){0};
    return load_cases(plan->options, cases) && known_load(&plan->known, paths, cases);
}

int command_explore(const run_options *options) {
    const ref_operator **ops = choose_operators(&options->paths);
    const search_request wanted = {ops, options->seed_is_given ? options->seed : new_seed(),
                                   options->time_is_given ? options->seconds
                                   : options->draws       ? INFINITY
                                                          : DEFAULT_SECONDS};
    /* Each drawn problem has a seed of its own, so that its case runs without --seed. */
    run_options as_run = *options;
    as_run.paths = (word_list){0};
    as_run.seed = 0;
    suite cases = {0};
    run_plan plan = {.options = &as_run, .cases = &cases};
    const int status = ops && load_known(&plan, &cases) && open_backends(&plan)
                           ? search_and_print(&plan, &wanted)
                           : STATUS_BAD_INPUT;
    close_backends(&plan);
    pool_free(&plan.known.pool);
    suite_free(&cases);
    free(ops);
    return status;
}
