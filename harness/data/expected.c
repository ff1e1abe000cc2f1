#include "harness/data/expected.h"

#include <stdlib.h>
#include <string.h>

#include "harness/base/allocate.h"

/* This keeps the driver's own memory within what docs/memory.md promises. */
#define MOST_HELD_RESULTS (3 << 19)

static void forget(const subject *it, ref_result **known) {
    for (int64_t block = 0; known && block < it->blocks.count; block++) {
        free(known[block]);
    }
    free(known);
}

void subject_open_expected(subject *it) {
    it->shelved = 0;
    if (ref_view_count(&it->oracle.output) <= MOST_HELD_RESULTS) {
        it->known = allocate(it->blocks.count, sizeof(ref_result *));
    }
}

void subject_close_expected(subject *it) {
    forget(it, it->known);
    for (int i = 0; i < it->shelved; i++) {
        forget(it, it->shelves[i].known);
    }
}

void subject_assume(subject *it, const ref_arithmetic *arithmetic) {
    const shelf current = {it->oracle.arithmetic, it->known};
    if (memcmp(arithmetic, &current.arithmetic, sizeof *arithmetic) == 0) {
        return;
    }
    it->oracle.arithmetic = *arithmetic;
    it->weighed = it->weak = false;
    ref_memo_forget(it->oracle.memo);
    for (shelf *other = it->shelves; other < it->shelves + it->shelved; other++) {
        if (memcmp(arithmetic, &other->arithmetic, sizeof *arithmetic) == 0) {
            it->known = other->known;
            *other = current;
            return;
        }
    }
    const int64_t held = (it->shelved + 1) * ref_view_count(&it->oracle.output);
    if (it->shelved < MOST_SHELVED && held <= MOST_HELD_RESULTS) {
        it->shelves[it->shelved++] = current;
    } else {
        forget(it, current.known);
    }
    it->known = current.known ? allocate(it->blocks.count, sizeof(ref_result *)) : NULL;
}

void subject_evaluate(const subject *it, const ref_box *block, ref_result *results) {
    must(ref_evaluate(&it->oracle, block, results) ? results : NULL);
}

const ref_result *subject_expected(subject *it, int64_t block, ref_result *scratch) {
    if (it->known && it->known[block]) {
        return it->known[block];
    }
    const ref_box box = ref_block_at(&it->blocks, block);
    ref_result *results = scratch;
    if (it->known) {
        results = allocate(ref_box_count(&box), sizeof *results);
        it->known[block] = results;
    }
    subject_evaluate(it, &box, results);
    return results;
}
