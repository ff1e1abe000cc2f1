/* The operators on NHWC images that have no weights. */
#include "adapters/xnnpack/call.h"

#define CHANNELS at.x.length, at.x.stride, at.y.stride
#define PIXELS at.batch, at.height, at.width
#define WINDOW PADS(at.h, at.w), BOTH(at.h, at.w, kernel), BOTH(at.h, at.w, stride)
#define REQUANTIZED ENCODING(self->job->in), ENCODING(&self->job->out), CODE_LIMITS

/* Padding is left out of every window, so it can also stand for the overhang of ceil_mode. */
static bool pool_image(const call *self, image *at) {
    if (!image_of(self, at)) {
        return false;
    }
    at->h.after += at->h.extra;
    at->w.after += at->w.extra;
    return true;
}

/* In f32 the divisor leaves padding out, and in qu8 it counts all of it. */
static bool divides_alike(const call *self, const image *at) {
    const bool counts = plumb_int_of(self->job, "count_include_pad");
    if (plumb_is_quantized(self->job->in) && counts) {
        return at->h.extra + at->w.extra == 0;
    }
    const bool padded = at->h.before + at->h.after + at->w.before + at->w.after > 0;
    return !padded || !(counts || plumb_is_quantized(self->job->in));
}

enum xnn_status max_pool(call *self) {
    enum xnn_status status;
    image at;
    if (!pool_image(self, &at)) {
        return cannot(self, NO_ROWS);
    }
#define MAX_POOL(type, limits)                                                                     \
    OPERATE(max_pooling2d_nhwc_##type, (WINDOW, BOTH(at.h, at.w, dilation), CHANNELS, limits, 0),  \
            (PIXELS, input_of(self, 0)))
    switch (plumb_same_encoding(self->job->in, &self->job->out) ? self->job->in->dtype
                                                                : PLUMB_S32) {
    case PLUMB_F32:
        return MAX_POOL(f32, REAL_LIMITS);
    case PLUMB_F16:
        return MAX_POOL(f16, REAL_LIMITS);
    case PLUMB_QU8:
        return MAX_POOL(u8, CODE_LIMITS);
    case PLUMB_QS8:
        return MAX_POOL(s8, CODE_LIMITS);
    default:
        return cannot(self, NO_TYPE);
    }
}

enum xnn_status average_pool(call *self) {
    const plumb_dtype dtype = self->job->in->dtype;
    enum xnn_status status;
    image at;
    if (!pool_image(self, &at)) {
        return cannot(self, NO_ROWS);
    }
    if (at.h.dilation * at.w.dilation > 1 || !divides_alike(self, &at)) {
        return cannot(
            self, "XNNPACK's average has no dilations, and one way to count padding for each type");
    }
    if (dtype == PLUMB_QU8 && self->job->out.dtype == dtype) {
        return OPERATE(average_pooling2d_nhwc_qu8, (WINDOW, CHANNELS, REQUANTIZED, 0),
                       (PIXELS, input_of(self, 0)));
    }
    return dtype == PLUMB_F32
               ? OPERATE(average_pooling2d_nhwc_f32, (WINDOW, CHANNELS, REAL_LIMITS, 0),
                         (PIXELS, input_of(self, 0)))
               : cannot(self, NO_TYPE);
}

enum xnn_status global_average_pool(call *self) {
    const plumb_tensor *input = self->job->in;
    enum xnn_status status;
    image at = {.batch = input->shape[0], .width = 1};
    for (int axis = 2; axis < input->rank; axis++) {
        at.width *= input->shape[axis];
    }
    if (!both_as_rows(self, PLUMB_NHWC, 1, &at.x, &at.y)) {
        const bool planes =
            input->dtype == PLUMB_F32 && plumb_is_dense(input) && plumb_is_dense(&self->job->out);
        return planes ? OPERATE(global_average_pooling_ncw_f32, (input->shape[1], REAL_LIMITS, 0),
                                (at.batch, at.width, input_of(self, 0)))
                      : cannot(self, NO_ROWS);
    }
#define GLOBAL_POOL(type, ...)                                                                     \
    OPERATE(global_average_pooling_nwc_##type, (CHANNELS, __VA_ARGS__, 0),                         \
            (at.batch, at.width, input_of(self, 0)))
    switch (input->dtype == self->job->out.dtype ? input->dtype : PLUMB_S32) {
    case PLUMB_F32:
        return GLOBAL_POOL(f32, REAL_LIMITS);
    case PLUMB_F16:
        return GLOBAL_POOL(f16, REAL_LIMITS);
    case PLUMB_QU8:
        return GLOBAL_POOL(qu8, REQUANTIZED);
    case PLUMB_QS8:
        return GLOBAL_POOL(qs8, REQUANTIZED);
    default:
        return cannot(self, NO_TYPE);
    }
}

/* A global pool, whose pixels are the reduced axes and whose channels are the later ones. */
enum xnn_status mean(call *self) {
    const plumb_tensor *x = self->job->in;
    enum xnn_status status;
    size_t parts[] = {1, 1, 1}; /* Before, among and after the reduced axes. */
    int part = 0;
    for (int axis = 0; axis < x->rank && part < PLUMB_COUNT_OF(parts); axis++) {
        part += self->shape.reduced[axis] != (part == 1);
        parts[part % PLUMB_COUNT_OF(parts)] *= x->shape[axis];
    }
    if (part == PLUMB_COUNT_OF(parts) || x->dtype != PLUMB_F32 || !plumb_is_dense(x) ||
        !plumb_is_dense(&self->job->out)) {
        return cannot(self, "XNNPACK averages neighbouring axes of a dense f32 tensor");
    }
    if (parts[2] == 1) {
        return OPERATE(global_average_pooling_ncw_f32, (parts[0], REAL_LIMITS, 0),
                       (1, parts[1], input_of(self, 0)));
    }
    return OPERATE(global_average_pooling_nwc_f32, (parts[2], parts[2], parts[2], REAL_LIMITS, 0),
                   (parts[0], parts[1], input_of(self, 0)));
}

enum xnn_status resize(call *self) {
    static const struct {
        const char *word;
        uint32_t flags;
    } modes[] = {{"half_pixel", 0},
                 {"align_corners", XNN_FLAG_ALIGN_CORNERS},
                 {"asymmetric", XNN_FLAG_TENSORFLOW_LEGACY_MODE}};
    const plumb_request *job = self->job;
    const int64_t *size = job->out.shape;
    enum xnn_status status;
    image at;
    int mode = 0;
    while (mode < PLUMB_COUNT_OF(modes) &&
           !plumb_word_is(job, "coordinate_transformation_mode", modes[mode].word)) {
        mode++;
    }
    if (mode == PLUMB_COUNT_OF(modes) || !plumb_word_is(job, "mode", "linear") ||
        job->in->rank != 4 || !self->shape.is_plain_resize || size[0] != job->in->shape[0] ||
        size[1] != job->in->shape[1]) {
        return cannot(self,
                      "XNNPACK resizes height and width linearly, by the ratio of the extents");
    }
    if (!image_of(self, &at)) {
        return cannot(self, NO_ROWS);
    }
#define RESIZE(type)                                                                               \
    OPERATE(resize_bilinear2d_nhwc_##type, (CHANNELS, modes[mode].flags),                          \
            (PIXELS, size[2], size[3], input_of(self, 0)))
    switch (plumb_same_encoding(job->in, &job->out) ? job->in->dtype : PLUMB_S32) {
    case PLUMB_F32:
        return RESIZE(f32);
    case PLUMB_F16:
        return RESIZE(f16);
    case PLUMB_QU8:
        return RESIZE(u8);
    case PLUMB_QS8:
        return RESIZE(s8);
    default:
        return cannot(self, NO_TYPE);
    }
}

enum xnn_status depth_to_space(call *self) {
    enum xnn_status status;
    image at;
    if (plumb_element_bytes(self->job->in->dtype) != 4 ||
        !plumb_word_is(self->job, "mode", "DCR")) {
        return cannot(self, "XNNPACK moves 32-bit elements in DCR order");
    }
    return image_of(self, &at) ? OPERATE(depth_to_space_nhwc_x32,
                                         (at.y.length, at.x.stride, at.y.stride,
                                          plumb_int_of(self->job, "blocksize"), 0),
                                         (PIXELS, input_of(self, 0)))
                               : cannot(self, NO_ROWS);
}
