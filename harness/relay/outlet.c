#include "harness/relay/outlet.h"

#include <pthread.h>
#include <unistd.h>

#include "harness/transport/relay_protocol.h"

const pipes driver_stream = {.requests = {-1, STDOUT_FILENO}, .replies = {STDIN_FILENO, -1}};

void outlet_send(frame_batch *batch) {
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    pthread_mutex_lock(&lock);
    if (!pipes_send(&driver_stream, batch->bytes, batch->count, 0)) {
        _exit(1);
    }
    pthread_mutex_unlock(&lock);
    batch->count = 0;
}

/* They also make the system find out when a link is dead, which ends the relay. */
static void *pulse(void *unused) {
    for (frame_batch batch = {0};; sleep(PULSE_SECONDS)) {
        frames_append(&batch, (frame_head){.kind = FRAME_PULSE}, NULL);
        outlet_send(&batch);
    }
    return unused;
}

bool outlet_start_pulse(void) {
    pthread_t thread;
    return pthread_create(&thread, NULL, pulse, NULL) == 0;
}
