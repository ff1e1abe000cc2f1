#include <errno.h>

#include "harness/test/suites.h"
#include "harness/transport/pipes.h"

/* More than a pipe holds. */
static char message[4 << 20];

START_TEST(a_worker_that_reads_nothing_times_out) {
    pipes both;
    ck_assert(pipes_open(&both));
    ck_assert(!pipes_send(&both, message, sizeof message, 1));
    ck_assert_int_eq(errno, ETIMEDOUT);
    pipes_close(&both);
}
END_TEST

START_TEST(a_dead_worker_is_noticed_without_a_time_limit) {
    pipes both;
    ck_assert(pipes_open(&both));
    pipes_close_end(&both.replies[WRITE_END]);
    ck_assert(!pipes_send(&both, message, sizeof message, 0));
    ck_assert_int_eq(errno, EPIPE);
    ck_assert(!pipes_receive(&both, message, 1, 0));
    ck_assert_int_eq(errno, EPIPE);
    pipes_close(&both);
}
END_TEST

TCase *pipes_tests(void) {
    TCase *tests = tcase_create("pipes");
    tcase_set_timeout(tests, 60);
    tcase_add_test(tests, a_worker_that_reads_nothing_times_out);
    tcase_add_test(tests, a_dead_worker_is_noticed_without_a_time_limit);
    return tests;
}
