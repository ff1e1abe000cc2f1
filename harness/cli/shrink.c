/* `shrink`: finds the first failure, and prints the smallest case that has it. */
#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>

#include "harness/base/allocate.h"
#include "harness/cli/commands.h"
#include "harness/shrink/write.h"
#include "harness/transport/target.h"
#include "harness/trial/memory_check.h"

/* Among more, each variant gets only a brief wait for a late access. */
#define FEW_VARIANTS 16

static atomic_bool stop;

static void note_interruption(int number) {
    (void)number;
    stop = true;
}

/* The first variant that fails, as it ran. */
typedef struct {
    backend_session *session; /* NULL until there is one. */
    char *id;
    const char *link;
    shrink_candidate candidate;
    verdict result;
} first_failure;

static int shrink_failure(const first_failure *origin) {
    backend_session *session = origin->session;
    const verdict *first = &origin->result;
    if (first->reason == REASON_KNOWN_ANSWER) {
        fprintf(stderr, "plumbline: %s cannot be shrunk, as no backend is at fault: %s\n",
                origin->id, first->message);
        return STATUS_FAILED;
    }
    fprintf(stderr, "Shrinking %s on %s (%s). Ctrl-C prints the smallest so far.\n", origin->id,
            session->target->name, reason_words[first->reason]);
    sigaction(
        SIGINT,
        &(struct sigaction){.sa_handler = note_interruption, .sa_flags = SA_RESTART | SA_RESETHAND},
        NULL);
    session->late_wait = first->reason == REASON_LATE_WRITE ? session->late_wait : 0;
    shrinker self = {session, &stop, candidate_copy(&origin->candidate), .failure = *first};
    const bool found = shrink(&self);
    if (found) {
        write_shrunk_case(stdout, &self, origin->id, origin->link);
        fprintf(stderr, "Took %" PRId64 " steps in %" PRId64 " trials.\n", self.steps, self.trials);
    } else if (!stop && !target_loss()) {
        fputs("plumbline: it did not fail again; it may depend on timing, or on the variants "
              "before it\n",
              stderr);
    }
    candidate_free(&self.best);
    return found && !stop ? STATUS_HELD : STATUS_FAILED;
}

static void try_variant(const run_plan *plan, const matrix_cursor *cursor, test_data *data,
                        backend_session *session, fitter *fitting, first_failure *found) {
    session->late_wait = plan->work.variants <= FEW_VARIANTS ? LATE_SECONDS : BRIEFLY_LATE_SECONDS;
    const variant_to_run stated = {cursor->id, data, .variant = &cursor->variant};
    const variant_to_run *instead = run_fitted(fitting, session, cursor, data, &found->result);
    const variant_to_run *ran = instead ? instead : &stated;
    if (found->result.kind == VERDICT_FAIL) {
        found->session = session;
        found->id = must(strdup(ran->id));
        found->link = cursor->in.spec->link;
        found->candidate = candidate_of(ran->data->spec, ran->variant, plan->options->seed);
    }
    if (instead) {
        fitter_release(fitting);
    }
}

static void try_problem(const run_plan *plan, batch_walk *walk, backend_session *sessions,
                        fitter **fitters, first_failure *found) {
    tensor_buffers *memory = sessions->memory;
    char *skip_reason = claim_memory(memory, &walk->cursor->problem);
    if (skip_reason) {
        fprintf(stderr, "plumbline: %s is skipped: it %s\n", walk->cursor->id, skip_reason);
        free(skip_reason);
        buffers_release(memory);
        return;
    }
    test_data data;
    test_data_open(&data, &walk->cursor->problem, plan->options->seed);
    do {
        for (int i = 0; !found->session && i < plan->backend_count; i++) {
            try_variant(plan, walk->cursor, &data, &sessions[i], fitters[i], found);
        }
    } while (!found->session && batch_next_of_problem(walk));
    test_data_close(&data);
    buffers_release(memory);
}

static first_failure find_failure(const run_plan *plan, backend_session *sessions) {
    batch_walk walk = {.wanted = &plan->options->wanted, .log.out = stderr};
    first_failure found = {0};
    fitter **fitters = allocate(plan->backend_count, sizeof(fitter *));
    for (int i = 0; i < plan->backend_count; i++) {
        fitters[i] = fitter_for(plan, &sessions[i]);
    }
    for (int64_t i = 0; !found.session && !target_loss() && i < plan->work.batch_count; i++) {
        batch_start(&walk, plan->cases, &plan->work.batches[i]);
        while (!found.session && batch_next(&walk)) {
            try_problem(plan, &walk, sessions, fitters, &found);
        }
    }
    for (int i = 0; i < plan->backend_count; i++) {
        fitter_close(fitters[i]);
    }
    free(fitters);
    batch_end(&walk);
    return found;
}

static int shrink_first(const run_plan *plan, backend_session *sessions) {
    first_failure found = find_failure(plan, sessions);
    if (!found.session) {
        fprintf(stderr, "plumbline: nothing to shrink: %s\n",
                target_loss()         ? "no variant has failed so far"
                : plan->work.variants ? "no variant fails"
                                      : why_empty(&plan->work));
        return STATUS_FAILED;
    }
    const int status = shrink_failure(&found);
    candidate_free(&found.candidate);
    free(found.id);
    return status;
}

static int execute(const run_plan *plan) {
    return with_sessions(plan, shrink_first);
}

int command_shrink(const run_options *options) {
    return with_plan(options, execute);
}
