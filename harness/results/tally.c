#include "harness/results/tally.h"

#include <stdlib.h>

#include "harness/base/allocate.h"
#include "harness/base/text.h"
#include "harness/base/words.h"

/* Causes that name extents are legion. Past so many, the rest are counted as one. */
#define MOST_CAUSES 2000

typedef struct {
    const char *op, *case_name, *dtype, *layout;
} place;

const char *backend_name(const json_t *head, int backend_number) {
    return text_at(json_array_get(json_object_get(head, "backends"), backend_number), "name");
}

int backend_count_of(const json_t *head) {
    return (int)json_array_size(json_object_get(head, "backends"));
}

int backend_named(const json_t *head, const char *name) {
    int number = backend_count_of(head) - 1;
    while (number >= 0 && strcmp(backend_name(head, number), name) != 0) {
        number--;
    }
    return number;
}

int64_t planned_records(const json_t *head) {
    return integer_at(json_object_get(head, "shard"), "variants") * backend_count_of(head);
}

void add_seconds(json_t *target, const char *case_name, double seconds) {
    json_t *times = child(target, "seconds");
    set_field(times, case_name, json_real(number_at(times, case_name) + seconds));
}

void add_counts(json_t *into, const json_t *more) {
    for (int kind = 0; kind < VERDICT_COUNT; kind++) {
        if (count_of(more, kind) > 0) {
            add_to(into, verdict_words[kind], count_of(more, kind));
        }
    }
}

void tally_open(tally *all, json_t *head) {
    *all = (tally){.head = json_incref(head),
                   .total = json_object(),
                   .sums = json_array(),
                   .support = json_object(),
                   .backend_count = backend_count_of(head)};
    for (int i = 0; i < all->backend_count; i++) {
        json_array_append_new(all->sums, json_pack("{s{} s{} s{} s{} s{} s{}}", "counts", "cases",
                                                   "ops", "passed_over", "covered", "largest"));
    }
}

void tally_close(tally *all) {
    json_decref(all->head);
    json_decref(all->total);
    json_decref(all->sums);
    json_decref(all->support);
    *all = (tally){0};
}

static void raise_to(json_t *object, const char *key, int64_t number) {
    if (number > integer_at(object, key)) {
        set_integer(object, key, number);
    }
}

static void count_coverage(json_t *sums, const json_t *record) {
    static const char *const keys[] = {"dtype", "layout",    "memory",
                                       "fill",  "lifecycle", "schedule"};
    const json_t *settings = json_object_get(record, "settings");
    json_t *covered = child(sums, "covered");
    json_t *largest = child(sums, "largest");
    for (int i = 0; i < COUNT_OF(keys); i++) {
        const json_t *value = json_object_get(settings, keys[i]);
        if (value) {
            add_to(child(covered, keys[i]), json_is_string(value) ? text_of(value) : "custom", 1);
        }
    }
    char threads[24];
    snprintf(threads, sizeof threads, "%lld", (long long)integer_at(settings, "threads"));
    add_to(child(covered, "threads"), threads, 1);
    if (json_object_get(record, "compared")) {
        const json_t *input;
        EACH_ITEM (input, json_object_get(settings, "inputs")) {
            raise_to(largest, "elements", element_count(input));
        }
        raise_to(largest, "elements", element_count(json_object_get(settings, "output")));
        raise_to(largest, "span_bytes", integer_at(record, "span_bytes"));
        raise_to(largest, "workspace_bytes", integer_at(record, "workspace_bytes"));
    }
}

static void count_error(json_t *of_op, const json_t *record, verdict_kind kind) {
    const double worst = fmax(number_at(record, "worst"), number_at(record, "aggregate"));
    const bool beyond = kind != VERDICT_PASS && (worst > 1 || integer_at(record, "bad") > 0);
    double bin = 0;
    if (beyond) {
        bin = fmin(ERROR_BINS_WITHIN + fmax(ceil(log10(worst)), 1), ERROR_BINS - 1);
    } else if (worst > 0) {
        bin = fmax(ERROR_BINS_WITHIN + fmin(ceil(2 * log10(worst)), 0), 1);
    }
    const char name[] = {(char)('a' + (int)bin), '\0'};
    add_to(child(of_op, "errors"), name, 1);
    if (!beyond && worst <= 1 && worst > number_at(of_op, "closest")) {
        json_object_set_new(of_op, "closest", json_real(worst));
    }
}

static void count_cause(json_t *sums, json_t *of_case, const json_t *record) {
    json_t *causes = child(sums, "passed_over");
    char *cause = text_format("%s: %s", text_at(record, "verdict"), text_at(record, "message"));
    const bool listed = json_object_size(causes) < MOST_CAUSES || json_object_get(causes, cause);
    add_to(child(causes, listed ? cause : "other causes"), text_at(record, "op"), 1);
    if (!json_object_get(of_case, "why") || strcmp(cause, text_at(of_case, "why")) < 0) {
        set_text(of_case, "why", cause);
    }
    free(cause);
}

/* In the total, and for the backend, the case, the operator and the operator's type and layout. */
static void count_verdict(tally *all, json_t *sums, const place *at, verdict_kind kind,
                          int64_t amount) {
    json_t *of_op = child(child(sums, "ops"), at->op);
    json_t *counts[] = {all->total, child(sums, "counts"),
                        child(child(child(sums, "cases"), at->case_name), "counts"),
                        child(of_op, "counts"),
                        child(child(child(of_op, "cells"), at->dtype), at->layout)};
    for (int i = 0; i < COUNT_OF(counts); i++) {
        add_to(counts[i], verdict_words[kind], amount);
        if (count_of(counts[i], kind) == 0) {
            json_object_del(counts[i], verdict_words[kind]);
        }
    }
}

static void count_support(tally *all, const json_t *record, const place *at, verdict_kind kind) {
    json_t *of_op = child(child(all->support, text_at(record, "backend")), at->op);
    if (!flag_at(record, "invalid") && kind != VERDICT_SKIPPED) {
        add_to(of_op, has_run(kind) ? "accepted" : "refused", 1);
    } else if (kind == VERDICT_PASS) {
        add_to(child(child(child(of_op, "passes"), at->case_name), at->dtype), at->layout, 1);
    }
}

static void withdraw_passes(tally *all, json_t *sums, const char *op, json_t *passes) {
    static const char cause[] = "unsupported: it refuses the operator's valid problems too";
    place at = {.op = op};
    json_t *of_case;
    json_t *of_type;
    const json_t *count;
    json_object_foreach (passes, at.case_name, of_case) {
        set_text(child(child(sums, "cases"), at.case_name), "why", cause);
        json_object_foreach (of_case, at.dtype, of_type) {
            json_object_foreach (of_type, at.layout, count) {
                count_verdict(all, sums, &at, VERDICT_PASS, -json_integer_value(count));
                count_verdict(all, sums, &at, VERDICT_UNSUPPORTED, json_integer_value(count));
                add_to(child(child(sums, "passed_over"), cause), op, json_integer_value(count));
            }
        }
    }
}

void tally_settle(tally *all) {
    const char *op;
    const json_t *of_op;
    for (int i = 0; i < all->backend_count; i++) {
        json_object_foreach (json_object_get(all->support, backend_name(all->head, i)), op, of_op) {
            if (integer_at(of_op, "refused") > 0 && integer_at(of_op, "accepted") == 0) {
                withdraw_passes(all, json_array_get(all->sums, i), op,
                                json_object_get(of_op, "passes"));
            }
        }
    }
    json_object_clear(all->support);
}

void tally_add(tally *all, const json_t *record, int64_t offset) {
    const verdict_kind kind = find_word(verdict_words, text_at(record, "verdict"));
    const int number = backend_named(all->head, text_at(record, "backend"));
    json_t *sums = json_array_get(all->sums, number);
    const json_t *settings = json_object_get(record, "settings");
    json_t *of_case = child(child(sums, "cases"), text_at(record, "case"));
    json_t *of_op = child(child(sums, "ops"), text_at(record, "op"));
    if (json_object_size(of_case) == 0) {
        set_text(of_case, "file", text_at(record, "file"));
        set_integer(of_case, "line", integer_at(record, "line"));
    }
    const place at = {text_at(record, "op"), text_at(record, "case"), text_at(settings, "dtype"),
                      text_at(settings, "layout")};
    count_verdict(all, sums, &at, kind, 1);
    count_support(all, record, &at, kind);
    add_to(child(of_case, "ops"), text_at(record, "op"), 1);
    all->records++;
    all->weak += kind == VERDICT_PASS && flag_at(record, "weak");
    all->unjudged += kind == VERDICT_PASS && integer_at(record, "unjudged") > 0;
    all->unchecked += kind == VERDICT_PASS && *text_at(record, "unchecked");
    /* To refuse an invalid problem is right, in whichever words. */
    if (!has_run(kind) && !(kind == VERDICT_UNSUPPORTED && flag_at(record, "invalid")) &&
        flag_at(json_array_get(json_object_get(all->head, "backends"), number), "strict")) {
        all->strict_failures++;
        add_to(of_case, "strict_failures", 1);
    }
    if (kind == VERDICT_FAIL &&
        (!json_object_get(of_case, "first_failure") ||
         strverscmp(text_at(record, "id"), text_at(of_case, "first_failure")) < 0)) {
        set_text(of_case, "first_failure", text_at(record, "id"));
        set_integer(of_case, "offset", offset);
    }
    if (has_run(kind)) {
        count_coverage(sums, record);
    } else {
        count_cause(sums, of_case, record);
    }
    if (json_object_get(record, "compared")) {
        count_error(of_op, record, kind);
    }
}
