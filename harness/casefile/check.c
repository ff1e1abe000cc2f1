#include "harness/casefile/check.h"

#include <ctype.h>
#include <string.h>

#include "harness/base/hash.h"
#include "harness/casefile/cover.h"
#include "harness/casefile/exclude.h"
#include "harness/casefile/matrix.h"
#include "harness/casefile/value_set.h"

#define SAMPLED_VARIANTS 50000

static bool is_in_name(char letter) {
    return isalnum((unsigned char)letter) || letter == '_';
}

/* Whether a value at or below this node holds the name. */
static bool mentions(const node *value, const char *name) {
    const char *text = value->kind == NODE_SCALAR ? value->text : "";
    for (const char *at = strstr(text, name); at; at = strstr(at + 1, name)) {
        if ((at == text || !is_in_name(at[-1])) && !is_in_name(at[strlen(name)])) {
            return true;
        }
    }
    bool found = false;
    for (int64_t i = 0; !found && i < value->count; i++) {
        found = mentions(value->kind == NODE_MAP ? map_value(value, i) : value->items[i], name);
    }
    return found;
}

/* An error may have kept a use from being read. Then only a name that stands nowhere is unused. */
static bool check_extents_used(const scope *in, bool all_was_read) {
    bool ok = true;
    for (int i = 0; i < in->spec->entry_count; i++) {
        const node *key = in->spec->entries[i].key;
        if (in->spec->entries[i].kind == KEY_EXTENT && !(in->used_extents >> i & 1) &&
            (all_was_read || !mentions(in->spec->written, key->text))) {
            ok = complain(in->log, key->at, "nothing uses the extent '%s'", key->text);
        }
    }
    return ok;
}

/* Returns whether any variant may be left. Once the run is refused anyway, a large matrix is only
 * sampled for more errors, so that the refusal comes soon. */
static bool check_variants(matrix_cursor *cursor) {
    const case_spec *spec = cursor->in.spec;
    int64_t samples = ref_max(SAMPLED_VARIANTS / spec->run_count, 1);
    bool sampling = false;
    bool any = false;
    for (int64_t i = 0; i < spec->problem_count && samples > 0; i++) {
        sampling = sampling || (cursor->in.log->count > 0 && spec->problem_count - i > samples);
        samples -= sampling;
        matrix_seek(cursor, sampling ? (int64_t)(hash_at(0, i) % spec->problem_count) : i);
        while (matrix_next(cursor)) {
            any = true;
        }
    }
    return any || sampling;
}

bool case_check(case_spec *spec, diagnostics *log, int64_t *dropped) {
    spec->is_checked = true;
    if (!cover_check_size(spec, log)) {
        return false;
    }
    bool ok = read_exclusions(spec, log);
    if (!ok) {
        /* The values are still checked, but what the rules may have meant to drop is no error. */
        spec->invalid = INVALID_REJECT;
    }
    cover_choose(spec, log, dropped);
    for (int i = 0; i < spec->entry_count; i++) {
        ok = check_distinct(&spec->entries[i], log) && ok;
    }
    matrix_cursor *cursor = matrix_open(spec, log);
    const bool any = check_variants(cursor);
    ok = ok && !cursor->broken;
    if (ok && !any) {
        ok = complain(log, spec->at, "no variant is left: each is excluded or invalid%s%s",
                      cursor->problem.forbidden ? ", the last because " : "",
                      cursor->problem.forbidden ? cursor->problem.refusal.text : "");
    }
    ok = check_extents_used(&cursor->in, ok && log->count == 0) && ok;
    *dropped += cursor->dropped;
    matrix_close(cursor);
    return ok;
}
