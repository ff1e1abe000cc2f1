#include "harness/judge/verdict.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

const char *const verdict_words[] = {"pass", "fail", "unsupported", "skipped", "xfail", NULL};
const char *const reason_words[] = {"mismatch",
                                    "unwritten",
                                    "overrun",
                                    "clobber",
                                    "crash",
                                    "hang",
                                    "race",
                                    "accepted-invalid",
                                    "known-answer",
                                    "refused-valid",
                                    "unexpected-pass",
                                    "late-write",
                                    "leak",
                                    "earlier-variant",
                                    "illegal-instruction",
                                    NULL};

bool verdict_fail(verdict *out, failure_reason reason, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(out->message, sizeof out->message, format, arguments);
    va_end(arguments);
    out->kind = VERDICT_FAIL;
    out->reason = reason;
    return false;
}

void verdict_append(verdict *out, const char *remark) {
    const size_t length = strlen(out->message);
    snprintf(out->message + length, sizeof out->message - length, "%s", remark);
}

void verdict_leave_unchecked(verdict *out, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(out->unchecked, sizeof out->unchecked, format, arguments);
    va_end(arguments);
}

bool verdict_pass_over(verdict *out, verdict_kind kind, const char *why) {
    snprintf(out->message, sizeof out->message, "%s", why);
    out->kind = kind;
    return false;
}
