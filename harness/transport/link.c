#include "harness/transport/link.h"

#include <stdlib.h>
#include <string.h>

#include "harness/base/allocate.h"
#include "harness/transport/local_link.h"
#include "harness/transport/remote_link.h"

char *link_start(worker_link *link, char *const *command, const tensor_buffers *buffers,
                 int64_t seconds, worker_handshake *handshake) {
    link_close(link);
    char *why = buffers->remote ? remote_start(link, command, buffers->remote, seconds, handshake)
                                : local_start(link, command, &buffers->store, seconds, handshake);
    link->buffers = buffers;
    return why;
}

static link_outcome call(worker_link *link, const request *message, reply *answer) {
    return link->remote ? remote_call(link, message, answer) : local_call(link, message, answer);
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
    memcpy(message.order.origins, link->buffers->file_offsets, sizeof message.order.origins);
    return call(link, &message.head, answer);
}

link_outcome link_destroy(worker_link *link, reply *answer) {
    return call(link, &(request){REQUEST_DESTROY, 0}, answer);
}

bool link_take_late_access(worker_link *link, late_access *access) {
    return link->remote ? remote_take_late_access(link, access)
                        : local_take_late_access(link, access);
}

void link_freeze(const worker_link *link, bool frozen) {
    (link->remote ? remote_freeze : local_freeze)(link, frozen);
}

char *link_take_output(worker_link *link) {
    char tail[KEPT_OUTPUT];
    return printable_output(tail,
                            (link->remote ? remote_take_output : local_take_output)(link, tail));
}

int64_t link_private_bytes(worker_link *link) {
    return link->remote ? link->private_bytes : local_private_bytes(link);
}

void link_close(worker_link *link) {
    (link->remote ? remote_close : local_close)(link);
}
