#include "opt/ops/reduce/totals.h"

#include "opt/vector/elementary.h"

double opt_fold_unit(const opt_fold *fold, const opt_tensor *input) {
    const double scale = input->scales[0];
    const double powers[] = {1, scale, scale * scale};
    return powers[fold->code_power];
}

void opt_totals_fill(double *totals, int64_t count, double value) {
    for (int64_t i = 0; i < count; i += VEC_LANES) {
        vf64_store(totals + i, vf64_splat(value));
    }
}

void opt_totals_store(const double *totals, int64_t count, opt_finish finish, const opt_row *row) {
    const opt_domain domain = row->dtype == PLUMB_S32 ? OPT_INTEGERS : OPT_REALS;
    opt_buffer buffer;
    int32_t *results = count % VEC_LANES ? buffer.integers : opt_line_target(domain, row, &buffer);
    for (int64_t i = 0; i < count; i += VEC_LANES) {
        vf64 value = vf64_mul(vf64_load(totals + i), vf64_splat(finish.unit));
        if (finish.divisors) {
            value = vf64_div(value, vf64_load(finish.divisors + i));
        }
        if (finish.takes_logarithm) {
            value = vf64_from_f32(vf32_log(vf32_from_f64(value)));
        } else if (finish.root == 2) {
            value = vf64_sqrt(value);
        } else if (finish.root > 2) {
            const vf64 exponent = vf64_splat(1 / (double)finish.root);
            value = vf64_from_f32(vf32_pow_of_magnitude(vf32_from_f64(value), exponent));
        }
        vs32_store(results + i,
                   domain == OPT_REALS ? vf32_bits(vf32_from_f64(value)) : vs32_from_f64(value));
    }
    opt_line_store(domain, row, count, results);
}
