/* From options to what a command works on: cases, backends and their sessions. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "harness/backend/roster.h"
#include "harness/base/allocate.h"
#include "harness/base/text.h"
#include "harness/casefile/selection.h"
#include "harness/cli/commands.h"
#include "harness/cli/installed.h"
#include "harness/known/list.h"
#include "harness/transport/target.h"

#define FEW_BACKENDS 16
#define MANY_DESCRIPTORS 65536

bool load_cases(const run_options *options, suite *cases) {
    char *stock =
        options->paths.count > 0 ? NULL : installed_path("cases", "share/plumbline/cases");
    const char *path = access("cases", F_OK) == 0 ? "cases" : stock;
    const word_list paths = options->paths.count > 0 ? options->paths : (word_list){1, &path};
    const bool ok = suite_load(cases, &paths, &options->wanted, stderr) &&
                    check_selection(cases, &options->wanted, stderr);
    free(stock);
    return ok;
}

const char *why_empty(const workload *work) {
    return work->selected == 0 ? "no variant matches the filters and tags"
                               : "this shard is empty: there are more shards than variants";
}

/* Each backend has workers of its own, and a library may list a hundred kernels. */
static void allow_more_descriptors(void) {
    struct rlimit files;
    if (getrlimit(RLIMIT_NOFILE, &files) == 0 && files.rlim_cur < MANY_DESCRIPTORS) {
        files.rlim_cur = files.rlim_max < MANY_DESCRIPTORS ? files.rlim_max : MANY_DESCRIPTORS;
        setrlimit(RLIMIT_NOFILE, &files);
    }
}

bool open_backends(run_plan *plan) {
    const run_options *options = plan->options;
    roster all;
    const bool ok =
        roster_open(&all, &(roster_request){options->backends, options->cpus, options->kernels,
                                            options->start, options->timeout});
    plan->backend_count = all.count;
    plan->backends = all.items;
    plan->missing = all.missing;
    if (all.count > FEW_BACKENDS) {
        allow_more_descriptors();
    }
    return ok;
}

void close_backends(run_plan *plan) {
    roster_close(&(roster){plan->backend_count, plan->backends, plan->missing});
}

int with_plan(const run_options *options, int (*execute)(const run_plan *)) {
    suite cases;
    run_plan plan = {.options = options, .cases = &cases};
    int status = STATUS_BAD_INPUT;
    if (load_cases(options, &cases) && known_load(&plan.known, &options->known, &cases)) {
        plan.work = workload_plan(&cases, &options->wanted, options->shard);
        status = open_backends(&plan) ? execute(&plan) : status;
    }
    close_backends(&plan);
    free(plan.work.batches);
    pool_free(&plan.known.pool);
    suite_free(&cases);
    return status;
}

int with_sessions(const run_plan *plan, int (*execute)(const run_plan *, backend_session *)) {
    if (plan->backend_count == 0) {
        return STATUS_FAILED;
    }
    tensor_buffers memory;
    backend_session *sessions = allocate(plan->backend_count, sizeof *sessions);
    for (int i = 0; i < plan->backend_count; i++) {
        sessions[i] = (backend_session){
            .target = &plan->backends[i], .memory = &memory, .timeout = plan->options->timeout};
    }
    int status = STATUS_FAILED;
    if (buffers_open(&memory)) {
        status = execute(plan, sessions);
    } else {
        fprintf(stderr, "plumbline: no shared memory: %s\n", strerror(errno));
    }
    for (int i = 0; i < plan->backend_count; i++) {
        link_freeze(&sessions[i].link, false);
        link_close(&sessions[i].link);
    }
    buffers_close(&memory);
    free(sessions);
    if (target_loss()) {
        fprintf(stderr, "plumbline: %s\n", target_loss());
        status = STATUS_FAILED;
    }
    return status;
}
