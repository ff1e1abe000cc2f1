#include "harness/memory/budget.h"

#include <stdlib.h>
#include <string.h>

#include "harness/base/text.h"
#include "ref/box.h"

typedef struct {
    const char *mount, *limit, *usage, *reclaimable;
} cgroup_version;

static const cgroup_version version_1 = {"/memory", "memory.limit_in_bytes",
                                         "memory.usage_in_bytes", "total_inactive_file "};
static const cgroup_version version_2 = {"", "memory.max", "memory.current", "inactive_file "};

/* The number on the first line that starts with `label`. "max" is no number. */
static int64_t read_figure(const char *folder, const char *name, const char *label,
                           int64_t fallback) {
    char *path = text_format("%s/%s", folder, name);
    FILE *file = fopen(path, "re");
    free(path);
    int64_t figure = fallback;
    char line[256];
    while (file && fgets(line, sizeof line, file)) {
        if (strncmp(line, label, strlen(label)) == 0) {
            char *end = NULL;
            const int64_t number = strtoll(line + strlen(label), &end, 10);
            figure = end == line + strlen(label) ? fallback : number;
            break;
        }
    }
    if (file) {
        fclose(file);
    }
    return figure;
}

/* A container may see only the top of its own path, so a missing level is no error. */
static int64_t left_in_cgroup(const char *root, const cgroup_version *version, char *group) {
    int64_t left = INT64_MAX;
    for (char *end = group + strlen(group); end; end = strrchr(group, '/')) {
        *end = '\0';
        char *folder = text_format("%s/sys/fs/cgroup%s%s", root, version->mount, group);
        const int64_t used = read_figure(folder, version->usage, "", 0) -
                             read_figure(folder, "memory.stat", version->reclaimable, 0);
        left = ref_min(left, read_figure(folder, version->limit, "", INT64_MAX) - ref_max(used, 0));
        free(folder);
    }
    return left;
}

int64_t memory_available(const char *root) {
    int64_t left = 1024 * read_figure(root, "proc/meminfo", "MemAvailable:", INT64_MAX / 1024);
    char *path = text_format("%s/proc/self/cgroup", root);
    FILE *groups = fopen(path, "re");
    free(path);
    char line[4096];
    while (groups && fgets(line, sizeof line, groups)) {
        char *rest = line;
        strsep(&rest, ":");
        const char *controllers = strsep(&rest, ":");
        if (rest && (!*controllers || strstr(controllers, "memory"))) {
            rest[strcspn(rest, "\n")] = '\0';
            left =
                ref_min(left, left_in_cgroup(root, *controllers ? &version_1 : &version_2, rest));
        }
    }
    if (groups) {
        fclose(groups);
    }
    return ref_max(left, 0);
}
