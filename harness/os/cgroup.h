/* The limits that a container or a scheduler puts on this process. `root` is the folder that holds
 * proc/ and sys/: "" outside tests. */
#ifndef HARNESS_OS_CGROUP_H
#define HARNESS_OS_CGROUP_H

#include <stdint.h>

/* Number `place`, from 0, after `label` on the first line of a file that starts so. "max" and
 * "unlimited" are no numbers. */
int64_t read_figure(const char *folder, const char *name, const char *label, int place,
                    int64_t fallback);

/* What the cgroup in `folder` allows, or INT64_MAX. */
typedef int64_t cgroup_limit(const char *folder, int version);

/* The least that any enclosing cgroup of this controller allows. */
int64_t cgroup_least(const char *root, const char *controller, cgroup_limit *limit);

#endif
