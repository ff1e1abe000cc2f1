/* ONNX Runtime's CPU provider. Graph optimisation is off, so that each operator's own kernel runs,
 * unless there are steps for it to fuse. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "adapters/onnxruntime/graph.h"
#include "adapters/onnxruntime/narrow_weights.h"

#define MOST_TRIAL_BYTES (1 << 20)
#define PAST_KEY 4

const OrtApi *ort;
static OrtEnv *environment;
static OrtMemoryInfo *cpu_memory;

typedef struct {
    const plumb_request *job;
    port_list ports;
    OrtSession *session;
} prepared_session;

/* Turns the library's status into an answer. Its text may start with long C++ names. */
static plumb_status conclude(OrtStatus *status, plumb_status verdict, plumb_message *message) {
    if (!status) {
        return PLUMB_OK;
    }
    const char *text = ort->GetErrorMessage(status);
    /* The folders where the library was built say nothing. */
    const char *source = strstr(text, "/onnxruntime/core/");
    text = source ? source + 1 : text;
    const size_t length = strlen(text);
    const size_t cut = length >= sizeof message->text ? length - sizeof message->text + 1 : 0;
    plumb_answer(message, verdict, "%s", text + cut);
    ort->ReleaseStatus(status);
    return verdict;
}

static plumb_status probe(plumb_message *message) {
    ort = OrtGetApiBase()->GetApi(ORT_API_VERSION);
    if (!ort) {
        return plumb_answer(message, PLUMB_FAILED, "the library is older than its header");
    }
    OrtStatus *status = ort->CreateEnv(ORT_LOGGING_LEVEL_FATAL, "plumbline", &environment);
    ATTEMPT(status, ort->DisableTelemetryEvents(environment));
    ATTEMPT(status, ort->CreateCpuMemoryInfo(OrtDeviceAllocator, OrtMemTypeDefault, &cpu_memory));
    return conclude(status, PLUMB_FAILED, message);
}

static OrtStatus *open_session(prepared_session *self, const void *weights) {
    ort->ReleaseSession(self->session);
    self->session = NULL;
    OrtModel *model = NULL;
    OrtSessionOptions *options = NULL;
    OrtStatus *status = build_model(self->job, &self->ports, weights, &model);
    ATTEMPT(status, ort->CreateSessionOptions(&options));
    ATTEMPT(status, ort->SetSessionGraphOptimizationLevel(options, self->job->step_count > 0
                                                                       ? ORT_ENABLE_EXTENDED
                                                                       : ORT_DISABLE_ALL));
    /* It would change the arithmetic between DequantizeLinear and QuantizeLinear to integers. */
    ATTEMPT(status, ort->AddSessionConfigEntry(options, "session.disable_quant_qdq", "1"));
    ATTEMPT(status, ort->SetIntraOpNumThreads(options, self->job->threads));
    ATTEMPT(status, ort->DisableCpuMemArena(options));
    ATTEMPT(status, ort->AddSessionConfigEntry(options, "session.intra_op.allow_spinning", "0"));
    ATTEMPT(status,
            ort->AddSessionConfigEntry(options, "session.strict_shape_type_inference", "1"));
    ATTEMPT(status, ort->GetModelEditorApi()->CreateSessionFromModel(environment, model, options,
                                                                     &self->session));
    ort->ReleaseSessionOptions(options);
    ort->ReleaseModel(model);
    return status;
}

static size_t bytes_of(const plumb_tensor *tensor) {
    return plumb_element_count(tensor) * plumb_element_bytes(tensor->dtype);
}

static OrtStatus *wrap(const plumb_tensor *tensor, const void *address, OrtValue **value) {
    const plumb_tensor stored = plumb_stored_as(tensor, tensor->layout);
    return ort->CreateTensorWithDataAsOrtValue(cpu_memory, (void *)address, bytes_of(tensor),
                                               stored.shape, stored.rank, onnx_type(tensor->dtype),
                                               value);
}

static OrtStatus *execute(const prepared_session *self, const void *const *sources,
                          void *const *targets) {
    const port_list *ports = &self->ports;
    const char *names[PLUMB_MOST_INPUTS + PLUMB_MOST_OUTPUTS];
    OrtValue *values[PLUMB_MOST_INPUTS + PLUMB_MOST_OUTPUTS] = {0};
    const int first_output = ports->input_count;
    const int count = first_output + ports->output_count;
    OrtStatus *status = NULL;
    for (int i = 0; i < count; i++) {
        const port *one = i < first_output ? &ports->inputs[i] : &ports->outputs[i - first_output];
        const void *address = i < first_output ? sources[one->position] : targets[one->position];
        names[i] = one->name;
        ATTEMPT(status, wrap(one->tensor, address, &values[i]));
    }
    ATTEMPT(status, ort->Run(self->session, NULL, names, (const OrtValue *const *)values,
                             ports->input_count, names + first_output, ports->output_count,
                             values + first_output));
    for (int i = 0; i < count; i++) {
        ort->ReleaseValue(values[i]);
    }
    return status;
}

/* Many kernels check their arguments only when they run, and configure must give that answer. So a
 * small problem is tried once, on bytes that are a valid divisor and index, and the result dropped.
 */
static OrtStatus *try_once(const prepared_session *self) {
    static _Alignas(64) char zeros[MOST_TRIAL_BYTES], ones[MOST_TRIAL_BYTES],
        results[PLUMB_MOST_OUTPUTS][MOST_TRIAL_BYTES];
    if (!ones[0]) {
        memset(ones, 1, sizeof ones);
    }
    const port_list *ports = &self->ports;
    const void *sources[PLUMB_MOST_INPUTS] = {0};
    void *targets[PLUMB_MOST_OUTPUTS] = {0};
    const bool divides = plumb_op_is(self->job, "Div") || plumb_op_is(self->job, "Mod");
    bool small = true;
    for (const port *in = ports->inputs; in < ports->inputs + ports->input_count; in++) {
        small = small && bytes_of(in->tensor) <= MOST_TRIAL_BYTES;
        sources[in->position] = divides ? ones : zeros;
    }
    for (const port *out = ports->outputs; out < ports->outputs + ports->output_count; out++) {
        small = small && bytes_of(out->tensor) <= MOST_TRIAL_BYTES;
        targets[out->position] = results[out->position];
    }
    return small ? execute(self, sources, targets) : NULL;
}

/* The library has one error code for what ONNX forbids and for what its kernels leave out. */
static bool is_stated_limit(const OrtStatus *status) {
    static const char *const limits[] = {"Pad should be smaller than kernel",
                                         "Only N can be zero",
                                         "Unsupported pooling size",
                                         "Dilation not supported for AutoPadType",
                                         "size_ % 2 == 1",
                                         "NumDimensions() == 4",
                                         "X.shape[axis:] must be at least 1",
                                         "exclude_outside can be set to 1 when",
                                         "mode only supports",
                                         "Type Error: ",
                                         "data type is not supported with Scatter",
                                         "Updating cos_cache and sin_cache",
                                         "Batchwise recurrent operations",
                                         "GetAttr(\"hidden_size\"",
                                         "`scales` is incompatible with",
                                         "must be greater than 0"};
    bool stated = ort->GetErrorCode(status) == ORT_NOT_IMPLEMENTED;
    for (int i = 0; i < PLUMB_COUNT_OF(limits); i++) {
        stated = stated || strstr(ort->GetErrorMessage(status), limits[i]);
    }
    return stated;
}

/* Why the library cannot be handed one of these tensors; or NULL. */
static const char *obstacle_among(const port *ports, int count) {
    for (const port *one = ports; one < ports + count; one++) {
        const plumb_tensor stored = plumb_stored_as(one->tensor, one->tensor->layout);
        if (!plumb_has_whole_bytes(stored.dtype)) {
            return "ONNX packs narrow elements across the ends of rows";
        }
        if (stored.block_size || stored.offsets ||
            (stored.scale_count && !plumb_is_quantized(&stored) && stored.dtype != PLUMB_S32)) {
            return "the adapter has blocks only for MatMulNBits, and no scaled floats";
        }
        if (!plumb_is_dense(&stored)) {
            return "ONNX Runtime's tensors have no gaps";
        }
    }
    return NULL;
}

/* Whether the operands of a product, or the data of a Gather, are not computed as the result is. */
static bool is_mixed(const plumb_request *job) {
    const bool gathers = plumb_op_is(job, "Gather");
    const bool multiplies = strstr(" Conv ConvTranspose Gemm MatMul ", job->op);
    bool mixed = false;
    for (int i = 0; i < (gathers ? 1 : multiplies ? job->input_count : 0); i++) {
        mixed =
            mixed || (job->present[i] && computed_type(&job->in[i]) != computed_type(&job->out));
    }
    return mixed;
}

static plumb_status library_prepare(const plumb_request *job, plumb_plan *plan, void **prepared,
                                    plumb_message *message) {
    port_list ports;
    list_ports(job, &ports);
    const char *obstacle = obstacle_among(ports.inputs, ports.input_count);
    obstacle = obstacle ? obstacle : obstacle_among(ports.outputs, ports.output_count);
    if (is_matmul_nbits(job)) {
        plan->kernel = "MatMulNBits";
    } else if (!obstacle && is_mixed(job)) {
        obstacle = "ONNX has no such mix of types";
    }
    if (obstacle) {
        return plumb_answer(message, PLUMB_UNSUPPORTED, "%s", obstacle);
    }
    if (plumb_op_is(job, "Attention") && job->present[PAST_KEY] &&
        !(job->output_count > 2 && plumb_output_at(job, 1) && plumb_output_at(job, 2))) {
        return plumb_answer(message, PLUMB_UNSUPPORTED,
                            "it takes a past only with the present outputs");
    }
    const plumb_kept_attribute *mean = plumb_find_attribute(&job->stated, "mean");
    if (mean && mean->ints[0]) {
        return plumb_answer(message, PLUMB_UNSUPPORTED, "ONNX's LpPool takes no mean");
    }
    const plumb_kept_attribute *clamp = plumb_find_attribute(&job->stated, "clamp");
    if (clamp && (clamp->count != 2 || clamp->floats[0] > clamp->floats[1])) {
        return plumb_answer(message, PLUMB_INVALID, "clamp is [low, high]");
    }
    prepared_session *self = *prepared = calloc(1, sizeof *self);
    if (!self) {
        return plumb_answer(message, PLUMB_FAILED, "out of memory");
    }
    self->job = job;
    self->ports = ports;
    OrtStatus *status = open_session(self, NULL);
    ATTEMPT(status, try_once(self));
    const bool missing = status && is_stated_limit(status);
    return conclude(status, missing ? PLUMB_UNSUPPORTED : PLUMB_INVALID, message);
}

static plumb_status library_run(void *prepared, const plumb_arguments *arguments,
                                plumb_message *message) {
    prepared_session *self = prepared;
    const bool has_new_constants =
        !(arguments->flags & PLUMB_RUN_SAME_WEIGHTS) && is_matmul_nbits(self->job);
    OrtStatus *status = has_new_constants ? open_session(self, arguments->inputs[1]) : NULL;
    ATTEMPT(status, execute(self, arguments->inputs, arguments->outputs));
    return conclude(status, PLUMB_FAILED, message);
}

static void library_release(void *prepared) {
    prepared_session *self = prepared;
    ort->ReleaseSession(self->session);
    free(self);
}

const plumb_backend *plumb_backend_entry(void) {
    static const plumb_declaration declarations[] = {
        /* ONNX states no accuracy. It writes Gelu with 1 + erf, and its function bodies for
         * the two normalizations take one pass. */
        {"accuracy(Gelu, Sigmoid, Swish)", "absolute"},
        {"variance(LayerNormalization, GroupNormalization)", "one_pass"},
        /* ONNX's text does not say what these make of a NaN. */
        {"nan(MaxPool, GlobalMaxPool, ReduceMax, ReduceMin, ArgMax, ArgMin, Erf, ScatterElements, "
         "ScatterND, LSTM, GRU)",
         "unspecified"},
        /* ONNX's Attention takes its softmax in the type of Q, unless softmax_precision is given.
         */
        {"operands(Attention, f16)", "f16"},
        {"arithmetic(Attention, f16)", "f16"},
        /* MatMulNBits with an accuracy_level of 4. */
        {"input_quantization(f32*qs4, f16*qs4)", "qs8, block 32, symmetric, f32"},
        {"note: quantized tensors", "pass through DequantizeLinear and QuantizeLinear nodes"},
        {"note: NHWC", "passes through Transpose nodes"},
        {NULL, NULL},
    };
    static char description[64];
    snprintf(description, sizeof description, "ONNX Runtime %s, CPU provider",
             OrtGetApiBase()->GetVersionString());
    static const plumb_library library = {library_prepare, library_run, library_release};
    plumb_backend *backend =
        plumb_library_backend("onnxruntime", description, declarations, &library);
    backend->probe = probe;
    backend->features = PLUMB_FEATURE_MORE_TYPES | PLUMB_FEATURE_MORE_FORMS |
                        PLUMB_FEATURE_SEVERAL_OUTPUTS | PLUMB_FEATURE_MIXED_TYPES |
                        PLUMB_FEATURE_BLOCK_SCALES;
    return backend;
}
