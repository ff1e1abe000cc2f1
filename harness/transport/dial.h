/* Starts a relay on another machine, through one run of ssh or adb. */
#ifndef HARNESS_TRANSPORT_DIAL_H
#define HARNESS_TRANSPORT_DIAL_H

#include "harness/transport/address.h"
#include "harness/transport/pipes.h"

/* Opens a shell there, and has it make a folder that it removes again. Gives the architecture as
 * this program names it. `seconds` limit each wait, unless they are 0. The client dies with the
 * calling thread. Both return NULL or, to be freed, why not; hang up either way. */
char *dial_shell(pipes *stream, const remote_address *address, int64_t seconds,
                 const char **architecture);

/* Hands the shell the relay's file. The relay's first frame follows on the stream. */
char *dial_relay(const pipes *stream, const char *program, size_t bytes, int64_t seconds);

/* After it, sending fails at once. */
void dial_kill_client(const pipes *stream);

/* The client gets so many seconds to end by itself. */
void dial_hang_up(pipes *stream, int64_t seconds);

#endif
