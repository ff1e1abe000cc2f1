#include "harness/fit/example.h"

#include <stdlib.h>

#include "harness/base/allocate.h"
#include "harness/casefile/matrix.h"

/* What is refused of a stand-in keeps the example's size. */
#define MOST_WORK 1e7
#define MOST_PROBLEMS_OF_A_CASE 4096
#define TRIED_WITH_BORDERS 8
/* Each may be a hang. */
#define MOST_FAILURES 2

typedef struct {
    prober *asker;
    int failures;
    accepted_example *out;
} example_search;

bool can_be_varied(const problem_spec *problem) {
    bool can = !problem->forbidden;
    for (int slot = 0; slot < TENSOR_SLOTS; slot++) {
        const tensor_spec *tensor = &problem->tensors[slot];
        /* In another type, a tensor's own range may take a sum past what its case intends. */
        can = can && !tensor->data && !(tensor->has_fill && tensor->fill.kind == FILL_RANGE) &&
              !(is_output_slot(slot) && problem->has_known_shape[slot - OUTPUT_SLOT]);
    }
    return can;
}

static bool can_be_an_example(const problem_spec *problem) {
    bool can = can_be_varied(problem) && problem_work(problem) <= MOST_WORK;
    for (int slot = 0; can && slot < TENSOR_SLOTS; slot++) {
        const ref_view *view = SLOT_VIEW(&problem->oracle, slot);
        const tensor_spec *tensor = &problem->tensors[slot];
        can = !view->present || (ref_view_count(view) > 0 && tensor->scale_count <= 1 &&
                                 tensor->zero_point_count <= 1 && tensor->offset_count <= 1);
    }
    return can;
}

static void try_problem(example_search *search, const problem_spec *problem, memory_kind memory) {
    problem_spec plain = *problem;
    drop_own_placements(&plain, FIT_ALL);
    variant_spec variant = {.memory.kind = memory, .threads = 1};
    probe_answer answer = probe(search->asker, NULL, &plain, &variant);
    if (answer == PROBE_REFUSED && has_two_layouts(problem)) {
        variant.layout = PLUMB_NHWC;
        answer = probe(search->asker, NULL, &plain, &variant);
    }
    search->failures += answer == PROBE_FAILED;
    if (answer == PROBE_ACCEPTED) {
        *search->out = (accepted_example){plain.oracle.op, true, problem_copy(&plain), variant};
    }
}

static void search_case(example_search *search, const case_spec *spec) {
    const accepted_example *out = search->out;
    const int fills = case_default_fill_count(spec);
    const int64_t end = ref_min(spec->problem_count, (int64_t)MOST_PROBLEMS_OF_A_CASE * fills);
    int tried = 0;
    diagnostics log = {.out = stderr};
    matrix_cursor *cursor = matrix_open(spec, &log);
    for (int64_t i = 0; i < end && !out->found && search->failures < MOST_FAILURES; i += fills) {
        matrix_seek(cursor, i);
        if (matrix_next(cursor) && cursor->problem.oracle.op == out->op &&
            can_be_an_example(&cursor->problem)) {
            try_problem(search, &cursor->problem, MEMORY_DENSE);
            /* Few kernels always need a border, and every problem of a lacking operator is asked.
             */
            if (!out->found && tried++ < TRIED_WITH_BORDERS) {
                try_problem(search, &cursor->problem, MEMORY_NEGOTIATED);
            }
        }
    }
    matrix_close(cursor);
}

static example_search start_search(prober *asker, const ref_operator *op, accepted_example *out) {
    problem_spec_free(&out->problem);
    *out = (accepted_example){.op = op};
    return (example_search){asker, .out = out};
}

void find_example_in_case(prober *asker, const case_spec *spec, const ref_operator *op,
                          accepted_example *out) {
    example_search search = start_search(asker, op, out);
    search_case(&search, spec);
}

static int compare_positions(const void *a, const void *b) {
    const position *x = &(*(const case_spec *const *)a)->at;
    const position *y = &(*(const case_spec *const *)b)->at;
    return x->line != y->line ? x->line - y->line : x->column - y->column;
}

void find_example_in_file(prober *asker, const suite *cases, const case_spec *spec,
                          const ref_operator *op, accepted_example *out) {
    const int total = cases->case_count + cases->left_out_count;
    const case_spec **of_file = allocate(total, sizeof(case_spec *));
    size_t count = 0;
    for (const case_spec *other = cases->cases; other < cases->cases + total; other++) {
        if (other->at.path == spec->at.path && case_may_have_operator(other, op)) {
            of_file[count++] = other;
        }
    }
    qsort(of_file, count, sizeof(case_spec *), compare_positions);
    example_search search = start_search(asker, op, out);
    for (size_t i = 0; i < count && !out->found; i++) {
        search_case(&search, of_file[i]);
    }
    free(of_file);
}
