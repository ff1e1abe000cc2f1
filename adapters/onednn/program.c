#include "adapters/onednn/program.h"

bool require(program *self, bool condition, const char *obstacle) {
    if (!condition && !self->status) {
        self->status = dnnl_unimplemented;
        self->obstacle = obstacle;
    }
    return !self->status;
}

dnnl_memory_desc_t memory_of(program *self, const plumb_tensor *tensor) {
    static const dnnl_data_type_t types[] = {
        [PLUMB_F32] = dnnl_f32, [PLUMB_F16] = dnnl_f16, [PLUMB_S32] = dnnl_s32,
        [PLUMB_QU8] = dnnl_u8,  [PLUMB_QS8] = dnnl_s8,  [PLUMB_S64] = dnnl_data_type_undef};
    const plumb_tensor view = plumb_with_rank(tensor, 1);
    dnnl_dims_t extents = {0};
    dnnl_dims_t strides = {0};
    for (int axis = 0; axis < view.rank; axis++) {
        extents[axis] = view.shape[axis];
        strides[axis] = view.strides[axis] / plumb_element_bytes(view.dtype);
    }
    require(self, view.dtype != PLUMB_F16, "oneDNN does not support f16 on a CPU");
    dnnl_memory_desc_t memory = {0};
    ATTEMPT(self, dnnl_memory_desc_init_by_strides(&memory, view.rank, extents, types[view.dtype],
                                                   strides));
    return memory;
}

static void pass_at(step *to, int name, const dnnl_memory_desc_t *memory, int place,
                    size_t offset) {
    to->arguments[to->argument_count] = (argument){*memory, place, offset, NULL};
    to->bound[to->argument_count++].arg = name;
}

void pass(step *to, int name, const dnnl_memory_desc_t *memory, int place) {
    pass_at(to, name, memory, place, 0);
}

/* Passes the next part of the workspace, and returns its offset. */
static size_t pass_scratch(program *self, step *to, int name, const dnnl_memory_desc_t *memory) {
    const size_t unit = PLUMB_WORKSPACE_ALIGNMENT;
    const size_t offset = (self->workspace_bytes + unit - 1) / unit * unit;
    pass_at(to, name, memory, IN_WORKSPACE, offset);
    self->workspace_bytes = offset + dnnl_memory_desc_get_size(memory);
    return offset;
}

dnnl_memory_desc_t in_any_order(program *self, const dnnl_memory_desc_t *given) {
    dnnl_memory_desc_t any = {0};
    ATTEMPT(self, dnnl_memory_desc_init_by_tag(&any, given->ndims, given->dims, given->data_type,
                                               dnnl_format_tag_any));
    return any;
}

void pass_as_chosen(program *self, int name, const dnnl_memory_desc_t *given, int place) {
    if (self->status) {
        return;
    }
    const dnnl_memory_desc_t *chosen =
        dnnl_primitive_desc_query_md(self->main.description, dnnl_query_exec_arg_md, name);
    if (dnnl_memory_desc_equal(given, chosen)) {
        pass(&self->main, name, given, place);
        return;
    }
    const bool leaves = place == IN_OUTPUT;
    step *copy = leaves ? &self->leave : place == 0 ? &self->enter : &self->repack;
    ATTEMPT(self,
            dnnl_reorder_primitive_desc_create(&copy->description, leaves ? chosen : given, engine,
                                               leaves ? given : chosen, engine, NULL));
    pass(copy, leaves ? DNNL_ARG_TO : DNNL_ARG_FROM, given, place);
    pass_at(copy, leaves ? DNNL_ARG_FROM : DNNL_ARG_TO, chosen, IN_WORKSPACE,
            pass_scratch(self, &self->main, name, chosen));
}

void choose(program *self, const void *operation) {
    ATTEMPT(self, dnnl_primitive_desc_create(&self->main.description, operation, self->attributes,
                                             engine, NULL));
}

void describe(program *self, const void *operation, const dnnl_memory_desc_t *source,
              const dnnl_memory_desc_t *target) {
    choose(self, operation);
    pass(&self->main, DNNL_ARG_SRC, source, 0);
    pass(&self->main, DNNL_ARG_DST, target, IN_OUTPUT);
}

void build_step(program *self, step *one) {
    if (self->status || !one->description) {
        return;
    }
    const dnnl_memory_desc_t *scratch =
        dnnl_primitive_desc_query_md(one->description, dnnl_query_scratchpad_md, 0);
    if (dnnl_memory_desc_get_size(scratch) > 0) {
        pass_scratch(self, one, DNNL_ARG_SCRATCHPAD, scratch);
    }
    ATTEMPT(self, dnnl_primitive_create(&one->primitive, one->description));
    for (int i = 0; i < one->argument_count; i++) {
        ATTEMPT(self, dnnl_memory_create(&one->bound[i].memory, &one->arguments[i].memory, engine,
                                         DNNL_MEMORY_NONE));
    }
}

void execute_step(program *self, step *one, const plumb_arguments *given) {
    if (!one->primitive) {
        return;
    }
    for (int i = 0; i < one->argument_count; i++) {
        argument *each = &one->arguments[i];
        char *base = each->place == IN_WORKSPACE ? given->workspace
                     : each->place == IN_OUTPUT  ? given->outputs[0]
                                                 : (void *)given->inputs[each->place];
        /* A new handle may have its padding cleared, which repeated runs should not pay for. */
        if (base != each->base || !(given->flags & PLUMB_RUN_SAME_WEIGHTS)) {
            ATTEMPT(self, dnnl_memory_set_data_handle(one->bound[i].memory, base + each->offset));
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
}
