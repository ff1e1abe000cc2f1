#include "harness/data/expected.h"

#include <stdlib.h>
#include <string.h>

#include "harness/base/allocate.h"

/* This keeps the driver's own memory within what docs/memory.md promises. */
#define MOST_HELD_RESULTS (3 << 19)

static void forget(const test_data *data, ref_result **known) {
    for (int64_t block = 0; known && block < data->blocks.count; block++) {
        free(known[block]);
    }
    free(known);
}

void test_data_open_expected(test_data *data) {
    data->shelved = 0;
    if (ref_view_count(&data->oracle.output) <= MOST_HELD_RESULTS) {
        data->known = allocate(data->blocks.count, sizeof(ref_result *));
    }
}

void test_data_close_expected(test_data *data) {
    forget(data, data->known);
    for (int i = 0; i < data->shelved; i++) {
        forget(data, data->shelves[i].known);
    }
}

void test_data_assume(test_data *data, const ref_arithmetic *arithmetic) {
    const shelf current = {data->arithmetic, data->known};
    if (memcmp(arithmetic, &current.arithmetic, sizeof *arithmetic) == 0) {
        return;
    }
    data->arithmetic = *arithmetic;
    data->weighed = data->weak = false;
    ref_memo_forget(data->oracle.memo);
    for (shelf *other = data->shelves; other < data->shelves + data->shelved; other++) {
        if (memcmp(arithmetic, &other->arithmetic, sizeof *arithmetic) == 0) {
            data->known = other->known;
            *other = current;
            return;
        }
    }
    const int64_t held = (data->shelved + 1) * ref_view_count(&data->oracle.output);
    if (data->shelved < MOST_SHELVED && held <= MOST_HELD_RESULTS) {
        data->shelves[data->shelved++] = current;
    } else {
        forget(data, current.known);
    }
    data->known = current.known ? allocate(data->blocks.count, sizeof(ref_result *)) : NULL;
}

void test_data_evaluate(const test_data *data, const ref_box *block, ref_result *results) {
    must(ref_evaluate(&data->oracle, &data->arithmetic, block, results) ? results : NULL);
}

const ref_result *test_data_expected(test_data *data, int64_t block, ref_result *scratch) {
    if (data->known && data->known[block]) {
        return data->known[block];
    }
    const ref_box box = ref_block_at(&data->blocks, block);
    ref_result *results = scratch;
    if (data->known) {
        results = allocate(ref_box_count(&box), sizeof *results);
        data->known[block] = results;
    }
    test_data_evaluate(data, &box, results);
    return results;
}
