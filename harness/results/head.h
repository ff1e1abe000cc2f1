/* The head of a run: the first line of results.jsonl. docs/results.md describes each field. A text
 * that it lacks is "". */
#ifndef HARNESS_RESULTS_HEAD_H
#define HARNESS_RESULTS_HEAD_H

#include "harness/results/fields.h"

/* One line of a list of known failures, for one backend. The head holds the rules, so that `report`
 * can judge over all shards what no single one can. */
typedef struct {
    const char *id; /* A glob; or, in a recorded rule, an id or a pattern. */
    const char *backend, *reason, *link;
    bool flaky;
    any_value when;
    text_list fails_as; /* Reasons for a failure. An empty list allows any. */
    int64_t recorded;   /* The variants that it named when it was recorded. Each of them failed. */
    int64_t variants;   /* Those that it names in the case files of the run, selected or not. */
    const char *at;     /* FILE:LINE, for messages. */
    int64_t entry;      /* The line on which its entry starts. */
    int list;           /* For `record`: the number of its file. It is not stored. */
    value_list others;
} known_rule;

typedef LIST_OF(known_rule *) rule_list;

typedef struct {
    const char *name, *description, *code, *architecture, *emulated_cpu;
    const char *library, *kernel, *cpu, *cpu_features, *emulator;
    bool emulated, strict;
    string_map declarations; /* Of const char *. */
    rule_list known;
    string_map seconds; /* Of double, by case. */
    value_list others;
} backend_info;

typedef struct {
    const char *system, *release, *architecture, *processor;
    int64_t cores;
    value_list others;
} machine_info;

typedef struct {
    text_list paths, filters, ops, tags, skipped_tags;
    int64_t variants, dropped;
    const char *fingerprint, *data;
    value_list others;
} selection_info;

typedef struct {
    int64_t index, count, variants;
    value_list others;
} shard_info;

typedef struct {
    int64_t format, seed;
    const char *version, *started, *launcher, *remote;
    machine_info *machine;            /* Or NULL. */
    LIST_OF(machine_info *) machines; /* Of merged results. */
    selection_info selection;
    shard_info shard;
    LIST_OF(backend_info *) backends;
    text_list missing_backends;
    value_list others;
    memory_pool pool; /* Holds the head, and all of it that nothing else does. */
} run_head;

extern const field_type known_rule_type, declarations_type, backend_info_type, machine_info_type,
    selection_info_type, shard_info_type, head_type;

/* An empty one. */
run_head *head_new(void);

/* It shares its texts with the original. */
run_head *head_copy(const run_head *original);

/* NULL unless the text is a JSON object. */
run_head *head_parse(const char *text, size_t length);

/* Returns the bytes that it wrote, or -1. */
int64_t head_write(FILE *out, const run_head *head);

/* Takes NULL too. */
void head_free(run_head *head);

/* The number of a backend, or -1 if the head does not list it. */
int backend_named(const run_head *head, const char *name);

/* Whether two backends differ at most in their processor. */
bool is_same_kernel(const run_head *head, int one, int other);

static inline const char *backend_name(const run_head *head, int64_t backend_number) {
    return head->backends.items[backend_number]->name;
}

static inline int64_t planned_records(const run_head *head) {
    return head->shard.variants * head->backends.count;
}

/* Adds to the time that one of the head's backends has spent on a case. */
void add_seconds(run_head *head, backend_info *target, const char *case_name, double seconds);

#endif
