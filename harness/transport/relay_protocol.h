/* What the driver and a relay say to each other. Like the worker, the relay comes from the driver's
 * own build. All jobs share one stream, and each has at most one question open, so the time on the
 * wire of one job is spent on the kernels of the others. */
#ifndef HARNESS_TRANSPORT_RELAY_PROTOCOL_H
#define HARNESS_TRANSPORT_RELAY_PROTOCOL_H

#include "harness/os/machine.h"
#include "harness/transport/local_link.h"

#define PULSE_SECONDS 1

typedef enum {
    FRAME_FILE = 1, /* To the relay: "./N/NAME" and a zero, `offset` bytes in all; the contents. */
    FRAME_RESIZE,   /* To the relay: the job's page_file is to map `offset` bytes. */
    FRAME_PAGES,    /* Either way: what the job's page_file holds at `offset`. */
    FRAME_QUESTION, /* To the relay: a relay_question and its body. */
    FRAME_ANSWER,   /* To the driver: a relay_answer and its body. */
    FRAME_PULSE     /* To the driver, at once and then every PULSE_SECONDS: the link is alive. */
} frame_kind;

typedef enum {
    ASK_FACTS = 1, /* The answer's body is target_facts. */
    /* The body is the command's words, each with its zero. That of the answer is a
     * worker_handshake, and then why there is no worker, or nothing. */
    ASK_START,
    ASK_CALL, /* The body is a request and its payload, and that of the answer a reply. */
    ASK_NOTES,
    ASK_FREEZE,
    ASK_THAW,
    ASK_CLOSE
} question_kind;

typedef struct {
    uint64_t kind;
    uint64_t worker; /* A number that the driver has chosen. */
    int64_t timeout; /* The relay keeps the time, so a slow link makes no kernel hang. */
} relay_question;

/* With each answer comes all that is new about the worker, so the driver need not ask. */
typedef struct {
    link_outcome outcome;
    /* As in its worker_link: */
    int32_t process, fatal_signal, open_descriptors;
    bool hung, refused;
    char cause[sizeof((worker_link *)0)->cause];
    exit_note fault;
    int64_t private_bytes;

    uint32_t late_count, output_bytes;
    late_access late[MOST_LATE_NOTES];
    char output[KEPT_OUTPUT];
} relay_answer;

typedef struct {
    machine_names names;
    int64_t cores;
    int64_t memory; /* That the job which asks could have. */
} target_facts;

#endif
