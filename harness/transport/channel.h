/* The worker's end of its link to the driver. */
#ifndef HARNESS_TRANSPORT_CHANNEL_H
#define HARNESS_TRANSPORT_CHANNEL_H

#include <stdbool.h>
#include <stddef.h>

#include "harness/memory/extent.h"
#include "harness/transport/notes.h"

/* Call before the backend is loaded. False means that no driver started this process. */
bool channel_open(void);

/* One of the harness's descriptors that the backend has closed or replaced, or 0. */
int channel_lost_descriptor(void);

/* These move all the bytes or fail. If a descriptor is lost, sending ends the worker. */
bool send_to_driver(const void *bytes, size_t count);
bool receive_from_driver(void *bytes, size_t count);

/* Puts the pieces of a slot at `first_page` and on, over whatever is there. `origin` is the slot's
 * in a run_order. Sets errno if it fails. */
bool channel_map_slot(char *first_page, const slot_extent *extent, int64_t origin);

/* Returns when the driver has gone, or the backend has closed the channel. */
void channel_await_hang_up(void);

/* These two are safe in a signal handler. */
void note_late_access(late_access access);
_Noreturn void end_with(exit_note note);

#endif
