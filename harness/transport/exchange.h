/* One job's questions to the relay. */
#ifndef HARNESS_TRANSPORT_EXCHANGE_H
#define HARNESS_TRANSPORT_EXCHANGE_H

#include "harness/transport/page_file.h"
#include "harness/transport/relay_protocol.h"

typedef struct exchange exchange;

exchange *exchange_open(void);
void exchange_close(exchange *self);

typedef struct {
    int64_t connection;
    relay_question head;
    const void *body;
    size_t bytes;
    /* For a run, or else NULL. Its slots go ahead of it, and those pages that it changes return. */
    const run_order *order;
    const page_file *pages;
    size_t answer_bytes; /* The least that the body of the answer has. */
} remote_question;

/* To be freed; or NULL if that connection is over. The body follows it, and then a zero. */
relay_answer *exchange_ask(exchange *self, const remote_question *question);

/* These two wait for a link that is being dialled. If it is gone, the first returns false, and the
 * second sets no limit. */
bool exchange_facts(exchange *self, target_facts *facts);
int64_t exchange_memory_available(exchange *self);

/* The relay has let go of the rest before it hears any later question. */
void exchange_shrink(exchange *self, int64_t bytes);

#endif
