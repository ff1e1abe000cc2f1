#include "ref/test/suites.h"

START_TEST(every_narrow_float_survives_a_round_trip) {
    const ref_format *format = ref_format_of(_i);
    int changed = 0;
    for (int bits = 0; format->floating && format->bits <= 16 && bits < 1 << format->bits; bits++) {
        const uint16_t before = (uint16_t)bits;
        uint16_t after = 0;
        double value;
        double again;
        ref_load(_i, &before, 0, 1, &value, 1);
        ref_store(_i, &value, 1, 1, &after, 0);
        ref_load(_i, &after, 0, 1, &again, 1);
        changed += isnan(value) ? !isnan(again) : after != before;
    }
    ck_assert_int_eq(changed, 0);
}
END_TEST

START_TEST(small_floats_end_as_onnx_says) {
    const struct {
        plumb_dtype dtype;
        uint8_t bits;
        double value;
    } rows[] = {
        {PLUMB_F8E4M3, 0x7e, 448}, {PLUMB_F8E4M3, 0x78, 256},   {PLUMB_F8E4M3, 0x01, 0x1p-9},
        {PLUMB_F8E4M3, 0x7f, NAN}, {PLUMB_F8E5M2, 0x7b, 57344}, {PLUMB_F8E5M2, 0xfc, -INFINITY},
        {PLUMB_F8E5M2, 0x7d, NAN}, {PLUMB_F4E2M1, 0x07, 6},     {PLUMB_F4E2M1, 0x09, -0.5}};
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        double value;
        ref_load(rows[i].dtype, &rows[i].bits, 0, 1, &value, 1);
        ck_assert(isnan(rows[i].value) ? isnan(value) : value == rows[i].value);
    }
    ck_assert_double_eq(ref_round(PLUMB_F8E4M3, 464), 448);
    ck_assert_double_infinite(ref_round(PLUMB_F8E4M3, 464.5));
    ck_assert_double_eq(ref_round(PLUMB_F4E2M1, 0.25), 0);
    ck_assert_double_eq(ref_round(PLUMB_F4E2M1, 5), 4);
}
END_TEST

START_TEST(f16_bits_mean_what_ieee_754_says) {
    const uint16_t bits[] = {0x3c00, 0xc100, 0x0001, 0x7bff, 0xfc00};
    const double meanings[] = {1, -2.5, 0x1p-24, 65504, -INFINITY};
    double values[5];
    ref_load(PLUMB_F16, bits, sizeof *bits, 5, values, 1);
    for (int i = 0; i < 5; i++) {
        ck_assert(values[i] == meanings[i]);
    }
}
END_TEST

START_TEST(rounding_takes_ties_to_even_and_overflows_or_saturates) {
    ck_assert_double_eq(ref_round(PLUMB_F16, 2049), 2048);
    ck_assert_double_eq(ref_round(PLUMB_F16, 2051), 2052);
    ck_assert_double_eq(ref_round(PLUMB_F16, 0x1p-25), 0);
    ck_assert_double_eq(ref_round(PLUMB_F16, 65519.9), 65504);
    ck_assert_double_infinite(ref_round(PLUMB_F16, 65520));
    ck_assert_double_eq(ref_round(PLUMB_QS8, 2.5), 2);
    ck_assert_double_eq(ref_round(PLUMB_QS8, -300), -128);
    ck_assert_double_eq(ref_round(PLUMB_QU8, 300), 255);
}
END_TEST

START_TEST(rounding_to_f32_agrees_with_the_processor) {
    uint64_t state = 1;
    int differences = 0;
    for (int i = 0; i < 100000; i++) {
        const double digits = (double)draw(&state, -(1 << 27), 1 << 27);
        const double value = ldexp(digits, (int)draw(&state, -180, 99));
        differences += ref_round(PLUMB_F32, value) != (float)value;
    }
    ck_assert_int_eq(differences, 0);
}
END_TEST

/* What a new row must get right, whatever its format. */
START_TEST(a_row_agrees_with_its_conversions) {
    const ref_format *format = ref_format_of(_i);
    const double least = ldexp(1, format->least_exponent);
    const double values[] = {format->lowest, 0, least, format->highest};
    for (size_t i = 0; i < sizeof values / sizeof *values; i++) {
        uint64_t element = 0;
        double loaded;
        ref_store(_i, &values[i], 1, 1, &element, format->bytes);
        ref_load(_i, &element, format->bytes, 1, &loaded, 1);
        ck_assert_double_eq(loaded, values[i]);
        ck_assert_double_eq(ref_round(_i, values[i]), values[i]);
    }
    double poison = NAN;
    if (ref_is_among(_i, REF_FLOATING)) {
        ref_load(_i, &format->signalling_nan, 0, 1, &poison, 1);
    }
    ck_assert_double_nan(poison);
    ck_assert_int_ge(ref_dtype_of_numpy(format->numpy[1], format->numpy[2] - '0'), 0);
    ck_assert_int_eq(ref_dtype_named(format->name), _i);
    ck_assert_str_eq(ref_dtype_names[_i], format->name);
}
END_TEST

START_TEST(types_are_found_by_other_names_and_by_numpy_type) {
    ck_assert_int_eq(ref_dtype_named("Float16"), PLUMB_F16);
    ck_assert_int_eq(ref_dtype_named("f1"), -1);
    ck_assert_int_eq(ref_dtype_of_numpy('f', 2), PLUMB_F16);
    ck_assert_int_eq(ref_dtype_of_numpy('f', 8), -1);
}
END_TEST

TCase *number_tests(void) {
    TCase *tests = tcase_create("number");
    tcase_add_loop_test(tests, every_narrow_float_survives_a_round_trip, 0, REF_DTYPE_COUNT);
    tcase_add_test(tests, small_floats_end_as_onnx_says);
    tcase_add_test(tests, f16_bits_mean_what_ieee_754_says);
    tcase_add_test(tests, rounding_takes_ties_to_even_and_overflows_or_saturates);
    tcase_add_test(tests, rounding_to_f32_agrees_with_the_processor);
    tcase_add_loop_test(tests, a_row_agrees_with_its_conversions, 0, REF_DTYPE_COUNT);
    tcase_add_test(tests, types_are_found_by_other_names_and_by_numpy_type);
    return tests;
}
