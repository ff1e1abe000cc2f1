/* Turns results into rules that name exactly what failed, with the reasons of the old rules. */
#ifndef HARNESS_KNOWN_RECORDER_H
#define HARNESS_KNOWN_RECORDER_H

#include "harness/known/rule.h"

typedef struct {
    json_t *old_rules; /* Each has its `list`: the number of its file. */
    rule_index index;
    /* {backend: {"cases": {case: {id: sighting}}, "runs": {run: {"filters", "count", "shards"}}}}
     */
    json_t *backends;

    /* What recorder_rules() has found. */
    int64_t failures;     /* That the new rules excuse, */
    int64_t unexplained;  /* and those of them that no old rule did. */
    int64_t fixed;        /* Passes that a recorded rule named. */
    int64_t unrecordable; /* Failures that no list can excuse. */
    int64_t unjudged;     /* Old rules that stay because only part of their case ran. */
} recorder;

void recorder_open(recorder *all, json_t *old_rules);
void recorder_close(recorder *all);

/* `head` is the first line of the record's file. */
void recorder_add(recorder *all, const json_t *head, const json_t *record);

/* Tells it that all records of this file were there. */
void recorder_note_complete(recorder *all, const json_t *head);

/* The old rules that stay, and the new ones, each with its `list`. */
json_t *recorder_rules(recorder *all);

#endif
