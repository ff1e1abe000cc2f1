/* KleidiAI's matmul micro-kernels, each listed by name and run with its own packing routines. */
#include "adapters/kleidiai/weights.h"

/* Each lies between guards of its own. The workspace holds zeros, for a bias that is absent. */
enum { PACKED_LHS, PACKED_RHS, CODES, SCALES };

typedef struct {
    const plumb_request *job;
    const kai_kernel *kernel;
    const kai_packer *lhs_packer; /* NULL if the kernel reads its input as it is. */
    plumb_product product;
    weight_form weights;
    kai_call call;
    size_t m_step, n_step;
    size_t packed_row_bytes; /* For a kernel that must be given one row at a time. */
    size_t zero_bytes, bias_element_bytes;
} prepared_product;

static size_t ask(kai_query *query, const kai_call *call) {
    return query ? query(call) : 1;
}

static plumb_dtype bias_type(const prepared_product *self) {
    const kai_kernel *kernel = self->kernel;
    return kernel->result == PLUMB_QS8 || kernel->result == PLUMB_S32   ? PLUMB_S32
           : kernel->scales == NO_SCALES && kernel->result == PLUMB_F16 ? PLUMB_F16
                                                                        : PLUMB_F32;
}

static const char *obstacle_in_types(prepared_product *self) {
    const plumb_request *job = self->job;
    const kai_kernel *kernel = self->kernel;
    for (const kai_packer *packer = kernel->lhs; packer->name; packer++) {
        if (packer->dtype == job->in->dtype && (!self->lhs_packer || self->product.k % 2)) {
            self->lhs_packer = packer;
        }
    }
    if (job->out.dtype != kernel->result || job->in->scale_count > 1 || job->out.scale_count > 1 ||
        job->in->offsets || job->out.offsets ||
        (kernel->lhs->name ? !self->lhs_packer : job->in->dtype != kernel->unpacked_lhs)) {
        return "its input or its output has another type";
    }
    if (self->lhs_packer && self->lhs_packer->needs_dense_rows && !plumb_is_dense(job->in)) {
        return "its packing routine takes no stride";
    }
    if (job->present[2] && (kernel->scales == F16_BLOCKS || job->in[2].dtype != bias_type(self) ||
                            (kernel->result == PLUMB_QS8 && !plumb_has_plain_bias(job)))) {
        return "it takes no such bias";
    }
    return NULL;
}

static const char *describe_call(prepared_product *self, const plumb_geometry *shape) {
    const plumb_request *job = self->job;
    const kai_kernel *kernel = self->kernel;
    const plumb_product *product = &self->product;
    kai_call *call = &self->call;
    *call = (kai_call){product->m,
                       product->n,
                       product->k,
                       self->weights.block,
                       .lhs_stride = product->input_stride,
                       .dst_stride_row = product->output_stride,
                       .dst_stride_col = plumb_element_bytes(kernel->result),
                       .clamps = shape->low > -INFINITY || shape->high < INFINITY,
                       .clamp_min = (float)shape->low,
                       .clamp_max = (float)shape->high,
                       .scale_multiplier = 1,
                       .lhs_zero_point = 1};
    if (kernel->result == PLUMB_QS8) {
        call->lhs_zero_point = plumb_zero_point_of(job->in);
        call->scale_multiplier = plumb_scale_of(job->in) / plumb_scale_of(&job->out);
        call->output_zero_point = plumb_zero_point_of(&job->out);
        call->min_value = plumb_code_of(&job->out, shape->low);
        call->max_value = plumb_code_of(&job->out, shape->high);
    }
    call->mr = ask(kernel->mr, call);
    call->nr = ask(kernel->nr, call);
    call->kr = ask(kernel->kr, call);
    call->sr = ask(kernel->sr, call);
    /* One thread gets the whole in one call. Several get the smallest tiles that it allows. */
    const size_t m_step = kernel->m_step(call);
    self->m_step = job->threads > 1 || m_step == 1 ? m_step : call->m;
    self->n_step = job->threads > 1 ? kernel->n_step(call) : call->n;
    if (m_step == 1 && self->lhs_packer) {
        kai_call row = *call;
        row.m = 1;
        self->packed_row_bytes = self->lhs_packer->packed_size(&row);
    }
    return call->clamps && kernel->result == PLUMB_S32 ? "it has no clamp" : NULL;
}

static const char *obstacle_to(prepared_product *self, const plumb_geometry *shape) {
    const plumb_request *job = self->job;
    const char *obstacle = plumb_as_product(job, &self->product);
    if (obstacle) {
        return obstacle;
    }
    if (job->step_count > 0 && !plumb_has_only_limiting_step(job)) {
        return "it fuses only a clamp";
    }
    /* Some routines state that they take no empty matrix. The plain ones are asked for K = 0. */
    if (self->product.m == 0 || self->product.n == 0 ||
        (self->product.k == 0 && self->kernel->scales != NO_SCALES)) {
        return "it takes no empty matrix";
    }
    obstacle = obstacle_in_types(self);
    obstacle =
        obstacle ? obstacle : choose_weight_form(self->kernel, &self->product, &self->weights);
    return obstacle ? obstacle : describe_call(self, shape);
}

static plumb_status library_prepare(const plumb_request *job, plumb_plan *plan, void **prepared,
                                    plumb_message *message) {
    plumb_geometry shape;
    const plumb_status status = plumb_geometry_of(job, &shape, message);
    if (status != PLUMB_OK) {
        return status;
    }
    prepared_product *self = *prepared = calloc(1, sizeof *self);
    if (!self) {
        return plumb_answer(message, PLUMB_FAILED, "out of memory");
    }
    self->job = job;
    self->kernel = job->kernel->data;
    const char *obstacle = obstacle_to(self, &shape);
    if (obstacle) {
        return plumb_answer(message, PLUMB_UNSUPPORTED, "%s", obstacle);
    }
    const kai_call *call = &self->call;
    plan->part_bytes[PACKED_LHS] = self->packed_row_bytes ? call->m * self->packed_row_bytes
                                   : self->lhs_packer     ? self->lhs_packer->packed_size(call)
                                                          : 0;
    plan->part_bytes[PACKED_RHS] = self->weights.packer->packed_size(call);
    plan->part_bytes[CODES] = self->weights.code_bytes;
    plan->part_bytes[SCALES] = self->weights.scale_bytes;
    self->bias_element_bytes = plumb_element_bytes(bias_type(self));
    plan->workspace_bytes = self->zero_bytes =
        (call->m > call->n ? call->m : call->n) * sizeof(float);
    return PLUMB_OK;
}

static void pack_input(const prepared_product *self) {
    kai_call call = self->call;
    const size_t calls = self->packed_row_bytes ? call.m : 1;
    call.m /= calls;
    for (size_t i = 0; i < calls; i++) {
        self->lhs_packer->run(&call);
        call.lhs = (const char *)call.lhs + call.lhs_stride;
        call.lhs_packed = (char *)call.lhs_packed + self->packed_row_bytes;
    }
}

static size_t tiles_along(size_t extent, size_t step) {
    return (extent + step - 1) / step;
}

/* So that a kernel which reads stack that it has not written gives one verdict, not several. */
__attribute__((noinline)) static void clear_stack(void) {
    char below[1024];
    explicit_bzero(below, sizeof below);
}

static void run_tile(void *context, int64_t number, int32_t thread) {
    (void)thread;
    const prepared_product *self = context;
    const kai_kernel *kernel = self->kernel;
    kai_call call = self->call;
    const size_t across = tiles_along(call.n, self->n_step);
    call.m_idx = number / across * self->m_step;
    call.n_idx = number % across * self->n_step;
    if (self->lhs_packer) {
        call.lhs_packed =
            (char *)call.lhs_packed + (self->packed_row_bytes ? call.m_idx * self->packed_row_bytes
                                                              : kernel->lhs_packed_offset(&call));
    }
    call.lhs = (const char *)call.lhs + call.m_idx * call.lhs_stride;
    call.rhs_packed = (char *)call.rhs_packed + kernel->rhs_packed_offset(&call);
    call.dst =
        (char *)call.dst + call.m_idx * call.dst_stride_row + call.n_idx * call.dst_stride_col;
    call.bias = call.bias ? (const char *)call.bias + call.n_idx * self->bias_element_bytes : NULL;
    call.m = call.m - call.m_idx < self->m_step ? call.m - call.m_idx : self->m_step;
    call.n = call.n - call.n_idx < self->n_step ? call.n - call.n_idx : self->n_step;
    clear_stack();
    kernel->run(&call);
}

static plumb_status library_run(void *prepared, const plumb_arguments *arguments,
                                plumb_message *message) {
    (void)message;
    prepared_product *self = prepared;
    kai_call *call = &self->call;
    call->lhs = arguments->inputs[0];
    call->lhs_packed = arguments->parts[PACKED_LHS];
    call->rhs_packed = arguments->parts[PACKED_RHS];
    call->dst = arguments->outputs[0];
    if (!(arguments->flags & PLUMB_RUN_SAME_WEIGHTS)) {
        call->zero = call->zeros_for_rows = memset(arguments->workspace, 0, self->zero_bytes);
        call->bias = self->job->present[2]                ? arguments->inputs[2]
                     : self->kernel->scales == F16_BLOCKS ? NULL
                                                          : call->zero;
        arrange_weights(&self->weights, arguments->inputs[1], arguments->parts[CODES],
                        arguments->parts[SCALES], call);
        self->weights.packer->run(call);
    }
    if (self->lhs_packer) {
        pack_input(self);
    }
    const size_t tiles = tiles_along(call->m, self->m_step) * tiles_along(call->n, self->n_step);
    arguments->executor->parallel_for(arguments->executor, (int64_t)tiles, run_tile, self);
    return PLUMB_OK;
}

static const plumb_kernel *kernel_at(int32_t index) {
    return kai_kernels[index] ? &kai_kernels[index]->listed : NULL;
}

const plumb_backend *plumb_backend_entry(void) {
    static char description[64];
    snprintf(description, sizeof description, "KleidiAI %s", kai_version);
    static const plumb_library library = {library_prepare, library_run, free};
    plumb_backend *backend = plumb_library_backend("kleidiai", description, NULL, &library);
    backend->kernel_at = kernel_at;
    backend->features =
        PLUMB_FEATURE_MORE_TYPES | PLUMB_FEATURE_MIXED_TYPES | PLUMB_FEATURE_BLOCK_SCALES;
    return backend;
}
