#include "harness/worker/channel.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

#include "harness/transport/protocol.h"

bool send_to_driver(const void *bytes, size_t count) {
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
