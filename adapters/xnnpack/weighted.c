/* The operators that pack their weights when they are created. */
#include <stdlib.h>

#include "adapters/xnnpack/call.h"

#define NO_WEIGHTS "XNNPACK has no such operator for this quantization"

/* Copies a view of input 1 or 2 in row-major order. In configure the copy stays zero. */
static bool gather(call *self, int input, const plumb_tensor *view) {
    if (self->op || !self->job->present[input]) {
        return true;
    }
    int64_t strides[PLUMB_MAX_RANK];
    int64_t bytes = plumb_element_bytes(view->dtype);
    for (int axis = view->rank - 1; axis >= 0; bytes *= view->shape[axis--]) {
        strides[axis] = bytes;
    }
    void *dense = self->parameters[input - 1] = calloc(1, bytes + XNN_EXTRA_BYTES);
    if (dense && self->arguments) {
        plumb_copy_elements(view, input_of(self, input), strides, dense);
    }
    return dense;
}

static bool has_fitting_weights(const plumb_request *job, bool per_channel) {
    const plumb_tensor *w = &job->in[1];
    bool fits = w->dtype == job->in->dtype && job->out.dtype == w->dtype &&
                plumb_has_plain_bias(job) &&
                (w->scale_count <= 1 || (per_channel && w->dtype == PLUMB_QS8));
    for (int64_t i = 0; w->dtype == PLUMB_QS8 && i < w->scale_count; i++) {
        fits = fits && w->zero_points[i] == 0;
    }
    return fits;
}

#define WEIGHTS self->parameters[0], self->parameters[1]
#define REAL_TAIL WEIGHTS, REAL_LIMITS, 0
#define CODE_TAIL(...) ENCODING(job->in), __VA_ARGS__, WEIGHTS, ENCODING(&job->out), CODE_LIMITS, 0

/* The four types of an operator whose create functions begin alike. */
#define FOR_EACH_TYPE(name, head, setup)                                                           \
    switch (job->in->dtype) {                                                                      \
    case PLUMB_F32:                                                                                \
        return OPERATE(name##_f32, (LIST head, REAL_TAIL), setup);                                 \
    case PLUMB_F16:                                                                                \
        return OPERATE(name##_f16, (LIST head, REAL_TAIL), setup);                                 \
    case PLUMB_QU8:                                                                                \
        return OPERATE(name##_qu8, (LIST head, CODE_TAIL(ENCODING(&job->in[1]))), setup);          \
    case PLUMB_QS8:                                                                                \
        return OPERATE(name##_qs8, (LIST head, CODE_TAIL(plumb_scale_of(&job->in[1]))), setup);    \
    default:                                                                                       \
        return cannot(self, NO_TYPE);                                                              \
    }

#define CONVOLUTION_HEAD                                                                           \
    PADS(at.h, at.w), BOTH(at.h, at.w, kernel), BOTH(at.h, at.w, stride),                          \
        BOTH(at.h, at.w, dilation), groups, at.x.length / groups, at.y.length / groups,            \
        at.x.stride, at.y.stride

enum xnn_status convolution(call *self) {
    const plumb_request *job = self->job;
    const bool backward = plumb_op_is(job, "ConvTranspose");
    const size_t groups = self->shape.groups;
    enum xnn_status status;
    image at;
    if (!image_of(self, &at)) {
        return cannot(self, NO_ROWS);
    }
    if (!has_fitting_weights(job, !backward)) {
        return cannot(self, NO_WEIGHTS);
    }
    /* XNNPACK's order is group, output channel, kernel, input channel. */
    plumb_tensor w = plumb_in_groups(&job->in[1], (int64_t)groups);
    w = backward ? plumb_transposed(&w, 1, 2) : w;
    w = plumb_permuted(&w, w.rank == 4 ? (const int[]){0, 1, 3, 2} : (const int[]){0, 1, 3, 4, 2});
    if (!gather(self, 1, &w) || !gather(self, 2, &job->in[2])) {
        return xnn_status_out_of_memory;
    }
    if (backward) {
        FOR_EACH_TYPE(deconvolution2d_nhwc, (CONVOLUTION_HEAD),
                      (at.batch, at.height, at.width, BOTH(at.h, at.w, extra), input_of(self, 0)))
    }
    if (w.scale_count > 1) {
        return OPERATE(convolution2d_nhwc_qc8, (CONVOLUTION_HEAD, CODE_TAIL(w.scales)),
                       (at.batch, at.height, at.width, input_of(self, 0)));
    }
    FOR_EACH_TYPE(convolution2d_nhwc, (CONVOLUTION_HEAD),
                  (at.batch, at.height, at.width, input_of(self, 0)))
}

enum xnn_status fully_connected(call *self) {
    const plumb_request *job = self->job;
    const plumb_tensor *bias = &job->in[2];
    enum xnn_status status;
    plumb_rows x;
    plumb_rows y;
    if (job->in[1].rank != 2 || plumb_int_of(job, "transA") || plumb_factor_of(job, "alpha") != 1 ||
        !both_as_rows(self, PLUMB_NCHW, 1, &x, &y)) {
        return cannot(self,
                      "XNNPACK multiplies evenly spaced rows by one matrix, without a factor");
    }
    if (job->present[2] && (plumb_factor_of(job, "beta") != 1 || bias->rank == 0 ||
                            plumb_element_count(bias) != (int64_t)y.length ||
                            bias->shape[bias->rank - 1] != (int64_t)y.length)) {
        return cannot(self, "XNNPACK's bias has one value for each column, and no factor");
    }
    if (!has_fitting_weights(job, false)) {
        return cannot(self, NO_WEIGHTS);
    }
    const plumb_tensor w = plumb_transposed(&job->in[1], 0, !plumb_int_of(job, "transB"));
    if (!gather(self, 1, &w) || !gather(self, 2, bias)) {
        return xnn_status_out_of_memory;
    }
    FOR_EACH_TYPE(fully_connected_nc, (x.length, y.length, x.stride, y.stride),
                  (x.count, input_of(self, 0)))
}

enum xnn_status prelu(call *self) {
    const plumb_tensor *input = self->job->in;
    const plumb_tensor aligned = plumb_with_rank(&self->job->in[1], input->rank);
    const plumb_tensor slope = plumb_stored_as(&aligned, input->layout);
    enum xnn_status status;
    plumb_rows x;
    plumb_rows y;
    if (slope.rank == 0 || !both_as_rows(self, input->layout, 1, &x, &y) ||
        plumb_element_count(&slope) != (int64_t)x.length ||
        slope.shape[slope.rank - 1] != (int64_t)x.length) {
        return cannot(self, "XNNPACK needs evenly spaced rows, and a slope for each column");
    }
    if (!gather(self, 1, &slope)) {
        return xnn_status_out_of_memory;
    }
#define PRELU(type)                                                                                \
    OPERATE(prelu_nc_##type, (x.length, x.stride, y.stride, self->parameters[0], 0),               \
            (x.count, input_of(self, 0)))
    return input->dtype == PLUMB_F32   ? PRELU(f32)
           : input->dtype == PLUMB_F16 ? PRELU(f16)
                                       : cannot(self, NO_TYPE);
}
