#include "harness/schedule/workload.h"

#include <stdlib.h>
#include <string.h>

#include "harness/base/allocate.h"
#include "harness/base/hash.h"

/* What even an empty variant costs, and a limit that keeps the sums within 64 bits. */
#define LEAST_COST 20000
#define MOST_COST 1e10
/* No batch is more than this part of a shard, unless it is a single variant. */
#define BATCHES_A_SHARD 32

static uint64_t hash_node(uint64_t key, const node *value) {
    key = hash_at(key, value->kind);
    if (value->kind == NODE_SCALAR) {
        return hash_text(key, value->text);
    }
    for (int64_t i = 0; i < value->count * (value->kind == NODE_MAP ? 2 : 1); i++) {
        key = hash_node(key, value->items[i]);
    }
    return hash_at(key, value->count);
}

/* Ids hold the values of the axes. This adds what is fixed. */
static uint64_t hash_case(uint64_t key, const case_spec *spec) {
    for (int i = 0; i < spec->entry_count; i++) {
        const case_entry *entry = &spec->entries[i];
        if (!entry->in_matrix) {
            key = hash_node(hash_node(key, entry->key), entry->spans[0].value);
        }
    }
    return key;
}

/* The text of a case has only the name of a .npy file, which also gives the shape. */
static uint64_t hash_data(uint64_t key, const problem_spec *problem) {
    for (int slot = 0; slot < TENSOR_SLOTS; slot++) {
        const tensor_spec *tensor = &problem->tensors[slot];
        const ref_view *view = SLOT_VIEW(&problem->oracle, slot);
        for (int axis = 0; tensor->data && axis < view->rank; axis++) {
            key = hash_at(key, view->shape[axis]);
        }
        key = hash_reals(key, tensor->data, tensor->data_count);
        key = hash_reals(key, tensor->scales, tensor->scale_count);
        key = hash_reals(key, tensor->zero_points, tensor->zero_point_count);
        key = hash_reals(key, tensor->offsets, tensor->offset_count);
    }
    return key;
}

static void append(workload *work, batch part) {
    work->batches = grow(work->batches, work->batch_count, sizeof part);
    work->batches[work->batch_count++] = part;
    work->variants += part.count;
}

static workload select_all(const suite *cases, const selection *wanted) {
    workload all = {0};
    batch_walk walk = {.wanted = wanted, .log.out = stderr};
    for (int number = 0; number < cases->case_count; number++) {
        const case_spec *spec = &cases->cases[number];
        const int64_t before = all.variants;
        for (int64_t problem = 0; problem < spec->problem_count;
             problem += problems_a_batch(spec)) {
            batch part = {number, problem, .count = INT64_MAX};
            batch_start(&walk, cases, &part);
            int64_t hashed = -1;
            for (part.count = 0; batch_next(&walk); part.count++) {
                if (walk.problem != hashed) {
                    all.data_hash = hash_data(all.data_hash, &walk.cursor->problem);
                    hashed = walk.problem;
                }
                all.fingerprint = hash_text(all.fingerprint, walk.cursor->id);
                part.cost +=
                    LEAST_COST + (int64_t)fmin(problem_work(&walk.cursor->problem), MOST_COST);
            }
            if (part.count > 0) {
                part.cost /= part.count;
                append(&all, part);
            }
        }
        if (all.variants > before) {
            all.fingerprint = hash_case(all.fingerprint, spec);
        }
    }
    batch_end(&walk);
    all.selected = all.variants;
    return all;
}

static int compare_positions(const void *a, const void *b) {
    const batch *x = a;
    const batch *y = b;
    const int64_t order = x->case_number != y->case_number ? x->case_number - y->case_number
                          : x->problem != y->problem       ? x->problem - y->problem
                                                           : x->first - y->first;
    return (order > 0) - (order < 0);
}

static int compare_costs(const void *a, const void *b) {
    const batch *x = a;
    const batch *y = b;
    const int64_t order = y->cost * y->count - x->cost * x->count;
    return order ? (order > 0) - (order < 0) : compare_positions(a, b);
}

static workload split(const workload *all, int shard_count) {
    int64_t most = 0;
    for (int64_t i = 0; i < all->batch_count; i++) {
        most += all->batches[i].cost * all->batches[i].count / shard_count / BATCHES_A_SHARD;
    }
    workload pieces = {0};
    for (int64_t i = 0; i < all->batch_count; i++) {
        const batch *whole = &all->batches[i];
        for (batch part = *whole; part.first < whole->count; part.first += part.count) {
            part.count = ref_min(ref_max(most / part.cost, 1), whole->count - part.first);
            append(&pieces, part);
        }
    }
    return pieces;
}

/* The costliest batch that is left goes to the shard that has the least. */
static void assign_to_shards(workload *pieces, shard_choice shard, workload *mine) {
    int64_t *loads = allocate(shard.count, sizeof *loads);
    qsort(pieces->batches, pieces->batch_count, sizeof(batch), compare_costs);
    for (int64_t i = 0; i < pieces->batch_count; i++) {
        int lightest = 0;
        for (int k = 1; k < shard.count; k++) {
            lightest = loads[k] < loads[lightest] ? k : lightest;
        }
        loads[lightest] += pieces->batches[i].cost * pieces->batches[i].count;
        if (lightest == shard.index - 1) {
            append(mine, pieces->batches[i]);
        }
    }
    if (mine->batches) {
        qsort(mine->batches, mine->batch_count, sizeof(batch), compare_positions);
    }
    free(loads);
}

workload workload_plan(const suite *cases, const selection *wanted, shard_choice shard) {
    const workload all = select_all(cases, wanted);
    if (shard.count == 1) {
        return all;
    }
    workload mine = {
        .selected = all.selected, .fingerprint = all.fingerprint, .data_hash = all.data_hash};
    workload pieces = split(&all, shard.count);
    if (pieces.batches) {
        assign_to_shards(&pieces, shard, &mine);
    }
    free(pieces.batches);
    free(all.batches);
    return mine;
}
