#include "harness/report/group_parts.h"

#include "harness/report/wording.h"
#include "harness/results/reader.h"

#define MOST_IDS 3000
#define MOST_COMMANDS 1500
#define MOST_EXAMPLES 500
#define NAMED_KERNELS 8
/* The best example is the smallest output that has room to show a pattern. */
#define PATTERN_SIZE 64

typedef struct {
    group_part part;
    const failure *example;
    text_list ids;
    bool is_on_first_backend;
} gathered_part;

typedef LIST_OF(gathered_part *) gathered_list;

part_budget budget_for(int64_t groups) {
    return (part_budget){groups, MOST_IDS, MOST_COMMANDS, MOST_EXAMPLES};
}

static bool is_better_example(const failure *one, const failure *other) {
    return other->size < PATTERN_SIZE ? one->size > other->size
                                      : one->size >= PATTERN_SIZE && one->size < other->size;
}

static void gather(memory_pool *scratch, gathered_list *parts, const char *backend,
                   const failure_group *group) {
    const bool first = parts->count == 0;
    string_map by_cell = {0};
    for (int64_t i = 0; i < group->failing.count; i++) {
        const variant_row *row = group->failing.rows[i];
        const outcome *result = &row->outcomes[group->backend_number];
        const char *key[] = {row->op, result->cell};
        gathered_part *one = string_map_add_bytes(scratch, &by_cell, key, sizeof key, sizeof *one);
        if (!one->example) {
            *one = (gathered_part){{.backend = backend, row->op, result->cell},
                                   result->failed,
                                   .is_on_first_backend = first};
            LIST_APPEND(scratch, *parts, one);
        }
        LIST_APPEND(scratch, one->ids, row->id);
        if (is_better_example(result->failed, one->example)) {
            one->example = result->failed;
            one->ids.items[one->ids.count - 1] = one->ids.items[0];
            one->ids.items[0] = row->id;
        }
        if (*result->failed->kernel && one->part.kernels.count < NAMED_KERNELS) {
            text_list_add_once(scratch, &one->part.kernels, result->failed->kernel);
        }
    }
}

static int compare_parts(const void *a, const void *b) {
    const gathered_part *x = *(gathered_part *const *)a;
    const gathered_part *y = *(gathered_part *const *)b;
    const int by_id = strverscmp(x->ids.items[0], y->ids.items[0]);
    return x->is_on_first_backend != y->is_on_first_backend ? (x->is_on_first_backend ? -1 : 1)
           : is_better_example(x->example, y->example)      ? -1
           : is_better_example(y->example, x->example)      ? 1
           : by_id                                          ? by_id
                   : strcmp(x->part.backend, y->part.backend);
}

static text_list copy_of(memory_pool *pool, text_list texts, int64_t most) {
    text_list copy = {0};
    for (int64_t i = 0; i < texts.count && i < most; i++) {
        LIST_APPEND(pool, copy, pool_text(pool, texts.items[i]));
    }
    return copy;
}

static void add_evidence(memory_pool *pool, group_part *part, const result_record *record) {
    part->failure_text = pool_take_text(pool, failure_text(record));
    part->shrink = pool_text(pool, record->shrink);
    if (record->spread) {
        const integer_list shape = output_of(&record->settings, record->bad_output)->shape;
        const stored_spread shown = {
            .axes = integer_list_of(pool, record->spread->axes.items, record->spread->axes.count),
            .map = copy_of(pool, record->spread->map, INT64_MAX)};
        part->shape = integer_list_of(pool, shape.items, shape.count);
        part->spread = pool_copy(pool, &shown, sizeof shown);
    }
}

/* Takes the group's share of what is left, or as much of that as it wants. */
static int64_t take_share(int64_t *left, int64_t groups, int64_t wanted) {
    const int64_t taken = ref_min(wanted, ref_max(*left / groups, 1));
    *left -= taken;
    return taken;
}

const failure *add_parts(memory_pool *pool, group_digest *made, const run_head *head,
                         const failure_group *group, FILE *results, part_budget *room) {
    memory_pool scratch = {0};
    gathered_list parts = {0};
    for (int i = -1; i < group->other_count; i++) {
        const failure_group *each = i < 0 ? group : &group->others[i];
        gather(&scratch, &parts, backend_name(head, each->backend_number), each);
        made->count += each->failing.count;
    }
    LIST_SORT(parts, compare_parts);
    const int64_t ids = take_share(&room->ids, room->groups, made->count);
    const int64_t commands = take_share(&room->commands, room->groups, parts.count);
    const int64_t examples = take_share(&room->examples, room->groups--, parts.count);
    const failure *best = NULL;
    gathered_part *one;
    EACH_ITEM (one, parts) {
        group_part part = {one->part.backend,
                           pool_text(pool, one->part.op),
                           pool_text(pool, one->part.cell),
                           one->ids.count,
                           .ids = copy_of(pool, one->ids,
                                          ref_max(ids * one->ids.count / ref_max(made->count, 1),
                                                  one_at < commands)),
                           .kernels = copy_of(pool, one->part.kernels, NAMED_KERNELS)};
        result_record *record =
            one_at < commands ? read_record_at(results, one->example->offset) : NULL;
        part.rerun = record ? pool_text(pool, record->rerun) : NULL;
        if (record && one_at < examples) {
            add_evidence(pool, &part, record);
        }
        record_free(record);
        LIST_APPEND(pool, made->parts, part);
        best = best ? best : one->example;
    }
    pool_free(&scratch);
    return best;
}
