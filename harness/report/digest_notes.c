/* What a reader of the totals must also know. */
#include <inttypes.h>

#include "harness/base/text.h"
#include "harness/casefile/selection.h"
#include "harness/known/rule.h"
#include "harness/report/digest.h"

static bool names_nothing(const known_rule *rule) {
    return rule->variants == 0 && !has_stand_in_mark(rule->id);
}

static void add_note(run_digest *digest, char *text) {
    LIST_APPEND(&digest->pool, digest->notes, pool_take_text(&digest->pool, text));
}

static void note_rules(run_digest *digest, const backend_info *target,
                       bool (*is_noted)(const known_rule *), const char *what) {
    const known_rule *first = NULL;
    int count = 0;
    const known_rule *rule;
    EACH_ITEM (rule, target->known) {
        if (is_noted(rule) && count++ == 0) {
            first = rule;
        }
    }
    if (first) {
        add_note(digest, text_format("Known failures of %s that %s: %d, the first at %s.",
                                     target->name, what, count, first->at));
    }
}

void digest_add_notes(run_digest *digest, const tally *all) {
    const shard_info *shard = &all->head->shard;
    const struct {
        int64_t count;
        const char *before, *after;
    } counted[] = {
        {all->total.of[VERDICT_XFAIL], "", " of the skipped are known failures (xfail)."},
        {all->unjudged, "",
         " of the passes have elements with no bound; results.jsonl counts them as `unjudged`."},
        {all->unchecked, "",
         " of the passes were not checked in full; results.jsonl says what is missing under "
         "`unchecked`."},
        {all->weak, "",
         " of the passes expect one value throughout; results.jsonl marks them `weak`."},
        {all->head->selection.dropped, "`invalid: skip` dropped ",
         " combinations that their operator forbids."}};
    if (all->records < planned_records(all->head)) {
        add_note(digest, text_format("The run is incomplete: it has %" PRId64 " of its %" PRId64
                                     " results.",
                                     all->records, planned_records(all->head)));
    }
    if (shard->count > 1) {
        add_note(digest, text_format("This is shard %" PRId64 " of %" PRId64 ".", shard->index,
                                     shard->count));
    }
    for (size_t i = 0; i < sizeof counted / sizeof *counted; i++) {
        if (counted[i].count > 0) {
            add_note(digest, text_format("%s%" PRId64 "%s", counted[i].before, counted[i].count,
                                         counted[i].after));
        }
    }
    const char *missing;
    EACH_ITEM (missing, all->head->missing_backends) {
        add_note(digest, text_format("The backend %s could not run.", missing));
    }
    const backend_info *target;
    EACH_ITEM (target, all->head->backends) {
        note_rules(digest, target, names_nothing, "name no variant of these files");
        note_rules(digest, target, is_outgrown,
                   "excuse nothing until they are recorded again, as their case has grown");
    }
}
