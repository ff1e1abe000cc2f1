#include "ref/test/suites.h"

START_TEST(every_f16_survives_a_round_trip) {
    int changed = 0;
    for (int bits = 0; bits < 65536; bits++) {
        const uint16_t before = (uint16_t)bits;
        uint16_t after = 0;
        double value;
        ref_load(PLUMB_F16, &before, 0, 1, &value, 1);
        ref_store(PLUMB_F16, &value, 1, 1, &after, 0);
        changed += isnan(value) ? (after & 0x7fff) <= 0x7c00 : after != before;
    }
    ck_assert_int_eq(changed, 0);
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
    if (format->floating) {
        ref_load(_i, &format->signalling_nan, 0, 1, &poison, 1);
    }
    ck_assert_double_nan(poison);
    ck_assert_int_eq(format->numpy[2] - '0', format->bytes);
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
    tcase_add_test(tests, every_f16_survives_a_round_trip);
    tcase_add_test(tests, f16_bits_mean_what_ieee_754_says);
    tcase_add_test(tests, rounding_takes_ties_to_even_and_overflows_or_saturates);
    tcase_add_test(tests, rounding_to_f32_agrees_with_the_processor);
    tcase_add_loop_test(tests, a_row_agrees_with_its_conversions, 0, REF_DTYPE_COUNT);
    tcase_add_test(tests, types_are_found_by_other_names_and_by_numpy_type);
    return tests;
}
