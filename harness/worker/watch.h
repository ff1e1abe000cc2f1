/* The two ways in which a worker ends early. */
#ifndef HARNESS_WORKER_WATCH_H
#define HARNESS_WORKER_WATCH_H

/* Tells the driver where a forbidden access fell, then exits. Stalls and late accesses go on. */
void watch_for_faults(void);

/* Kills the worker's process group when the driver is gone. The kernel does that for the driver's
 * own child, but a launcher may stand between the two. */
void watch_the_driver(void);

#endif
