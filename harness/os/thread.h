/* Starts a thread of the driver. The oracle keeps lines of elements on its stack, and by default a
 * thread gets 128 KiB from musl and 512 KiB from macOS. */
#ifndef HARNESS_OS_THREAD_H
#define HARNESS_OS_THREAD_H

#include <pthread.h>
#include <stdbool.h>

#define THREAD_STACK_BYTES (8 << 20)

static inline bool thread_start(pthread_t *thread, void *(*routine)(void *), void *argument) {
    pthread_attr_t attributes;
    size_t bytes = 0;
    pthread_attr_init(&attributes);
    pthread_attr_getstacksize(&attributes, &bytes);
    pthread_attr_setstacksize(&attributes, bytes > THREAD_STACK_BYTES ? bytes : THREAD_STACK_BYTES);
    const bool started = pthread_create(thread, &attributes, routine, argument) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

#endif
