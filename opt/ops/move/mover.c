#include "opt/ops/move/mover.h"

#include "opt/core/schedule.h"

plumb_status opt_mover_configure(opt_mover *self, const opt_setup *setup, opt_mover_rules rules) {
    const int count = 1 + rules.other_count;
    opt_tensor *tensors = opt_arena_allocate(setup->arena, count, sizeof *tensors);
    if (!tensors) {
        return opt_out_of_memory(setup->message);
    }
    tensors[0] = setup->node->output;
    for (int i = 0; i < rules.other_count; i++) {
        tensors[1 + i] = *rules.others[i];
    }
    self->fill = rules.fill;
    self->walk = opt_dtype_is_packed(tensors->dtype)
                     ? opt_walk_plan_bytes(&setup->node->region, tensors)
                     : opt_walk_plan(&setup->node->region,
                                     (opt_walk_rules){tensors, count, rules.mapped_axes, OPT_STEP});
    if (tensors->dtype == PLUMB_S64) {
        self->walk.longest_line = OPT_LONG_LINE;
    }
    return PLUMB_OK;
}

static void move_share(const opt_call *call, opt_share share) {
    const opt_mover *self = call->state;
    const int axis = self->walk.axis;
    opt_mover_memory memory;
    memory.words[0] = 0;
    for (opt_line line = opt_walk_first(&self->walk, share.steps); line.count > 0;
         opt_walk_next(&self->walk, &line)) {
        const opt_row row = opt_row_at(&call->node->output, call->output, line.index, axis);
        self->fill(call, &(opt_destination){line.index, axis, line.count, row, &memory});
    }
}

static void move_share_by_runs(const opt_call *call, opt_share share) {
    const opt_mover *self = call->state;
    for (opt_line line = opt_walk_first(&self->walk, share.steps); line.count > 0;
         opt_walk_next(&self->walk, &line)) {
        const opt_line inside = opt_line_inside(&self->walk, line, &call->node->region);
        self->fill(call, &(opt_destination){inside.index, self->walk.axis, .count = inside.count});
    }
}

plumb_status opt_mover_run(const opt_call *call) {
    const opt_mover *self = call->state;
    return opt_parallel(call, (opt_work){.steps = self->walk.steps},
                        opt_tensor_needs_runs(&call->node->output) ? move_share_by_runs
                                                                   : move_share);
}

void opt_move(opt_row to, opt_row from, int64_t count) {
    if (to.dtype == from.dtype && !to.per_element && *to.scales == *from.scales &&
        *to.zero_points == *from.zero_points) {
        /* A Reshape in place has nothing to do. */
        if (to.address != from.address || to.stride != from.stride) {
            opt_row_copy(&to, &from, count);
        }
        return;
    }
    opt_buffer buffer;
    opt_row_store(&to, count, opt_line_load(OPT_REALS, &from, count, &buffer));
}

void opt_move_zeros(opt_row to, int64_t count) {
    static const opt_buffer zeros;
    opt_line_store(opt_domain_of(to.dtype), &to, count, &zeros);
}

VEC_INLINE void collect(char *to, const char *from, const int64_t *offsets, int64_t count,
                        int64_t size) {
    int64_t i = 0;
    for (; size == sizeof(int32_t) && i + VEC_LANES <= count; i += VEC_LANES) {
        vs32_store((int32_t *)to + i, vs32_gather(from, offsets + i));
    }
    for (; i < count; i++) {
        memcpy(to + i * size, from + offsets[i], (size_t)size);
    }
}

opt_row opt_collect(opt_row from, const int64_t *offsets, int64_t count, opt_buffer *buffer) {
    opt_row together = from;
    together.address = (char *)buffer;
    together.stride = opt_dtype_size(from.dtype);
    if (together.stride == sizeof(uint8_t)) {
        collect(together.address, from.address, offsets, count, sizeof(uint8_t));
    } else if (together.stride == sizeof(uint16_t)) {
        collect(together.address, from.address, offsets, count, sizeof(uint16_t));
    } else if (together.stride == sizeof(uint32_t)) {
        collect(together.address, from.address, offsets, count, sizeof(uint32_t));
    } else {
        collect(together.address, from.address, offsets, count, sizeof(uint64_t));
    }
    return together;
}
