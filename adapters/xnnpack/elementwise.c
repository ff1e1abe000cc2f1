/* The operators on rows, and those on dense tensors of any rank. */
#include <math.h>

#include "adapters/xnnpack/call.h"

#define UNEVEN "XNNPACK needs one layout, and one stride from row to row"
#define GAPS "XNNPACK needs dense tensors of one layout here"

/* Expands to a test of the operator and the type, and the call if they match. */
#define WHEN(op_name, type, ...)                                                                   \
    if (plumb_op_is(job, op_name) && dtype == PLUMB_##type) {                                      \
        return __VA_ARGS__;                                                                        \
    }

#define ON_ROWS(name, ...)                                                                         \
    OPERATE(name, (x.length, x.stride, y.stride, __VA_ARGS__), (x.count, input_of(self, 0)))
#define REQUANTIZED ENCODING(job->in), ENCODING(&job->out), CODE_LIMITS, 0

static enum xnn_status clamp(call *self, plumb_rows x, plumb_rows y) {
    enum xnn_status status;
    switch (plumb_same_encoding(self->job->in, &self->job->out) ? self->job->in->dtype
                                                                : PLUMB_S32) {
    case PLUMB_F32:
        return ON_ROWS(clamp_nc_f32, REAL_LIMITS, 0);
    case PLUMB_F16:
        return ON_ROWS(clamp_nc_f16, REAL_LIMITS, 0);
    case PLUMB_QU8:
        return ON_ROWS(clamp_nc_u8, CODE_LIMITS, 0);
    case PLUMB_QS8:
        return ON_ROWS(clamp_nc_s8, CODE_LIMITS, 0);
    default:
        return cannot(self, NO_TYPE);
    }
}

enum xnn_status unary(call *self) {
    const plumb_request *job = self->job;
    const plumb_dtype dtype = job->in->dtype == job->out.dtype ? job->in->dtype : PLUMB_S32;
    const float alpha = plumb_float_of(job, "alpha");
    enum xnn_status status;
    plumb_rows x;
    plumb_rows y;
    if (!both_as_rows(self, job->in->layout, 1, &x, &y)) {
        return cannot(self, UNEVEN);
    }
    WHEN("Abs", F32, ON_ROWS(abs_nc_f32, 0))
    WHEN("Neg", F32, ON_ROWS(negate_nc_f32, 0))
    WHEN("Floor", F32, ON_ROWS(floor_nc_f32, 0))
    WHEN("Sqrt", F32, ON_ROWS(square_root_nc_f32, 0))
    WHEN("HardSwish", F32, ON_ROWS(hardswish_nc_f32, 0))
    WHEN("HardSwish", F16, ON_ROWS(hardswish_nc_f16, 0))
    WHEN("LeakyRelu", F32, ON_ROWS(leaky_relu_nc_f32, alpha, 0))
    WHEN("LeakyRelu", F16, ON_ROWS(leaky_relu_nc_f16, alpha, 0))
    WHEN("LeakyRelu", QU8, ON_ROWS(leaky_relu_nc_qu8, alpha, REQUANTIZED))
    WHEN("Elu", F32, ON_ROWS(elu_nc_f32, alpha, 0))
    WHEN("Elu", QS8, ON_ROWS(elu_nc_qs8, alpha, REQUANTIZED))
    WHEN("Sigmoid", F32, ON_ROWS(sigmoid_nc_f32, 0))
    WHEN("Sigmoid", QU8, ON_ROWS(sigmoid_nc_qu8, REQUANTIZED))
    WHEN("Sigmoid", QS8, ON_ROWS(sigmoid_nc_qs8, REQUANTIZED))
    WHEN("Tanh", QU8, ON_ROWS(tanh_nc_qu8, REQUANTIZED))
    WHEN("Tanh", QS8, ON_ROWS(tanh_nc_qs8, REQUANTIZED))
    return plumb_op_is(job, "Relu") || plumb_op_is(job, "Clip") ? clamp(self, x, y)
                                                                : cannot(self, NO_TYPE);
}

enum xnn_status softmax(call *self) {
    const plumb_request *job = self->job;
    const plumb_dtype dtype = job->in->dtype == job->out.dtype ? job->in->dtype : PLUMB_S32;
    const int rank = job->in->rank;
    enum xnn_status status;
    plumb_rows x;
    plumb_rows y;
    if (plumb_stored_place(job->in->layout, rank, self->shape.axis) != rank - 1 ||
        !both_as_rows(self, job->in->layout, 1, &x, &y)) {
        return cannot(self, "XNNPACK's softmax runs along evenly spaced rows");
    }
    WHEN("Softmax", F32, ON_ROWS(softmax_nc_f32, 0))
    WHEN("Softmax", QU8, ON_ROWS(softmax_nc_qu8, plumb_scale_of(job->in), ENCODING(&job->out), 0))
    return cannot(self, NO_TYPE);
}

#define PAIR(from, to) (PLUMB_##from * 8 + PLUMB_##to)
#define TO_CODES plumb_scale_of(&job->out), plumb_zero_point_of(&job->out), CODE_LIMITS, 0
#define FROM_CODES plumb_scale_of(job->in), plumb_zero_point_of(job->in), 0

enum xnn_status convert(call *self) {
    const plumb_request *job = self->job;
    enum xnn_status status;
    plumb_rows x;
    plumb_rows y;
    if (job->in->scale_count > 1 || job->out.scale_count > 1) {
        return cannot(self, "XNNPACK converts with one scale");
    }
    if (!both_as_rows(self, job->in->layout, 1, &x, &y)) {
        return cannot(self, UNEVEN);
    }
    switch (job->in->dtype * 8 + job->out.dtype) {
    case PAIR(F16, F32):
        return ON_ROWS(convert_nc_f16_f32, 0);
    case PAIR(F32, F16):
        return ON_ROWS(convert_nc_f32_f16, 0);
    case PAIR(F32, QS8):
        return ON_ROWS(convert_nc_f32_qs8, TO_CODES);
    case PAIR(F32, QU8):
        return ON_ROWS(convert_nc_f32_qu8, TO_CODES);
    case PAIR(QS8, F32):
        return ON_ROWS(convert_nc_qs8_f32, FROM_CODES);
    case PAIR(QU8, F32):
        return ON_ROWS(convert_nc_qu8_f32, FROM_CODES);
    default:
        return cannot(self, NO_TYPE);
    }
}

enum xnn_status copy(call *self) {
    const plumb_request *job = self->job;
    const size_t count = plumb_element_count(job->in);
    const plumb_rows x = {1, count, count};
    const plumb_rows y = x;
    const int64_t bytes = plumb_element_bytes(job->in->dtype);
    enum xnn_status status;
    if (!plumb_is_dense(job->in) || !plumb_is_dense(&job->out) ||
        !plumb_same_encoding(job->in, &job->out)) {
        return cannot(self, "XNNPACK reshapes by a copy of dense row-major memory");
    }
    return bytes == 4   ? ON_ROWS(copy_nc_x32, 0)
           : bytes == 2 ? ON_ROWS(copy_nc_x16, 0)
                        : ON_ROWS(copy_nc_x8, 0);
}

/* The extents of a tensor in the output's rank and stored order, if it is dense in that order. */
static bool dense_extents(const plumb_request *job, const plumb_tensor *tensor, size_t *extents) {
    const plumb_tensor aligned = plumb_with_rank(tensor, job->out.rank);
    const plumb_tensor stored = plumb_stored_as(&aligned, job->out.layout);
    for (int axis = 0; axis < stored.rank; axis++) {
        extents[axis] = stored.shape[axis];
    }
    return plumb_is_dense(&stored);
}

#define ON_PAIR(name, ...)                                                                         \
    OPERATE(name, (__VA_ARGS__), (rank, a, rank, b, input_of(self, 0), input_of(self, 1)))
#define ALL_TYPES(op_name, name)                                                                   \
    WHEN(op_name, F32, ON_PAIR(name##_nd_f32, REAL_LIMITS, 0))                                     \
    WHEN(op_name, QU8,                                                                             \
         ON_PAIR(name##_nd_qu8, ENCODING(job->in), ENCODING(&job->in[1]), ENCODING(&job->out),     \
                 CODE_LIMITS, 0))                                                                  \
    WHEN(op_name, QS8,                                                                             \
         ON_PAIR(name##_nd_qs8, ENCODING(job->in), ENCODING(&job->in[1]), ENCODING(&job->out),     \
                 CODE_LIMITS, 0))

enum xnn_status binary(call *self) {
    const plumb_request *job = self->job;
    const bool alike = job->in->dtype == job->out.dtype && job->in[1].dtype == job->out.dtype;
    const plumb_dtype dtype = alike ? job->in->dtype : PLUMB_S32;
    const size_t rank = job->out.rank;
    enum xnn_status status;
    size_t a[PLUMB_MAX_RANK];
    size_t b[PLUMB_MAX_RANK];
    if (job->input_count != 2) {
        return cannot(self, "XNNPACK takes two inputs");
    }
    if (!dense_extents(job, &job->out, a) || !dense_extents(job, job->in, a) ||
        !dense_extents(job, &job->in[1], b)) {
        return cannot(self, GAPS);
    }
    ALL_TYPES("Add", add)
    ALL_TYPES("Sub", subtract)
    ALL_TYPES("Mul", multiply)
    WHEN("Add", F16, ON_PAIR(add_nd_f16, REAL_LIMITS, 0))
    WHEN("Mul", F16, ON_PAIR(multiply_nd_f16, REAL_LIMITS, 0))
    WHEN("Div", F32, ON_PAIR(divide_nd_f32, REAL_LIMITS, 0))
    WHEN("Min", F32, ON_PAIR(minimum_nd_f32, 0))
    WHEN("Max", F32, ON_PAIR(maximum_nd_f32, 0))
    return cannot(self, NO_TYPE);
}

enum xnn_status pad(call *self) {
    const plumb_request *job = self->job;
    const double value = plumb_attribute_of(job, "constant_value")->floats[0];
    enum xnn_status status;
    size_t extents[PLUMB_MAX_RANK];
    size_t before[PLUMB_MAX_RANK];
    size_t after[PLUMB_MAX_RANK];
    bool grows = plumb_word_is(job, "mode", "constant");
    for (int place = 0; place < job->out.rank; place++) {
        const int axis = plumb_stored_axis(job->out.layout, job->out.rank, place);
        grows = grows && self->shape.before[axis] >= 0 && self->shape.after[axis] >= 0;
        before[place] = self->shape.before[axis];
        after[place] = self->shape.after[axis];
    }
    if (!grows || !plumb_same_encoding(job->in, &job->out)) {
        return cannot(self, "XNNPACK only adds a constant around a copy");
    }
    if (!dense_extents(job, &job->out, extents) || !dense_extents(job, job->in, extents)) {
        return cannot(self, GAPS);
    }
#define PAD(type, element)                                                                         \
    OPERATE(constant_pad_nd_##type, (&(element), 0),                                               \
            (job->out.rank, extents, before, after, input_of(self, 0)))
    switch (job->in->dtype) {
    case PLUMB_F32:
        return PAD(x32, (float){(float)value});
    case PLUMB_S32:
        return PAD(x32, (int32_t){(int32_t)value});
    case PLUMB_F16:
        return value == 0 && !signbit(value) ? PAD(x16, (uint16_t){0})
                                             : cannot(self, "the adapter pads f16 with zeros only");
    default:
        return PAD(x8, (uint8_t){(uint8_t)plumb_code_of(&job->out, value)});
    }
}
