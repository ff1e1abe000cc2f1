#include "harness/worker/watch.h"

#include <errno.h>
#include <pthread.h>
#include <signal.h>
#include <unistd.h>

#include "harness/os/self.h"
#include "harness/transport/channel.h"
#include "harness/worker/arena.h"
#include "harness/worker/instruction.h"
#include "harness/worker/late.h"
#include "harness/worker/signal_stack.h"
#include "harness/worker/stall.h"

static pid_t worker;

SIGNAL_HANDLER static void handle_fault(int number, siginfo_t *info, void *context) {
    (void)context;
    const int error = errno;
    void *address = info->si_code > 0 ? info->si_addr : NULL;
    if (is_protection_fault(number) && (stall_at(address) || late_absorb(address))) {
        errno = error;
        return;
    }
    exit_note note = {.signal = number};
    /* The end of a child of the backend is the backend's business, and a trap is a plain crash. */
    if (getpid() != worker ||
        (number == SIGILL && !(address && describe_instruction(address, &note.illegal)))) {
        signal(number, SIG_DFL);
        raise(number);
        return;
    }
    note.slot = arena_find(address, &note.offset);
    end_with(note);
}

void watch_for_faults(void) {
    const struct sigaction action = {.sa_sigaction = handle_fault,
                                     .sa_flags = SA_SIGINFO | SA_ONSTACK};
    worker = getpid();
    give_main_thread_a_signal_stack();
    sigaction(SIGSEGV, &action, NULL);
    sigaction(SIGBUS, &action, NULL);
    sigaction(SIGILL, &action, NULL);
}

static void *await_hang_up(void *unused) {
    channel_await_hang_up();
    /* If the backend closed it, the driver is still there and wants to know what follows. */
    if (!channel_lost_descriptor()) {
        kill(0, SIGKILL);
    }
    return unused;
}

void watch_the_driver(void) {
    pthread_t thread;
    if (pthread_create(&thread, NULL, await_hang_up, NULL) == 0) {
        pthread_detach(thread);
    }
}
