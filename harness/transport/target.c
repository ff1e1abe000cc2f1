#include "harness/transport/target.h"

#include <stdlib.h>

#include "harness/base/text.h"
#include "harness/os/clock.h"
#include "harness/os/parallel.h"
#include "harness/os/process.h"
#include "harness/os/shared_object.h"
#include "harness/transport/connection.h"
#include "harness/transport/exchange.h"
#include "ref/box.h"

#define LONGEST_SILENCE_SECONDS 30
#define SHORTEST_SILENCE_SECONDS 5
/* A kernel that brings its machine down would do so for ever. */
#define MOST_LOSSES 4
#define PINGS 3
/* One more job for each such part of a round trip, as a small variant takes about that long. */
#define SECONDS_A_JOB 0.001
#define MOST_WAITING_JOBS 32
#define MOST_WAITING_WORKERS 128
/* The tensors of a job that does not hold much, and its workers. */
#define BYTES_A_JOB (INT64_C(64) << 20)

static bool is_remote;
static target_facts facts;
static double round_trip;

static bool ask_for_facts(void) {
    exchange *way = exchange_open();
    bool answered = true;
    for (int ping = 0; answered && ping < PINGS; ping++) {
        const double start = seconds_now();
        answered = exchange_facts(way, &facts);
        const double seconds = seconds_now() - start;
        round_trip = ping == 0 || seconds < round_trip ? seconds : round_trip;
    }
    exchange_close(way);
    return answered;
}

char *target_reach(const char *address, int64_t timeout) {
    char *folder = program_folder();
    char *relays = text_format("%s/lib", folder);
    const int64_t seconds = ref_max(ref_min(timeout ? timeout : INT64_MAX, LONGEST_SILENCE_SECONDS),
                                    SHORTEST_SILENCE_SECONDS);
    is_remote = true;
    char *why = connection_open(address, relays, seconds);
    free(relays);
    free(folder);
    return why || ask_for_facts() ? why : text_format("%s", target_loss());
}

void target_leave(void) {
    if (is_remote) {
        connection_close();
    }
    is_remote = false;
}

bool target_is_remote(void) {
    return is_remote;
}

const char *target_architecture(void) {
    return is_remote ? connection_architecture() : HOST_ARCHITECTURE;
}

machine_names target_machine(void) {
    return is_remote ? facts.names : this_machine();
}

int target_cores(void) {
    return is_remote ? (int)facts.cores : core_count();
}

int target_jobs(int backend_count) {
    if (!is_remote) {
        return core_count();
    }
    const int64_t waiting =
        ref_min(facts.cores + (int64_t)(round_trip / SECONDS_A_JOB) + 2,
                ref_min(MOST_WAITING_JOBS, MOST_WAITING_WORKERS / ref_max(backend_count, 1)));
    return (int)ref_max(ref_min(facts.cores + waiting, facts.memory / BYTES_A_JOB), 1);
}

const char *target_file(const char *path) {
    return is_remote ? connection_copy(path) : path;
}

bool target_may_try(int losses) {
    if (losses == MOST_LOSSES) {
        connection_give_up("it broke again each time that the same work was sent");
    }
    return !is_remote || connection_await() != 0;
}

const char *target_loss(void) {
    return is_remote ? connection_loss() : NULL;
}
