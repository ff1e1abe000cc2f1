#include "harness/transport/connection.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "harness/base/allocate.h"
#include "harness/base/text.h"
#include "harness/os/clock.h"
#include "harness/transport/copies.h"
#include "harness/transport/dial.h"
#include "harness/transport/relay_protocol.h"

#define FIRST_PAUSE_SECONDS 0.25
#define LONGEST_PAUSE_SECONDS 4
/* For the remote shell to remove its folder. */
#define PARTING_SECONDS 5

static struct {
    /* Set before the first connection is up. */
    memory_pool pool;
    const char *name, *folder, *architecture;
    remote_address address;
    int64_t seconds;
    pthread_t keeper;
    bool has_keeper;

    /* Held for a whole batch, and taken before `lock`. Only with both does `number` change. */
    pthread_mutex_t sending;
    pipes stream;
    file_copies copies;

    pthread_mutex_t lock;
    pthread_cond_t changed;
    int64_t number; /* 0 while there is no connection. */
    int64_t connections;
    char *_Atomic loss;
    bool closing;
    mailbox **boxes;
    uint32_t box_count;
} remote = {.sending = PTHREAD_MUTEX_INITIALIZER,
            .lock = PTHREAD_MUTEX_INITIALIZER,
            .changed = PTHREAD_COND_INITIALIZER};

static void wake_all(void) {
    pthread_cond_broadcast(&remote.changed);
    for (uint32_t i = 0; i < remote.box_count; i++) {
        pthread_cond_signal(&remote.boxes[i]->answered);
    }
}

/* The caller is `sending`. */
static void set_connected(bool connected) {
    pthread_mutex_lock(&remote.lock);
    remote.number = connected ? ++remote.connections : 0;
    wake_all();
    pthread_mutex_unlock(&remote.lock);
}

static char *start_relay(frame_reader *reader) {
    char *path = text_format("%s/relay-%s", remote.folder, remote.architecture);
    size_t bytes = 0;
    char *program = read_whole_file(path, 0, &bytes);
    char *why = program ? dial_relay(&remote.stream, program, bytes, remote.seconds)
                        : text_format("%s was not built; `make deps all` builds it", path);
    frame_head pulse;
    if (!why && !frames_read_head(reader, &pulse)) {
        why = text_format("%s does not start there. It needs the C library that it was built for, "
                          "and a folder from which programs may run",
                          path);
    }
    free(program);
    free(path);
    return why;
}

/* The first time, the user may be typing a password. */
static char *dial(frame_reader *reader) {
    const char *architecture = NULL;
    *reader = (frame_reader){.stream = &remote.stream, .seconds = remote.seconds};
    char *why = dial_shell(&remote.stream, &remote.address, remote.connections ? remote.seconds : 0,
                           &architecture);
    remote.architecture = remote.architecture ? remote.architecture : architecture;
    why = why ? why : start_relay(reader);
    pthread_mutex_lock(&remote.sending);
    if (!why && !pipes_send(&remote.stream, remote.copies.frames.bytes, remote.copies.frames.count,
                            remote.seconds)) {
        why = text_format("the worker and the backends could not be copied");
    }
    set_connected(!why);
    pthread_mutex_unlock(&remote.sending);
    if (why) {
        dial_hang_up(&remote.stream, 1);
    }
    return why;
}

static bool deliver(frame_reader *reader, const frame_head *head) {
    pthread_mutex_lock(&remote.lock);
    mailbox *box = head->job < remote.box_count ? remote.boxes[head->job] : NULL;
    const page_file *pages = box ? box->pages : NULL;
    pthread_mutex_unlock(&remote.lock);
    if (head->kind == FRAME_PAGES && pages && page_file_holds(pages, head->offset, head->bytes)) {
        return frames_read_payload(reader, head, pages->pages + head->offset);
    }
    errno = EPROTO;
    char *answer = head->kind == FRAME_ANSWER && box ? frames_take_payload(reader, head) : NULL;
    if (answer) {
        pthread_mutex_lock(&remote.lock);
        free(box->answer);
        box->answer = answer;
        box->answer_bytes = head->bytes;
        box->pages = NULL;
        pthread_mutex_unlock(&remote.lock);
        pthread_cond_signal(&box->answered);
    }
    return answer != NULL;
}

static bool is_wanted(void) {
    pthread_mutex_lock(&remote.lock);
    const bool wanted = !remote.closing && !remote.loss;
    pthread_mutex_unlock(&remote.lock);
    return wanted;
}

/* Returns when the connection is over, and whether there is to be another. */
static bool listen_to_relay(frame_reader *reader) {
    frame_head head;
    while (frames_read_head(reader, &head) &&
           (head.kind == FRAME_PULSE || deliver(reader, &head))) {
    }
    const int error = errno;
    const bool wanted = is_wanted();
    if (wanted) {
        fprintf(stderr, "plumbline: the link to %s %s; trying again\n", remote.name,
                error == ETIMEDOUT ? "has gone silent"
                : error == EPROTO  ? "is garbled"
                                   : "was lost");
    } else {
        pipes_await_end_of_peer(&remote.stream, PARTING_SECONDS);
    }
    dial_kill_client(&remote.stream);
    pthread_mutex_lock(&remote.sending);
    set_connected(false);
    dial_hang_up(&remote.stream, 0);
    pthread_mutex_unlock(&remote.sending);
    return wanted;
}

static char *dial_again(frame_reader *reader) {
    const double deadline = seconds_now() + 2 * (double)remote.seconds;
    char *why = dial(reader);
    for (double pause = FIRST_PAUSE_SECONDS;
         why && seconds_now() + pause < deadline && is_wanted();) {
        free(why);
        sleep_until(seconds_now() + pause);
        pause *= pause < LONGEST_PAUSE_SECONDS ? 2 : 1;
        why = dial(reader);
    }
    return why;
}

static void *keep(void *unused) {
    frame_reader *reader = allocate(1, sizeof *reader);
    char *why = dial(reader);
    while (!why && is_wanted() && listen_to_relay(reader)) {
        why = dial_again(reader);
    }
    connection_give_up(why ? why : "it was closed");
    pthread_mutex_lock(&remote.sending);
    set_connected(false);
    dial_hang_up(&remote.stream, PARTING_SECONDS);
    pthread_mutex_unlock(&remote.sending);
    free(why);
    free(reader);
    return unused;
}

char *connection_open(const char *address, const char *folder, int64_t seconds) {
    remote.name = address;
    remote.folder = pool_text(&remote.pool, folder);
    remote.seconds = seconds;
    const char *fault = address_parse(&remote.pool, address, &remote.address);
    if (fault) {
        return must(strdup(fault));
    }
    const int error = pthread_create(&remote.keeper, NULL, keep, NULL);
    remote.has_keeper = error == 0;
    return error                ? text_format("cannot start a thread: %s", strerror(error))
           : connection_await() ? NULL
                                : must(strdup(remote.loss));
}

void connection_close(void) {
    pthread_mutex_lock(&remote.sending);
    pthread_mutex_lock(&remote.lock);
    remote.closing = true;
    if (remote.number) {
        pipes_close_end(&remote.stream.requests[WRITE_END]);
    }
    pthread_mutex_unlock(&remote.lock);
    pthread_mutex_unlock(&remote.sending);
    if (remote.has_keeper) {
        pthread_join(remote.keeper, NULL);
    }
    for (uint32_t i = 0; i < remote.box_count; i++) {
        free(remote.boxes[i]);
    }
    free(remote.boxes);
    free(remote.loss);
    copies_free(&remote.copies);
    pool_free(&remote.pool);
}

const char *connection_architecture(void) {
    return remote.architecture;
}

const char *connection_copy(const char *path) {
    pthread_mutex_lock(&remote.sending);
    const frame_batch *frames = &remote.copies.frames;
    const size_t sent = frames->count;
    const char *there = copies_add(&remote.copies, path);
    if (there && remote.number) {
        pipes_send(&remote.stream, frames->bytes + sent, frames->count - sent, 0);
    }
    pthread_mutex_unlock(&remote.sending);
    return there;
}

int64_t connection_await(void) {
    pthread_mutex_lock(&remote.lock);
    while (!remote.number && !remote.loss) {
        pthread_cond_wait(&remote.changed, &remote.lock);
    }
    const int64_t number = remote.loss ? 0 : remote.number;
    pthread_mutex_unlock(&remote.lock);
    return number;
}

const char *connection_loss(void) {
    return remote.loss;
}

void connection_give_up(const char *why) {
    pthread_mutex_lock(&remote.lock);
    if (!remote.loss) {
        remote.loss = remote.connections
                          ? text_format("the link to %s was lost: %s", remote.name, why)
                          : must(strdup(why));
    }
    wake_all();
    pthread_mutex_unlock(&remote.lock);
}

/* The keeper sees a failure too, and ends the wait for an answer. */
void connection_send(int64_t number, frame_batch *batch) {
    pthread_mutex_lock(&remote.sending);
    if (number && number == remote.number &&
        !pipes_send(&remote.stream, batch->bytes, batch->count, 0)) {
        dial_kill_client(&remote.stream);
    }
    pthread_mutex_unlock(&remote.sending);
    batch->count = 0;
}

mailbox *mailbox_take(void) {
    pthread_mutex_lock(&remote.lock);
    uint32_t job = 0;
    while (job < remote.box_count && remote.boxes[job]->taken) {
        job++;
    }
    if (job == remote.box_count) {
        remote.boxes = grow(remote.boxes, remote.box_count++, sizeof(mailbox *));
        remote.boxes[job] = allocate(1, sizeof(mailbox));
        *remote.boxes[job] = (mailbox){.job = job, .answered = PTHREAD_COND_INITIALIZER};
    }
    mailbox *box = remote.boxes[job];
    box->taken = true;
    pthread_mutex_unlock(&remote.lock);
    return box;
}

void mailbox_return(mailbox *box) {
    pthread_mutex_lock(&remote.lock);
    box->taken = false;
    pthread_mutex_unlock(&remote.lock);
}

char *mailbox_ask(mailbox *box, int64_t number, frame_batch *batch, const page_file *pages,
                  size_t *bytes) {
    pthread_mutex_lock(&remote.lock);
    box->pages = pages;
    pthread_mutex_unlock(&remote.lock);
    connection_send(number, batch);
    pthread_mutex_lock(&remote.lock);
    while (!box->answer && number && number == remote.number) {
        pthread_cond_wait(&box->answered, &remote.lock);
    }
    char *answer = box->answer;
    *bytes = box->answer_bytes;
    box->answer = NULL;
    box->pages = NULL;
    pthread_mutex_unlock(&remote.lock);
    return answer;
}
