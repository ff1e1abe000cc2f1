#include "harness/transport/exchange.h"

#include <stdlib.h>
#include <string.h>

#include "harness/base/allocate.h"
#include "harness/transport/connection.h"
#include "harness/transport/target.h"

struct exchange {
    mailbox *box;
    frame_batch batch;
};

exchange *exchange_open(void) {
    exchange *self = allocate(1, sizeof *self);
    self->box = mailbox_take();
    return self;
}

void exchange_close(exchange *self) {
    mailbox_return(self->box);
    free(self->batch.bytes);
    free(self);
}

static void append(exchange *self, frame_kind kind, uint64_t offset, const void *payload,
                   uint64_t bytes) {
    frames_append(
        &self->batch,
        (frame_head){.kind = kind, .job = self->box->job, .offset = offset, .bytes = bytes},
        payload);
}

/* Each run gets all its slots afresh, so nothing that an earlier one left there can count. */
static void send_slots(exchange *self, const remote_question *question) {
    const run_order *order = question->order;
    append(self, FRAME_RESIZE, question->pages->mapped, NULL, 0);
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        const int64_t end =
            order->origins[slot] + order->extents[slot].pieces * order->extents[slot].piece_bytes;
        for (int64_t at = order->origins[slot]; at < end; at += PAGES_A_FRAME_BYTES) {
            append(self, FRAME_PAGES, at, question->pages->pages + at,
                   end - at < PAGES_A_FRAME_BYTES ? end - at : PAGES_A_FRAME_BYTES);
            if (self->batch.count >= PAGES_A_FRAME_BYTES) {
                connection_send(question->connection, &self->batch);
            }
        }
    }
}

relay_answer *exchange_ask(exchange *self, const remote_question *question) {
    if (question->order) {
        send_slots(self, question);
    }
    char *payload = allocate(1, sizeof question->head + question->bytes);
    memcpy(payload, &question->head, sizeof question->head);
    if (question->bytes > 0) {
        memcpy(payload + sizeof question->head, question->body, question->bytes);
    }
    append(self, FRAME_QUESTION, 0, payload, sizeof question->head + question->bytes);
    free(payload);
    size_t bytes = 0;
    relay_answer *answer = (relay_answer *)mailbox_ask(self->box, question->connection,
                                                       &self->batch, question->pages, &bytes);
    if (answer && (bytes < sizeof *answer + question->answer_bytes ||
                   answer->late_count > MOST_LATE_NOTES || answer->output_bytes > KEPT_OUTPUT)) {
        connection_give_up("the relay there is not from this build");
        free(answer);
        return NULL;
    }
    return answer;
}

bool exchange_facts(exchange *self, target_facts *facts) {
    relay_answer *answer = NULL;
    for (int losses = 0; !answer && target_may_try(losses); losses++) {
        answer = exchange_ask(self, &(remote_question){connection_await(),
                                                       {.kind = ASK_FACTS},
                                                       .answer_bytes = sizeof *facts});
    }
    if (answer) {
        memcpy(facts, answer + 1, sizeof *facts);
        free(answer);
        return true;
    }
    return false;
}

int64_t exchange_memory_available(exchange *self) {
    target_facts facts;
    return exchange_facts(self, &facts) ? facts.memory : INT64_MAX;
}

void exchange_shrink(exchange *self, int64_t bytes) {
    if (bytes > 0) {
        append(self, FRAME_RESIZE, bytes, NULL, 0);
        connection_send(connection_await(), &self->batch);
    }
}
