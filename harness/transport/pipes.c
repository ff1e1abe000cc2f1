#include "harness/transport/pipes.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

bool pipes_open(pipes *both) {
    *both = (pipes){{-1, -1}, {-1, -1}};
    if (pipe2(both->requests, O_CLOEXEC) == 0 && pipe2(both->replies, O_CLOEXEC) == 0 &&
        fcntl(both->requests[WRITE_END], F_SETFL, O_NONBLOCK) == 0 &&
        fcntl(both->replies[READ_END], F_SETFL, O_NONBLOCK) == 0) {
        return true;
    }
    pipes_close(both);
    return false;
}

void pipes_close_end(int *end) {
    if (*end >= 0) {
        close(*end);
    }
    *end = -1;
}

void pipes_close(pipes *both) {
    for (int end = READ_END; end <= WRITE_END; end++) {
        pipes_close_end(&both->requests[end]);
        pipes_close_end(&both->replies[end]);
    }
}

/* After a call that moved nothing. The end of the replies is the only sign of a worker's death. */
static bool may_try_again(const pipes *both, struct pollfd wanted, int64_t seconds) {
    if (errno != EAGAIN) {
        return errno == EINTR;
    }
    struct pollfd watched[] = {wanted, {.fd = both->replies[READ_END]}};
    const int ready =
        ppoll(watched, 2, seconds ? &(struct timespec){.tv_sec = seconds} : NULL, NULL);
    if (ready < 0) {
        return errno == EINTR;
    }
    errno = ready == 0 ? ETIMEDOUT : EPIPE;
    return watched[0].revents != 0;
}

bool pipes_send(const pipes *both, const void *bytes, size_t count, int64_t seconds) {
    const struct pollfd room = {.fd = both->requests[WRITE_END], .events = POLLOUT};
    for (size_t done = 0; done < count;) {
        const ssize_t sent = write(room.fd, (const char *)bytes + done, count - done);
        if (sent < 0 && !may_try_again(both, room, seconds)) {
            return false;
        }
        done += sent > 0 ? sent : 0;
    }
    return true;
}

bool pipes_receive(const pipes *both, void *bytes, size_t count, int64_t seconds) {
    const struct pollfd news = {.fd = both->replies[READ_END], .events = POLLIN};
    for (size_t done = 0; done < count;) {
        errno = EPIPE;
        const ssize_t received = read(news.fd, (char *)bytes + done, count - done);
        if (received <= 0 && !may_try_again(both, news, seconds)) {
            return false;
        }
        done += received > 0 ? received : 0;
    }
    return true;
}
