#include "harness/results/merge.h"

#include <inttypes.h>
#include <string.h>

#include "harness/results/jsonl.h"

typedef struct {
    const merge_input *inputs;
    int count;
    run_head *merged;
} merger;

static bool differ(const char *a, const char *b) {
    return strcmp(a, b) != 0;
}

/* For a field that stored results may lack. */
static bool conflict(const char *a, const char *b) {
    return *a && *b && differ(a, b);
}

static const char *run_mismatch(const run_head *a, const run_head *b) {
    const selection_info *x = &a->selection;
    const selection_info *y = &b->selection;
    return differ(a->version, b->version) ? "versions of Plumbline"
           : a->seed != b->seed           ? "seeds"
           : differ(x->fingerprint, y->fingerprint) || x->variants != y->variants
               ? "cases, filters or tags"
           : conflict(x->data, y->data) ? "data in their cases or .npy files"
                                        : NULL;
}

/* But for their places, as a list may lie elsewhere on each machine. */
static bool are_same_rules(rule_list a, rule_list b) {
    bool same = a.count == b.count;
    for (int64_t i = 0; same && i < a.count; i++) {
        known_rule moved = *b.items[i];
        moved.at = a.items[i]->at;
        moved.entry = a.items[i]->entry;
        same = fields_equal(&known_rule_type, a.items[i], &moved);
    }
    return same;
}

static const char *backend_mismatch(const backend_info *a, const backend_info *b) {
    const struct {
        bool found;
        const char *what;
    } mismatches[] = {
        {differ(a->architecture, b->architecture), "architectures of "},
        {!fields_equal(&declarations_type, &a->declarations, &b->declarations), "declarations of "},
        {conflict(a->code, b->code), "builds of "},
        {differ(a->description, b->description), "descriptions of "},
        {a->emulated != b->emulated || differ(a->emulated_cpu, b->emulated_cpu), "emulation of "},
        {conflict(a->emulator, b->emulator), "emulators for "},
        {!are_same_rules(a->known, b->known), "known failures of "},
        {true, NULL}};
    int first = 0;
    while (!mismatches[first].found) {
        first++;
    }
    return mismatches[first].what;
}

static bool refuse_pair(const merger *in, int a, int b, const char *what, const char *name) {
    fprintf(stderr, "plumbline: %s and %s do not match: they have different %s%s\n",
            in->inputs[a].path, in->inputs[b].path, what, name);
    return false;
}

static bool has_every_shard(const merge_input *const *holders, int64_t count, const char *name) {
    int missing = 0;
    for (int64_t index = 1; index <= count; index++) {
        if (!holders[index]) {
            fprintf(stderr, "%s%" PRId64 "/%" PRId64,
                    missing++ ? ", " : "plumbline: missing shard ", index, count);
        }
    }
    if (missing) {
        fprintf(stderr, " of %s\n", name);
    }
    return !missing;
}

static void add_shard(run_head *merged, backend_info *whole, const backend_info *part) {
    const double *seconds;
    EACH_VALUE (seconds, part->seconds) {
        add_seconds(merged, whole, part->seconds.items[seconds_at].key, *seconds);
    }
    fields_fill_gaps(&merged->pool, &backend_info_type, whole, part);
}

/* `first` is the first input that has the backend. */
static bool merge_shards(const merger *in, int first, backend_info *whole) {
    const int64_t count = in->inputs[first].head->shard.count;
    const merge_input *holders[MAX_SHARDS + 1] = {0};
    for (int i = first; i < in->count; i++) {
        const run_head *head = in->inputs[i].head;
        const int number = backend_named(head, whole->name);
        const int64_t index = head->shard.index;
        if (number < 0) {
            continue;
        }
        if (head->shard.count != count) {
            return refuse_pair(in, first, i, "numbers of shards for ", whole->name);
        }
        if (holders[index]) {
            fprintf(stderr,
                    "plumbline: shard %" PRId64 "/%" PRId64
                    " of %s is doubled: %s and %s both have it\n",
                    index, count, whole->name, holders[index]->path, in->inputs[i].path);
            return false;
        }
        const char *mismatch = backend_mismatch(whole, head->backends.items[number]);
        if (mismatch) {
            return refuse_pair(in, first, i, mismatch, whole->name);
        }
        add_shard(in->merged, whole, head->backends.items[number]);
        holders[index] = &in->inputs[i];
    }
    return has_every_shard(holders, count, whole->name);
}

static bool merge_backends(const merger *in) {
    run_head *merged = in->merged;
    const backend_info *part;
    LIST_ALLOCATE(&merged->pool, merged->backends, 0);
    for (int i = 0; i < in->count; i++) {
        EACH_ITEM (part, in->inputs[i].head->backends) {
            if (backend_named(merged, part->name) >= 0) {
                continue;
            }
            backend_info *whole = fields_copy(&merged->pool, &backend_info_type, part);
            whole->seconds = (string_map){0};
            LIST_ALLOCATE(&merged->pool, whole->seconds, 0);
            LIST_APPEND(&merged->pool, merged->backends, whole);
            if (!merge_shards(in, i, whole)) {
                return false;
            }
        }
    }
    return true;
}

static bool merge_selections(const merger *in) {
    run_head *merged = in->merged;
    for (int i = 0; i < in->count; i++) {
        const run_head *head = in->inputs[i].head;
        const char *mismatch = run_mismatch(merged, head);
        if (mismatch) {
            return refuse_pair(in, 0, i, mismatch, "");
        }
        fields_fill_gaps(&merged->pool, &selection_info_type, &merged->selection, &head->selection);
        if (strcmp(head->started, merged->started) < 0) {
            merged->started = head->started;
        }
    }
    merged->shard = (shard_info){.index = 1, .count = 1, .variants = merged->selection.variants};
    return true;
}

static void add_machine_once(run_head *merged, machine_info *machine) {
    bool listed = !machine;
    for (int64_t i = 0; !listed && i < merged->machines.count; i++) {
        listed = fields_equal(&machine_info_type, merged->machines.items[i], machine);
    }
    if (!listed) {
        LIST_APPEND(&merged->pool, merged->machines, machine);
    }
}

static void list_machines(const merger *in) {
    machine_info *machine;
    LIST_ALLOCATE(&in->merged->pool, in->merged->machines, 0);
    for (int i = 0; i < in->count; i++) {
        add_machine_once(in->merged, in->inputs[i].head->machine);
        EACH_ITEM (machine, in->inputs[i].head->machines) {
            add_machine_once(in->merged, machine);
        }
    }
}

/* Those that could not run on some machine, and ran on no other. */
static void list_missing_backends(const merger *in) {
    run_head *merged = in->merged;
    const char *name;
    merged->missing_backends = (text_list){0};
    for (int i = 0; i < in->count; i++) {
        EACH_ITEM (name, in->inputs[i].head->missing_backends) {
            if (backend_named(merged, name) < 0) {
                text_list_add_once(&merged->pool, &merged->missing_backends, name);
            }
        }
    }
}

run_head *merge_heads(const merge_input *inputs, int count) {
    const merger in = {inputs, count, head_copy(inputs[0].head)};
    if (!merge_selections(&in) || !merge_backends(&in)) {
        head_free(in.merged);
        return NULL;
    }
    list_machines(&in);
    list_missing_backends(&in);
    return in.merged;
}
