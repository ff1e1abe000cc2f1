#include "harness/transport/pipes.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include "harness/os/clock.h"
#include "harness/os/process.h"

#define MILLISECONDS_BETWEEN_LOOKS 20
#define LONGEST_NAP_MICROSECONDS 10000

bool pipes_open(pipes *both) {
    *both = (pipes){{-1, -1}, {-1, -1}, 0};
    if (open_private_pipe(both->requests) && open_private_pipe(both->replies) &&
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

bool pipes_peer_has_ended(const pipes *both) {
    siginfo_t ended = {0};
    return both->peer > 0 &&
           (waitid(P_PID, both->peer, &ended, WEXITED | WNOHANG | WNOWAIT) != 0 || ended.si_pid);
}

bool pipes_await_end_of_peer(const pipes *both, int64_t seconds) {
    const double deadline = seconds_now() + (double)seconds;
    for (int nap = 20; !pipes_peer_has_ended(both);
         nap += nap < LONGEST_NAP_MICROSECONDS ? nap / 2 : 0) {
        if (seconds_now() > deadline) {
            return false;
        }
        usleep(nap);
    }
    return true;
}

/* After a call that moved nothing. */
static bool may_try_again(const pipes *both, struct pollfd wanted, int64_t seconds) {
    if (errno != EAGAIN) {
        return errno == EINTR;
    }
    struct pollfd watched[] = {wanted, {.fd = both->replies[READ_END], .events = POLLHUP}};
    /* Counted in looks, so that the time for which the whole run was suspended is left out. */
    bool ended = false;
    for (int64_t looks = 0; !seconds || looks * MILLISECONDS_BETWEEN_LOOKS / 1000 < seconds;
         looks++) {
        const int ready = poll(watched, 2, ended ? 0 : MILLISECONDS_BETWEEN_LOOKS);
        if (ready < 0) {
            return errno == EINTR;
        }
        if (ready > 0 || ended) {
            errno = EPIPE;
            return watched[0].revents != 0;
        }
        ended = pipes_peer_has_ended(both);
    }
    errno = ETIMEDOUT;
    return false;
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

size_t pipes_receive_some(const pipes *both, void *bytes, size_t most, int64_t seconds) {
    const struct pollfd news = {.fd = both->replies[READ_END], .events = POLLIN};
    ssize_t received;
    do {
        errno = EPIPE;
        received = read(news.fd, bytes, most);
    } while (received <= 0 && may_try_again(both, news, seconds));
    return received > 0 ? received : 0;
}

bool pipes_receive(const pipes *both, void *bytes, size_t count, int64_t seconds) {
    for (size_t done = 0, received; done < count; done += received) {
        received = pipes_receive_some(both, (char *)bytes + done, count - done, seconds);
        if (received == 0) {
            return false;
        }
    }
    return true;
}
