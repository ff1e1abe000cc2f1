/* oneDNN's primitives. Its scratchpad is the harness's workspace. */
#include <dnnl_debug.h>
#include <stdio.h>
#include <stdlib.h>

#include "adapters/onednn/program.h"

dnnl_engine_t engine;
dnnl_stream_t stream;
static bool reorders;

static const struct row {
    const char *op;
    translation *translate;
    dnnl_alg_kind_t algorithm;
} operators[] = {
    {"Conv", convolution, dnnl_convolution_direct},
    {"ConvTranspose", convolution, dnnl_deconvolution_direct},
    {"Gemm", matmul, 0},
    {"MatMul", matmul, 0},
    {"MaxPool", pool, dnnl_pooling_max},
    {"AveragePool", pool, dnnl_pooling_avg_exclude_padding},
    {"GlobalMaxPool", reduce, dnnl_reduction_max},
    {"GlobalAveragePool", reduce, dnnl_reduction_mean},
    {"ReduceMax", reduce, dnnl_reduction_max},
    {"ReduceMin", reduce, dnnl_reduction_min},
    {"ReduceSum", reduce, dnnl_reduction_sum},
    {"ReduceMean", reduce, dnnl_reduction_mean},
    {"ReduceProd", reduce, dnnl_reduction_mul},
    {"ReduceL1", reduce, dnnl_reduction_norm_lp_sum},
    {"ReduceL2", reduce, dnnl_reduction_norm_lp_sum},
    {"ReduceSumSquare", reduce, dnnl_reduction_norm_lp_power_p_sum},
    {"Softmax", softmax, dnnl_softmax_accurate},
    {"LogSoftmax", softmax, dnnl_softmax_log},
    {"BatchNormalization", batch_norm, 0},
    {"LayerNormalization", layer_norm, 0},
    {"RMSNormalization", layer_norm, 0},
    {"GroupNormalization", group_norm, 0},
    {"InstanceNormalization", group_norm, 0},
    {"LRN", lrn, dnnl_lrn_across_channels},
    {"PRelu", prelu, 0},
    {"Resize", resample, 0},
    {"Transpose", reorder, 0},
    {"Cast", reorder, 0},
    {"QuantizeLinear", reorder, 0},
    {"DequantizeLinear", reorder, 0},
    {"Concat", concat, 0},
};

/* What `onednn-reordered` does in another way. It leaves the rest to `onednn`. */
static const struct row reordered_operators[] = {
    {"Conv", reordered_convolution, dnnl_convolution_direct},
    {"Gemm", reordered_product, dnnl_convolution_direct},
    {"MatMul", reordered_product, dnnl_convolution_direct},
    {"GlobalMaxPool", global_pool, dnnl_pooling_max},
    {"GlobalAveragePool", global_pool, dnnl_pooling_avg_exclude_padding},
};

static const struct row *row_of(const plumb_request *job) {
    static const struct row eltwise_row = {.translate = eltwise};
    static const struct row binary_row = {.translate = binary};
    if (reorders) {
        return PLUMB_ROW_OF(job, reordered_operators);
    }
    return eltwise_rule(job)  ? &eltwise_row
           : binary_rule(job) ? &binary_row
                              : PLUMB_ROW_OF(job, operators);
}

#define STEP_COUNT 5

/* In the order in which they run. */
static step *step_at(program *self, int index) {
    return (step *[STEP_COUNT]){&self->repack, &self->rescale, &self->enter, &self->main,
                                &self->leave}[index];
}

static plumb_status library_prepare(const plumb_request *job, plumb_plan *plan, void **prepared,
                                    plumb_message *message) {
    const struct row *row = row_of(job);
    if (!row) {
        return plumb_answer(message, PLUMB_UNSUPPORTED, "%s has no %s",
                            reorders ? "this form of the adapter" : "oneDNN", job->op);
    }
    program *self = *prepared = calloc(1, sizeof *self);
    if (!self) {
        return plumb_answer(message, PLUMB_FAILED, "out of memory");
    }
    self->job = job;
    self->algorithm = row->algorithm;
    const plumb_status status = plumb_geometry_of(job, &self->shape, message);
    if (status != PLUMB_OK) {
        return status;
    }
    omp_set_num_threads(job->threads);
    for (int i = 0; i < STEP_COUNT; i++) {
        dnnl_primitive_attr_t *attributes = &step_at(self, i)->attributes;
        ATTEMPT(self, dnnl_primitive_attr_create(attributes));
        ATTEMPT(self,
                dnnl_primitive_attr_set_scratchpad_mode(*attributes, dnnl_scratchpad_mode_user));
    }
    row->translate(self);
    require(self, job->step_count == 0 || self->has_post_ops,
            "the adapter has post-ops only for products and binary operators");
    for (int i = 0; i < STEP_COUNT; i++) {
        build_step(self, step_at(self, i));
    }
    plan->workspace_bytes = self->workspace_bytes;
    plan->allows_in_place =
        row->translate == eltwise || row->translate == binary || row->translate == softmax;
    if (!self->status) {
        dnnl_primitive_desc_query(self->main.description, dnnl_query_impl_info_str, 0,
                                  &plan->kernel);
        return PLUMB_OK;
    }
    /* oneDNN also calls invalid much that ONNX allows, such as a reduction over nothing. */
    return plumb_answer(message,
                        self->status == dnnl_out_of_memory ? PLUMB_FAILED : PLUMB_UNSUPPORTED,
                        "%s%s", self->obstacle ? self->obstacle : "oneDNN answers ",
                        self->obstacle ? "" : dnnl_status2str(self->status));
}

static plumb_status library_run(void *prepared, const plumb_arguments *arguments,
                                plumb_message *message) {
    program *self = prepared;
    if (!(arguments->flags & PLUMB_RUN_SAME_WEIGHTS)) {
        omp_set_num_threads(self->job->threads);
        execute_step(self, &self->repack, arguments);
        execute_step(self, &self->rescale, arguments);
    }
    execute_step(self, &self->enter, arguments);
    execute_step(self, &self->main, arguments);
    execute_step(self, &self->leave, arguments);
    return self->status ? plumb_answer(message, PLUMB_FAILED, "oneDNN answers %s",
                                       dnnl_status2str(self->status))
                        : PLUMB_OK;
}

static void library_release(void *prepared) {
    program *self = prepared;
    for (int i = 0; i < STEP_COUNT; i++) {
        release_step(step_at(self, i));
    }
    for (int i = 0; i < self->desc_count; i++) {
        dnnl_memory_desc_destroy(self->descs[i]);
    }
    for (int i = 0; i < self->table_count; i++) {
        free(self->tables[i]);
    }
    free(self);
}

static plumb_status probe(plumb_message *message) {
    /* Its cache takes the two layouts of one channel for the same, so which kernel runs would
     * depend on the variants before. */
    return dnnl_set_primitive_cache_capacity(0) || dnnl_engine_create(&engine, dnnl_cpu, 0) ||
                   dnnl_stream_create(&stream, engine, dnnl_stream_default_flags)
               ? plumb_answer(message, PLUMB_FAILED, "oneDNN has no CPU engine")
               : PLUMB_OK;
}

const plumb_backend *onednn_backend(bool reordered) {
    static const plumb_declaration declarations[] = {
        /* Its quantization model adds the zero point before it rounds to even. */
        {"requantization", "nearest"},
        /* api.md leaves it to the caller to keep NaN out. */
        {"nan", "unspecified"},
        /* eltwise.md writes Gelu with 1 + erf and 1 + tanh. Its own tests allow Log 4e-5. */
        {"accuracy(Gelu, Log, LogSoftmax, Softplus, Mish)", "absolute"},
        {"log_ulps", "32"},
        {"log_ulps(Softplus, Mish)", "128"},
        /* data_types.md defines bf16 by Intel's hardware, which has no denormals. */
        {"flush_denormals(bf16)", "yes"},
        /* int8_computations.md. No bound admits that and still fails a wrong kernel. */
        {"note: 8-bit products", "without VNNI, pairs of them saturate in 16 bits"},
        {NULL, NULL},
    };
    static char description[64];
    const dnnl_version_t *version = dnnl_version();
    snprintf(description, sizeof description, "oneDNN %d.%d.%d, %s", version->major, version->minor,
             version->patch, dnnl_cpu_isa2str(dnnl_get_effective_cpu_isa()));
    reorders = reordered;
    static const plumb_library library = {library_prepare, library_run, library_release};
    plumb_backend *backend = plumb_library_backend(reordered ? "onednn-reordered" : "onednn",
                                                   description, declarations, &library);
    backend->probe = probe;
    backend->features =
        PLUMB_FEATURE_MORE_TYPES | PLUMB_FEATURE_MIXED_TYPES | PLUMB_FEATURE_BLOCK_SCALES;
    return backend;
}
