#include "harness/casefile/value_set.h"

#include <errno.h>
#include <stdlib.h>

#include "harness/base/allocate.h"
#include "harness/base/hash.h"

value_run run_of_label(const label *value) {
    const char *digits = value->text + (*value->text == '-');
    char *end = NULL;
    errno = 0;
    const int64_t number = strtoll(value->text, &end, 10);
    /* -0 is not 0. */
    const bool plain = (*digits >= '1' && *digits <= '9') || (*value->text == '0' && !digits[1]);
    if (plain && !*end && errno == 0) {
        return (value_run){false, number, number};
    }
    const int64_t hash = (int64_t)hash_text(0, value->text);
    return (value_run){true, hash, hash};
}

void set_add(value_set *set, value_run run) {
    set->members = grow(set->members, set->count, sizeof *set->members);
    set->members[set->count] = (set_member){.run = run, .added = set->count};
    set->count++;
}

static bool starts_after(value_run run, bool is_hash, int64_t place) {
    return run.is_hash != is_hash ? run.is_hash : run.first > place;
}

static int compare_members(const void *a, const void *b) {
    const set_member *x = a;
    const set_member *y = b;
    const int order = starts_after(x->run, y->run.is_hash, y->run.first) -
                      starts_after(y->run, x->run.is_hash, x->run.first);
    return order ? order : (x->added > y->added) - (x->added < y->added);
}

/* One of the first `count` members that ends at or after the start of `run`, or NULL. */
static const set_member *reaching(const value_set *set, int64_t count, value_run run) {
    const set_member *member = count ? &set->members[set->members[count - 1].furthest] : NULL;
    return member && member->run.is_hash == run.is_hash && member->run.last >= run.first ? member
                                                                                         : NULL;
}

void set_sort(value_set *set) {
    if (set->count > 1) {
        qsort(set->members, set->count, sizeof *set->members, compare_members);
    }
    for (int64_t i = 0; i < set->count; i++) {
        const value_run run = set->members[i].run;
        const set_member *longer = reaching(set, i, (value_run){run.is_hash, run.last, run.last});
        set->members[i].furthest = longer ? longer - set->members : i;
    }
}

bool set_meets(const value_set *set, value_run run) {
    int64_t started = 0;
    for (int64_t end = set->count; started < end;) {
        const int64_t middle = started + (end - started) / 2;
        if (starts_after(set->members[middle].run, run.is_hash, run.last)) {
            end = middle;
        } else {
            started = middle + 1;
        }
    }
    return run.first <= run.last && reaching(set, started, run);
}

value_set set_of_axis(const case_entry *axis) {
    value_set set = {0};
    for (int64_t i = 0; i < axis->span_count; i++) {
        const axis_span *span = &axis->spans[i];
        value_run run = {0};
        if (!span->is_range || !read_range(span->value, &run.first, &run.last)) {
            const label value = label_of(axis->key->text, span->value);
            run = run_of_label(&value);
        }
        set_add(&set, run);
    }
    set_sort(&set);
    return set;
}

bool check_distinct(const case_entry *axis, diagnostics *log) {
    if (axis->span_count == 1) {
        return true;
    }
    const value_set set = set_of_axis(axis);
    bool ok = true;
    for (int64_t i = 1; i < set.count; i++) {
        const set_member *member = &set.members[i];
        const set_member *twin = reaching(&set, i, member->run);
        if (twin) {
            value_buffer buffer;
            const node *shared = entry_value(axis, axis->spans[member->added].offset, &buffer);
            const label value = label_of(axis->key->text, shared);
            ok = complain(log, axis->spans[ref_max(member->added, twin->added)].value->at,
                          "the axis '%s' has the value %s twice", axis->key->text, value.text);
        }
    }
    free(set.members);
    return ok;
}
