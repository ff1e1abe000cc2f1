#include "harness/os/cgroup.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "harness/base/text.h"

int64_t read_figure(const char *folder, const char *name, const char *label, int place,
                    int64_t fallback) {
    char *path = text_format("%s/%s", folder, name);
    FILE *file = fopen(path, "re");
    free(path);
    if (!file) {
        return fallback;
    }
    char line[256];
    bool found = false;
    while (!found && fgets(line, sizeof line, file)) {
        found = strncmp(line, label, strlen(label)) == 0;
    }
    fclose(file);
    int64_t figure = fallback;
    char *end = line + strlen(label);
    for (; found && place >= 0; place--) {
        const char *start = end;
        figure = strtoll(start, &end, 10);
        found = end != start;
    }
    return found ? figure : fallback;
}

static bool lists(char *controllers, const char *controller) {
    for (const char *word; (word = strsep(&controllers, ","));) {
        if (strcmp(word, controller) == 0) {
            return true;
        }
    }
    return false;
}

/* A container may see only the top of its own path, so a missing level is no error. */
static int64_t least_on_path(const char *root, const char *mount, char *group,
                             cgroup_limit *limit) {
    int64_t least = INT64_MAX;
    for (char *end = group + strlen(group); end; end = strrchr(group, '/')) {
        *end = '\0';
        char *folder = text_format("%s/sys/fs/cgroup/%s%s", root, mount, group);
        const int64_t here = limit(folder, *mount ? 1 : 2);
        least = here < least ? here : least;
        free(folder);
    }
    return least;
}

int64_t cgroup_least(const char *root, const char *controller, cgroup_limit *limit) {
    char *path = text_format("%s/proc/self/cgroup", root);
    FILE *groups = fopen(path, "re");
    free(path);
    int64_t least = INT64_MAX;
    char line[4096];
    while (groups && fgets(line, sizeof line, groups)) {
        char *rest = line;
        strsep(&rest, ":");
        char *controllers = strsep(&rest, ":");
        const bool unified = rest && !*controllers;
        if (unified || (rest && lists(controllers, controller))) {
            rest[strcspn(rest, "\n")] = '\0';
            const int64_t here = least_on_path(root, unified ? "" : controller, rest, limit);
            least = here < least ? here : least;
        }
    }
    if (groups) {
        fclose(groups);
    }
    return least;
}
