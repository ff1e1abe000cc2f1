#include "opt/core/thread_pool.h"
#include "opt/test/suites.h"

#include <pthread.h>

typedef struct {
    pthread_t thread;
    int runs;
} record;

static void note_thread(void *context, int64_t task, int32_t thread) {
    record *records = context;
    records[task].thread = pthread_self();
    records[task].runs += task == thread;
}

static const int counts[] = {1, 2, 19, 64, PLUMB_MAX_THREADS};

START_TEST(each_task_runs_once_on_a_thread_of_its_own) {
    record records[PLUMB_MAX_THREADS] = {0};
    plumb_message message;
    ck_assert_int_eq(opt_thread_pool_run(counts[_i], note_thread, records, &message), PLUMB_OK);
    ck_assert(pthread_equal(records[0].thread, pthread_self()));
    int shared = 0;
    for (int i = 0; i < PLUMB_MAX_THREADS; i++) {
        ck_assert_int_eq(records[i].runs, i < counts[_i]);
        for (int j = 0; j < i && i < counts[_i]; j++) {
            shared += pthread_equal(records[i].thread, records[j].thread) != 0;
        }
    }
    ck_assert_int_eq(shared, 0);
}
END_TEST

enum { WIDEST_JOB = 8, ROUNDS = 50 };

static void *run_jobs_of_every_width(void *records) {
    plumb_message message;
    for (int job = 0; job < ROUNDS * WIDEST_JOB; job++) {
        opt_thread_pool_run(1 + job % WIDEST_JOB, note_thread, records, &message);
    }
    return NULL;
}

START_TEST(two_callers_share_the_same_threads_and_lose_no_task) {
    record mine[WIDEST_JOB] = {0};
    record theirs[WIDEST_JOB] = {0};
    pthread_t other;
    ck_assert_int_eq(pthread_create(&other, NULL, run_jobs_of_every_width, theirs), 0);
    run_jobs_of_every_width(mine);
    ck_assert_int_eq(pthread_join(other, NULL), 0);
    for (int i = 0; i < WIDEST_JOB; i++) {
        const int runs = ROUNDS * (WIDEST_JOB - i);
        ck_assert_int_eq(mine[i].runs, runs);
        ck_assert_int_eq(theirs[i].runs, runs);
        ck_assert(i == 0 || pthread_equal(mine[i].thread, theirs[i].thread));
    }
}
END_TEST

void thread_pool_tests(TCase *tests) {
    tcase_add_loop_test(tests, each_task_runs_once_on_a_thread_of_its_own, 0, COUNT_OF(counts));
    tcase_add_test(tests, two_callers_share_the_same_threads_and_lose_no_task);
}
