/* How one variant ended on one backend. */
#ifndef HARNESS_JUDGE_VERDICT_H
#define HARNESS_JUDGE_VERDICT_H

#include "harness/judge/compare.h"

typedef enum {
    VERDICT_PASS,
    VERDICT_FAIL,
    VERDICT_UNSUPPORTED,
    VERDICT_SKIPPED,
    VERDICT_XFAIL,
    VERDICT_COUNT
} verdict_kind;

typedef enum {
    REASON_MISMATCH,
    REASON_UNWRITTEN,
    REASON_OVERRUN,
    REASON_CLOBBER,
    REASON_CRASH,
    REASON_HANG,
    REASON_RACE,
    REASON_ACCEPTED_INVALID,
    REASON_KNOWN_ANSWER,
    REASON_REFUSED_VALID,
    REASON_UNEXPECTED_PASS,
    REASON_LATE_WRITE,
    REASON_LEAK,
    REASON_EARLIER_VARIANT,
    REASON_ILLEGAL_INSTRUCTION
} failure_reason;

/* Each list ends with NULL. */
extern const char *const verdict_words[], *const reason_words[];

typedef struct {
    verdict_kind kind;
    failure_reason reason;
    char message[640];
    char unchecked[200];      /* What should have been checked and was not, or empty. */
    char *output;             /* What the backend printed, or NULL. */
    char kernel[128];         /* That the backend says it chose, in any bytes; or empty. */
    uint64_t workspace_bytes; /* Of all its parts. */
    int64_t span_bytes;       /* Of the tensor that spans the most. */
    int64_t seconds_lost;     /* To a hang. */
    int64_t replayed_tasks;
    bool weak;         /* One value, written everywhere, would have passed too. */
    int judged_output; /* Of a failure: the output that `elements` are of. */
    comparison elements;
    double aggregate; /* Of the random fill; else 0. */
} verdict;

/* Each sets the verdict and its message, and returns false: the trial is over. */
__attribute__((format(printf, 3, 4))) bool verdict_fail(verdict *out, failure_reason reason,
                                                        const char *format, ...);
bool verdict_pass_over(verdict *out, verdict_kind kind, const char *why);

void verdict_append(verdict *out, const char *remark);
__attribute__((format(printf, 2, 3))) void verdict_leave_unchecked(verdict *out, const char *format,
                                                                   ...);

#endif
