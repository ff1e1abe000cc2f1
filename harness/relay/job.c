#include "harness/relay/job.h"

#include <errno.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "harness/base/allocate.h"
#include "harness/os/parallel.h"
#include "harness/os/semaphore.h"
#include "harness/relay/changes.h"
#include "harness/relay/outlet.h"

typedef struct relay_worker {
    uint64_t number;
    int64_t page_bytes;
    worker_link link;
    struct relay_worker *next;
} relay_worker;

struct relay_job {
    uint32_t number;
    page_file store;
    relay_worker *workers;
    frame_batch batch;
    semaphore asked;
    relay_question *question;
    size_t body_bytes;
    relay_answer *answer; /* With its body. */
    size_t answer_bytes;
};

/* There are more jobs than cores, to keep the link full. If they all ran at once, a right kernel
 * could time out. */
static semaphore free_cores;

void jobs_begin(void) {
    semaphore_open(&free_cores, core_count());
}

/* Returns its body. */
static void *begin_answer(relay_job *job, size_t body_bytes) {
    job->answer_bytes = sizeof *job->answer + body_bytes;
    job->answer = allocate(1, job->answer_bytes);
    return job->answer + 1;
}

static void tell_facts(relay_job *job) {
    target_facts *facts = begin_answer(job, sizeof *facts);
    *facts = (target_facts){this_machine(), core_count(), page_file_available(&job->store)};
}

static void start(relay_job *job, relay_worker *worker) {
    char *words = (char *)(job->question + 1);
    char **command = allocate(job->body_bytes + 1, sizeof *command);
    for (size_t at = 0, count = 0; at < job->body_bytes; at += strlen(words + at) + 1) {
        command[count++] = words + at;
    }
    worker_handshake *handshake = allocate(1, sizeof *handshake);
    semaphore_wait(&free_cores);
    char *why = local_start(&worker->link, command, &job->store, job->question->timeout, handshake);
    semaphore_post(&free_cores);
    worker->page_bytes = handshake->page_bytes;
    const size_t why_bytes = why ? strlen(why) + 1 : 0;
    char *body = begin_answer(job, sizeof *handshake + why_bytes);
    memcpy(body, handshake, sizeof *handshake);
    if (why) {
        memcpy(body + sizeof *handshake, why, why_bytes);
    }
    free(why);
    free(handshake);
    free(command);
}

static void call_in_turn(relay_job *job, relay_worker *worker, const request *message) {
    reply *answer = begin_answer(job, sizeof *answer);
    worker->link.timeout = job->question->timeout;
    semaphore_wait(&free_cores);
    job->answer->outcome = local_call(&worker->link, message, answer);
    semaphore_post(&free_cores);
}

static bool holds_slots(const page_file *store, const run_order *order) {
    bool all = true;
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        const slot_extent *extent = &order->extents[slot];
        all = all &&
              page_file_holds(store, order->origins[slot], extent->pieces * extent->piece_bytes);
    }
    return all;
}

static void call(relay_job *job, relay_worker *worker) {
    const request *message = (const request *)(job->question + 1);
    const run_order *order = (const run_order *)(message + 1);
    if (message->kind != REQUEST_RUN) {
        call_in_turn(job, worker, message);
    } else if (holds_slots(&job->store, order)) {
        change_watch watch = {&job->store, order, .page_bytes = worker->page_bytes};
        changes_watch(&watch);
        call_in_turn(job, worker, message);
        changes_send(&watch, job->number, &job->batch);
    } else {
        call_in_turn(job, worker, &(request){REQUEST_DESTROY, 0});
        ((reply *)(job->answer + 1))->mapping_error = ENOMEM;
    }
}

static void tell_news(relay_answer *answer, worker_link *link) {
    answer->process = link->process;
    answer->fatal_signal = link->fatal_signal;
    answer->open_descriptors = link->open_descriptors;
    answer->hung = link->hung;
    answer->refused = link->refused;
    memcpy(answer->cause, link->cause, sizeof answer->cause);
    answer->fault = link->fault;
    answer->private_bytes = link->process ? local_private_bytes(link) : 0;
    while (answer->late_count < MOST_LATE_NOTES &&
           local_take_late_access(link, &answer->late[answer->late_count])) {
        answer->late_count++;
    }
    answer->output_bytes = local_take_output(link, answer->output);
}

static void answer_for_worker(relay_job *job) {
    const question_kind kind = job->question->kind;
    relay_worker **place = &job->workers;
    while (*place && (*place)->number != job->question->worker) {
        place = &(*place)->next;
    }
    relay_worker *worker = *place = *place ? *place : allocate(1, sizeof *worker);
    worker->number = job->question->worker;
    if (kind == ASK_START) {
        start(job, worker);
    } else if (kind == ASK_CALL) {
        call(job, worker);
    } else {
        begin_answer(job, 0);
    }
    if (kind == ASK_FREEZE || kind == ASK_THAW) {
        local_freeze(&worker->link, kind == ASK_FREEZE);
    }
    tell_news(job->answer, &worker->link);
    if (kind == ASK_CLOSE || !worker->link.process) {
        local_close(&worker->link);
        *place = worker->next;
        free(worker);
    }
}

static void *serve(void *argument) {
    for (relay_job *job = argument;;) {
        semaphore_wait(&job->asked);
        if (job->question->kind == ASK_FACTS) {
            tell_facts(job);
        } else {
            answer_for_worker(job);
        }
        frames_append(
            &job->batch,
            (frame_head){.kind = FRAME_ANSWER, .job = job->number, .bytes = job->answer_bytes},
            job->answer);
        free(job->answer);
        free(job->question);
        outlet_send(&job->batch);
    }
    return NULL;
}

relay_job *job_open(uint32_t number) {
    relay_job *job = allocate(1, sizeof *job);
    job->number = number;
    semaphore_open(&job->asked, 0);
    pthread_t thread;
    const int error =
        page_file_open(&job->store) ? pthread_create(&thread, NULL, serve, job) : errno;
    if (error) {
        free(job);
        errno = error;
        return NULL;
    }
    return job;
}

page_file *job_pages(relay_job *job) {
    return &job->store;
}

void job_ask(relay_job *job, relay_question *question, size_t body_bytes) {
    job->question = question;
    job->body_bytes = body_bytes;
    semaphore_post(&job->asked);
}
