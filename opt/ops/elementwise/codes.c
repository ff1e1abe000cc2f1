#include "opt/ops/elementwise/codes.h"

#include "opt/core/lanes.h"

#include <math.h>

/* Between this and its reciprocal, weights that are powers of two give an exact sum in f32. */
#define LARGEST_WEIGHT 128

VEC_INLINE void look_up_block(int64_t first, int64_t count, const vbytes_table *table,
                              char *results, const char *a) {
    vbytes_store_part(results + first, vbytes_look_up(table, vbytes_load_part(a + first, count)),
                      count);
}

static void look_up(const opt_map *map, const opt_map_sheets *sheets) {
    const opt_map_sheets at = *sheets;
    const vbytes_table table = map->table;
    for (int64_t row = 0; row < at.rows; row++) {
        OPT_EACH_BLOCK(VEC_BYTES, at.count, look_up_block, &table, opt_sheet_line(at.results, row),
                       opt_sheet_line(at.a, row));
    }
}

static opt_map_kernel *tabulate(opt_map *self) {
    uint8_t codes[VEC_TABLE_ENTRIES];
    float reals[VEC_TABLE_ENTRIES];
    for (int i = 0; i < VEC_TABLE_ENTRIES; i++) {
        codes[i] = (uint8_t)i;
    }
    const opt_row from = opt_row_like(&self->tensors[1], codes);
    const opt_row to = opt_row_like(&self->tensors[0], codes);
    opt_row_load(&from, VEC_TABLE_ENTRIES, reals);
    if (self->unary) {
        opt_map_line(self, self->unary, reals, reals, reals, VEC_TABLE_ENTRIES);
    }
    opt_row_store(&to, VEC_TABLE_ENTRIES, reals);
    self->table = vbytes_table_of(codes);
    return look_up;
}

typedef struct {
    plumb_dtype dtype;
    opt_code_weights weights;
    int32_t zero_point;
} sum_rule;

VEC_INLINE vf32 load_quarter(plumb_dtype dtype, const char *codes, int64_t quarter) {
    const opt_lanes lanes = {(char *)codes + quarter * VEC_LANES, 1, VEC_LANES};
    return vf32_from_s32(opt_lanes_load_codes(dtype, lanes));
}

VEC_INLINE const char *whole_block(const char *codes, int64_t count, char *staged) {
    if (count == VEC_BYTES) {
        return codes;
    }
    vbytes_store(staged, vbytes_load_part(codes, count));
    return staged;
}

VEC_INLINE void sum_block(int64_t first, int64_t count, sum_rule how, char *results, const char *a,
                          const char *b) {
    char staged[2][VEC_QUARTERS * VEC_MOST_LANES];
    a = whole_block(a + first, count, staged[0]);
    b = whole_block(b + first, count, staged[1]);
    VEC_ARRAY(vs32, sums, VEC_QUARTERS);
    VEC_UNROLL
    for (int i = 0; i < VEC_QUARTERS; i++) {
        const vf32 part = vf32_fma(load_quarter(how.dtype, a, i), vf32_splat(how.weights.of_a),
                                   vf32_splat(how.weights.offset));
        VEC_AT(sums, i) = vs32_from_small_f32(
            vf32_fma(load_quarter(how.dtype, b, i), vf32_splat(how.weights.of_b), part));
    }
    vbytes_store_part(results + first, vbytes_narrow(how.dtype == PLUMB_QS8, sums, how.zero_point),
                      count);
}

VEC_INLINE void sum_rows(plumb_dtype dtype, const opt_map *map, opt_map_sheets at) {
    const sum_rule how = {dtype, map->weights, *map->tensors[0].zero_points};
    for (int64_t row = 0; row < at.rows; row++) {
        OPT_EACH_BLOCK(VEC_BYTES, at.count, sum_block, how, opt_sheet_line(at.results, row),
                       opt_sheet_line(at.a, row), opt_sheet_line(at.b, row));
    }
}

static void sum(const opt_map *map, const opt_map_sheets *sheets) {
    if (map->tensors[0].dtype == PLUMB_QS8) {
        sum_rows(PLUMB_QS8, map, *sheets);
    } else {
        sum_rows(PLUMB_QU8, map, *sheets);
    }
}

static opt_map_kernel *weigh(opt_map *self) {
    const opt_tensor *output = &self->tensors[0];
    float weights[2];
    double offset = 0;
    for (int i = 0; i < 2; i++) {
        const opt_tensor *input = &self->tensors[1 + i];
        const float ratio = *input->scales / *output->scales;
        if (input->dtype != output->dtype || fmaxf(ratio, 1 / ratio) > LARGEST_WEIGHT) {
            return NULL;
        }
        weights[i] = i == 0 ? ratio : ratio * (float)self->sign_of_b;
        offset -= (double)weights[i] * *input->zero_points;
    }
    self->weights = (opt_code_weights){weights[0], weights[1], (float)offset};
    return sum;
}

opt_map_kernel *opt_code_kernel(opt_map *self, int input_count) {
    if (input_count == 1) {
        return tabulate(self);
    }
    return self->sign_of_b ? weigh(self) : NULL;
}
