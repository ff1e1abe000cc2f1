#include "opt/core/schedule.h"

#include "opt/core/thread_pool.h"

opt_range opt_split(int64_t steps, int threads, int index) {
    const int64_t least = steps / threads;
    const int64_t longer_shares = steps % threads;
    const int64_t begin = index * least + opt_min(index, longer_shares);
    return (opt_range){begin, begin + least + (index < longer_shares)};
}

static int busy_shares(opt_work work, int threads) {
    return (int)opt_min(work.steps, threads);
}

static int64_t scratch_pitch(opt_work work) {
    return opt_size_round_up(work.scratch_bytes, PLUMB_WORKSPACE_ALIGNMENT);
}

int64_t opt_reserve(opt_work *work, int64_t bytes) {
    const int64_t start = scratch_pitch(*work);
    work->scratch_bytes = opt_size_add(start, bytes);
    return start;
}

int64_t opt_scratch_bytes(opt_work work, int threads) {
    return opt_size_mul(busy_shares(work, threads), scratch_pitch(work));
}

void *opt_scratch_of(const opt_call *call, opt_work work, int64_t index) {
    return (char *)call->workspace + index * scratch_pitch(work);
}

plumb_status opt_request_scratch(const opt_setup *setup, opt_work work) {
    return opt_request_workspace(setup, opt_scratch_bytes(work, setup->node->threads));
}

typedef struct {
    const opt_call *call;
    opt_work work;
    opt_share_function *function;
} job;

/* Scratch goes by share and not by thread: with few steps, that needs less of it. */
static void run_share(void *context, int64_t index, int32_t thread) {
    (void)thread;
    const job *self = context;
    opt_share share = {.steps = opt_split(self->work.steps, self->call->node->threads, (int)index)};
    if (self->work.scratch_bytes > 0) {
        share.scratch = opt_scratch_of(self->call, self->work, index);
    }
    self->function(self->call, share);
}

plumb_status opt_parallel(const opt_call *call, opt_work work, opt_share_function *function) {
    const int shares = busy_shares(work, call->node->threads);
    if (shares == 0) {
        return PLUMB_OK;
    }
    job context = {call, work, function};
    if (call->executor && (call->executor->flags & PLUMB_EXECUTOR_PREFERRED)) {
        call->executor->parallel_for(call->executor, shares, run_share, &context);
        return PLUMB_OK;
    }
    return opt_thread_pool_run(shares, run_share, &context, call->message);
}
