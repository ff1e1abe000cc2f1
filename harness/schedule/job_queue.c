#include "harness/schedule/job_queue.h"

#include <stdlib.h>

#include "harness/base/allocate.h"
#include "harness/os/clock.h"

job_queue *queue_open(const run_plan *plan, result_sink sink) {
    job_queue *queue = allocate(1, sizeof *queue);
    *queue = (job_queue){.plan = plan, .sink = sink, .lock = PTHREAD_MUTEX_INITIALIZER};
    queue->began = seconds_now();
    queue->retries = allocate(plan->backend_count, sizeof *queue->retries);
    queue->hangs = allocate(plan->backend_count, sizeof *queue->hangs);
    queue->lacks_instruction = allocate(plan->backend_count, sizeof *queue->lacks_instruction);
    queue->unfinished = allocate(plan->cases->case_count, sizeof *queue->unfinished);
    for (int64_t i = 0; i < plan->work.batch_count; i++) {
        queue->unfinished[plan->work.batches[i].case_number]++;
    }
    return queue;
}

void queue_close(job_queue *queue) {
    for (int i = 0; i < queue->plan->backend_count; i++) {
        free(queue->hangs[i].streaks);
    }
    free(queue->hangs);
    free(queue->lacks_instruction);
    free(queue->retries);
    free(queue->unfinished);
    free(queue);
}

const batch *queue_take_batch(job_queue *queue) {
    const workload *all = &queue->plan->work;
    pthread_mutex_lock(&queue->lock);
    const bool taken = !queue->stopped && queue->next_batch < all->batch_count;
    const batch *part = taken ? &all->batches[queue->next_batch++] : NULL;
    pthread_mutex_unlock(&queue->lock);
    return part;
}

const char *queue_why_not_tried(job_queue *queue, int backend_number, const ref_operator *op) {
    pthread_mutex_lock(&queue->lock);
    const char *why = queue->lacks_instruction[backend_number]
                          ? "not tried: the backend met an illegal instruction"
                          : hang_budget_spent(&queue->hangs[backend_number], op);
    pthread_mutex_unlock(&queue->lock);
    return why;
}

bool queue_is_known_failure(job_queue *queue, const result_record *record) {
    pthread_mutex_lock(&queue->lock);
    const bool known = queue->sink.is_known_failure(queue->sink.context, record);
    pthread_mutex_unlock(&queue->lock);
    return known;
}

static void submit_record(job_queue *queue, const pending_record *due, bool broken) {
    const record_receipt receipt = queue->sink.add(queue->sink.context, due->record,
                                                   (record_effort){due->seconds, due->part->cost});
    queue->broken = receipt.sink_has_failed || broken;
    queue->stopped =
        queue->broken || (receipt.counts_as_failure && queue->plan->options->fail_fast);
    /* A known failure is not counted, so a run that gave up is always a failed run. */
    if (receipt.counts_as_failure && due->kind == VERDICT_FAIL &&
        due->reason == REASON_ILLEGAL_INSTRUCTION) {
        queue->lacks_instruction[due->backend_number] = true;
    }
    if (due->kind != VERDICT_SKIPPED) {
        hang_budget_note(&queue->hangs[due->backend_number], due->op,
                         receipt.counts_as_failure ? due->seconds_lost : 0);
    }
}

static void end_batch(job_queue *queue, const batch *part) {
    if (--queue->unfinished[part->case_number] == 0) {
        queue->sink.end_case(queue->sink.context,
                             queue->plan->cases->cases[part->case_number].name);
    }
}

bool queue_submit(job_queue *queue, pending_records *records, double now, bool broken) {
    pthread_mutex_lock(&queue->lock);
    for (pending_record due; pending_take(records, now, &due);) {
        if (queue->stopped) {
            record_free(due.record);
        } else if (due.record) {
            submit_record(queue, &due, broken);
        } else {
            end_batch(queue, due.part);
        }
    }
    const bool going = !queue->stopped;
    pthread_mutex_unlock(&queue->lock);
    return going;
}

void queue_abort(job_queue *queue) {
    pthread_mutex_lock(&queue->lock);
    queue->broken = queue->stopped = true;
    pthread_mutex_unlock(&queue->lock);
}
