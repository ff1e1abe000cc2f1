#include "harness/schedule/batch.h"

#include "harness/casefile/selection.h"

/* So that memory does not grow with the size of a matrix. */
#define BATCHES_A_CASE 4096

int64_t problems_a_batch(const case_spec *spec) {
    return spec->problem_count <= BATCHES_A_CASE
               ? 1
               : ref_ceil_div(spec->problem_count, BATCHES_A_CASE) * case_default_fill_count(spec);
}

void batch_start(batch_walk *walk, const suite *cases, const batch *part) {
    const case_spec *spec = &cases->cases[part->case_number];
    if (!walk->cursor || walk->cursor->in.spec != spec) {
        batch_end(walk);
        walk->cursor = matrix_open(spec, &walk->log);
    }
    matrix_seek(walk->cursor, part->problem);
    walk->problem = part->problem;
    walk->end_problem = ref_min(part->problem + problems_a_batch(spec), spec->problem_count);
    walk->to_pass = part->first;
    walk->to_take = part->count;
}

bool batch_next_of_problem(batch_walk *walk) {
    matrix_cursor *cursor = walk->cursor;
    while (walk->to_take > 0 && matrix_next(cursor)) {
        if (is_selected(walk->wanted, cursor) && walk->to_pass-- <= 0) {
            walk->to_take--;
            return true;
        }
    }
    return false;
}

bool batch_next(batch_walk *walk) {
    while (!batch_next_of_problem(walk)) {
        if (walk->to_take == 0 || walk->problem + 1 == walk->end_problem) {
            return false;
        }
        matrix_seek(walk->cursor, ++walk->problem);
    }
    return true;
}

void batch_end(batch_walk *walk) {
    if (walk->cursor) {
        matrix_close(walk->cursor);
    }
    walk->cursor = NULL;
}
