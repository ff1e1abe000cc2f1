#include "opt/core/row.h"
#include "opt/test/suites.h"

#include <math.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { LONGEST_ROW = 19 };

static const float unit_scale = 1;

START_TEST(quantizing_rounds_half_to_even_and_saturates) {
    const float values[] = {0.25F, 0.75F, 1.25F, -0.25F, -0.75F, 1e30F, -INFINITY, NAN, 100};
    const uint8_t unsigned_codes[] = {3, 5, 5, 3, 1, 255, 0, 3, 203};
    const int8_t signed_codes[] = {3, 5, 5, 3, 1, 127, -128, 3, 127};
    const float scale = 0.5F;
    const int32_t zero_point = 3;
    char codes[COUNT_OF(values)];
    opt_row row = {codes, 1, PLUMB_QU8, &scale, .zero_points = &zero_point};
    opt_row_store(&row, COUNT_OF(values), values);
    ck_assert_mem_eq(codes, unsigned_codes, sizeof codes);
    row.dtype = PLUMB_QS8;
    opt_row_store(&row, COUNT_OF(values), values);
    ck_assert_mem_eq(codes, signed_codes, sizeof codes);
}
END_TEST

START_TEST(a_long_row_quantizes_a_stray_value_anywhere) {
    const float strays[] = {NAN, INFINITY, 3e9F, -1e30F, 32768};
    const int8_t codes_of_strays[] = {3, 127, 127, -128, 127};
    const int32_t zero_point = 3;
    enum { LENGTH = 64 };
    for (int place = 0; place < LENGTH; place++) {
        float values[LENGTH];
        int8_t expected[LENGTH];
        int8_t codes[LENGTH];
        for (int i = 0; i < LENGTH; i++) {
            values[i] = i == place ? strays[_i] : (float)i;
            expected[i] = (int8_t)(i == place ? codes_of_strays[_i] : i + zero_point);
        }
        const opt_row row = {(char *)codes, 1, PLUMB_QS8, &unit_scale, .zero_points = &zero_point};
        opt_row_store(&row, LENGTH, values);
        ck_assert_mem_eq(codes, expected, sizeof codes);
    }
}
END_TEST

START_TEST(s32_saturates) {
    const float values[] = {0x1p31F, -0x1p32F, NAN, 2.5F};
    const int32_t expected[] = {INT32_MAX, INT32_MIN, 0, 2};
    int32_t codes[COUNT_OF(values)];
    const opt_row row = opt_row_plain(PLUMB_S32, codes);
    opt_row_store(&row, COUNT_OF(values), values);
    ck_assert_mem_eq(codes, expected, sizeof codes);
}
END_TEST

START_TEST(f16_rounds_half_to_even_and_keeps_denormals) {
    const float values[] = {2049, 2051, 65520, 0x1p-24F, -0.0F};
    const uint16_t expected[] = {0x6800, 0x6802, 0x7C00, 0x0001, 0x8000};
    uint16_t bits[COUNT_OF(values)];
    const opt_row row = opt_row_plain(PLUMB_F16, bits);
    opt_row_store(&row, COUNT_OF(values), values);
    ck_assert_mem_eq(bits, expected, sizeof bits);
}
END_TEST

START_TEST(scales_follow_the_quantized_axis) {
    const float scales[] = {1, 2, 4};
    const int32_t zero_points[] = {0, 1, -1};
    const int8_t codes[2][3] = {{1, 2, 3}, {4, 5, 6}};
    const opt_tensor tensor = {.dtype = PLUMB_QS8,
                               .rank = 2,
                               .shape = {2, 3},
                               .strides = {3, 1},
                               .scales = scales,
                               .zero_points = zero_points,
                               .quantized_axis = 1};
    const int64_t index[] = {0, 1};
    float values[2];
    const opt_row along = opt_row_at(&tensor, codes, index, 1);
    opt_row_load(&along, 2, values);
    ck_assert(values[0] == 2 && values[1] == 16);
    const opt_row across = opt_row_at(&tensor, codes, index, 0);
    opt_row_load(&across, 2, values);
    ck_assert(values[0] == 2 && values[1] == 8);
}
END_TEST

static const plumb_dtype dtypes[] = {PLUMB_F32,  PLUMB_F16,  PLUMB_S32, PLUMB_QU8,
                                     PLUMB_QS8,  PLUMB_BF16, PLUMB_S64, PLUMB_S16,
                                     PLUMB_QS16, PLUMB_S8,   PLUMB_U8};

/* The row ends where the page does. Its small values hold no byte that looks like a gap's. */
static void check_round_trip(char *page_end, plumb_dtype dtype, int64_t count, int64_t spacing) {
    const char gap = (char)0xEE;
    const int64_t size = opt_dtype_size(dtype);
    const int64_t span = ((count - 1) * spacing + 1) * size;
    opt_row row = opt_row_plain(dtype, page_end - span);
    row.stride *= spacing;
    memset(row.address - 1, gap, (size_t)span + 1);

    float stored[LONGEST_ROW + 1] = {0};
    float loaded[LONGEST_ROW + 1] = {0};
    for (int64_t i = 0; i < count; i++) {
        stored[i] = (float)(i + 1);
    }
    stored[count] = loaded[count] = -1;
    opt_row_store(&row, count, stored);
    opt_row_load(&row, count, loaded);
    ck_assert_mem_eq(loaded, stored, sizeof stored);
    int64_t written = 0;
    for (int64_t i = -1; i < span; i++) {
        written += row.address[i] != gap;
    }
    ck_assert_int_eq(written, count * size);
}

START_TEST(a_row_touches_only_its_elements) {
    const size_t page = (size_t)sysconf(_SC_PAGESIZE);
    char *pages = mmap(NULL, 2 * page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    ck_assert_int_eq(mprotect(pages + page, page, PROT_NONE), 0);
    for (int64_t count = 1; count <= LONGEST_ROW; count++) {
        check_round_trip(pages + page, dtypes[_i], count, 1);
        check_round_trip(pages + page, dtypes[_i], count, 3);
    }
    munmap(pages, 2 * page);
}
END_TEST

void row_tests(TCase *tests) {
    tcase_add_test(tests, quantizing_rounds_half_to_even_and_saturates);
    tcase_add_loop_test(tests, a_long_row_quantizes_a_stray_value_anywhere, 0, 5);
    tcase_add_test(tests, s32_saturates);
    tcase_add_test(tests, f16_rounds_half_to_even_and_keeps_denormals);
    tcase_add_test(tests, scales_follow_the_quantized_axis);
    tcase_add_loop_test(tests, a_row_touches_only_its_elements, 0, COUNT_OF(dtypes));
}
