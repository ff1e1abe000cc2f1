#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "harness/base/allocate.h"
#include "harness/base/text.h"
#include "harness/os/memory_budget.h"
#include "harness/os/parallel.h"
#include "harness/test/suites.h"

static char root[64];

static void write_file(const char *name, const char *text) {
    char *path = text_format("%s/%s", root, name);
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, 0700);
        *slash = '/';
    }
    FILE *file = must(fopen(path, "w"));
    fputs(text, file);
    fclose(file);
    free(path);
}

static void make_root(void) {
    snprintf(root, sizeof root, "%s/plumbline-XXXXXX", P_tmpdir);
    must(mkdtemp(root));
    write_file("proc/meminfo", "MemTotal: 9000 kB\nMemFree: 10 kB\nMemAvailable:   8000 kB\n");
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status;
    (void)kind;
    (void)walk;
    return remove(path);
}

static void remove_root(void) {
    nftw(root, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

START_TEST(without_a_limit_the_machine_decides) {
    write_file("proc/self/cgroup", "0::/job\n");
    write_file("sys/fs/cgroup/job/memory.max", "max\n");
    write_file("sys/fs/cgroup/job/memory.current", "5000\n");
    ck_assert_int_eq(memory_available(root), 8192000);
}
END_TEST

START_TEST(the_tightest_enclosing_cgroup_decides_less_its_cache) {
    write_file("proc/self/cgroup", "0::/user/job\n");
    write_file("sys/fs/cgroup/user/job/memory.max", "900000\n");
    write_file("sys/fs/cgroup/user/memory.max", "500000\n");
    write_file("sys/fs/cgroup/user/memory.current", "300000\n");
    write_file("sys/fs/cgroup/user/memory.stat", "active_file 7\ninactive_file 100000\n");
    ck_assert_int_eq(memory_available(root), 300000);
}
END_TEST

START_TEST(a_version_1_container_sees_its_limit_at_the_top) {
    write_file("proc/self/cgroup", "5:cpu:/other\n4:memory:/docker/abc\n");
    write_file("sys/fs/cgroup/memory/memory.limit_in_bytes", "700000\n");
    write_file("sys/fs/cgroup/memory/memory.usage_in_bytes", "200000\n");
    ck_assert_int_eq(memory_available(root), 500000);
}
END_TEST

START_TEST(a_cgroup_that_throttles_is_as_tight_as_one_that_kills) {
    write_file("proc/self/cgroup", "0::/job\n");
    write_file("sys/fs/cgroup/job/memory.max", "900000\n");
    write_file("sys/fs/cgroup/job/memory.high", "600000\n");
    write_file("sys/fs/cgroup/job/memory.current", "100000\n");
    ck_assert_int_eq(memory_available(root), 500000);
}
END_TEST

START_TEST(the_commit_limit_counts_only_if_it_is_enforced) {
    write_file("proc/meminfo",
               "MemAvailable: 8000 kB\nCommitLimit: 5000 kB\nCommitted_AS: 4000 kB\n");
    write_file("proc/sys/vm/overcommit_memory", "0\n");
    ck_assert_int_eq(memory_available(root), 8192000);
    write_file("proc/sys/vm/overcommit_memory", "2\n");
    ck_assert_int_eq(memory_available(root), 1024000);
}
END_TEST

START_TEST(the_tightest_quota_decides_the_cores) {
    write_file("proc/self/cgroup", "0::/user/job\n");
    write_file("sys/fs/cgroup/user/job/cpu.max", "max 100000\n");
    ck_assert_int_eq(cores_in_quota(root), INT64_MAX);
    write_file("sys/fs/cgroup/user/cpu.max", "125000 50000\n");
    ck_assert_int_eq(cores_in_quota(root), 3);
    write_file("sys/fs/cgroup/user/job/cpu.max", "20000 100000\n");
    ck_assert_int_eq(cores_in_quota(root), 1);
}
END_TEST

START_TEST(a_version_1_container_has_a_quota_too) {
    write_file("proc/self/cgroup", "6:cpuset:/other\n5:cpuacct,cpu:/docker/abc\n");
    write_file("sys/fs/cgroup/cpu/cpu.cfs_period_us", "100000\n");
    write_file("sys/fs/cgroup/cpu/cpu.cfs_quota_us", "-1\n");
    ck_assert_int_eq(cores_in_quota(root), INT64_MAX);
    write_file("sys/fs/cgroup/cpu/cpu.cfs_quota_us", "200000\n");
    ck_assert_int_eq(cores_in_quota(root), 2);
}
END_TEST

TCase *budget_tests(void) {
    TCase *tests = tcase_create("budget");
    tcase_add_checked_fixture(tests, make_root, remove_root);
    tcase_add_test(tests, without_a_limit_the_machine_decides);
    tcase_add_test(tests, the_tightest_enclosing_cgroup_decides_less_its_cache);
    tcase_add_test(tests, a_version_1_container_sees_its_limit_at_the_top);
    tcase_add_test(tests, a_cgroup_that_throttles_is_as_tight_as_one_that_kills);
    tcase_add_test(tests, the_commit_limit_counts_only_if_it_is_enforced);
    tcase_add_test(tests, the_tightest_quota_decides_the_cores);
    tcase_add_test(tests, a_version_1_container_has_a_quota_too);
    return tests;
}
