#include "harness/judge/compare.h"

#include <stdlib.h>
#include <string.h>

#include "harness/base/allocate.h"
#include "harness/judge/accept.h"
#include "harness/judge/alternatives.h"
#include "harness/judge/poison_collision.h"
#include "harness/memory/poison.h"
#include "harness/os/parallel.h"
#include "ref/oracle.h"

/* A chi-squared sum passes n + 2 sqrt(n x) + 2 x with a chance below exp(-x) (Laurent and Massart,
 * 2000). This x makes that one in a billion. */
#define CONFIDENCE 20.7
/* Three standard deviations, squared. */
#define ROUGH 9
/* So many expected values stay in the cache between the oracle and the judge. */
#define STREAMED_BLOCK 4096

double aggregate_error(const comparison *result) {
    const double n = (double)result->modelled;
    return sqrt(result->normalised / (n + 2 * sqrt(n * CONFIDENCE) + 2 * CONFIDENCE));
}

static void keep_if_early(comparison *result, const bad_element *element) {
    int place = result->shown;
    result->shown += result->shown < SHOWN_ELEMENTS;
    for (; place > 0 && result->first[place - 1].position > element->position; place--) {
        if (place < SHOWN_ELEMENTS) {
            result->first[place] = result->first[place - 1];
        }
    }
    if (place < SHOWN_ELEMENTS) {
        result->first[place] = *element;
    }
}

static void merge(comparison *into, const comparison *part) {
    into->compared += part->compared;
    into->unjudged += part->unjudged;
    into->bad += part->bad;
    into->rough += part->rough;
    into->incoherent += part->incoherent;
    into->unwritten += part->unwritten;
    into->poison_collisions += part->poison_collisions;
    into->worst = fmax(into->worst, part->worst);
    into->modelled += part->modelled;
    into->normalised += part->normalised;
    spread_merge(&into->where, &part->where);
    for (int i = 0; i < part->shown; i++) {
        keep_if_early(into, &part->first[i]);
    }
}

/* What one thread has found. */
typedef struct {
    comparison found;
    ref_result *scratch; /* For expected values that are not kept. */
} share;

typedef struct {
    const expected_output *expected;
    const ref_view *outputs, *actual; /* All of the kernel's, and the one that is judged. */
    const plumb_region *region;
    const uint32_t *poison;
    ref_blocks blocks;
    share *shares[PARALLEL_MAX_THREADS]; /* NULL for a thread that has had no block. */
} compare_job;

static bool holds_poison(const compare_job *job, const int64_t *index, const ref_result *expected) {
    return job->poison && holds_poison_at(job->actual, index,
                                          poison_of_element(job->expected, expected, *job->poison));
}

/* The slow, exact look at an element that is not plainly within its bound. */
static void examine(const compare_job *job, const int64_t *index, const ref_result *expected,
                    double actual, alternatives *others, comparison *result) {
    const plumb_dtype dtype = job->actual->dtype;
    const bool signed_zero = job->expected->oracle->op->flags & REF_SIGNED_ZERO;
    const bool as_expected = is_acceptable(dtype, expected, actual, signed_zero);
    const bool acceptable = as_expected || alternatives_admit(others, index, actual);
    result->poison_collisions += acceptable && !as_expected && holds_poison(job, index, expected);
    /* The poison is a NaN too, but never the one that is expected. */
    const bool unwritten = (!acceptable || isnan(actual)) && holds_poison(job, index, expected);
    const double ratio =
        fabs(actual - expected->value) / (expected->bound + ref_half_step(dtype, actual));
    if (acceptable && !unwritten) {
        result->worst = fmax(result->worst, isfinite(ratio) ? fmin(ratio, 1) : 0);
        return;
    }
    const ref_box whole = ref_view_box(job->actual);
    bad_element element = {.position = ref_box_position(&whole, index),
                           .expected = expected->value,
                           .actual = actual,
                           .bound = expected->bound,
                           .unwritten = unwritten};
    memcpy(element.index, index, sizeof element.index);
    result->worst = fmax(result->worst, isnan(ratio) ? INFINITY : fmax(ratio, 1));
    result->bad++;
    result->rough++;
    result->unwritten += unwritten;
    keep_if_early(result, &element);
    spread_note(&result->where, job->actual, index, ratio, unwritten);
}

static void compare_line(const compare_job *job, const ref_lines *line, const ref_result *expected,
                         int64_t step, alternatives *others, comparison *result) {
    const ref_view *view = job->actual;
    const plumb_dtype dtype = view->dtype;
    double actual[REF_LINE];
    ref_view_load(view, line->index, line->axis, line->count, actual, 1);
    /* These wait for a second loop, so that the first makes no call and stays in registers. */
    int64_t doubtful[REF_LINE];
    int64_t doubts = 0;
    for (int64_t i = 0; i < line->count; i++) {
        const ref_result *wanted = &expected[i * step];
        if (is_exactly_right(wanted, actual[i])) {
            continue;
        }
        const double error = fabs(actual[i] - wanted->value);
        const double half_step = ref_half_step(dtype, actual[i]);
        if (wanted->bound == INFINITY && isfinite(wanted->value)) {
            result->unjudged++;
        }
        if (wanted->variance > 0 && isfinite(error)) {
            result->modelled++;
            const double normalised = error * error / (wanted->variance + half_step * half_step);
            result->normalised += normalised;
            result->rough += normalised > ROUGH && error < wanted->bound;
        }
        if (!is_plainly_right(dtype, wanted, actual[i], half_step)) {
            doubtful[doubts++] = i;
        } else if (error > result->worst * (wanted->bound + half_step)) {
            result->worst = error / (wanted->bound + half_step);
        }
    }
    for (const int64_t *i = doubtful; i < doubtful + doubts; i++) {
        int64_t index[PLUMB_MAX_RANK];
        memcpy(index, line->index, sizeof index);
        index[line->axis] += *i;
        examine(job, index, &expected[*i * step], actual[*i], others, result);
    }
    result->compared += line->count;
}

static const ref_result *expected_of(const compare_job *job, int64_t number, const ref_box *block,
                                     share *mine) {
    if (job->expected->kept) {
        return expected_block(job->expected, number, NULL);
    }
    mine->scratch = mine->scratch ? mine->scratch : allocate(REF_BLOCK, sizeof(ref_result));
    expected_evaluate(job->expected, block, mine->scratch);
    return mine->scratch;
}

static void compare_block(void *context, int64_t number, int thread) {
    compare_job *job = context;
    const ref_box block = ref_block_at(&job->blocks, number);
    const ref_box part = ref_box_cut(&block, job->region);
    if (ref_box_count(&part) == 0) {
        return;
    }
    if (!job->shares[thread]) {
        job->shares[thread] = allocate(1, sizeof(share));
    }
    const ref_result *expected = expected_of(job, number, &block, job->shares[thread]);
    comparison result = {0};
    alternatives others = {job->expected->oracle, &job->expected->arithmetic, job->actual, part,
                           NULL};
    ref_lines line = ref_lines_of(job->actual, &part);
    const int64_t step = ref_box_step(&block, line.axis);
    for (; line.count > 0; ref_lines_next(&line)) {
        compare_line(job, &line, expected + ref_box_position(&block, line.index), step, &others,
                     &result);
    }
    if (job->expected->oracle->op->audit && !others.admitted && result.bad == 0) {
        result.incoherent =
            ref_audit(job->expected->oracle, &job->expected->arithmetic, job->outputs, &part);
        must(result.incoherent >= 0 ? &result : NULL);
    }
    free(others.admitted);
    merge(&job->shares[thread]->found, &result);
}

comparison compare_output(const expected_output *expected, const ref_view *outputs,
                          const plumb_region *region, const uint32_t *poison) {
    const ref_view *actual = &outputs[expected->arithmetic.output];
    compare_job job = {.expected = expected,
                       .outputs = outputs,
                       .actual = actual,
                       .region = region,
                       .poison = poison};
    /* Where outputs share no work and none is kept, only the order of memory matters. */
    const bool streams =
        !expected->kept && expected->oracle->reads <= expected->oracle->input_count;
    job.blocks = streams ? ref_stretches_of(actual, STREAMED_BLOCK) : expected->blocks;
    parallel_for(job.blocks.count, expected->work, compare_block, &job);
    comparison result = {0};
    for (int thread = 0; thread < PARALLEL_MAX_THREADS; thread++) {
        if (job.shares[thread]) {
            merge(&result, &job.shares[thread]->found);
            free(job.shares[thread]->scratch);
            free(job.shares[thread]);
        }
    }
    return result;
}
