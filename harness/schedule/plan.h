/* What a run is to do. */
#ifndef HARNESS_SCHEDULE_PLAN_H
#define HARNESS_SCHEDULE_PLAN_H

#include "harness/backend/backend.h"
#include "harness/fit/fitter.h"
#include "harness/known/list.h"
#include "harness/schedule/workload.h"

typedef struct {
    const char *program; /* As it was invoked. */
    word_list paths, backends, cpus, kernels, known;
    selection wanted;
    shard_choice shard;
    uint64_t seed;
    int64_t timeout; /* Seconds, or 0. */
    int jobs;        /* Or 0. */
    bool strict, fail_fast, no_fit;
    double seconds;               /* For `bench`: of timing for each backend and variant, */
    bool json;                    /* and whether to print JSON. */
    bool markdown, schema, infer; /* For `ops`. */
    int64_t draws;                /* For `explore`; or 0. */
    const char *language;         /* For `init`; or NULL. */
    worker_start start;
    const char *dump, *baseline; /* Or NULL. */
    const char *emulated_cpu;    /* QEMU_CPU, if the user has set it. */
    const char *out;
    bool out_is_given, seed_is_given, time_is_given;
} run_options;

typedef struct {
    const run_options *options;
    const suite *cases;
    workload work;
    known_failures known;
    int backend_count;
    backend *backends;
    word_list missing; /* Default backends, and listed kernels, that cannot run. */
} run_plan;

/* NULL under --no-fit. */
static inline fitter *fitter_for(const run_plan *plan, backend_session *session) {
    const run_options *options = plan->options;
    return options->no_fit ? NULL
                           : fitter_open(session, plan->cases, &options->wanted, options->seed);
}

#endif
