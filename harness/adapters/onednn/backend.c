/* oneDNN's primitives, on the tensors' own strides. Its scratchpad is the harness's workspace. */
#include <dnnl_debug.h>
#include <stdio.h>
#include <stdlib.h>

#include "harness/adapters/onednn/program.h"

/* From OpenMP, whose header comes with each compiler and not with the linter. */
void omp_set_num_threads(int threads);

dnnl_engine_t engine;
static dnnl_stream_t stream;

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
    {"ReduceL2", reduce, dnnl_reduction_norm_lp_sum},
    {"ReduceSumSquare", reduce, dnnl_reduction_norm_lp_power_p_sum},
    {"Softmax", softmax, dnnl_softmax_accurate},
    {"LogSoftmax", softmax, dnnl_softmax_log},
    {"BatchNormalization", batch_norm, 0},
    {"LayerNormalization", layer_norm, 0},
    {"LRN", lrn, dnnl_lrn_across_channels},
    {"Add", binary, dnnl_binary_add},
    {"Sub", binary, dnnl_binary_sub},
    {"Mul", binary, dnnl_binary_mul},
    {"Div", binary, dnnl_binary_div},
    {"Min", binary, dnnl_binary_min},
    {"Max", binary, dnnl_binary_max},
    {"PRelu", prelu, 0},
    {"Relu", eltwise, dnnl_eltwise_relu},
    {"LeakyRelu", eltwise, dnnl_eltwise_relu},
    {"Clip", eltwise, dnnl_eltwise_clip},
    {"Elu", eltwise, dnnl_eltwise_elu},
    {"Sigmoid", eltwise, dnnl_eltwise_logistic},
    {"Tanh", eltwise, dnnl_eltwise_tanh},
    {"HardSwish", eltwise, dnnl_eltwise_hardswish},
    {"Gelu", eltwise, dnnl_eltwise_gelu_erf},
    {"Exp", eltwise, dnnl_eltwise_exp},
    {"Log", eltwise, dnnl_eltwise_log},
    {"Sqrt", eltwise, dnnl_eltwise_sqrt},
    {"Abs", eltwise, dnnl_eltwise_abs},
    {"Resize", resample, 0},
    {"Transpose", reorder, 0},
    {"Cast", reorder, 0},
    {"QuantizeLinear", reorder, 0},
    {"DequantizeLinear", reorder, 0},
    {"Concat", concat, 0},
};

bool require(program *it, bool condition, const char *obstacle) {
    if (!condition && !it->status) {
        it->status = dnnl_unimplemented;
        it->obstacle = obstacle;
    }
    return !it->status;
}

dnnl_memory_desc_t memory_of(program *it, const plumb_tensor *tensor) {
    static const dnnl_data_type_t types[] = {
        [PLUMB_F32] = dnnl_f32, [PLUMB_F16] = dnnl_f16, [PLUMB_S32] = dnnl_s32,
        [PLUMB_QU8] = dnnl_u8,  [PLUMB_QS8] = dnnl_s8,  [PLUMB_S64] = dnnl_data_type_undef};
    const plumb_tensor view = with_rank(tensor, 1);
    dnnl_dims_t extents = {0};
    dnnl_dims_t strides = {0};
    for (int axis = 0; axis < view.rank; axis++) {
        extents[axis] = view.shape[axis];
        strides[axis] = view.strides[axis] / element_bytes(view.dtype);
    }
    dnnl_memory_desc_t memory = {0};
    ATTEMPT(it, dnnl_memory_desc_init_by_strides(&memory, view.rank, extents, types[view.dtype],
                                                 strides));
    return memory;
}

void pass(step *to, int name, const dnnl_memory_desc_t *memory, int place) {
    to->arguments[to->argument_count++] = (argument){name, *memory, place, 0};
}

void describe(program *it, const void *operation, const dnnl_memory_desc_t *source,
              const dnnl_memory_desc_t *target) {
    ATTEMPT(it, dnnl_primitive_desc_create(&it->main.description, operation, it->attributes, engine,
                                           NULL));
    pass(&it->main, DNNL_ARG_SRC, source, 0);
    pass(&it->main, DNNL_ARG_DST, target, IN_OUTPUT);
}

/* Takes the next part of the workspace. */
static void pass_scratch(program *it, step *to, int name, const dnnl_memory_desc_t *memory) {
    const size_t unit = PLUMB_WORKSPACE_ALIGNMENT;
    const size_t offset = (it->workspace_bytes + unit - 1) / unit * unit;
    to->arguments[to->argument_count++] = (argument){name, *memory, IN_WORKSPACE, offset};
    it->workspace_bytes = offset + dnnl_memory_desc_get_size(memory);
}

void pass_weights(program *it, const dnnl_memory_desc_t *given) {
    if (it->status) {
        return;
    }
    const dnnl_memory_desc_t *wanted =
        dnnl_primitive_desc_query_md(it->main.description, dnnl_query_weights_md, 0);
    if (dnnl_memory_desc_equal(given, wanted)) {
        pass(&it->main, DNNL_ARG_WEIGHTS, given, 1);
        return;
    }
    ATTEMPT(it, dnnl_reorder_primitive_desc_create(&it->repack.description, given, engine, wanted,
                                                   engine, NULL));
    pass(&it->repack, DNNL_ARG_FROM, given, 1);
    /* Both steps mean the start of the workspace. */
    pass(&it->repack, DNNL_ARG_TO, wanted, IN_WORKSPACE);
    pass_scratch(it, &it->main, DNNL_ARG_WEIGHTS, wanted);
}

static void build(program *it, step *one) {
    if (it->status || !one->description) {
        return;
    }
    const dnnl_memory_desc_t *scratch =
        dnnl_primitive_desc_query_md(one->description, dnnl_query_scratchpad_md, 0);
    if (dnnl_memory_desc_get_size(scratch) > 0) {
        pass_scratch(it, one, DNNL_ARG_SCRATCHPAD, scratch);
    }
    ATTEMPT(it, dnnl_primitive_create(&one->primitive, one->description));
}

plumb_status library_prepare(const request *job, plumb_plan *plan, void **prepared,
                             plumb_message *message) {
    const struct row *row = ROW_OF(job, operators);
    if (!row) {
        return answer(message, PLUMB_UNSUPPORTED, "oneDNN has no %s", job->op);
    }
    program *it = *prepared = calloc(1, sizeof *it);
    if (!it) {
        return answer(message, PLUMB_FAILED, "out of memory");
    }
    it->job = job;
    it->algorithm = row->algorithm;
    const plumb_status status = geometry_of(job, &it->shape, message);
    if (status != PLUMB_OK) {
        return status;
    }
    omp_set_num_threads(job->threads);
    ATTEMPT(it, dnnl_primitive_attr_create(&it->attributes));
    ATTEMPT(it, dnnl_primitive_attr_set_scratchpad_mode(it->attributes, dnnl_scratchpad_mode_user));
    row->translate(it);
    build(it, &it->repack);
    build(it, &it->main);
    plan->workspace_bytes = it->workspace_bytes;
    plan->allows_in_place =
        row->translate == eltwise || row->translate == binary || row->translate == softmax;
    if (!it->status) {
        return PLUMB_OK;
    }
    /* oneDNN also calls invalid much that ONNX allows, such as a reduction over nothing. */
    return answer(message, it->status == dnnl_out_of_memory ? PLUMB_FAILED : PLUMB_UNSUPPORTED,
                  "%s%s", it->obstacle ? it->obstacle : "oneDNN answers ",
                  it->obstacle ? "" : dnnl_status2str(it->status));
}

static void execute(program *it, const step *one, const plumb_arguments *given) {
    dnnl_exec_arg_t list[COUNT_OF(one->arguments)] = {0};
    for (int i = 0; i < one->argument_count; i++) {
        const argument *each = &one->arguments[i];
        char *base = each->place == IN_WORKSPACE ? given->workspace
                     : each->place == IN_OUTPUT  ? given->outputs[0]
                                                 : (void *)given->inputs[each->place];
        list[i].arg = each->name;
        ATTEMPT(it,
                dnnl_memory_create(&list[i].memory, &each->memory, engine, base + each->offset));
    }
    if (one->primitive) {
        ATTEMPT(it, dnnl_primitive_execute(one->primitive, stream, one->argument_count, list));
        ATTEMPT(it, dnnl_stream_wait(stream));
    }
    for (int i = 0; i < one->argument_count; i++) {
        dnnl_memory_destroy(list[i].memory);
    }
}

plumb_status library_run(void *prepared, const plumb_arguments *arguments, plumb_message *message) {
    program *it = prepared;
    if (!(arguments->flags & PLUMB_RUN_SAME_WEIGHTS)) {
        const char *implementation = "";
        dnnl_primitive_desc_query(it->main.description, dnnl_query_impl_info_str, 0,
                                  &implementation);
        /* The harness keeps this line with a failure. */
        printf("oneDNN chose %s\n", implementation);
        omp_set_num_threads(it->job->threads);
        execute(it, &it->repack, arguments);
    }
    execute(it, &it->main, arguments);
    return it->status
               ? answer(message, PLUMB_FAILED, "oneDNN answers %s", dnnl_status2str(it->status))
               : PLUMB_OK;
}

static void release_step(const step *one) {
    dnnl_primitive_destroy(one->primitive);
    dnnl_primitive_desc_destroy(one->description);
}

void library_release(void *prepared) {
    program *it = prepared;
    release_step(&it->repack);
    release_step(&it->main);
    dnnl_primitive_attr_destroy(it->attributes);
    free(it);
}

static plumb_status probe(plumb_message *message) {
    return dnnl_engine_create(&engine, dnnl_cpu, 0) ||
                   dnnl_stream_create(&stream, engine, dnnl_stream_default_flags)
               ? answer(message, PLUMB_FAILED, "oneDNN has no CPU engine")
               : PLUMB_OK;
}

const plumb_backend *plumb_backend_entry(void) {
    static const plumb_declaration declarations[] = {
        /* Its quantization model adds the zero point before it rounds to even. */
        {"requantization", "nearest"},
        {NULL, NULL},
    };
    static char description[64];
    const dnnl_version_t *version = dnnl_version();
    snprintf(description, sizeof description, "oneDNN %d.%d.%d, %s", version->major, version->minor,
             version->patch, dnnl_cpu_isa2str(dnnl_get_effective_cpu_isa()));
    return adapter_backend("onednn", description, declarations, probe);
}
