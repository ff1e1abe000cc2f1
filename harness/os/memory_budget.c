#include "harness/os/memory_budget.h"

#include "harness/os/cgroup.h"
#include "ref/box.h"

#define KIB 1024
#define STRICT_OVERCOMMIT 2

static int64_t figure_in(const char *folder, const char *name, int64_t fallback) {
    return read_figure(folder, name, "", 0, fallback);
}

/* Past memory.high nothing is killed, but everything is slowed until it looks hung. */
static int64_t left_in_cgroup(const char *folder, int version) {
    const int64_t limit = version == 1 ? figure_in(folder, "memory.limit_in_bytes", INT64_MAX)
                                       : ref_min(figure_in(folder, "memory.max", INT64_MAX),
                                                 figure_in(folder, "memory.high", INT64_MAX));
    const int64_t used =
        figure_in(folder, version == 1 ? "memory.usage_in_bytes" : "memory.current", 0);
    const int64_t reclaimable = read_figure(
        folder, "memory.stat", version == 1 ? "total_inactive_file " : "inactive_file ", 0, 0);
    return limit - ref_max(used - reclaimable, 0);
}

static int64_t machine_bytes(const char *root, const char *label, int64_t fallback) {
    return KIB * read_figure(root, "proc/meminfo", label, 0, fallback / KIB);
}

/* Shared pages are committed when they are first touched, so one too many is a SIGBUS. */
static int64_t left_to_commit(const char *root) {
    return figure_in(root, "proc/sys/vm/overcommit_memory", 0) == STRICT_OVERCOMMIT
               ? machine_bytes(root, "CommitLimit:", INT64_MAX) -
                     machine_bytes(root, "Committed_AS:", 0)
               : INT64_MAX;
}

static int64_t left_to_map(const char *root) {
    return read_figure(root, "proc/self/limits", "Max address space", 0, INT64_MAX) -
           KIB * read_figure(root, "proc/self/status", "VmSize:", 0, 0);
}

int64_t memory_available(const char *root) {
    const int64_t on_machine =
        ref_min(machine_bytes(root, "MemAvailable:", INT64_MAX), left_to_commit(root));
    const int64_t for_process =
        ref_min(cgroup_least(root, "memory", left_in_cgroup), left_to_map(root));
    return ref_max(ref_min(on_machine, for_process), 0);
}
