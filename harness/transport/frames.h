/* The stream between the driver and a relay: frames, whose payloads travel with every run of one
 * 4-byte word cut short. So poison, and the unused part of a struct, cost next to nothing. */
#ifndef HARNESS_TRANSPORT_FRAMES_H
#define HARNESS_TRANSPORT_FRAMES_H

#include "harness/transport/pipes.h"

/* A sender lets other jobs have the stream after so much of a tensor. */
#define PAGES_A_FRAME_BYTES (256 << 10)

typedef struct {
    uint16_t mark; /* Set by frames_append(). It tells a frame from a stray message. */
    uint16_t kind;
    uint32_t job;
    uint64_t offset;
    uint64_t bytes; /* Of the payload, unpacked. */
} frame_head;

/* Frames that are yet to be sent. Zero it, and free `bytes` in the end. */
typedef struct {
    char *bytes;
    size_t count, room;
} frame_batch;

void frames_append(frame_batch *batch, frame_head head, const void *payload);

/* Set the first two fields, and zero the rest. */
typedef struct {
    const pipes *stream;
    int64_t seconds; /* Of silence, as pipes_receive() takes them. */
    size_t start, end;
    char buffer[64 << 10];
} frame_reader;

/* These fail as pipes_receive() does, or with errno EPROTO on what is no frame. */
bool frames_read_head(frame_reader *from, frame_head *head);
bool frames_read_payload(frame_reader *from, const frame_head *head, void *to);

/* The same into a new block, which has a zero after the payload; or NULL. */
char *frames_take_payload(frame_reader *from, const frame_head *head);

#endif
