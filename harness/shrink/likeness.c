#include "harness/shrink/likeness.h"

#include <string.h>

#include "harness/base/allocate.h"
#include "harness/shrink/candidate.h"
#include "harness/trial/trial.h"

/* Errors further apart than this are not of one kind. */
#define ERROR_RATIO 256
#define SLIGHT_ERROR 0.1

/* The rest of the message changes with the shape: an access past a row's end falls in a gap, or
 * after the last row past the tensor's end. */
static bool name_one_tensor(const verdict *a, const verdict *b) {
    static const char *const signs[] = {
        "the output",          "the workspace", "an input",       "in the run before",
        "floating-point mode", "callee-saved",  "streaming mode", "ZA on"};
    bool same = true;
    for (int i = 0; i < COUNT_OF(signs); i++) {
        same = same && !strstr(a->message, signs[i]) == !strstr(b->message, signs[i]);
    }
    return same;
}

/* A smaller draw may need a value planted that a larger one held by itself. */
static bool say_the_same(verdict a, verdict b) {
    char *messages[] = {a.message, b.message};
    for (int i = 0; i < COUNT_OF(messages); i++) {
        char *remark = strstr(messages[i], PLANTED_REMARK);
        if (remark) {
            *remark = '\0';
        }
    }
    return same_but_for_numbers(a.message, b.message);
}

typedef struct {
    bool finite, special; /* Whether any wrong element is of that sort. */
    double size;          /* The largest finite error, over the largest value beside it. */
} errors;

static errors errors_of(const comparison *result) {
    errors seen = {0};
    double value = 0;
    for (const bad_element *bad = result->first; bad < result->first + result->shown; bad++) {
        const double error = fabs(bad->actual - bad->expected);
        *(isfinite(error) ? &seen.finite : &seen.special) = true;
        if (isfinite(error)) {
            seen.size = fmax(seen.size, error);
            value = fmax(value, fmax(fabs(bad->expected), fabs(bad->actual)));
        }
    }
    seen.size = value > 0 ? seen.size / value : 0;
    return seen;
}

static bool err_alike(const comparison *a, const comparison *b, double fewer_terms) {
    const errors x = errors_of(a);
    const errors y = errors_of(b);
    /* Only the aggregate bound failed, so precision is all that is lost. */
    if (a->shown == 0 || b->shown == 0) {
        return !x.special && !y.special && fmax(x.size, y.size) < SLIGHT_ERROR;
    }
    return (x.special && y.special) ||
           (x.finite && y.finite && y.size <= x.size * ERROR_RATIO * fmax(fewer_terms, 1) &&
            x.size <= y.size * ERROR_RATIO);
}

bool look_alike(const verdict *a, const verdict *b, double fewer_terms) {
    if (b->kind != VERDICT_FAIL || a->reason != b->reason) {
        return false;
    }
    switch (a->reason) {
    case REASON_CRASH:
    case REASON_HANG:
    case REASON_REFUSED_VALID:
        return say_the_same(*a, *b);
    case REASON_MISMATCH:
        return err_alike(&a->elements, &b->elements, fewer_terms);
    case REASON_OVERRUN:
    case REASON_CLOBBER:
    case REASON_RACE:
    case REASON_LATE_WRITE:
        return name_one_tensor(a, b);
    default:
        return true;
    }
}
