#ifndef OPT_TEST_SUITES_H
#define OPT_TEST_SUITES_H

#include <check.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))

#define OPT_SUITE(name) void name##_tests(TCase *tests);
#include "opt/test/suite_list.h"
#undef OPT_SUITE

#endif
