#include "opt/core/walk.h"

static void order_by_stride(opt_walk *walk, const opt_tensor *leader) {
    for (int axis = 0; axis < walk->box.rank; axis++) {
        if (opt_range_length(walk->box.axes[axis]) == 1) {
            continue;
        }
        int place = walk->depth++;
        for (; place > 0 && leader->strides[walk->order[place - 1]] >= leader->strides[axis];
             place--) {
            walk->order[place] = walk->order[place - 1];
        }
        walk->order[place] = axis;
    }
}

static bool can_fuse(const opt_walk *walk, const opt_walk_rules *rules, int inner, int outer) {
    const int64_t length = opt_range_length(walk->box.axes[inner]);
    bool fuses = !(rules->unfused_axes & (OPT_AXIS_BIT(inner) | OPT_AXIS_BIT(outer)));
    for (int i = 0; fuses && i < rules->tensor_count; i++) {
        const opt_tensor *tensor = &rules->tensors[i];
        int64_t span = 0;
        fuses = tensor->quantized_axis != inner && tensor->quantized_axis != outer &&
                !__builtin_mul_overflow(tensor->strides[inner], length, &span) &&
                span == tensor->strides[outer];
    }
    return fuses;
}

static void fuse(opt_walk *walk, const opt_walk_rules *rules) {
    int last = 0;
    for (int place = 1; place < walk->depth; place++) {
        if (can_fuse(walk, rules, walk->order[last], walk->order[place])) {
            opt_range *inner = &walk->box.axes[walk->order[last]];
            opt_range *outer = &walk->box.axes[walk->order[place]];
            inner->end = inner->begin + opt_range_length(*inner) * opt_range_length(*outer);
            outer->end = outer->begin + 1;
        } else {
            walk->order[++last] = walk->order[place];
        }
    }
    walk->depth = last + 1;
}

opt_walk opt_walk_plan(const opt_box *box, opt_walk_rules rules) {
    opt_walk walk = {
        .box = *box, .depth = 1, .step = rules.step, .longest_line = OPT_LINE, .most_rows = 1};
    if (box->rank == 0) {
        walk.box.axes[0] = (opt_range){0, 1};
    }
    if (opt_box_is_empty(box)) {
        return walk;
    }
    walk.depth = 0;
    order_by_stride(&walk, &rules.tensors[0]);
    fuse(&walk, &rules);
    walk.axis = walk.order[0];
    const int64_t length = opt_walk_row_length(&walk);
    walk.steps = opt_box_elements(box) / length * opt_ceil_div(length, walk.step);
    return walk;
}

opt_walk opt_walk_plan_bytes(const opt_box *box, const opt_tensor *packed) {
    opt_box aligned = *box;
    if (box->rank > 0) {
        /* That axis has a stride of 0, so the lines run along it unless it has one element. */
        opt_range *row = &aligned.axes[opt_stored_axis(packed, box->rank - 1)];
        row->begin -=
            opt_range_length(*row) > 1 ? row->begin % (8 / opt_dtype_bits(packed->dtype)) : 0;
    }
    return opt_walk_plan(&aligned, (opt_walk_rules){packed, 1, OPT_ALL_AXES, OPT_STEP});
}

/* Makes the line at `index` as long as the row, the steps and the limits allow. */
static void measure(const opt_walk *walk, opt_line *line) {
    /* Steps are powers of two. A division here would be the dearest part of a short line. */
    const int shift = __builtin_ctzll((uint64_t)walk->step);
    const int64_t rest_of_row = walk->box.axes[walk->axis].end - line->index[walk->axis];
    const int64_t wanted = opt_min(rest_of_row, walk->longest_line);
    const int64_t steps = opt_min((wanted + walk->step - 1) >> shift, line->steps_left);
    line->count = opt_min(wanted, steps << shift);
    line->rows = 1;
    if (walk->most_rows > 1 && walk->depth > 1 && line->count == opt_walk_row_length(walk)) {
        const int next = walk->order[1];
        line->rows = opt_min(opt_min(line->steps_left / steps, walk->most_rows),
                             walk->box.axes[next].end - line->index[next]);
    }
    line->steps_left -= steps * line->rows;
}

opt_line opt_walk_first(const opt_walk *walk, opt_range steps) {
    opt_line line = {.steps_left = opt_range_length(steps)};
    for (int axis = 0; axis < walk->box.rank; axis++) {
        line.index[axis] = walk->box.axes[axis].begin;
    }
    int64_t ordinal = steps.begin;
    for (int place = 0; ordinal > 0; place++) {
        const int axis = walk->order[place];
        const int64_t step = place == 0 ? walk->step : 1;
        const int64_t steps_on_axis = opt_ceil_div(opt_range_length(walk->box.axes[axis]), step);
        line.index[axis] += ordinal % steps_on_axis * step;
        ordinal /= steps_on_axis;
    }
    measure(walk, &line);
    return line;
}

void opt_walk_next(const opt_walk *walk, opt_line *line) {
    for (int place = 0; place < walk->depth; place++) {
        const int axis = walk->order[place];
        line->index[axis] += place == 0 ? line->count : place == 1 ? line->rows : 1;
        if (line->index[axis] < walk->box.axes[axis].end) {
            break;
        }
        line->index[axis] = walk->box.axes[axis].begin;
    }
    measure(walk, line);
}
