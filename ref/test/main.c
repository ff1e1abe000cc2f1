#include <stdlib.h>
#include <string.h>

#include "ref/test/suites.h"

int64_t draw(uint64_t *state, int64_t low, int64_t high) {
    *state = *state * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return low + (int64_t)(*state >> 33) % (high - low + 1);
}

ref_view make_tensor(int rank, const int64_t *shape, bool channels_last, uint64_t seed) {
    ref_view view = {.present = true, .rank = rank, .quantized_axis = -1, .grain = 1};
    memcpy(view.shape, shape, rank * sizeof *shape);
    ref_view_make_dense(&view);
    if (channels_last && rank > 2) {
        for (int axis = 2; axis < rank; axis++) {
            view.strides[axis] *= shape[1];
        }
        view.strides[1] = sizeof(float);
    }
    float *elements = calloc(ref_view_count(&view) + 1, sizeof *elements);
    ck_assert_ptr_nonnull(elements);
    view.base = (char *)elements;
    const ref_box whole = ref_view_box(&view);
    int64_t index[PLUMB_MAX_RANK];
    for (bool more = ref_box_first(&whole, index); more; more = ref_box_next(&whole, index)) {
        const double value = (double)draw(&seed, -9, 9);
        ref_store(PLUMB_F32, &value, 1, 1, ref_view_address(&view, index), 0);
    }
    return view;
}

int main(void) {
    Suite *suite = suite_create("ref");
    suite_add_tcase(suite, number_tests());
    suite_add_tcase(suite, view_tests());
    suite_add_tcase(suite, bound_tests());
    suite_add_tcase(suite, property_tests());
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    const int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
