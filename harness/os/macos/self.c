#include "harness/os/self.h"

#include <fcntl.h>
#include <libproc.h>
#include <signal.h>
#include <unistd.h>

int64_t relative_thread_count(void) {
    struct proc_taskinfo task = {0};
    proc_pidinfo(getpid(), PROC_PIDTASKINFO, 0, &task, sizeof task);
    return task.pti_threadnum;
}

int32_t open_descriptors_below(int limit) {
    int32_t count = 0;
    for (int descriptor = 0; descriptor < limit; descriptor++) {
        count += fcntl(descriptor, F_GETFD) >= 0;
    }
    return count;
}

bool is_protection_fault(int signal_number) {
    return signal_number == SIGSEGV || signal_number == SIGBUS;
}

address_range widest_unmapped_range(void) {
    return (address_range){0};
}
