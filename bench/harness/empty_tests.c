/* Runs so many empty Check tests, each in a process of its own: what isolation usually costs. */
#include <check.h>
#include <stdio.h>
#include <stdlib.h>

START_TEST(nothing) {
}
END_TEST

int main(int argc, char **argv) {
    if (argc != 2) {
        fputs("usage: empty_tests COUNT\n", stderr);
        return 2;
    }
    const int count = (int)strtol(argv[1], NULL, 10);
    TCase *tests = tcase_create("empty");
    tcase_add_loop_test(tests, nothing, 0, count);
    Suite *suite = suite_create("empty");
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_set_fork_status(runner, CK_FORK);
    srunner_run_all(runner, CK_SILENT);
    const int passed = srunner_ntests_run(runner) - srunner_ntests_failed(runner);
    srunner_free(runner);
    return passed != count;
}
