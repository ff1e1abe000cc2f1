/* What a reader of the totals must also know. */
#include <inttypes.h>

#include "harness/known/rule.h"
#include "harness/report/digest.h"

static bool names_nothing(const json_t *rule) {
    return integer_at(rule, "variants") == 0;
}

static void note_rules(json_t *notes, const json_t *target, bool (*is_noted)(const json_t *),
                       const char *what) {
    const json_t *first = NULL;
    int count = 0;
    const json_t *rule;
    EACH_ITEM (rule, json_object_get(target, "known")) {
        if (is_noted(rule) && count++ == 0) {
            first = rule;
        }
    }
    if (first) {
        json_array_append_new(
            notes, json_sprintf("Known failures of %s that %s: %d, the first at %s.",
                                text_at(target, "name"), what, count, text_at(first, "at")));
    }
}

json_t *notes_on(const tally *all) {
    const json_t *shard = json_object_get(all->head, "shard");
    const struct {
        int64_t count;
        const char *before, *after;
    } counted[] = {
        {count_of(all->total, VERDICT_XFAIL), "", " of the skipped are known failures (xfail)."},
        {all->unjudged, "",
         " of the passes have elements with no bound; results.jsonl counts them as `unjudged`."},
        {all->unchecked, "",
         " of the passes were not checked in full; results.jsonl says what is missing under "
         "`unchecked`."},
        {all->weak, "",
         " of the passes expect one value throughout; results.jsonl marks them `weak`."},
        {integer_at(json_object_get(all->head, "selection"), "dropped"), "`invalid: skip` dropped ",
         " combinations that their operator forbids."}};
    json_t *notes = json_array();
    if (all->records < planned_records(all->head)) {
        json_array_append_new(notes, json_sprintf("The run is incomplete: it has %" PRId64
                                                  " of its %" PRId64 " results.",
                                                  all->records, planned_records(all->head)));
    }
    if (integer_at(shard, "count") > 1) {
        json_array_append_new(notes,
                              json_sprintf("This is shard %" PRId64 " of %" PRId64 ".",
                                           integer_at(shard, "index"), integer_at(shard, "count")));
    }
    for (size_t i = 0; i < sizeof counted / sizeof *counted; i++) {
        if (counted[i].count > 0) {
            json_array_append_new(notes, json_sprintf("%s%" PRId64 "%s", counted[i].before,
                                                      counted[i].count, counted[i].after));
        }
    }
    const json_t *target;
    EACH_ITEM (target, json_object_get(all->head, "missing_backends")) {
        json_array_append_new(notes,
                              json_sprintf("The backend %s could not run.", text_of(target)));
    }
    EACH_ITEM (target, json_object_get(all->head, "backends")) {
        note_rules(notes, target, names_nothing, "name no variant of these files");
        note_rules(notes, target, is_outgrown,
                   "excuse nothing until they are recorded again, as their case has grown");
    }
    return notes;
}
