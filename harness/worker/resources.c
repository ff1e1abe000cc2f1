#include "harness/worker/resources.h"

#include <unistd.h>

#include "harness/os/self.h"
#include "harness/transport/protocol.h"
#include "harness/worker/executor.h"

_Thread_local bool on_harness_thread;

static int64_t threads_at_start;
static int counted;

void resources_begin(void) {
    on_harness_thread = true;
    threads_at_start = relative_thread_count();
    /* poll() refuses more than the process may have. */
    const long most = sysconf(_SC_OPEN_MAX);
    counted = most < COUNTED_DESCRIPTORS ? (int)most : COUNTED_DESCRIPTORS;
}

bool backend_has_threads(void) {
    return relative_thread_count() > threads_at_start + executor_thread_count();
}

int32_t open_descriptors(void) {
    return open_descriptors_below(counted);
}
