#include "opt/core/schedule.h"
#include "opt/test/suites.h"

static const int thread_counts[] = {1, 2, 3, 18, 19, 64, PLUMB_MAX_THREADS};

START_TEST(shares_are_even_and_cover_the_steps_once) {
    static const int64_t step_counts[] = {0,        1, 2, 17, 18, 19, 20, 1025, INT64_C(1) << 32,
                                          INT64_MAX};
    const int threads = thread_counts[_i];
    for (int i = 0; i < COUNT_OF(step_counts); i++) {
        const int64_t steps = step_counts[i];
        int64_t covered = 0;
        for (int index = 0; index < threads; index++) {
            const opt_range share = opt_split(steps, threads, index);
            const int64_t extra = opt_range_length(share) - steps / threads;
            ck_assert(share.begin == covered && (extra == 0 || extra == 1));
            covered = share.end;
        }
        ck_assert_int_eq(covered, steps);
    }
}
END_TEST

static void note_first_step(const opt_call *call, opt_share share) {
    (void)call;
    *(int64_t *)share.scratch = share.steps.begin + 1;
}

static int64_t executor_tasks;

static void run_backwards(const plumb_executor *executor, int64_t count, plumb_task *task,
                          void *context) {
    executor_tasks = count;
    while (count-- > 0) {
        task(context, count, executor->threads - 1);
    }
}

START_TEST(only_a_preferred_executor_gets_the_busy_shares) {
    const bool preferred = _i;
    const plumb_executor executor = {.threads = 8,
                                     .flags = preferred ? PLUMB_EXECUTOR_PREFERRED : 0,
                                     .parallel_for = run_backwards};
    const opt_node node = {.threads = 8};
    int64_t workspace[4][PLUMB_WORKSPACE_ALIGNMENT / sizeof(int64_t)] = {{0}};
    const opt_call call = {.node = &node, .workspace = workspace, .executor = &executor};
    executor_tasks = 0;
    ck_assert_int_eq(opt_parallel(&call, (opt_work){3, sizeof(int64_t)}, note_first_step),
                     PLUMB_OK);
    ck_assert_int_eq(executor_tasks, preferred ? 3 : 0);
    for (int share = 0; share < 4; share++) {
        ck_assert_int_eq(workspace[share][0], share < 3 ? share + 1 : 0);
    }
}
END_TEST

START_TEST(a_workspace_past_4_gib_is_stated_in_full) {
    const opt_node node = {.threads = 19};
    plumb_plan plan = {0};
    plumb_message message;
    const opt_setup setup = {.node = &node, .plan = &plan, .message = &message};
    ck_assert_int_eq(opt_request_scratch(&setup, (opt_work){100, INT64_C(1) << 28}), PLUMB_OK);
    ck_assert_uint_eq(plan.workspace_bytes, UINT64_C(19) << 28);
    ck_assert_int_eq(opt_request_scratch(&setup, (opt_work){100, INT64_MAX / 4}),
                     PLUMB_UNSUPPORTED);
}
END_TEST

void schedule_tests(TCase *tests) {
    tcase_add_loop_test(tests, shares_are_even_and_cover_the_steps_once, 0,
                        COUNT_OF(thread_counts));
    tcase_add_loop_test(tests, only_a_preferred_executor_gets_the_busy_shares, 0, 2);
    tcase_add_test(tests, a_workspace_past_4_gib_is_stated_in_full);
}
