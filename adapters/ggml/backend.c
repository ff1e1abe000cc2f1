/* ggml's CPU backend. */
#include "adapters/ggml/graph.h"

static translation *translation_of(const plumb_request *job) {
    static const struct row {
        const char *op;
        translation *translate;
    } rows[] = {{"Gemm", product},
                {"MatMul", product},
                {"Attention", attention},
                {"RotaryEmbedding", rotary_embedding}};
    const struct row *row = PLUMB_ROW_OF(job, rows);
    return row                     ? row->translate
           : step_translation(job) ? step_translation(job)
                                   : layer_translation(job);
}

static void build(graph *self) {
    const plumb_request *job = self->job;
    require(self, job->threads <= GGML_MAX_N_THREADS, "ggml has up to 512 threads");
    require(self, job->out.rank <= GGML_MAX_DIMS, "ggml has four axes");
    value result = input_of(self, job, 0);
    result = result ? translation_of(job)(self, job, result) : NULL;
    if (result && plumb_attribute_of(job, "clamp")) {
        result = ggml_clamp(self->context, result, (float)self->shape.low, (float)self->shape.high);
    }
    for (const plumb_request *step = job->steps; result && step < job->steps + job->step_count;
         step++) {
        const plumb_tensor whole = plumb_with_rank(&job->out, GGML_MAX_DIMS);
        if (!require(self, step_translation(step) && ggml_is_contiguous(result),
                     "the adapter has no such step")) {
            return;
        }
        result =
            step_translation(step)(self, step,
                                   ggml_reshape_4d(self->context, result, whole.shape[3],
                                                   whole.shape[2], whole.shape[1], whole.shape[0]));
    }
    if (result && !self->obstacle) {
        finish_graph(self, result, &job->out);
    }
}

static plumb_status library_prepare(const plumb_request *job, plumb_plan *plan, void **prepared,
                                    plumb_message *message) {
    if (!translation_of(job)) {
        return plumb_answer(message, PLUMB_UNSUPPORTED, "the adapter has no %s", job->op);
    }
    graph *self = *prepared = calloc(1, sizeof *self);
    if (!self) {
        return plumb_answer(message, PLUMB_FAILED, "out of memory");
    }
    self->job = job;
    const plumb_status status = plumb_geometry_of(job, &self->shape, message);
    if (status != PLUMB_OK) {
        return status;
    }
    self->context = ggml_init(
        (struct ggml_init_params){.mem_size = MOST_TENSORS * ggml_tensor_overhead() +
                                              ggml_graph_overhead_custom(MOST_TENSORS, false),
                                  .no_alloc = true});
    build(self);
    if (self->obstacle) {
        return plumb_answer(message, PLUMB_UNSUPPORTED, "%s", self->obstacle);
    }
    plan->workspace_bytes = self->workspace_bytes;
    plan->part_bytes[WORK_BUFFER] = self->plan.work_size;
    plan->part_bytes[RESTATED] = self->restated ? ggml_nbytes(self->restated) : 0;
    plan->kernel = self->kernel[0] ? self->kernel : NULL;
    return PLUMB_OK;
}

static plumb_status library_run(void *prepared, const plumb_arguments *arguments,
                                plumb_message *message) {
    graph *self = prepared;
    bind_graph(self, arguments);
    if (self->restate && !(arguments->flags & PLUMB_RUN_SAME_WEIGHTS)) {
        const char *obstacle = self->restate(self, arguments);
        if (obstacle) {
            return plumb_answer(message, PLUMB_UNSUPPORTED, "%s", obstacle);
        }
    }
    const enum ggml_status status = ggml_graph_compute(self->nodes, &self->plan);
    return status == GGML_STATUS_SUCCESS
               ? PLUMB_OK
               : plumb_answer(message, PLUMB_FAILED, "%s", ggml_status_to_string(status));
}

static void library_release(void *prepared) {
    graph *self = prepared;
    ggml_backend_buffer_free(self->repacked_buffer);
    ggml_free(self->repacked_context);
    ggml_free(self->context);
    free(self);
}

static void log_errors(enum ggml_log_level level, const char *text, void *unused) {
    (void)unused;
    if (level == GGML_LOG_LEVEL_ERROR) {
        fputs(text, stderr);
    }
}

static plumb_status probe(plumb_message *message) {
    (void)message;
    /* On a failed assertion it would start a debugger. */
    setenv("GGML_NO_BACKTRACE", "1", 0);
    ggml_log_set(log_errors, NULL);
    ggml_cpu_init();
    return PLUMB_OK;
}

const plumb_backend *plumb_backend_entry(void) {
    /* ggml documents no arithmetic. These follow its table of each type's vec_dot_type, and its
     * source. */
    static const plumb_declaration declarations[] = {
        {"input_quantization(Gemm, MatMul)", "qs8, block 32, symmetric, f16"},
        {"operands(f32*f16)", "f16"},
        {"operands(f32*bf16)", "bf16"},
        {"operands(Attention, f16)", "f16"},
        {"accumulator(Attention, f16)", "f16"},
        {"accuracy(Gelu, Elu, Softplus)", "absolute"},
        {"nan", "unspecified"},
        {NULL, NULL},
    };
    static char description[64];
    snprintf(description, sizeof description, "ggml %s, %s", ggml_version(),
             ggml_cpu_has_avx512() ? "AVX-512"
             : ggml_cpu_has_avx2() ? "AVX2"
             : ggml_cpu_has_neon() ? "NEON"
                                   : "without AVX2");
    static const plumb_library library = {library_prepare, library_run, library_release};
    plumb_backend *backend = plumb_library_backend("ggml", description, declarations, &library);
    backend->probe = probe;
    backend->features = PLUMB_FEATURE_MORE_TYPES | PLUMB_FEATURE_MIXED_TYPES |
                        PLUMB_FEATURE_BLOCK_SCALES | PLUMB_FEATURE_REFUSES_IN_RUN;
    return backend;
}
