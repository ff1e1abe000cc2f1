#include "harness/worker/channel.h"

#include <errno.h>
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
    for (size_t done = 0; done < count;) {
        const ssize_t received = read(REQUEST_FD, (char *)bytes + done, count - done);
        if (received == 0 || (received < 0 && errno != EINTR)) {
            return false;
        }
        done += received > 0 ? received : 0;
    }
    return true;
}
