/* Faults of XNNPACK, shown by calls to the library alone. */
#include <stdlib.h>
#include <xnnpack.h>

#include "harness/adapters/findings/confirm.h"

static xnn_operator_t op;

static void check(enum xnn_status status) {
    if (status != xnn_status_success) {
        abort();
    }
}

static bool nan_becomes_a_limit(bool provoke) {
    const float x[8] = {provoke ? NAN : 1};
    float y[1];
    check(xnn_create_clamp_nc_f32(1, 1, 1, 0, INFINITY, 0, &op));
    check(xnn_setup_clamp_nc_f32(op, 1, x, y, NULL));
    check(xnn_run_operator(op, NULL));
    return same(y[0], x[0]);
}

/* One row of three elements, and one column of padding on each side. */
static float max_pool(const float *x, uint32_t dilation, uint32_t top, int output) {
    float y[16];
    check(xnn_create_max_pooling2d_nhwc_f32(top, 1, 0, 1, 1, 2, 1, 1, 1, dilation, 1, 1, 1,
                                            -INFINITY, INFINITY, 0, &op));
    check(xnn_setup_max_pooling2d_nhwc_f32(op, 1, 1, 3, x, y, NULL));
    check(xnn_run_operator(op, NULL));
    return y[output];
}

static bool maxpool_empty_window(bool provoke) {
    const float x[8] = {1, 2, 3};
    return same(max_pool(x, 1, 1, provoke ? 1 : 5), provoke ? -INFINITY : 2);
}

/* The only window has its taps at -1 and 3, both in the padding. The 9 is no part of the input. */
static bool maxpool_dilated_overread(bool provoke) {
    const float x[12] = {1, 2, 3, 9, 9, 9, 9, 9};
    return same(max_pool(x, provoke ? 4 : 3, 0, 0) == 9, false);
}

static bool averagepool_empty_window(bool provoke) {
    const float x[8] = {2, 4};
    float y[2];
    check(xnn_create_average_pooling2d_nhwc_f32(1, 0, 0, 0, 1, 2, 1, 1, 1, 1, 1, -INFINITY,
                                                INFINITY, 0, &op));
    check(xnn_setup_average_pooling2d_nhwc_f32(op, 1, 1, 2, x, y, NULL));
    check(xnn_run_operator(op, NULL));
    return same(y[!provoke], provoke ? 0 : 3);
}

static bool deconv_wide_pads(bool provoke) {
    const float x[8] = {2};
    const float w[] = {1, 2, 3};
    float *y = before_guard((provoke ? 1 : 3) * sizeof *y);
    check(xnn_create_deconvolution2d_nhwc_f32(0, 0, 0, provoke ? 2 : 0, 1, 3, 1, 3, 1, 1, 1, 1, 1,
                                              1, 1, w, NULL, -INFINITY, INFINITY, 0, &op));
    check(xnn_setup_deconvolution2d_nhwc_f32(op, 1, 1, 1, 0, 0, x, y, NULL));
    check(xnn_run_operator(op, NULL));
    return same(y[0], provoke ? 6 : 2);
}

int main(int argc, char **argv) {
    static const finding findings[] = {
        {"nan-becomes-a-limit", nan_becomes_a_limit},
        {"maxpool-empty-window", maxpool_empty_window},
        {"maxpool-dilated-overread", maxpool_dilated_overread},
        {"averagepool-empty-window", averagepool_empty_window},
        {"deconv-wide-pads", deconv_wide_pads},
    };
    check(xnn_initialize(NULL));
    return confirm(argc, argv, findings, sizeof findings / sizeof *findings);
}
