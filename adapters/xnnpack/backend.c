/* XNNPACK's operator interface. */
#include <stdlib.h>

#include "adapters/xnnpack/call.h"

#define TEXT(macro) QUOTED(macro)
#define QUOTED(words) #words

static const struct row {
    const char *op;
    translation *translate;
    bool allows_in_place;
} operators[] = {
    {"Conv", convolution, false},
    {"ConvTranspose", convolution, false},
    {"Gemm", fully_connected, false},
    {"MatMul", fully_connected, false},
    {"PRelu", prelu, false},
    {"MaxPool", max_pool, false},
    {"AveragePool", average_pool, false},
    {"GlobalAveragePool", global_average_pool, false},
    {"ReduceMean", mean, false},
    {"Resize", resize, false},
    {"DepthToSpace", depth_to_space, false},
    {"Softmax", softmax, false},
    {"Pad", pad, false},
    {"Reshape", copy, false},
    {"Cast", convert, false},
    {"QuantizeLinear", convert, false},
    {"DequantizeLinear", convert, false},
    {"Add", binary, true},
    {"Sub", binary, true},
    {"Mul", binary, true},
    {"Div", binary, true},
    {"Min", binary, true},
    {"Max", binary, true},
    {"Relu", unary, true},
    {"Clip", unary, true},
    {"LeakyRelu", unary, true},
    {"Elu", unary, true},
    {"Sigmoid", unary, true},
    {"Tanh", unary, true},
    {"HardSwish", unary, true},
    {"Sqrt", unary, true},
    {"Abs", unary, true},
    {"Neg", unary, true},
    {"Floor", unary, true},
};

static const char *const status_words[] = {
    "success",       "uninitialized",         "invalid_parameter",
    "invalid_state", "unsupported_parameter", "unsupported_hardware",
    "out_of_memory"};

enum xnn_status cannot(call *self, const char *obstacle) {
    self->obstacle = obstacle;
    return xnn_status_unsupported_parameter;
}

const void *input_of(const call *self, int input) {
    return self->arguments ? self->arguments->inputs[input] : NULL;
}

void *output_of(const call *self) {
    return self->arguments ? self->arguments->outputs[0] : NULL;
}

static bool stored_rows(const plumb_tensor *tensor, plumb_layout layout, int inner,
                        plumb_rows *result) {
    const plumb_tensor stored = plumb_stored_as(tensor, layout);
    return plumb_as_rows(&stored, stored.rank > inner ? stored.rank - inner : 0, result);
}

bool both_as_rows(const call *self, plumb_layout layout, int inner, plumb_rows *x, plumb_rows *y) {
    const bool input_fits = stored_rows(self->job->in, layout, inner, x);
    return stored_rows(&self->job->out, layout, inner, y) && input_fits;
}

bool image_of(const call *self, image *result) {
    const plumb_tensor *x = self->job->in;
    const bool flat = x->rank == 3;
    if (x->rank != 3 && x->rank != 4) {
        return false;
    }
    *result = (image){.h = flat ? (plumb_window_axis){1, 1, 1, 0, 0, 0} : self->shape.window[0],
                      .w = self->shape.window[!flat],
                      .batch = x->shape[0],
                      .height = flat ? 1 : x->shape[2],
                      .width = x->shape[x->rank - 1]};
    return both_as_rows(self, PLUMB_NHWC, 1, &result->x, &result->y);
}

static void forget_operator(call *self) {
    if (self->op) {
        xnn_delete_operator(self->op);
    }
    self->op = NULL;
    for (int i = 0; i < PLUMB_COUNT_OF(self->parameters); i++) {
        free(self->parameters[i]);
        self->parameters[i] = NULL;
    }
}

static plumb_status conclude(const call *self, enum xnn_status status, plumb_message *message) {
    if (status == xnn_status_success) {
        return PLUMB_OK;
    }
    /* XNNPACK also calls invalid much that ONNX allows, such as a pool of one element. */
    const bool refused = !self->arguments && status != xnn_status_out_of_memory;
    return plumb_answer(message, refused ? PLUMB_UNSUPPORTED : PLUMB_FAILED, "%s%s",
                        self->obstacle ? self->obstacle : "XNNPACK answers xnn_status_",
                        self->obstacle ? "" : status_words[status % PLUMB_COUNT_OF(status_words)]);
}

/* A step becomes the limits on the output that these operators have. */
static bool takes_steps(const plumb_request *job) {
    static const char *const limited[] = {
        "Conv", "ConvTranspose", "Gemm", "MatMul", "MaxPool", "AveragePool", "GlobalAveragePool",
        "Add",  "Sub",           "Mul",  "Div"};
    return plumb_has_only_limiting_step(job) && PLUMB_ROW_OF(job, limited);
}

static plumb_status library_prepare(const plumb_request *job, plumb_plan *plan, void **prepared,
                                    plumb_message *message) {
    const struct row *row = PLUMB_ROW_OF(job, operators);
    if (!row) {
        return plumb_answer(message, PLUMB_UNSUPPORTED, "XNNPACK has no %s", job->op);
    }
    call *self = *prepared = calloc(1, sizeof *self);
    if (!self) {
        return plumb_answer(message, PLUMB_FAILED, "out of memory");
    }
    self->job = job;
    plan->allows_in_place = row->allows_in_place;
    const plumb_status status = plumb_geometry_of(job, &self->shape, message);
    if (status != PLUMB_OK) {
        return status;
    }
    if (job->step_count > 0 && !takes_steps(job)) {
        return plumb_answer(message, PLUMB_UNSUPPORTED,
                            "XNNPACK fuses only limits on some outputs");
    }
    if (!plumb_has_short_steps(&self->shape)) {
        return plumb_answer(message, PLUMB_UNSUPPORTED, "XNNPACK's windows have 32-bit measures");
    }
    const enum xnn_status outcome = row->translate(self);
    forget_operator(self);
    return conclude(self, outcome, message);
}

static plumb_status library_run(void *prepared, const plumb_arguments *arguments,
                                plumb_message *message) {
    call *self = prepared;
    const bool repeats = arguments->flags & PLUMB_RUN_SAME_WEIGHTS;
    if (self->parameters[0] && !repeats) {
        /* The operator holds the weights of the last run. Any other is set up again. */
        forget_operator(self);
    }
    self->arguments = arguments;
    self->pool = pool_for(arguments);
    enum xnn_status status = xnn_status_success;
    if (!repeats || self->source != input_of(self, 0) || self->target != output_of(self)) {
        const struct row *row = PLUMB_ROW_OF(self->job, operators);
        status = row->translate(self);
        self->source = input_of(self, 0);
        self->target = output_of(self);
    }
    return conclude(self,
                    status == xnn_status_success ? xnn_run_operator(self->op, self->pool) : status,
                    message);
}

static void library_release(void *prepared) {
    forget_operator(prepared);
    free(prepared);
}

static plumb_status probe(plumb_message *message) {
    return conclude(&(call){0}, xnn_initialize(NULL), message);
}

const plumb_backend *plumb_backend_entry(void) {
    static const plumb_declaration declarations[] = {
        {"overread_bytes", TEXT(XNN_EXTRA_BYTES)},
    /* xnn_run_operator passes PTHREADPOOL_FLAG_DISABLE_DENORMALS. */
#ifdef __aarch64__
        {"flush_denormals", "yes"},
#else
        {"flush_denormals(f32)", "yes"},
        /* It states no rule for NaN, which x86's minimum and maximum turn into a clamp's limit. */
        {"nan", "unspecified"},
#endif
        /* Its rndnu and rndna kernels round ties up, and away from zero. */
        {"requantization", "nearest"},
        /* xnnpack.h: FP16 inference computes in IEEE half precision, emulated if need be. */
        {"accumulator(f16)", "f16"},
        {"arithmetic(f16)", "f16"},
        {NULL, NULL},
    };
    static const plumb_library library = {library_prepare, library_run, library_release};
    plumb_backend *backend =
        plumb_library_backend("xnnpack", "XNNPACK " XNNPACK_VERSION, declarations, &library);
    backend->probe = probe;
    return backend;
}
