/* One row a suite: OPT_SUITE(x) runs the tests that x_tests() adds. */
OPT_SUITE(access_window)
OPT_SUITE(conv)
OPT_SUITE(row)
OPT_SUITE(schedule)
OPT_SUITE(sizes)
OPT_SUITE(thread_pool)
OPT_SUITE(vector)
