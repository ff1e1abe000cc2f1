#ifndef HARNESS_TEST_SUITES_H
#define HARNESS_TEST_SUITES_H

#include <check.h>

TCase *problem_tests(void);
TCase *draw_tests(void);
TCase *placement_tests(void);
TCase *budget_tests(void);
TCase *source_tests(void);
TCase *judge_tests(void);
TCase *pipes_tests(void);
TCase *frames_tests(void);
TCase *hang_budget_tests(void);

#endif
