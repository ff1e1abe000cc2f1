/* Faults of XNNPACK, shown by calls to the library alone. */
#include <stdlib.h>
#include <xnnpack.h>

#include "adapters/test/confirm.h"

static xnn_operator_t op;

static void check(enum xnn_status status) {
    if (status != xnn_status_success) {
        abort();
    }
}

/* The only window has both its taps in the padding. The input is one pixel, and the bytes that
 * XNNPACK may read past it. */
static bool maxpool_dilated_overread(bool provoke) {
    enum { CHANNELS = 64 };
    const float *x = before_guard(CHANNELS * sizeof *x + XNN_EXTRA_BYTES);
    float y[CHANNELS];
    check(xnn_create_max_pooling2d_nhwc_f32(0, provoke, 0, 1, 1, 2, 1, 1, 1, 1 + provoke, CHANNELS,
                                            CHANNELS, CHANNELS, -INFINITY, INFINITY, 0, &op));
    check(xnn_setup_max_pooling2d_nhwc_f32(op, 1, 1, 1, x, y, NULL));
    check(xnn_run_operator(op, NULL));
    return provoke || same(y[0], 0);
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

/* Output 50 of 102 lies at 50/101 of the way, so it is 126.24. Output 1 of 510 is 0.501. */
static bool resize_fixed_point_weights(bool provoke) {
    const uint8_t x[2 + XNN_EXTRA_BYTES] = {0, 255};
    uint8_t y[510];
    check(xnn_create_resize_bilinear2d_nhwc_u8(1, 1, 1, XNN_FLAG_ALIGN_CORNERS, &op));
    check(xnn_setup_resize_bilinear2d_nhwc_u8(op, 1, 1, 2, 1, provoke ? 510 : 102, x, y, NULL));
    check(xnn_run_operator(op, NULL));
    return provoke ? same(y[1], 1) : same(y[50], 126);
}

/* Every column has its own number for a weight, and each thread takes some of the columns. */
static bool gemm_threads_on_zen(bool provoke) {
    enum { COLUMNS = 32 };
    const float x[8] = {1};
    float w[COLUMNS];
    float y[COLUMNS];
    for (int column = 0; column < COLUMNS; column++) {
        w[column] = (float)column;
    }
    pthreadpool_t threads = provoke ? pthreadpool_create(2) : NULL;
    check(xnn_create_fully_connected_nc_f32(1, COLUMNS, 1, COLUMNS, w, NULL, -INFINITY, INFINITY, 0,
                                            &op));
    check(xnn_setup_fully_connected_nc_f32(op, 1, x, y, threads));
    check(xnn_run_operator(op, threads));
    return same(y[COLUMNS - 1], COLUMNS - 1);
}

int main(int argc, char **argv) {
    static const finding findings[] = {
        {"maxpool-dilated-overread", maxpool_dilated_overread},
        {"deconv-wide-pads", deconv_wide_pads},
        {"gemm-threads-on-zen", gemm_threads_on_zen},
        {"resize-fixed-point-weights", resize_fixed_point_weights},
    };
    check(xnn_initialize(NULL));
    return confirm(argc, argv, findings, sizeof findings / sizeof *findings);
}
