/* The relay's end of its stream, which all its threads write to. */
#ifndef HARNESS_RELAY_OUTLET_H
#define HARNESS_RELAY_OUTLET_H

#include "harness/transport/frames.h"

/* Standard input and output. */
extern const pipes driver_stream;

/* Empties the batch. If the driver has gone, the relay ends. */
void outlet_send(frame_batch *batch);

/* Starts a thread that sends the pulses. */
bool outlet_start_pulse(void);

#endif
