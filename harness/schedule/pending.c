#include "harness/schedule/pending.h"

#include <stdlib.h>

#include "harness/base/allocate.h"
#include "harness/schedule/trial_record.h"

void pending_add(pending_records *waiting, pending_record one) {
    pending_record *copy = allocate(1, sizeof *copy);
    *copy = one;
    *(waiting->oldest ? &waiting->newest->next : &waiting->oldest) = copy;
    waiting->newest = copy;
}

static void fail_late(pending_record *one, const run_plan *plan, const verdict *result) {
    record_fail_late(one->record, plan, &plan->backends[one->backend_number], result);
    one->kind = result->kind;
    one->reason = result->reason;
}

static void charge_instead(pending_record *one, const history *past, const late_access *access) {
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
    fail_late(one, past->plan, &result);
    if (id) {
        one->record->after = pool_text(&one->record->pool, id);
    }
    free(id);
}

void pending_charge(pending_records *waiting, int backend_number, backend_session *session,
                    const history *past) {
    for (late_access access; session_take_late_access(session, &access);) {
        pending_record *owner = NULL;
        pending_record *newest_pass = NULL;
        for (pending_record *one = waiting->oldest; one; one = one->next) {
            if (one->record && one->backend_number == backend_number) {
                const bool ran_it =
                    one->first_trial <= access.trial && access.trial <= one->last_trial;
                owner = ran_it ? one : owner;
                newest_pass = one->kind != VERDICT_FAIL ? one : newest_pass;
            }
        }
        verdict result = {.kind = owner ? owner->kind : 0, .reason = owner ? owner->reason : 0};
        if (owner && charge_late_access(&result, &access)) {
            fail_late(owner, past->plan, &result);
        } else if (!owner && newest_pass) {
            charge_instead(newest_pass, past, &access);
        }
    }
}

bool pending_take(pending_records *waiting, double now, pending_record *taken) {
    pending_record *oldest = waiting->oldest;
    if (!oldest || oldest->due > now) {
        return false;
    }
    *taken = *oldest;
    waiting->oldest = oldest->next;
    free(oldest);
    return true;
}
