#include "harness/transport/local_link.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "harness/base/text.h"
#include "harness/os/clock.h"
#include "harness/os/mapping.h"
#include "harness/os/process.h"

#define CANNOT_EXECUTE 127
#define EXIT_GRACE_SECONDS 2
/* Asking costs as much as a small kernel's run, and little can leak in so short a time. */
#define SECONDS_BETWEEN_MEASUREMENTS 0.01

/* Runs between fork and exec in a threaded process, so it makes system calls only. */
static _Noreturn void become_worker(char *const *command, int *descriptors, pid_t driver) {
    bool ok = setpgid(0, 0) == 0 && die_with_parent() && getppid() == driver &&
              setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0}) == 0;
    for (int fd = 0; ok && fd < INHERITED_FDS; fd++) {
        const int moved = descriptors[fd] < INHERITED_FDS
                              ? fcntl(descriptors[fd], F_DUPFD_CLOEXEC, INHERITED_FDS)
                              : descriptors[fd];
        ok = moved >= 0;
        descriptors[fd] = ok ? moved : descriptors[fd];
    }
    for (int fd = 0; ok && fd < INHERITED_FDS; fd++) {
        ok = dup2(descriptors[fd], fd) == fd;
    }
    if (ok) {
        execvp(command[0], command);
    }
    const worker_handshake refusal = {.status = PLUMB_FAILED, .start_error = errno};
    _exit(write(descriptors[REPLY_FD], &refusal, sizeof refusal) < 0 ? 1 : CANNOT_EXECUTE);
}

static exit_note exit_note_of(const worker_link *link) {
    return link->notes->end_mark == NOTE_MARK ? link->notes->end : (exit_note){0};
}

/* Ends the worker and whatever it has started. Gently, its own exit status is the one reported. */
static void stop(worker_link *link, bool gently) {
    int status = 0;
    if (gently) {
        pipes_close_end(&link->channel.requests[WRITE_END]);
        pipes_await_end_of_peer(&link->channel, EXIT_GRACE_SECONDS);
    }
    kill(-link->process, SIGKILL);
    kill(link->process, SIGKILL);
    while (waitpid(link->process, &status, 0) < 0 && errno == EINTR) {
    }
    pipes_close(&link->channel);
    link->process = 0;
    link->fatal_signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    link->fault = exit_note_of(link);
    if (link->fault.lost_descriptor) {
        snprintf(link->cause, sizeof link->cause,
                 "lost the harness's descriptor %d, which the backend closed",
                 link->fault.lost_descriptor);
    } else if (WIFSIGNALED(status)) {
        snprintf(link->cause, sizeof link->cause, "died of signal %d (%s)", WTERMSIG(status),
                 strsignal(WTERMSIG(status)));
    } else {
        snprintf(link->cause, sizeof link->cause, "exited with status %d", WEXITSTATUS(status));
    }
}

/* Returns the file of the notes, or -1. */
static int open_notes(worker_link *link) {
    const int file = open_fixed_anonymous_file("plumbline-notes", sizeof *link->notes);
    void *notes =
        file >= 0 ? mmap(NULL, sizeof *link->notes, PROT_READ, MAP_SHARED, file, 0) : MAP_FAILED;
    if (notes != MAP_FAILED) {
        link->notes = notes;
        return file;
    }
    if (file >= 0) {
        close(file);
    }
    return -1;
}

/* Returns 0 or an errno. */
static int spawn(worker_link *link, char *const *command, const page_file *tensors) {
    local_close(link);
    link->log = open_anonymous_file("plumbline-output");
    if (link->log < 0 || fcntl(link->log, F_SETFL, O_APPEND) != 0 || !pipes_open(&link->channel)) {
        return errno;
    }
    int notes = open_notes(link);
    int nothing = notes < 0 ? -1 : open("/dev/null", O_RDONLY | O_CLOEXEC);
    int descriptors[INHERITED_FDS] = {[STDIN_FILENO] = nothing,
                                      [STDOUT_FILENO] = link->log,
                                      [STDERR_FILENO] = link->log,
                                      [REQUEST_FD] = link->channel.requests[READ_END],
                                      [BUFFERS_FD] = tensors->file,
                                      [REPLY_FD] = link->channel.replies[WRITE_END],
                                      [NOTES_FD] = notes};
    const pid_t driver = getpid();
    const pid_t process = nothing < 0 ? -1 : fork();
    if (process == 0) {
        /* This makes room for the descriptors that have to move. */
        close(link->channel.requests[WRITE_END]);
        close(link->channel.replies[READ_END]);
        become_worker(command, descriptors, driver);
    }
    const int error = process < 0 ? errno : 0;
    pipes_close_end(&nothing);
    pipes_close_end(&notes);
    pipes_close_end(&link->channel.replies[WRITE_END]);
    if (error) {
        pipes_close(&link->channel);
    } else {
        link->process = link->channel.peer = process;
    }
    return error;
}

static char *refusal(worker_link *link, const char *program, int error) {
    link->refused = true;
    if (error == ENOENT || error == EACCES || error == ENOEXEC) {
        return text_format("cannot execute %s%s%s", program, error == ENOENT ? "; " : ": ",
                           error == ENOENT ? "is it installed?" : strerror(error));
    }
    return text_format("cannot start a worker: %s%s", strerror(error),
                       error == EMFILE  ? " (ulimit -n)"
                       : error == EFBIG ? " (ulimit -f)"
                                        : "");
}

/* After a transfer that failed. A backend that has closed the pipe may still be at work, and what
 * it does next is the cause. Returns whether it hung. */
static bool stop_unanswered(worker_link *link) {
    const bool hung = errno == ETIMEDOUT ||
                      (link->timeout && !pipes_await_end_of_peer(&link->channel, link->timeout));
    stop(link, !hung);
    return hung;
}

char *local_start(worker_link *link, char *const *command, const page_file *tensors,
                  int64_t seconds, worker_handshake *handshake) {
    const int error = spawn(link, command, tensors);
    if (error) {
        return refusal(link, command[0], error);
    }
    link->timeout = seconds;
    if (pipes_receive(&link->channel, handshake, sizeof *handshake, seconds)) {
        link->open_descriptors = link->kept_descriptors = handshake->open_descriptors;
        if (handshake->status == PLUMB_OK) {
            return NULL;
        }
        stop(link, true);
        return handshake->start_error ? refusal(link, command[0], handshake->start_error)
                                      : text_printable(handshake->message.text,
                                                       strnlen(handshake->message.text,
                                                               sizeof handshake->message.text));
    }
    link->hung = stop_unanswered(link);
    char tail[KEPT_OUTPUT];
    char *output = printable_output(tail, local_take_output(link, tail));
    char *why = text_format("its worker %s while loading it%s%s", link->hung ? "hung" : link->cause,
                            output ? ", and printed: " : "", output ? output : "");
    free(output);
    return why;
}

link_outcome local_call(worker_link *link, const request *message, reply *answer) {
    if (!pipes_send(&link->channel, message, sizeof *message + message->bytes, link->timeout) ||
        !pipes_receive(&link->channel, answer, sizeof *answer, link->timeout)) {
        const bool hung = stop_unanswered(link);
        return link->fault.signal ? LINK_FAULTED : hung ? LINK_TIMED_OUT : LINK_DIED;
    }
    if (answer->magic != REPLY_MAGIC) {
        stop(link, false);
        link->fatal_signal = 0;
        snprintf(link->cause, sizeof link->cause, "wrote to the harness's own channel");
        return LINK_DIED;
    }
    if (message->kind != REQUEST_CONFIGURE) {
        link->open_descriptors = answer->open_descriptors;
    }
    return LINK_ANSWERED;
}

bool local_take_late_access(worker_link *link, late_access *access) {
    const uint64_t next = link->late_notes_read;
    if (!link->notes || link->notes->late[next % MOST_LATE_NOTES].mark != NOTE_MARK + next) {
        return false;
    }
    *access = link->notes->late[next % MOST_LATE_NOTES].access;
    link->late_notes_read++;
    return true;
}

void local_freeze(const worker_link *link, bool frozen) {
    if (link->process > 0) {
        kill(-link->process, frozen ? SIGSTOP : SIGCONT);
    }
}

size_t local_take_output(worker_link *link, char tail[KEPT_OUTPUT]) {
    const off_t size = link->log > 0 ? lseek(link->log, 0, SEEK_END) : 0;
    if (size <= 0) {
        return 0;
    }
    const ssize_t count =
        pread(link->log, tail, KEPT_OUTPUT, size > KEPT_OUTPUT ? size - KEPT_OUTPUT : 0);
    return ftruncate(link->log, 0) == 0 && count > 0 ? count : 0;
}

char *printable_output(const char *tail, size_t count) {
    return count > 0 ? text_printable(tail, count - (tail[count - 1] == '\n')) : NULL;
}

int64_t local_private_bytes(worker_link *link) {
    const double now = seconds_now();
    if (now < link->measured_at + SECONDS_BETWEEN_MEASUREMENTS) {
        return link->private_bytes;
    }
    link->measured_at = now;
    link->private_bytes = process_private_bytes(link->process);
    return link->private_bytes;
}

void local_close(worker_link *link) {
    if (link->process > 0) {
        stop(link, true);
    }
    if (link->log > 0) {
        close(link->log);
    }
    if (link->notes) {
        munmap(link->notes, sizeof *link->notes);
    }
    *link = (worker_link){0};
}
