#include "harness/worker/signal_stack.h"

#include <dlfcn.h>
#include <errno.h>
#include <pthread.h>
#include <signal.h>
#include <string.h>
#include <sys/mman.h>

/* A frame holds all registers, and SME's alone can be 64 KiB. */
#define STACK_BYTES (128 << 10)

typedef int thread_creator(pthread_t *, const pthread_attr_t *, void *(*)(void *), void *);

/* It lies at the start of the new thread's signal stack until the thread has read it. */
typedef struct {
    void *(*routine)(void *);
    void *argument;
} thread_start;

typedef struct {
    stack_t own, earlier; /* A sanitizer has set one, and frees whichever it finds at the end. */
} thread_stacks;

void give_main_thread_a_signal_stack(void) {
    static char stack[STACK_BYTES];
    sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, NULL);
}

static void release(void *context) {
    const thread_stacks *stacks = context;
    sigaltstack(&stacks->earlier, NULL);
    munmap(stacks->own.ss_sp, STACK_BYTES);
}

static void *run_thread(void *stack) {
    const thread_start start = *(thread_start *)stack;
    thread_stacks stacks = {.own = {.ss_sp = stack, .ss_size = STACK_BYTES}};
    void *result;
    sigaltstack(&stacks.own, &stacks.earlier);
    pthread_cleanup_push(release, &stacks);
    result = start.routine(start.argument);
    pthread_cleanup_pop(1);
    return result;
}

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): libc's are reserved. */
__attribute__((visibility("default"))) int pthread_create(pthread_t *thread,
                                                          const pthread_attr_t *attributes,
                                                          void *(*routine)(void *),
                                                          void *argument) {
    thread_creator *create;
    void *symbol = dlsym(RTLD_NEXT, "pthread_create");
    memcpy(&create, &symbol, sizeof create);
    thread_start *start =
        mmap(NULL, STACK_BYTES, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (start == MAP_FAILED) {
        return EAGAIN;
    }
    *start = (thread_start){routine, argument};
    const int error = create(thread, attributes, run_thread, start);
    if (error) {
        munmap(start, STACK_BYTES);
    }
    return error;
}
