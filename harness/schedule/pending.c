#include "harness/schedule/pending.h"

#include <stdlib.h>

#include "harness/base/allocate.h"
#include "harness/results/fields.h"
#include "harness/schedule/record.h"

void pending_add(pending_records *waiting, pending_record record) {
    pending_record *copy = allocate(1, sizeof *copy);
    *copy = record;
    STAILQ_INSERT_TAIL(waiting, copy, next);
}

static void overturn(pending_record *record, const run_plan *plan, const verdict *result) {
    record_overturn(record->line, plan, record->backend_number, result);
    record->kind = result->kind;
    record->reason = result->reason;
}

static void charge_instead(pending_record *record, const history *past, const late_access *access) {
    int64_t number = past->count - 1;
    while (number >= 0 && past->variants[number].trial != access->trial) {
        number--;
    }
    char *id = number < 0 ? NULL : history_id(past, number);
    verdict late = {0};
    verdict result = {0};
    charge_late_access(&late, access);
    verdict_fail(&result, REASON_EARLIER_VARIANT, "%s was not over when this ran (%s: %s)",
                 id ? id : "an earlier variant", reason_words[late.reason], late.message);
    overturn(record, past->plan, &result);
    if (id) {
        set_text(record->line, "after", id);
    }
    free(id);
}

void pending_charge(pending_records *waiting, int backend_number, backend_session *session,
                    const history *past) {
    for (late_access access; session_take_late_access(session, &access);) {
        pending_record *guilty = NULL;
        pending_record *newest_pass = NULL;
        for (pending_record *one = STAILQ_FIRST(waiting); one; one = STAILQ_NEXT(one, next)) {
            if (one->line && one->backend_number == backend_number) {
                const bool ran_it =
                    one->first_trial <= access.trial && access.trial <= one->last_trial;
                guilty = ran_it ? one : guilty;
                newest_pass = one->kind != VERDICT_FAIL ? one : newest_pass;
            }
        }
        verdict result = {.kind = guilty ? guilty->kind : 0, .reason = guilty ? guilty->reason : 0};
        if (guilty && charge_late_access(&result, &access)) {
            overturn(guilty, past->plan, &result);
        } else if (!guilty && newest_pass) {
            charge_instead(newest_pass, past, &access);
        }
    }
}

bool pending_take(pending_records *waiting, double now, pending_record *record) {
    pending_record *oldest = STAILQ_FIRST(waiting);
    if (!oldest || oldest->due > now) {
        return false;
    }
    *record = *oldest;
    STAILQ_REMOVE_HEAD(waiting, next);
    free(oldest);
    return true;
}
