#include "harness/casefile/selection.h"

#include <fnmatch.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "harness/base/allocate.h"
#include "harness/base/hash.h"
#include "ref/fused.h"

#define MARK "for="
#define MARK_DIGITS 12

label stand_in_mark(const char *id) {
    label mark;
    snprintf(mark.text, sizeof mark.text, MARK "%0*" PRIx64, MARK_DIGITS,
             hash_text(0, id) >> (64 - 4 * MARK_DIGITS));
    return mark;
}

/* Its last value, if that is a mark. */
static const char *mark_of(const char *id) {
    const size_t length = strlen(id);
    const size_t mark_length = strlen(MARK) + MARK_DIGITS;
    const char *mark = length > mark_length ? id + length - mark_length : NULL;
    return mark && strchr("/,", mark[-1]) && strncmp(mark, MARK, strlen(MARK)) == 0 ? mark : NULL;
}

bool has_stand_in_mark(const char *id) {
    return mark_of(id);
}

static bool names(const char *filter, const case_spec *spec, const char *id) {
    return strcmp(filter, id) == 0 || strcmp(filter, spec->name) == 0;
}

static bool matches(const char *filter, const case_spec *spec, const char *id) {
    const char *mark = mark_of(filter);
    return names(filter, spec, id) || fnmatch(filter, id, 0) == 0 ||
           (mark && strcmp(mark, stand_in_mark(id).text) == 0);
}

static bool may_match(const char *filter, const char *name) {
    const size_t literal = strcspn(filter, "*?[\\");
    const size_t length = strlen(name);
    return strncmp(filter, name, length) == 0
               ? !filter[length] || filter[length] == '/' || literal <= length
               : filter[literal] && strncmp(filter, name, literal) == 0;
}

bool may_select(const selection *wanted, const case_spec *spec) {
    bool by_filter = wanted->filters.count == 0;
    bool by_op = wanted->ops.count == 0;
    for (int i = 0; i < wanted->filters.count && !by_filter; i++) {
        by_filter = may_match(wanted->filters.items[i], spec->name);
    }
    for (int i = 0; i < wanted->ops.count && !by_op; i++) {
        by_op = case_may_have_operator(spec, find_operator(wanted->ops.items[i]));
    }
    return by_filter && by_op;
}

bool is_selected(const selection *wanted, const matrix_cursor *variant) {
    bool by_filter = wanted->filters.count == 0;
    bool by_op = wanted->ops.count == 0;
    for (int i = 0; i < wanted->filters.count && !by_filter; i++) {
        by_filter = matches(wanted->filters.items[i], variant->in.spec, variant->id);
    }
    for (int i = 0; i < wanted->ops.count && !by_op; i++) {
        const ref_operator *op = variant->problem.oracle.op;
        by_op = strcasecmp(wanted->ops.items[i], op->name) == 0 ||
                strcasecmp(wanted->ops.items[i], ref_stage_at(op, 0).op->name) == 0;
    }
    return by_filter && by_op;
}

bool selects_stand_in(const selection *wanted, const matrix_cursor *refused, const char *id) {
    bool any = wanted->filters.count == 0;
    for (int i = 0; i < wanted->filters.count && !any; i++) {
        const char *filter = wanted->filters.items[i];
        any = names(filter, refused->in.spec, refused->id) || strcmp(filter, id) == 0 ||
              fnmatch(filter, id, 0) == 0;
    }
    return any;
}

static void strike_filters(const case_spec *spec, word_list *idle, diagnostics *log) {
    matrix_cursor *cursor = matrix_open(spec, log);
    for (int64_t problem = 0; problem < spec->problem_count && idle->count > 0; problem++) {
        for (matrix_seek(cursor, problem); matrix_next(cursor);) {
            for (int i = idle->count - 1; i >= 0; i--) {
                if (matches(idle->items[i], spec, cursor->id)) {
                    idle->items[i] = idle->items[--idle->count];
                }
            }
        }
    }
    matrix_close(cursor);
}

static void strike_tags(const case_spec *spec, word_list *idle, diagnostics *log) {
    (void)log;
    for (int i = idle->count - 1; i >= 0; i--) {
        if (case_has_tag(spec, idle->items[i])) {
            idle->items[i] = idle->items[--idle->count];
        }
    }
}

static void strike_ops(const case_spec *spec, word_list *idle, diagnostics *log) {
    (void)log;
    for (int i = idle->count - 1; i >= 0; i--) {
        if (case_may_have_operator(spec, find_operator(idle->items[i]))) {
            idle->items[i] = idle->items[--idle->count];
        }
    }
}

/* `strike` removes the words that select something of a case. */
static bool check_words(const suite *all, const word_list *words, const char *option,
                        void (*strike)(const case_spec *, word_list *, diagnostics *),
                        FILE *errors) {
    if (words->count < 2) {
        return true;
    }
    diagnostics log = {.out = errors};
    word_list idle = {words->count, allocate(words->count, sizeof *words->items)};
    memcpy(idle.items, words->items, words->count * sizeof *words->items);
    for (int i = 0; i < all->case_count && idle.count > 0; i++) {
        strike(&all->cases[i], &idle, &log);
    }
    const bool ok = idle.count == 0 || idle.count == words->count;
    for (int i = 0; !ok && i < idle.count; i++) {
        fprintf(errors, "plumbline: %s '%s' selects nothing\n", option, idle.items[i]);
    }
    free(idle.items);
    return ok;
}

bool check_selection(const suite *all, const selection *wanted, FILE *errors) {
    bool ok = check_words(all, &wanted->tags, "--tag", strike_tags, errors);
    ok = check_words(all, &wanted->ops, "--op", strike_ops, errors) && ok;
    return check_words(all, &wanted->filters, "--filter", strike_filters, errors) && ok;
}
