#include "harness/trial/calls.h"

#include <errno.h>
#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "harness/backend/illegal.h"
#include "harness/base/hash.h"
#include "harness/base/text.h"
#include "harness/os/clock.h"
#include "harness/os/self.h"
#include "harness/trial/breach.h"
#include "harness/trial/describe.h"
#include "harness/trial/inspect.h"
#include "ref/features.h"

/* The default time-out: so many seconds, plus the work at a pace that even a naive kernel keeps. */
#define BASE_SECONDS 20
#define SLOWEST_NATIVE_PACE 2e7
#define SLOWEST_EMULATED_PACE 2e6
#define NEON_BITS 128
/* A backend may start its own threads in a call, which an emulator does slowly. */
#define EMULATED_THREADS_A_SECOND 8

/* An emulator works through every lane of a vector, however few are in use. */
static int64_t slowdown_of(const backend *target) {
    const char *features = target->handshake.cpu_features;
    const int64_t bits = ref_max(vector_bits(features, "sve"), vector_bits(features, "sme"));
    return target->site.emulated ? ref_max(bits / NEON_BITS, 1) : 1;
}

bool skip_if(attempt *now, const char *skip_reason) {
    return !skip_reason || verdict_pass_over(now->out, VERDICT_SKIPPED, skip_reason);
}

bool start_worker(attempt *now) {
    backend_session *session = now->session;
    const backend *target = session->target;
    char *why = session_start_worker(session);
    if (why && session->link.refused) {
        skip_if(now, why);
        free(why);
        return false;
    }
    if (why) {
        now->out->seconds_lost = session->link.hung ? target->load_timeout : 0;
        verdict_fail(now->out, session->link.hung ? REASON_HANG : REASON_CRASH,
                     "the backend did not start again: %s", why);
        free(why);
        return false;
    }
    if (target->start.debugger) {
        return true;
    }
    const double pace = target->site.emulated ? SLOWEST_EMULATED_PACE : SLOWEST_NATIVE_PACE;
    const int64_t stated = session->timeout ? session->timeout : now->tensors.variant->timeout;
    const int64_t for_threads =
        target->site.emulated ? now->tensors.variant->threads / EMULATED_THREADS_A_SECOND : 0;
    const double for_work = (double)slowdown_of(target) * (BASE_SECONDS + now->data->work / pace);
    const int64_t limit = stated ? stated : for_threads + (int64_t)fmin(for_work, 1e6);
    /* A timed call holds a first run, and a last one that may begin as the time runs out. */
    session->link.timeout = now->options.timed_seconds > 0
                                ? 2 * limit + (int64_t)ceil(now->options.timed_seconds)
                                : limit;
    return true;
}

/* `running` are the tensors of the call, if it is a run; or else NULL. */
static bool survived(attempt *now, link_outcome outcome, const char *call,
                     const placed_tensors *running) {
    const reply *answer = &now->answer;
    const exit_note *fault = &now->session->link.fault;
    const int slot = fault->slot;
    switch (outcome) {
    case LINK_ANSWERED:
        if (!check_breaches(answer->breached, now->out)) {
            return false;
        }
        return !answer->changed_float_mode ||
               verdict_fail(now->out, REASON_CLOBBER, "%s left the floating-point mode changed",
                            call);
    case LINK_TIMED_OUT:
        now->out->seconds_lost = now->session->link.timeout;
        return verdict_fail(now->out, REASON_HANG, "%s did not return within %" PRId64 " s", call,
                            now->session->link.timeout);
    case LINK_DIED:
        now->found.missed_fault = is_protection_fault(now->session->link.fatal_signal);
        return verdict_fail(now->out, REASON_CRASH, "the worker %s in %s", now->session->link.cause,
                            call);
    case LINK_LOST:
        now->found.lost_link = true;
        return skip_if(now, "the link to the remote machine was lost");
    case LINK_FAULTED:
        break;
    }
    if (fault->signal == SIGILL) {
        char *explanation = explain_illegal_instruction(now->session->target, &fault->illegal);
        verdict_fail(now->out, REASON_ILLEGAL_INSTRUCTION, "%s met an illegal instruction %s", call,
                     explanation);
        free(explanation);
        return false;
    }
    if (running && slot >= 0 && slot < SLOT_COUNT &&
        (slot >= WORKSPACE_SLOT || tensors_has(running, slot))) {
        return report_overrun(running, slot, fault->offset, "touched", now->out);
    }
    if (slot >= 0) {
        return verdict_fail(now->out, REASON_CRASH, "%s touched a tensor of an earlier run", call);
    }
    return verdict_fail(now->out, REASON_CRASH, "signal %d (%s) at address %#" PRIx64 " in %s",
                        fault->signal, strsignal(fault->signal), fault->offset, call);
}

bool was_accepted(attempt *now, const char *call) {
    const plumb_message *message = &now->answer.message;
    if (now->answer.status == PLUMB_OK) {
        return true;
    }
    char *why = text_printable(message->text, strnlen(message->text, sizeof message->text));
    const bool configuring = strcmp(call, "configure") == 0;
    const bool may_refuse = now->answer.status == PLUMB_UNSUPPORTED ||
                            (now->answer.status == PLUMB_INVALID && now->data->oracle.disputed);
    const bool refuses_in_run =
        now->answer.status == PLUMB_UNSUPPORTED &&
        now->session->target->handshake.features & PLUMB_FEATURE_REFUSES_IN_RUN;
    if ((configuring && may_refuse) || refuses_in_run) {
        verdict_pass_over(now->out, VERDICT_UNSUPPORTED, why);
    } else if (configuring && now->answer.status == PLUMB_INVALID) {
        verdict_fail(now->out, REASON_REFUSED_VALID, "configure called a valid problem invalid: %s",
                     why);
    } else {
        verdict_fail(now->out, REASON_CRASH, "%s failed: %s", call, why);
    }
    free(why);
    return false;
}

bool call_configure(attempt *now, const placed_tensors *tensors, bool negotiating) {
    const uint64_t lacking = ref_features_needed(tensors->oracle, now->data->spec->forbidden) &
                             ~now->session->target->handshake.features;
    if (lacking) {
        now->answer = (reply){.status = PLUMB_UNSUPPORTED};
        snprintf(now->answer.message.text, sizeof now->answer.message.text,
                 "the backend does not set %s", ref_first_feature_name(lacking));
        return true;
    }
    description words;
    describe(tensors, negotiating, &words);
    now->configured = true;
    return survived(now, link_configure(&now->session->link, &words.problem, &now->answer),
                    "configure", NULL);
}

bool expect_refusal(attempt *now, const placed_tensors *tensors, const char *fault) {
    if (!call_configure(now, tensors, false)) {
        return false;
    }
    if (now->answer.status == PLUMB_OK) {
        return verdict_fail(now->out, REASON_ACCEPTED_INVALID, "configure accepted this: %s",
                            fault);
    }
    return now->answer.status == PLUMB_INVALID || now->answer.status == PLUMB_UNSUPPORTED ||
           was_accepted(now, "configure");
}

static bool check_replay(attempt *now, const placed_tensors *tensors) {
    const replay_finding *finding = &now->answer.replayed;
    now->out->replayed_tasks = finding->tasks;
    if (finding->slot < 0 || finding->slot >= SLOT_COUNT) {
        return true;
    }
    return verdict_fail(now->out, REASON_RACE,
                        "threads %d and %d both wrote byte %" PRId64 " of %s", finding->threads[0],
                        finding->threads[1],
                        finding->offset - tensors->extents[finding->slot].offset,
                        slot_name(&now->data->oracle, finding->slot));
}

bool call_run(attempt *now, const placed_tensors *tensors, run_kind kind) {
    const bool replays = tensors->variant->schedule == SCHEDULE_REPLAY;
    const int pattern = kind.prior_run ? 0 : now->options.stall_pattern;
    run_order order = {.prior_run = kind.prior_run,
                       .in_place = tensors_in_place(tensors),
                       .replay = replays && !now->options.real_threads,
                       .prefers_executor = replays,
                       .same_weights = kind.same_weights,
                       .key = tensors->key,
                       .stall_key = pattern ? hash_at(tensors->key, pattern) | 1 : 0,
                       .trial = now->session->trials,
                       .timed_seconds = now->options.timed_seconds};
    memcpy(order.extents, tensors->extents, sizeof order.extents);
    now->has_output = !kind.prior_run;
    now->configured = kind.prior_run;
    if (!survived(now, link_run(&now->session->link, &order, &now->answer), "run", tensors)) {
        return false;
    }
    now->found.timed = now->answer.timed;
    now->found.met_late_access |= now->answer.met_late_access;
    now->found.has_own_threads = now->answer.has_own_threads;
    now->found.stalled_own_thread = now->answer.stalled_own_thread;
    memcpy(now->found.untracked, now->answer.replayed.untracked, sizeof now->found.untracked);
    if (now->answer.has_own_threads) {
        now->session->watched_at = seconds_now();
    }
    if (now->answer.mapping_error) {
        return skip_if(now,
                       "the worker has too little address space for the tensors and their guards");
    }
    return was_accepted(now, "run") && check_replay(now, tensors);
}

void call_destroy(attempt *now) {
    if (now->configured && now->session->link.process) {
        survived(now, link_destroy(&now->session->link, &now->answer), "destroy", NULL);
    }
}
