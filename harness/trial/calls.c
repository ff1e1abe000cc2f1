#include "harness/trial/calls.h"

#include <errno.h>
#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "harness/base/hash.h"
#include "harness/base/text.h"
#include "harness/os/clock.h"
#include "harness/trial/describe.h"
#include "harness/trial/inspect.h"

/* The default time-out: so many seconds, plus the work at a pace that even a naive kernel keeps. */
#define BASE_SECONDS 20
#define SLOWEST_NATIVE_PACE 2e7
#define SLOWEST_EMULATED_PACE 2e6

bool skip_if(trial *t, const char *skip_reason) {
    return !skip_reason || verdict_pass_over(t->out, VERDICT_SKIPPED, skip_reason);
}

bool start_worker(trial *t) {
    backend_session *session = t->session;
    worker_handshake handshake;
    const backend *target = session->target;
    char *why = NULL;
    if (!session->link.process) {
        session_retire(session);
        session->workers++;
        why = link_start(&session->link, target->command, session->memory->file,
                         target->load_timeout, &handshake);
    }
    if (why && session->link.refused) {
        skip_if(t, why);
        free(why);
        return false;
    }
    if (why) {
        t->out->seconds_lost = session->link.hung ? target->load_timeout : 0;
        verdict_fail(t->out, session->link.hung ? REASON_HANG : REASON_CRASH,
                     "the backend did not start again: %s", why);
        free(why);
        return false;
    }
    if (target->debugged) {
        return true;
    }
    const double pace = target->emulated ? SLOWEST_EMULATED_PACE : SLOWEST_NATIVE_PACE;
    const int64_t stated = session->timeout ? session->timeout : t->tensors.variant->timeout;
    const int64_t limit = stated ? stated : BASE_SECONDS + (int64_t)fmin(t->data->work / pace, 1e6);
    /* A timed call holds a first run, and a last one that may begin as the time runs out. */
    session->link.timeout =
        t->timed_seconds > 0 ? 2 * limit + (int64_t)ceil(t->timed_seconds) : limit;
    return true;
}

static bool survived(trial *t, link_outcome outcome, const char *call) {
    const reply *answer = &t->answer;
    const exit_note *fault = &t->session->link.fault;
    const int slot = fault->slot;
    switch (outcome) {
    case LINK_ANSWERED:
        return !answer->changed_float_mode ||
               verdict_fail(t->out, REASON_CLOBBER, "%s left the floating-point mode changed",
                            call);
    case LINK_TIMED_OUT:
        t->out->seconds_lost = t->session->link.timeout;
        return verdict_fail(t->out, REASON_HANG, "%s did not return within %" PRId64 " s", call,
                            t->session->link.timeout);
    case LINK_DIED:
        t->how->missed_fault = t->session->link.fatal_signal == SIGSEGV;
        return verdict_fail(t->out, REASON_CRASH, "the worker %s in %s", t->session->link.cause,
                            call);
    case LINK_FAULTED:
        break;
    }
    if (strcmp(call, "run") == 0 && slot >= 0 && slot < SLOT_COUNT &&
        (slot == WORKSPACE_SLOT || tensors_has(&t->tensors, slot))) {
        return report_overrun(&t->tensors, slot, fault->offset, "touched", t->out);
    }
    if (slot >= 0) {
        return verdict_fail(t->out, REASON_CRASH, "%s touched a tensor of an earlier run", call);
    }
    return verdict_fail(t->out, REASON_CRASH, "signal %d (%s) at address %#" PRIx64 " in %s",
                        fault->signal, strsignal(fault->signal), fault->offset, call);
}

bool was_accepted(trial *t, const char *call) {
    const plumb_message *message = &t->answer.message;
    if (t->answer.status == PLUMB_OK) {
        return true;
    }
    char *why = text_printable(message->text, strnlen(message->text, sizeof message->text));
    const bool configuring = strcmp(call, "configure") == 0;
    const bool may_refuse = t->answer.status == PLUMB_UNSUPPORTED ||
                            (t->answer.status == PLUMB_INVALID && t->data->oracle.disputed);
    if (configuring && may_refuse) {
        verdict_pass_over(t->out, VERDICT_UNSUPPORTED, why);
    } else if (configuring && t->answer.status == PLUMB_INVALID) {
        verdict_fail(t->out, REASON_REFUSED_VALID, "configure called a valid problem invalid: %s",
                     why);
    } else {
        verdict_fail(t->out, REASON_CRASH, "%s failed: %s", call, why);
    }
    free(why);
    return false;
}

bool send_configure(trial *t, const placed_tensors *tensors, bool negotiating) {
    description words;
    describe(tensors, negotiating, &words);
    t->configured = true;
    return survived(t, link_configure(&t->session->link, &words.problem, &t->answer), "configure");
}

bool expect_refusal(trial *t, const placed_tensors *tensors, const char *fault) {
    if (!send_configure(t, tensors, false)) {
        return false;
    }
    if (t->answer.status == PLUMB_OK) {
        return verdict_fail(t->out, REASON_ACCEPTED_INVALID, "configure accepted this: %s", fault);
    }
    return t->answer.status == PLUMB_INVALID || t->answer.status == PLUMB_UNSUPPORTED ||
           was_accepted(t, "configure");
}

static bool check_replay(trial *t) {
    const replay_finding *finding = &t->answer.replayed;
    t->out->replayed_tasks = finding->tasks;
    if (finding->slot < 0 || finding->slot >= SLOT_COUNT) {
        return true;
    }
    return verdict_fail(t->out, REASON_RACE, "threads %d and %d both wrote byte %" PRId64 " of %s",
                        finding->threads[0], finding->threads[1],
                        finding->offset - t->tensors.extents[finding->slot].offset,
                        slot_name(&t->data->oracle, finding->slot));
}

bool run_as_placed(trial *t, bool prior_run) {
    const bool replays = t->tensors.variant->schedule == SCHEDULE_REPLAY;
    const int pattern = prior_run ? 0 : t->how->stall_pattern;
    run_order order = {.prior_run = prior_run,
                       .in_place = tensors_in_place(&t->tensors),
                       .replay = replays && !t->how->real_threads,
                       .prefers_executor = replays,
                       .same_weights = t->tensors.variant->lifecycle == LIFECYCLE_REPEAT,
                       .key = t->tensors.key,
                       .stall_key = pattern ? hash_at(t->tensors.key, pattern) | 1 : 0,
                       .trial = t->session->trials,
                       .timed_seconds = t->timed_seconds};
    memcpy(order.extents, t->tensors.extents, sizeof order.extents);
    t->placed = !prior_run;
    t->configured = prior_run;
    if (!survived(t, link_run(&t->session->link, &order, &t->answer), "run")) {
        return false;
    }
    t->how->has_own_threads = t->answer.has_own_threads;
    t->how->stalled_own_thread = t->answer.stalled_own_thread;
    memcpy(t->how->untracked, t->answer.replayed.untracked, sizeof t->how->untracked);
    if (t->answer.has_own_threads) {
        t->session->watched_at = seconds_now();
    }
    if (t->answer.mapping_error) {
        return skip_if(t,
                       "the worker has too little address space for the tensors and their guards");
    }
    return was_accepted(t, "run") && check_replay(t);
}

void destroy_operator(trial *t) {
    if (t->configured && t->session->link.process) {
        survived(t, link_destroy(&t->session->link, &t->answer), "destroy");
    }
}
