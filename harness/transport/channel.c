#include "harness/transport/channel.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdatomic.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "harness/os/mapping.h"
#include "harness/transport/protocol.h"

static worker_notes *notes;
static struct stat inherited[NOTES_FD];

bool channel_open(void) {
    bool ok = true;
    for (int fd = REQUEST_FD; fd < NOTES_FD; fd++) {
        ok = ok && fstat(fd, &inherited[fd]) == 0 && fcntl(fd, F_SETFD, FD_CLOEXEC) == 0;
    }
    notes = mmap(NULL, sizeof *notes, PROT_READ | PROT_WRITE, MAP_SHARED, NOTES_FD, 0);
    return ok && notes != MAP_FAILED && close(NOTES_FD) == 0;
}

int channel_lost_descriptor(void) {
    for (int fd = REQUEST_FD; fd < NOTES_FD; fd++) {
        struct stat now;
        if (fstat(fd, &now) != 0 || now.st_dev != inherited[fd].st_dev ||
            now.st_ino != inherited[fd].st_ino) {
            return fd;
        }
    }
    return 0;
}

bool channel_map_slot(char *first_page, const slot_extent *extent, int64_t origin) {
    bool ok = true;
    for (int64_t piece = 0; ok && piece < extent->pieces; piece++) {
        ok = map_file_at(first_page + piece * extent->piece_stride, BUFFERS_FD,
                         origin + piece * extent->piece_bytes, extent->piece_bytes);
    }
    return ok;
}

void channel_await_hang_up(void) {
    struct pollfd channel = {.fd = REPLY_FD, .events = POLLHUP};
    while (poll(&channel, 1, -1) <= 0) {
    }
}

void note_late_access(late_access access) {
    static _Atomic uint64_t count;
    const uint64_t number = count++;
    notes->late[number % MOST_LATE_NOTES].access = access;
    notes->late[number % MOST_LATE_NOTES].mark = NOTE_MARK + number;
}

void end_with(exit_note note) {
    static atomic_flag ending = ATOMIC_FLAG_INIT;
    while (atomic_flag_test_and_set(&ending)) {
        pause();
    }
    notes->end = note;
    notes->end_mark = NOTE_MARK;
    _exit(1);
}

bool send_to_driver(const void *bytes, size_t count) {
    /* Its number may belong to a file of the backend's by now. */
    const int lost = channel_lost_descriptor();
    if (lost) {
        end_with((exit_note){.lost_descriptor = lost});
    }
    for (size_t done = 0; done < count;) {
        const ssize_t sent = write(REPLY_FD, (const char *)bytes + done, count - done);
        if (sent < 0 && errno != EINTR) {
            return false;
        }
        done += sent > 0 ? sent : 0;
    }
    return true;
}

bool receive_from_driver(void *bytes, size_t count) {
    /* Buffered, so that a request and its payload take one system call. */
    static FILE *requests;
    requests = requests ? requests : fdopen(REQUEST_FD, "r");
    size_t done = 0;
    for (bool going = requests != NULL; going && done < count;) {
        clearerr(requests);
        done += fread((char *)bytes + done, 1, count - done, requests);
        going = ferror(requests) && errno == EINTR;
    }
    return done == count;
}
