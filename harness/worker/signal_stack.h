/* Stalls and late accesses are handled faults, and a kernel may have lent its stack pointer to
 * another use when one comes. So every thread of the worker, the backend's too, handles signals on
 * a stack of its own: the worker exports a pthread_create that sees to that. */
#ifndef HARNESS_WORKER_SIGNAL_STACK_H
#define HARNESS_WORKER_SIGNAL_STACK_H

/* qemu 7.2 enters an x86 handler with its stack misaligned. */
#if defined(__x86_64__)
#define SIGNAL_HANDLER __attribute__((force_align_arg_pointer))
#else
#define SIGNAL_HANDLER
#endif

/* For the thread that no pthread_create made. */
void give_main_thread_a_signal_stack(void);

#endif
