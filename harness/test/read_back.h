#ifndef HARNESS_TEST_READ_BACK_H
#define HARNESS_TEST_READ_BACK_H

#include <check.h>
#include <stdlib.h>

#include "harness/casefile/matrix.h"
#include "harness/casefile/write.h"
#include "harness/problem/identity.h"

static inline void assert_read_back(const problem_spec *problem, const variant_spec *variant) {
    char *text = NULL;
    size_t length = 0;
    FILE *file = open_memstream(&text, &length);
    write_case(file, problem, variant);
    fclose(file);
    file = fmemopen(text, length, "r");
    diagnostics log = {.out = stderr};
    tree yaml;
    case_spec spec;
    ck_assert(tree_read(&yaml, file, "written", &log));
    ck_assert(case_read(&spec, yaml.documents->items[0], strdup("written"), &log));
    matrix_cursor *again = matrix_open(&spec, &log);
    matrix_seek(again, 0);
    ck_assert_msg(matrix_next(again) && variant_hash(&again->problem, &again->variant) ==
                                            variant_hash(problem, variant),
                  "this reads back as another variant:\n%.1000s", text);
    matrix_close(again);
    case_free(&spec);
    tree_free(&yaml);
    fclose(file);
    free(text);
}

#endif
