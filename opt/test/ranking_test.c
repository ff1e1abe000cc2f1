#include "opt/ops/reduce/ranking.h"
#include "opt/test/suites.h"

#include <stdlib.h>

enum { LONGEST = 700, LARGEST_SIZE = 256 };

typedef struct {
    int64_t key, position;
} entry;

static int best_first(const void *one, const void *other) {
    const entry *a = one;
    const entry *b = other;
    return a->key != b->key ? (a->key < b->key) - (a->key > b->key)
                            : (int)(a->position - b->position);
}

/* The lowest key is also what fills a short batch. */
START_TEST(the_best_come_in_order_and_ties_keep_theirs) {
    static const int64_t wanted[] = {1, 8, 9, 100, LARGEST_SIZE};
    static const int64_t keys[] = {INT64_MIN, INT64_MIN, -1, 0, 7, INT64_C(1) << 32, INT64_MAX};
    _Alignas(vs64) char memory[LARGEST_SIZE * OPT_RANKING_BYTES];
    entry all[LONGEST];
    for (int64_t length = wanted[_i]; length < LONGEST; length += 37) {
        opt_ranking ranking = opt_ranking_in(memory, opt_ranking_size(wanted[_i]));
        for (int64_t i = 0; i < length; i++) {
            all[i] = (entry){keys[(i * i * 31 + length) % 101 % COUNT_OF(keys)], i};
            opt_ranking_offer(&ranking, all[i].key, i);
        }
        opt_ranking_settle(&ranking);
        qsort(all, (size_t)length, sizeof *all, best_first);
        for (int64_t i = 0; i < wanted[_i]; i++) {
            ck_assert_int_eq(ranking.positions[i], all[i].position);
        }
    }
}
END_TEST

void ranking_tests(TCase *tests) {
    tcase_add_loop_test(tests, the_best_come_in_order_and_ties_keep_theirs, 0, 5);
}
