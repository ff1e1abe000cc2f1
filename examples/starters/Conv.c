/* A backend for Conv. plumbline/row.h describes the row, and the call. */
#include <plumbline_helper.h>

/* The kernel under test: one pixel of the output, from an HWC image and OHWI weights. Put yours
 * here. The window's first tap is at (top, left), which may lie in the padding. */
static void conv_pixel(const float *image, int64_t height, int64_t width, int64_t channels,
                       int64_t top, int64_t left, const plumb_window_axis *window,
                       const float *weights, const float *bias, float *pixel, int64_t filters) {
    for (int64_t filter = 0; filter < filters; filter++) {
        float sum = bias ? bias[filter] : 0;
        for (int64_t tap = 0; tap < window[0].kernel * window[1].kernel; tap++) {
            const int64_t y = top + tap / window[1].kernel * window[0].dilation;
            const int64_t x = left + tap % window[1].kernel * window[1].dilation;
            for (int64_t c = 0; y >= 0 && y < height && x >= 0 && x < width && c < channels; c++) {
                sum += image[(y * width + x) * channels + c] * weights[c];
            }
            weights += channels;
        }
        pixel[filter] = sum;
    }
}

static void run(const plumb_call *call) {
    const int64_t height = plumb_extent(call, "H");
    const int64_t width = plumb_extent(call, "W");
    const int64_t channels = plumb_extent(call, "C");
    const plumb_window_axis *window = call->geometry->window;
    const int64_t *out = call->job->out.shape; /* Shapes are N, C, H, W in any layout. */
    for (int64_t pixel = 0; pixel < out[0] * out[2] * out[3]; pixel++) {
        const int64_t image = pixel / out[3] / out[2];
        conv_pixel((const float *)call->in[0] + image * height * width * channels, height, width,
                   channels, pixel / out[3] % out[2] * window[0].stride - window[0].before,
                   pixel % out[3] * window[1].stride - window[1].before, window,
                   (const float *)call->in[1], (const float *)call->in[2],
                   (float *)call->out[0] + pixel * out[1], out[1]);
    }
}

static const plumb_row rows[] = {
    {.op = "Conv",
     .types = "f32 f32 f32? -> f32",
     .shapes = "[N, C, H, W]",
     .attributes = "group=1 strides dilations pads",
     .takes = PLUMB_TAKES_NHWC,
     .run = run},
};

const plumb_backend *plumb_backend_entry(void) {
    return plumb_table_backend("mine", rows, PLUMB_COUNT_OF(rows), NULL);
}
