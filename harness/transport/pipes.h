/* The two pipes between the driver and a worker or ssh. The driver never waits on one without a
 * limit. */
#ifndef HARNESS_TRANSPORT_PIPES_H
#define HARNESS_TRANSPORT_PIPES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/types.h>

enum { READ_END, WRITE_END };

/* An end that is closed is -1. The driver keeps the read end of the requests too, so that writing
 * to a dead worker raises no SIGPIPE. */
typedef struct {
    int requests[2], replies[2];
    pid_t peer; /* The child at the other end, or 0. Its own children may keep the pipes open. */
} pipes;

/* Sets errno if it fails. */
bool pipes_open(pipes *both);
void pipes_close_end(int *end);
void pipes_close(pipes *both);

/* These leave the peer's exit status to be collected. */
bool pipes_peer_has_ended(const pipes *both);
bool pipes_await_end_of_peer(const pipes *both, int64_t seconds);

/* These move all the bytes or fail: with errno ETIMEDOUT if nothing moved for so many seconds, and
 * EPIPE if the peer has hung up or ended. 0 sets no limit. */
bool pipes_send(const pipes *both, const void *bytes, size_t count, int64_t seconds);
bool pipes_receive(const pipes *both, void *bytes, size_t count, int64_t seconds);

/* The same, but it returns as soon as any have come: how many, or 0. */
size_t pipes_receive_some(const pipes *both, void *bytes, size_t most, int64_t seconds);

#endif
