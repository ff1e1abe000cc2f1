#include <stdlib.h>

#include "harness/test/suites.h"

int main(void) {
    Suite *suite = suite_create("harness");
    suite_add_tcase(suite, problem_tests());
    suite_add_tcase(suite, draw_tests());
    suite_add_tcase(suite, placement_tests());
    suite_add_tcase(suite, budget_tests());
    suite_add_tcase(suite, source_tests());
    suite_add_tcase(suite, judge_tests());
    suite_add_tcase(suite, pipes_tests());
    suite_add_tcase(suite, frames_tests());
    suite_add_tcase(suite, hang_budget_tests());
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    const int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
