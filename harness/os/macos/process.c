#include "harness/os/process.h"

#include <fcntl.h>
#include <libproc.h>
#include <mach-o/dyld.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "harness/base/allocate.h"

char *program_folder(void) {
    uint32_t size = 0;
    _NSGetExecutablePath(NULL, &size);
    char *invoked = allocate(size + 1, 1);
    _NSGetExecutablePath(invoked, &size);
    char *path = must(realpath(invoked, NULL));
    free(invoked);
    *strrchr(path, '/') = '\0';
    return path;
}

/* A child that another thread starts in between inherits it. That can only delay the end of a
 * worker, as its parent also watches the process. */
bool open_private_pipe(int ends[2]) {
    return pipe(ends) == 0 && fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
}

/* There is no such call. A worker also ends when its pipes close. */
bool die_with_parent(void) {
    return true;
}

int64_t process_private_bytes(pid_t process) {
    struct rusage_info_v0 usage = {0};
    proc_pid_rusage(process, RUSAGE_INFO_V0, (rusage_info_t *)&usage);
    return (int64_t)usage.ri_phys_footprint;
}

/* Only an emulator is asked for these, and qemu runs no single programs here. */
char **process_arguments(pid_t process) {
    (void)process;
    return allocate(1, sizeof(char *));
}

char **process_environment(pid_t process) {
    return process_arguments(process);
}
