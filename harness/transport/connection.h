/* The one stream to a remote machine. A thread of its own reads it, and dials again if it is lost.
 * Each connection has a number from 1, and its workers and files end with it. */
#ifndef HARNESS_TRANSPORT_CONNECTION_H
#define HARNESS_TRANSPORT_CONNECTION_H

#include <pthread.h>

#include "harness/transport/frames.h"
#include "harness/transport/page_file.h"

/* `folder` holds the relays. After `seconds` of silence the link counts as lost, and it is dialled
 * again for twice as long. Returns NULL or, to be freed, why there is none. Close it either way. */
char *connection_open(const char *address, const char *folder, int64_t seconds);
void connection_close(void);

const char *connection_architecture(void);

/* The path that a copy of the file has there, now and after each loss; or NULL, with errno set. */
const char *connection_copy(const char *path);

/* Waits while the link is being dialled, and gives the connection's number; or 0 if it is gone. */
int64_t connection_await(void);

/* NULL, or why it is gone for good. */
const char *connection_loss(void);
void connection_give_up(const char *why);

/* Empties the batch. If that connection is over, nothing is sent. */
void connection_send(int64_t number, frame_batch *batch);

/* Where the frames for one job go. */
typedef struct {
    uint32_t job;
    bool taken;
    const page_file *pages; /* Which the relay may write to, or NULL. */
    char *answer;
    size_t answer_bytes;
    pthread_cond_t answered;
} mailbox;

mailbox *mailbox_take(void);
void mailbox_return(mailbox *box);

/* Sends a batch that ends with a question. Returns the answer, to be freed; or NULL if that
 * connection is over. The pages that come before the answer go to `pages`, which may be NULL. */
char *mailbox_ask(mailbox *box, int64_t number, frame_batch *batch, const page_file *pages,
                  size_t *bytes);

#endif
