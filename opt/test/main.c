#include "opt/test/suites.h"

#include <stdlib.h>

/* Generous, because a test may start 1024 threads on a busy machine. */
#define TIMEOUT_SECONDS 60

static void add_suite(SRunner *runner, const char *name, void (*add_tests)(TCase *)) {
    Suite *suite = suite_create(name);
    TCase *tests = tcase_create(name);
    tcase_set_timeout(tests, TIMEOUT_SECONDS);
    add_tests(tests);
    suite_add_tcase(suite, tests);
    srunner_add_suite(runner, suite);
}

int main(void) {
    SRunner *runner = srunner_create(NULL);
#define OPT_SUITE(name) add_suite(runner, #name, name##_tests);
#include "opt/test/suite_list.h"
#undef OPT_SUITE
    srunner_run_all(runner, CK_ENV);
    const int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
