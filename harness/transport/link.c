#include "harness/transport/link.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "harness/base/allocate.h"
#include "harness/base/clock.h"
#include "harness/base/text.h"

#define KEPT_OUTPUT 2048
#define CANNOT_EXECUTE 127
#define EXIT_GRACE_MILLISECONDS 2000
/* Asking costs as much as a small kernel's run, and little can leak in so short a time. */
#define SECONDS_BETWEEN_WEIGHINGS 0.01

/* Runs between fork and exec in a threaded process, so it makes system calls only. */
static _Noreturn void become_worker(char *const *command, const int *descriptors, pid_t driver) {
    int moved[INHERITED_FDS];
    bool ok = setpgid(0, 0) == 0 && prctl(PR_SET_PDEATHSIG, SIGKILL) == 0 && getppid() == driver &&
              setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0}) == 0;
    for (int fd = 0; fd < INHERITED_FDS; fd++) {
        moved[fd] = fcntl(descriptors[fd], F_DUPFD_CLOEXEC, INHERITED_FDS);
    }
    for (int fd = 0; fd < INHERITED_FDS; fd++) {
        ok = ok && dup2(moved[fd], fd) == fd;
    }
    if (ok) {
        execvp(command[0], command);
    }
    _exit(CANNOT_EXECUTE);
}

/* A worker that hung up gets a moment to end, so that its own exit status is the one reported. */
static void await_exit(pid_t process) {
    for (int waited = 0; waited < EXIT_GRACE_MILLISECONDS; waited++) {
        siginfo_t ended = {0};
        if (waitid(P_PID, process, &ended, WEXITED | WNOHANG | WNOWAIT) != 0 || ended.si_pid) {
            return;
        }
        usleep(1000);
    }
}

/* Ends the worker and whatever it has started. Returns its wait status. */
static int stop(worker_link *link, bool gently) {
    int status = 0;
    if (gently) {
        pipes_close_end(&link->channel.requests[WRITE_END]);
        await_exit(link->process);
    }
    kill(-link->process, SIGKILL);
    kill(link->process, SIGKILL);
    while (waitpid(link->process, &status, 0) < 0 && errno == EINTR) {
    }
    pipes_close(&link->channel);
    link->process = 0;
    if (WIFSIGNALED(status)) {
        snprintf(link->cause, sizeof link->cause, "died of signal %d (%s)", WTERMSIG(status),
                 strsignal(WTERMSIG(status)));
    } else {
        snprintf(link->cause, sizeof link->cause, "exited with status %d", WEXITSTATUS(status));
    }
    return status;
}

static bool spawn(worker_link *link, char *const *command, int store_file) {
    link_close(link);
    link->log = memfd_create("plumbline-output", MFD_CLOEXEC);
    if (link->log < 0 || fcntl(link->log, F_SETFL, O_APPEND) != 0 || !pipes_open(&link->channel)) {
        return false;
    }
    const int nothing = open("/dev/null", O_RDONLY | O_CLOEXEC);
    const int descriptors[INHERITED_FDS] = {
        [STDIN_FILENO] = nothing,    [STDOUT_FILENO] = link->log,
        [STDERR_FILENO] = link->log, [REQUEST_FD] = link->channel.requests[READ_END],
        [STORE_FD] = store_file,     [REPLY_FD] = link->channel.replies[WRITE_END]};
    const pid_t driver = getpid();
    const pid_t process = fork();
    if (process == 0) {
        become_worker(command, descriptors, driver);
    }
    close(nothing);
    pipes_close_end(&link->channel.replies[WRITE_END]);
    if (process < 0) {
        pipes_close(&link->channel);
        return false;
    }
    link->process = process;
    return true;
}

char *link_start(worker_link *link, char *const *command, int store_file, int64_t seconds,
                 greeting *hello) {
    if (!spawn(link, command, store_file)) {
        return text_format("cannot start a worker: %s", strerror(errno));
    }
    link->timeout = seconds;
    const bool greeted = pipes_receive(&link->channel, hello, sizeof *hello, seconds);
    if (greeted && hello->status == PLUMB_OK) {
        return NULL;
    }
    link->hung = !greeted && errno == ETIMEDOUT;
    const int status = stop(link, !link->hung);
    if (greeted) {
        return text_printable(hello->message.text,
                              strnlen(hello->message.text, sizeof hello->message.text));
    }
    char *output = link_take_output(link);
    char *why = NULL;
    if (WIFEXITED(status) && WEXITSTATUS(status) == CANNOT_EXECUTE && !output) {
        why = text_format("cannot execute %s; is it installed?", command[0]);
    } else {
        why = text_format("its worker %s while loading it%s%s", link->hung ? "hung" : link->cause,
                          output ? ", and printed: " : "", output ? output : "");
    }
    free(output);
    return why;
}

/* `message` has room for the request in front of its payload. */
static link_outcome call(worker_link *link, request *message, reply *answer) {
    if (!pipes_send(&link->channel, message, sizeof *message + message->bytes, link->timeout) ||
        !pipes_receive(&link->channel, answer, sizeof *answer, link->timeout)) {
        const bool hung = errno == ETIMEDOUT;
        stop(link, !hung);
        return hung ? LINK_TIMED_OUT : LINK_DIED;
    }
    if (answer->magic != REPLY_MAGIC) {
        stop(link, false);
        snprintf(link->cause, sizeof link->cause, "wrote to the harness's own channel");
        return LINK_DIED;
    }
    if (answer->signal != 0) {
        stop(link, false);
        return LINK_FAULTED;
    }
    return LINK_ANSWERED;
}

link_outcome link_configure(worker_link *link, const plumb_problem *problem, reply *answer) {
    const size_t bytes = pack_problem(problem, NULL);
    request *message = allocate(1, sizeof *message + bytes);
    *message = (request){REQUEST_CONFIGURE, bytes};
    pack_problem(problem, (char *)(message + 1));
    const link_outcome outcome = call(link, message, answer);
    free(message);
    return outcome;
}

link_outcome link_run(worker_link *link, const run_order *order, reply *answer) {
    struct {
        request head;
        run_order order;
    } message = {{REQUEST_RUN, sizeof *order}, *order};
    return call(link, &message.head, answer);
}

link_outcome link_destroy(worker_link *link, reply *answer) {
    return call(link, &(request){REQUEST_DESTROY, 0}, answer);
}

void link_freeze(const worker_link *link, bool frozen) {
    if (link->process > 0) {
        kill(-link->process, frozen ? SIGSTOP : SIGCONT);
    }
}

char *link_take_output(worker_link *link) {
    const off_t size = link->log > 0 ? lseek(link->log, 0, SEEK_END) : 0;
    if (size <= 0) {
        return NULL;
    }
    char tail[KEPT_OUTPUT];
    const ssize_t count =
        pread(link->log, tail, sizeof tail, size > KEPT_OUTPUT ? size - KEPT_OUTPUT : 0);
    return ftruncate(link->log, 0) == 0 && count > 0
               ? text_printable(tail, count - (tail[count - 1] == '\n'))
               : NULL;
}

int64_t link_private_bytes(worker_link *link) {
    const double now = seconds_now();
    if (now < link->weighed_at + SECONDS_BETWEEN_WEIGHINGS) {
        return link->private_bytes;
    }
    link->weighed_at = now;
    char *path = text_format("/proc/%d/statm", (int)link->process);
    FILE *file = fopen(path, "re");
    char line[128];
    int64_t pages = 0;
    if (file && fgets(line, sizeof line, file)) {
        char *field = line + strcspn(line, " ");
        const int64_t resident = strtoll(field, &field, 10);
        pages = resident - strtoll(field, NULL, 10);
    }
    if (file) {
        fclose(file);
    }
    free(path);
    link->private_bytes = pages * sysconf(_SC_PAGESIZE);
    return link->private_bytes;
}

void link_close(worker_link *link) {
    if (link->process > 0) {
        stop(link, true);
    }
    if (link->log > 0) {
        close(link->log);
    }
    *link = (worker_link){0};
}
