#include "harness/worker/resources.h"

#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include "harness/transport/protocol.h"
#include "harness/worker/executor.h"

_Thread_local bool on_harness_thread;

static int64_t first_links;
static struct pollfd descriptors[COUNTED_DESCRIPTORS];
static int counted;

/* This folder has a link for each thread. Listing it would cost more than a small kernel. */
static int64_t task_links(void) {
    struct stat status = {0};
    stat("/proc/self/task", &status);
    return (int64_t)status.st_nlink;
}

void resources_begin(void) {
    on_harness_thread = true;
    first_links = task_links();
    /* poll() refuses more than the process may have. */
    for (const long most = sysconf(_SC_OPEN_MAX); counted < COUNTED_DESCRIPTORS && counted < most;
         counted++) {
        descriptors[counted].fd = counted;
    }
}

bool backend_has_threads(void) {
    return task_links() > first_links + executor_thread_count();
}

int32_t open_descriptors(void) {
    int32_t count = 0;
    poll(descriptors, counted, 0);
    for (int i = 0; i < counted; i++) {
        count += !(descriptors[i].revents & POLLNVAL);
    }
    return count;
}
