#include "harness/transport/remote_link.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "harness/base/allocate.h"
#include "harness/base/text.h"
#include "harness/os/clock.h"
#include "harness/transport/connection.h"
#include "harness/transport/target.h"

typedef struct remote_worker {
    exchange *way;
    int64_t connection;
    uint64_t number;
    double watched_until; /* A late access of the last run is sure to be seen until then. */
    double asked_at;      /* The notes up to then have come. */
    uint64_t late_count, late_taken;
    late_access late[MOST_LATE_NOTES];
    size_t output_bytes;
    char output[2 * KEPT_OUTPUT];
} remote_worker;

static void keep_notes(remote_worker *worker, const relay_answer *answer) {
    for (uint32_t i = 0; i < answer->late_count; i++) {
        if (worker->late_count - worker->late_taken < MOST_LATE_NOTES) {
            worker->late[worker->late_count++ % MOST_LATE_NOTES] = answer->late[i];
        }
    }
    memcpy(worker->output + worker->output_bytes, answer->output, answer->output_bytes);
    worker->output_bytes += answer->output_bytes;
    if (worker->output_bytes > KEPT_OUTPUT) {
        memmove(worker->output, worker->output + worker->output_bytes - KEPT_OUTPUT, KEPT_OUTPUT);
        worker->output_bytes = KEPT_OUTPUT;
    }
}

static relay_answer *ask(remote_worker *worker, remote_question question) {
    question.connection = worker->connection;
    question.head.worker = worker->number;
    worker->asked_at = seconds_now();
    relay_answer *answer = exchange_ask(worker->way, &question);
    if (answer) {
        keep_notes(worker, answer);
    }
    return answer;
}

static void copy_state(worker_link *link, const relay_answer *answer) {
    link->process = answer->process;
    link->hung = answer->hung;
    link->refused = answer->refused;
    snprintf(link->cause, sizeof link->cause, "%.*s", (int)sizeof answer->cause - 1, answer->cause);
    link->fatal_signal = answer->fatal_signal;
    link->fault = answer->fault;
    link->open_descriptors = answer->open_descriptors;
    link->private_bytes = answer->private_bytes;
}

static relay_answer *ask_to_start(remote_worker *worker, char *const *command, int64_t seconds) {
    remote_question question = {.head = {ASK_START, .timeout = seconds},
                                .answer_bytes = sizeof(worker_handshake)};
    char *words = NULL;
    FILE *out = must(open_memstream(&words, &question.bytes));
    for (char *const *word = command; *word; word++) {
        fwrite(*word, 1, strlen(*word) + 1, out);
    }
    fclose(out);
    question.body = words;
    relay_answer *answer = NULL;
    for (int losses = 0; !answer && target_may_try(losses); losses++) {
        worker->connection = connection_await();
        answer = ask(worker, question);
    }
    free(words);
    return answer;
}

char *remote_start(worker_link *link, char *const *command, exchange *way, int64_t seconds,
                   worker_handshake *handshake) {
    static _Atomic uint64_t workers;
    link->remote = allocate(1, sizeof *link->remote);
    link->remote->way = way;
    link->remote->number = ++workers;
    link->timeout = seconds;
    relay_answer *answer = ask_to_start(link->remote, command, seconds);
    if (!answer) {
        link->refused = true;
        return must(strdup(target_loss()));
    }
    copy_state(link, answer);
    link->kept_descriptors = link->open_descriptors;
    memcpy(handshake, answer + 1, sizeof *handshake);
    const char *text = (const char *)(answer + 1) + sizeof *handshake;
    char *why = link->process ? NULL : text_printable(text, strlen(text));
    free(answer);
    return why;
}

link_outcome remote_call(worker_link *link, const request *message, reply *answer) {
    const bool runs = message->kind == REQUEST_RUN;
    relay_answer *news =
        ask(link->remote, (remote_question){.head = {ASK_CALL, .timeout = link->timeout},
                                            .body = message,
                                            .bytes = sizeof *message + message->bytes,
                                            .order = runs ? (const run_order *)(message + 1) : NULL,
                                            .pages = runs ? &link->buffers->store : NULL,
                                            .answer_bytes = sizeof *answer});
    if (!news) {
        link->process = 0;
        return LINK_LOST;
    }
    copy_state(link, news);
    memcpy(answer, news + 1, sizeof *answer);
    const link_outcome outcome = news->outcome;
    free(news);
    if (outcome == LINK_ANSWERED && answer->has_own_threads) {
        link->remote->watched_until = seconds_now() + LATE_SECONDS;
    }
    return outcome;
}

bool remote_take_late_access(worker_link *link, late_access *access) {
    remote_worker *worker = link->remote;
    if (worker->late_taken == worker->late_count && link->process &&
        worker->asked_at < worker->watched_until) {
        free(ask(worker, (remote_question){.head.kind = ASK_NOTES}));
    }
    if (worker->late_taken == worker->late_count) {
        return false;
    }
    *access = worker->late[worker->late_taken++ % MOST_LATE_NOTES];
    return true;
}

void remote_freeze(const worker_link *link, bool frozen) {
    if (link->process) {
        free(ask(link->remote, (remote_question){.head.kind = frozen ? ASK_FREEZE : ASK_THAW}));
    }
}

size_t remote_take_output(worker_link *link, char tail[KEPT_OUTPUT]) {
    const size_t count = link->remote->output_bytes;
    memcpy(tail, link->remote->output, count);
    link->remote->output_bytes = 0;
    return count;
}

void remote_close(worker_link *link) {
    if (link->process) {
        free(ask(link->remote, (remote_question){.head.kind = ASK_CLOSE}));
    }
    free(link->remote);
    *link = (worker_link){0};
}
