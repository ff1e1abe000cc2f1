#include "harness/worker/watch.h"

#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

#include "harness/transport/protocol.h"
#include "harness/worker/arena.h"
#include "harness/worker/channel.h"

static void report_fault(int signal, siginfo_t *info, void *context) {
    (void)context;
    static atomic_flag reporting = ATOMIC_FLAG_INIT;
    while (atomic_flag_test_and_set(&reporting)) {
        pause();
    }
    reply answer = {.magic = REPLY_MAGIC, .signal = signal};
    answer.fault_slot = arena_find(info->si_code > 0 ? info->si_addr : NULL, &answer.fault_offset);
    send_to_driver(&answer, sizeof answer);
    _exit(1);
}

void watch_for_faults(void) {
    const struct sigaction action = {.sa_sigaction = report_fault, .sa_flags = SA_SIGINFO};
    sigaction(SIGSEGV, &action, NULL);
    sigaction(SIGBUS, &action, NULL);
}

static void *await_hang_up(void *unused) {
    struct pollfd channel = {.fd = REPLY_FD};
    while (poll(&channel, 1, -1) <= 0) {
    }
    kill(0, SIGKILL);
    return unused;
}

void watch_the_driver(void) {
    pthread_t thread;
    if (pthread_create(&thread, NULL, await_hang_up, NULL) == 0) {
        pthread_detach(thread);
    }
}
