#include "harness/run/history.h"

#include <stdlib.h>
#include <string.h>

#include "harness/base/allocate.h"
#include "harness/base/clock.h"
#include "harness/run/room.h"

/* This bounds the memory, and the search for a cause. */
#define LONGEST_HISTORY 16384

static void forget(history *past) {
    free(past->variants);
    past->variants = NULL;
    past->count = 0;
}

void history_prepare(history *past, bench *place) {
    if (past->count == LONGEST_HISTORY && !place->target->debugged) {
        bench_retire(place);
    }
    if (!place->link.process || past->count == LONGEST_HISTORY) {
        forget(past);
    }
}

void history_add(history *past, const bench *place, const batch *part, int64_t place_in_batch) {
    if (past->worker != place->workers) {
        forget(past);
        past->worker = place->workers;
    }
    past->variants = grow(past->variants, past->count, sizeof *past->variants);
    past->variants[past->count++] = (past_variant){part, place_in_batch, place->trials};
}

static batch_walk walk_of(const history *past) {
    return (batch_walk){.wanted = &past->plan->options->wanted, .log.out = stderr};
}

/* Starts a walk over the variants from `first` on that follow each other in one batch, and returns
 * how many they are. */
static int64_t start_stretch(const history *past, batch_walk *walk, int64_t first, int64_t end) {
    const past_variant *start = &past->variants[first];
    batch stretch = *start->part;
    stretch.first += start->place;
    stretch.count = 1;
    while (first + stretch.count < end && start[stretch.count].part == start->part &&
           start[stretch.count].place == start->place + stretch.count) {
        stretch.count++;
    }
    batch_start(walk, past->plan->cases, &stretch);
    return stretch.count;
}

static void repeat_problem(const history *past, bench *place, batch_walk *walk, double deadline) {
    char *obstacle = claim_room(place->memory, &walk->cursor->problem);
    if (!obstacle) {
        subject it;
        subject_open(&it, &walk->cursor->problem, past->plan->options->seed);
        do {
            verdict unheeded;
            run_trial(place, &it, &walk->cursor->variant, &unheeded);
            free(unheeded.output);
        } while (seconds_now() < deadline && batch_next_of_problem(walk));
        subject_close(&it);
    }
    free(obstacle);
    store_shrink(place->memory);
}

bool history_repeat(const history *past, bench *place, int64_t first, int64_t end,
                    double deadline) {
    batch_walk walk = walk_of(past);
    while (first < end && seconds_now() < deadline) {
        first += start_stretch(past, &walk, first, end);
        while (seconds_now() < deadline && batch_next(&walk)) {
            repeat_problem(past, place, &walk, deadline);
        }
    }
    batch_end(&walk);
    return seconds_now() < deadline;
}

const case_spec *history_case(const history *past, int64_t number) {
    return &past->plan->cases->cases[past->variants[number].part->case_number];
}

char *history_id(const history *past, int64_t number) {
    batch_walk walk = walk_of(past);
    start_stretch(past, &walk, number, number + 1);
    char *id = must(strdup(batch_next(&walk) ? walk.cursor->id : history_case(past, number)->name));
    batch_end(&walk);
    return id;
}
