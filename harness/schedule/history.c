#include "harness/schedule/history.h"

#include <stdlib.h>
#include <string.h>

#include "harness/base/allocate.h"
#include "harness/os/clock.h"
#include "harness/trial/memory_check.h"

/* This bounds the memory, and the search for a cause. */
#define LONGEST_HISTORY 16384

static void forget(history *past) {
    free(past->variants);
    past->variants = NULL;
    past->count = 0;
}

void history_prepare(history *past, backend_session *session) {
    if (past->count == LONGEST_HISTORY && !session->target->start.debugger) {
        session_retire(session);
    }
    if (!session->link.process || past->count == LONGEST_HISTORY) {
        forget(past);
    }
}

void history_add(history *past, const backend_session *session, const batch *part,
                 int64_t place_in_batch) {
    if (past->worker != session->workers) {
        forget(past);
        past->worker = session->workers;
    }
    past->variants = grow(past->variants, past->count, sizeof *past->variants);
    past->variants[past->count++] = (past_variant){part, place_in_batch, session->trials};
}

static batch_walk walk_of(const history *past) {
    return (batch_walk){.wanted = &past->plan->options->wanted, .log.out = stderr};
}

/* Starts a walk over the variants from `first` on that follow each other in one batch, and returns
 * how many they are. */
static int64_t start_range(const history *past, batch_walk *walk, int64_t first, int64_t end) {
    const past_variant *start = &past->variants[first];
    batch range = *start->part;
    range.first += start->position;
    range.count = 1;
    while (first + range.count < end && start[range.count].part == start->part &&
           start[range.count].position == start->position + range.count) {
        range.count++;
    }
    batch_start(walk, past->plan->cases, &range);
    return range.count;
}

static void repeat_problem(const history *past, backend_session *session, fitter *fitting,
                           batch_walk *walk, double deadline) {
    char *skip_reason = claim_memory(session->memory, &walk->cursor->problem);
    if (!skip_reason) {
        test_data data;
        test_data_open(&data, &walk->cursor->problem, past->plan->options->seed);
        do {
            verdict ignored;
            if (run_fitted(fitting, session, walk->cursor, &data, &ignored)) {
                fitter_release(fitting);
            }
        } while (seconds_now() < deadline && batch_next_of_problem(walk));
        test_data_close(&data);
    }
    free(skip_reason);
    buffers_release(session->memory);
}

bool history_repeat(const history *past, backend_session *session, int64_t first, int64_t end,
                    double deadline) {
    fitter *fitting = fitter_for(past->plan, session);
    batch_walk walk = walk_of(past);
    while (first < end && seconds_now() < deadline) {
        first += start_range(past, &walk, first, end);
        while (seconds_now() < deadline && batch_next(&walk)) {
            repeat_problem(past, session, fitting, &walk, deadline);
        }
    }
    fitter_close(fitting);
    batch_end(&walk);
    return seconds_now() < deadline;
}

const case_spec *history_case(const history *past, int64_t number) {
    return &past->plan->cases->cases[past->variants[number].part->case_number];
}

char *history_id(const history *past, int64_t number) {
    batch_walk walk = walk_of(past);
    start_range(past, &walk, number, number + 1);
    char *id = must(strdup(batch_next(&walk) ? walk.cursor->id : history_case(past, number)->name));
    batch_end(&walk);
    return id;
}
