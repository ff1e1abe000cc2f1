/* `shrink`: finds the first failure, and prints the smallest case that has it. */
#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>

#include "harness/cli/commands.h"
#include "harness/shrink/write.h"
#include "harness/trial/memory_check.h"

/* Among more, each variant gets only a brief wait for a late access. */
#define FEW_VARIANTS 16

static atomic_bool stop;

static void note_interruption(int number) {
    (void)number;
    stop = true;
}

static int shrink_failure(backend_session *session, const matrix_cursor *origin,
                          const verdict *first, uint64_t seed) {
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
    shrinker self = {session, &stop, candidate_of(&origin->problem, &origin->variant, seed),
                     .failure = *first};
    const bool found = shrink(&self);
    if (found) {
        write_shrunk_case(stdout, &self, origin->id, origin->in.spec->link);
        fprintf(stderr, "Took %" PRId64 " steps in %" PRId64 " trials.\n", self.steps, self.trials);
    } else if (!stop) {
        fputs("plumbline: it did not fail again; it may depend on timing, or on the variants "
              "before it\n",
              stderr);
    }
    candidate_free(&self.best);
    return found && !stop ? STATUS_HELD : STATUS_FAILED;
}

/* The session in which a variant of the problem fails first, or NULL. The walk stays at it. */
static backend_session *find_failure(const run_plan *plan, batch_walk *walk,
                                     backend_session *sessions, verdict *result) {
    backend_session *failed = NULL;
    tensor_buffers *memory = sessions->memory;
    char *skip_reason = claim_memory(memory, &walk->cursor->problem);
    if (skip_reason) {
        fprintf(stderr, "plumbline: %s is skipped: it %s\n", walk->cursor->id, skip_reason);
        free(skip_reason);
        buffers_release(memory);
        return NULL;
    }
    test_data data;
    test_data_open(&data, &walk->cursor->problem, plan->options->seed);
    do {
        for (int i = 0; !failed && i < plan->backend_count; i++) {
            sessions[i].late_wait =
                plan->work.variants <= FEW_VARIANTS ? LATE_SECONDS : BRIEFLY_LATE_SECONDS;
            run_trial(&(trial){&sessions[i], &data, .variant = &walk->cursor->variant}, result);
            free(result->output);
            result->output = NULL;
            failed = result->kind == VERDICT_FAIL ? &sessions[i] : NULL;
        }
    } while (!failed && batch_next_of_problem(walk));
    test_data_close(&data);
    buffers_release(memory);
    return failed;
}

static int shrink_first(const run_plan *plan, backend_session *sessions) {
    batch_walk walk = {.wanted = &plan->options->wanted, .log.out = stderr};
    backend_session *failed = NULL;
    verdict result;
    for (int64_t i = 0; !failed && i < plan->work.batch_count; i++) {
        batch_start(&walk, plan->cases, &plan->work.batches[i]);
        while (!failed && batch_next(&walk)) {
            failed = find_failure(plan, &walk, sessions, &result);
        }
    }
    if (!failed) {
        fprintf(stderr, "plumbline: nothing to shrink: %s\n",
                plan->work.variants ? "no variant fails" : why_empty(&plan->work));
    }
    const int status =
        failed ? shrink_failure(failed, walk.cursor, &result, plan->options->seed) : STATUS_FAILED;
    batch_end(&walk);
    return status;
}

static int execute(const run_plan *plan) {
    return with_sessions(plan, shrink_first);
}

int command_shrink(const run_options *options) {
    return with_plan(options, execute);
}
