/* Makes a kernel's unset local variables wrong every time, where earlier calls would leave zeros or
 * the right value in them. */
#ifndef HARNESS_WORKER_STACK_POISON_H
#define HARNESS_WORKER_STACK_POISON_H

/* Fills the stack below the caller with bytes that are NaN in every float of 16 bits or more. */
void poison_stack(void);

#endif
