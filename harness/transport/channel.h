/* The worker's end of its link to the driver. */
#ifndef HARNESS_TRANSPORT_CHANNEL_H
#define HARNESS_TRANSPORT_CHANNEL_H

#include <stdbool.h>
#include <stddef.h>

#include "harness/transport/notes.h"

/* Call before the backend is loaded. False means that no driver started this process. */
bool channel_open(void);

/* One of the harness's descriptors that the backend has closed or replaced, or 0. */
int channel_lost_descriptor(void);

/* These move all the bytes or fail. If a descriptor is lost, sending ends the worker. */
bool send_to_driver(const void *bytes, size_t count);
bool receive_from_driver(void *bytes, size_t count);

/* These two are safe in a signal handler. */
void note_late_access(late_access access);
_Noreturn void end_with(exit_note words);

#endif
