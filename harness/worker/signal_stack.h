/* Stalls and late accesses are handled faults, and a kernel may have lent its stack pointer to
 * another use when one comes. So every thread of the worker, the backend's too, handles signals on
 * a stack of its own: the worker exports a pthread_create that sees to that. */
#ifndef HARNESS_WORKER_SIGNAL_STACK_H
#define HARNESS_WORKER_SIGNAL_STACK_H

/* For the thread that no pthread_create made. */
void give_main_thread_a_signal_stack(void);

#endif
