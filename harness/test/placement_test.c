#include <stdlib.h>
#include <string.h>

#include "harness/base/allocate.h"
#include "harness/base/hash.h"
#include "harness/memory/placement.h"
#include "harness/memory/poison.h"
#include "harness/test/suites.h"

#define PAGE INT64_C(4096)

static const ref_view image = {.dtype = PLUMB_F32, .rank = 4, .shape = {2, 3, 4, 5}};

static placement place(const ref_view *tensor, placement_request request) {
    placement where;
    ck_assert_ptr_null(place_tensor(tensor, &request, &where));
    return where;
}

START_TEST(elements_never_overlap_and_every_other_byte_is_watched) {
    uint64_t state = _i;
    ref_view tensor = {.dtype = hash_draw(&state, 0, 5), .rank = (int)hash_draw(&state, 0, 5)};
    for (int axis = 0; axis < tensor.rank; axis++) {
        tensor.shape[axis] = hash_draw(&state, 1, 4);
    }
    const placement where =
        place(&tensor, (placement_request){hash_draw(&state, 0, 1),
                                           {_i % (MEMORY_SHORT_BOTTOM + 1), {0}},
                                           {1, 2, 3, 4},
                                           state,
                                           hash_draw(&state, 0, 1),
                                           (int32_t)hash_draw(&state, 0, 16),
                                           PAGE << 2 * hash_draw(&state, 0, 2)});
    const int64_t bytes = where.extent.pieces * where.extent.piece_bytes;
    const int64_t element = ref_format_of(tensor.dtype)->bytes;
    const uint32_t poison = 0x7fa57fa5;
    char *pages = allocate(bytes, 1);
    poison_pages(pages, bytes, poison);
    const ref_view view = placed_view(&tensor, &where, pages);
    const ref_box whole = ref_view_box(&view);
    int64_t index[PLUMB_MAX_RANK];
    for (bool more = ref_box_first(&whole, index); more; more = ref_box_next(&whole, index)) {
        char *at = ref_view_address(&view, index);
        ck_assert(at >= pages && at + element <= pages + bytes && (at - pages) % element == 0);
        ck_assert_ptr_null(first_unpoisoned(at, at + element, poison));
        memset(at, 0, element);
    }
    ck_assert_ptr_null(first_spoilt_gap(pages, bytes, &view, poison));
    int missed = 0;
    for (int trial = 0; trial < 200; trial++) {
        const int64_t near = where.extent.offset + hash_draw(&state, -64, 512);
        char *byte = pages + (trial % 2 ? hash_draw(&state, 0, bytes - 1) : (near + bytes) % bytes);
        if (*byte != 0) {
            *byte ^= 1;
            missed += first_spoilt_gap(pages, bytes, &view, poison) != byte;
            *byte ^= 1;
        }
    }
    free(pages);
    ck_assert_int_eq(missed, 0);
}
END_TEST

START_TEST(a_dense_tensor_touches_its_guard) {
    placement_request request = {PLUMB_NHWC, {MEMORY_DENSE, {0}}, {0}, 0, false, 0, PAGE};
    ck_assert_int_eq(place(&image, request).extent.offset, 0);
    request.at_end = true;
    const placement where = place(&image, request);
    ck_assert_mem_eq(where.strides, ((const int64_t[]){240, 4, 60, 12}), 4 * sizeof(int64_t));
    ck_assert_int_eq(where.extent.offset + 480, where.extent.piece_bytes);
}
END_TEST

START_TEST(far_memory_passes_element_2_to_the_32_in_few_pages) {
    const placement where =
        place(&image, (placement_request){_i % 2, {MEMORY_FAR, {0}}, {0}, _i, 0, 0, PAGE});
    ck_assert_int_gt(span_of(&image, &where), INT64_C(4) << 32);
    ck_assert_int_le(where.extent.pieces, 5);
    ck_assert_int_eq(where.strides[_i % 2 ? 1 : 3], 4);
}
END_TEST

START_TEST(misaligned_memory_is_an_odd_number_of_elements_off) {
    const ref_view row = {.dtype = PLUMB_F32, .rank = 1, .shape = {7 + _i / 2}};
    const placement where = place(
        &row, (placement_request){PLUMB_NCHW, {MEMORY_MISALIGNED, {0}}, {0}, 0, _i % 2, 0, PAGE});
    ck_assert_int_eq(where.extent.offset % 8, 4);
}
END_TEST

START_TEST(negotiated_memory_has_the_wanted_border_or_one_less) {
    static const plumb_padding expected[] = {
        {1, 2, 3, 4}, {0, 2, 3, 4}, {1, 1, 3, 4}, {1, 2, 2, 4}, {1, 2, 3, 3}};
    const placement where = place(
        &image, (placement_request){
                    PLUMB_NCHW, {MEMORY_NEGOTIATED + _i, {0}}, expected[0], 0, false, 0, PAGE});
    const plumb_padding *border = &expected[_i];
    ck_assert_mem_eq(&where.padding, border, sizeof *border);
    ck_assert_int_eq(where.strides[2], 4 * (border->left + 5 + border->right));
    ck_assert_int_eq(where.strides[1], where.strides[2] * (border->top + 4 + border->bottom));
}
END_TEST

START_TEST(sliced_memory_has_a_gap_on_every_axis) {
    const placement where = place(
        &image, (placement_request){PLUMB_NCHW, {MEMORY_SLICED, {0}}, {0}, _i, false, 0, PAGE});
    for (int axis = 0; axis < 3; axis++) {
        ck_assert_int_gt(where.strides[axis], where.strides[axis + 1] * image.shape[axis + 1]);
    }
}
END_TEST

START_TEST(no_stray_code_equals_the_poison_under_both_default_fills) {
    for (int i = 0; i < 1000; i++) {
        const plumb_dtype dtype = i % 2 ? PLUMB_QU8 : PLUMB_QS8;
        const uint64_t key = hash_at(0, i);
        ck_assert_uint_ne(output_poison(dtype, key), output_poison(dtype, key ^ 1));
        ck_assert_uint_ne(gap_poison(dtype, key), gap_poison(dtype, key ^ 1));
        ck_assert_uint_ne(gap_poison(PLUMB_F32, key), gap_poison(PLUMB_F32, key ^ 1));
        ck_assert_uint_ne(output_poison(dtype, key), gap_poison(dtype, hash_at(1, i)));
    }
}
END_TEST

TCase *placement_tests(void) {
    TCase *tests = tcase_create("placement");
    tcase_set_timeout(tests, 60);
    tcase_add_loop_test(tests, elements_never_overlap_and_every_other_byte_is_watched, 0, 132);
    tcase_add_test(tests, a_dense_tensor_touches_its_guard);
    tcase_add_loop_test(tests, far_memory_passes_element_2_to_the_32_in_few_pages, 0, 8);
    tcase_add_loop_test(tests, misaligned_memory_is_an_odd_number_of_elements_off, 0, 4);
    tcase_add_loop_test(tests, negotiated_memory_has_the_wanted_border_or_one_less, 0, 5);
    tcase_add_loop_test(tests, sliced_memory_has_a_gap_on_every_axis, 0, 4);
    tcase_add_test(tests, no_stray_code_equals_the_poison_under_both_default_fills);
    return tests;
}
