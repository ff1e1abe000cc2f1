#include "adapters/onednn/program.h"

#include <pthread.h>

bool require(program *self, bool condition, const char *obstacle) {
    if (!condition && !self->status) {
        self->status = dnnl_unimplemented;
        self->obstacle = obstacle;
    }
    return !self->status;
}

static dnnl_data_type_t type_of(plumb_dtype dtype) {
    static const dnnl_data_type_t types[PLUMB_QU2 + 1] = {
        [PLUMB_F32] = dnnl_f32, [PLUMB_F16] = dnnl_f16, [PLUMB_BF16] = dnnl_bf16,
        [PLUMB_S32] = dnnl_s32, [PLUMB_QU8] = dnnl_u8,  [PLUMB_QS8] = dnnl_s8,
        [PLUMB_QU4] = dnnl_u4,  [PLUMB_QS4] = dnnl_s4};
    return types[dtype];
}

static memory_desc strided_memory(program *self, int rank, const dnnl_dim_t *extents,
                                  dnnl_data_type_t type, const dnnl_dim_t *strides) {
    dnnl_memory_desc_t *made = &self->descs[self->desc_count++];
    ATTEMPT(self, dnnl_memory_desc_create_with_strides(made, rank, extents, type, strides));
    return *made;
}

memory_desc dense_memory(program *self, int rank, const dnnl_dim_t *extents,
                         dnnl_data_type_t type) {
    return strided_memory(self, rank, extents, type, NULL);
}

memory_desc memory_of(program *self, const plumb_tensor *tensor) {
    const plumb_tensor view = plumb_with_rank(tensor, 1);
    const int bits = plumb_type_of(view.dtype).bits;
    dnnl_dims_t extents = {0};
    dnnl_dims_t strides = {0};
    for (int axis = 0; axis < view.rank; axis++) {
        extents[axis] = view.shape[axis];
        strides[axis] = view.strides[axis] && bits ? view.strides[axis] * 8 / bits : 1;
    }
    require(self, type_of(view.dtype) != dnnl_data_type_undef, "the adapter has no such type");
    require(self, !view.offsets, "oneDNN has no offsets");
    return strided_memory(self, view.rank, extents, type_of(view.dtype), strides);
}

memory_desc in_any_order(program *self, memory_desc given) {
    int rank = 0;
    const dnnl_dims_t *extents = NULL;
    dnnl_data_type_t type = dnnl_data_type_undef;
    dnnl_memory_desc_t *made = &self->descs[self->desc_count++];
    ATTEMPT(self, dnnl_memory_desc_query(given, dnnl_query_ndims_s32, &rank));
    ATTEMPT(self, dnnl_memory_desc_query(given, dnnl_query_dims, &extents));
    ATTEMPT(self, dnnl_memory_desc_query(given, dnnl_query_data_type, &type));
    ATTEMPT(self,
            dnnl_memory_desc_create_with_tag(made, rank, *extents, type, dnnl_format_tag_any));
    return *made;
}

static void pass_at(step *to, int name, memory_desc memory, int place, size_t offset) {
    to->arguments[to->argument_count] = (argument){memory, place, offset, NULL};
    to->bound[to->argument_count++].arg = name;
}

void pass(step *to, int name, memory_desc memory, int place) {
    pass_at(to, name, memory, place, 0);
}

void *pass_table(program *self, step *to, int name, int64_t count, dnnl_data_type_t type) {
    void *table = self->tables[self->table_count] = calloc(count + 1, sizeof(float));
    ATTEMPT(self, table ? dnnl_success : dnnl_out_of_memory);
    pass_at(to, name, dense_memory(self, 1, (dnnl_dims_t){count}, type), IN_TABLE,
            self->table_count++);
    return table;
}

void pass_ends(program *self, memory_desc source, memory_desc target) {
    pass(&self->main, DNNL_ARG_SRC, source, 0);
    pass(&self->main, DNNL_ARG_DST, target, IN_OUTPUT);
}

/* Passes the next part of the workspace, and returns its offset. */
static size_t pass_scratch(program *self, step *to, int name, memory_desc memory) {
    const size_t unit = PLUMB_WORKSPACE_ALIGNMENT;
    const size_t offset = (self->workspace_bytes + unit - 1) / unit * unit;
    pass_at(to, name, memory, IN_WORKSPACE, offset);
    self->workspace_bytes = offset + dnnl_memory_desc_get_size(memory);
    return offset;
}

void pass_reordered(program *self, step *copy, int name, memory_desc given, memory_desc wanted,
                    int place) {
    const bool leaves = place == IN_OUTPUT;
    ATTEMPT(self,
            dnnl_reorder_primitive_desc_create(&copy->description, leaves ? wanted : given, engine,
                                               leaves ? given : wanted, engine, copy->attributes));
    pass(copy, leaves ? DNNL_ARG_TO : DNNL_ARG_FROM, given, place);
    pass_at(copy, leaves ? DNNL_ARG_FROM : DNNL_ARG_TO, wanted, IN_WORKSPACE,
            pass_scratch(self, &self->main, name, wanted));
}

void pass_as_chosen(program *self, int name, memory_desc given, int place) {
    if (self->status) {
        return;
    }
    memory_desc chosen =
        dnnl_primitive_desc_query_md(self->main.description, dnnl_query_exec_arg_md, name);
    if (dnnl_memory_desc_equal(given, chosen)) {
        pass(&self->main, name, given, place);
    } else {
        pass_reordered(self,
                       place == IN_OUTPUT ? &self->leave
                       : place == 0       ? &self->enter
                                          : &self->repack,
                       name, given, chosen, place);
    }
}

typedef struct {
    step *of;
    int threads;
    dnnl_status_t status;
} creation;

static void *create_primitive(void *wanted) {
    creation *self = wanted;
    omp_set_num_threads(self->threads);
    self->status = dnnl_primitive_create(&self->of->primitive, self->of->description);
    return NULL;
}

/* Once oneDNN's assembler has refused a kernel, it refuses every later one on the same thread. */
static dnnl_status_t create_on_new_thread(step *one, int threads) {
    creation wanted = {one, threads, dnnl_out_of_memory};
    pthread_t thread;
    if (pthread_create(&thread, NULL, create_primitive, &wanted) == 0) {
        pthread_join(thread, NULL);
    }
    return wanted.status;
}

void build_step(program *self, step *one) {
    if (self->status || !one->description) {
        return;
    }
    memory_desc scratch =
        dnnl_primitive_desc_query_md(one->description, dnnl_query_scratchpad_md, 0);
    if (dnnl_memory_desc_get_size(scratch) > 0) {
        pass_scratch(self, one, DNNL_ARG_SCRATCHPAD, scratch);
    }
    ATTEMPT(self, create_on_new_thread(one, self->job->threads));
    for (int i = 0; i < one->argument_count; i++) {
        ATTEMPT(self, dnnl_memory_create(&one->bound[i].memory, one->arguments[i].memory, engine,
                                         DNNL_MEMORY_NONE));
    }
}

void execute_step(program *self, step *one, const plumb_arguments *given) {
    if (!one->primitive) {
        return;
    }
    for (int i = 0; i < one->argument_count; i++) {
        argument *each = &one->arguments[i];
        const bool is_table = each->place == IN_TABLE;
        char *base = is_table                      ? self->tables[each->offset]
                     : each->place == IN_WORKSPACE ? given->workspace
                     : each->place == IN_OUTPUT    ? given->outputs[0]
                                                   : (void *)given->inputs[each->place];
        /* A new handle may have its padding cleared, which repeated runs should not pay for. */
        if (base != each->base || !(given->flags & PLUMB_RUN_SAME_WEIGHTS)) {
            ATTEMPT(self, dnnl_memory_set_data_handle(one->bound[i].memory,
                                                      base + (is_table ? 0 : each->offset)));
            each->base = base;
        }
    }
    ATTEMPT(self, dnnl_primitive_execute(one->primitive, stream, one->argument_count, one->bound));
    ATTEMPT(self, dnnl_stream_wait(stream));
}

void release_step(const step *one) {
    for (int i = 0; i < one->argument_count; i++) {
        dnnl_memory_destroy(one->bound[i].memory);
    }
    dnnl_primitive_destroy(one->primitive);
    dnnl_primitive_desc_destroy(one->description);
    dnnl_primitive_attr_destroy(one->attributes);
}
