#include "opt/ops/elementwise/chain.h"

#include "opt/core/schedule.h"

static const opt_tensor *source_of(const opt_chain *self) {
    return &self->links[0].map->tensors[1];
}

plumb_status opt_chain_rules(const opt_chain *self, const opt_tensor *leaders, int leader_count,
                             const opt_setup *setup, opt_walk_rules *rules) {
    int64_t room = leader_count + 1;
    for (int i = 0; i < self->count; i++) {
        room += self->links[i].input_count - 1;
    }
    opt_tensor *tensors = opt_arena_allocate(setup->arena, room, sizeof *tensors);
    if (!tensors) {
        return opt_out_of_memory(setup->message);
    }
    int count = leader_count;
    memcpy(tensors, leaders, (size_t)leader_count * sizeof *tensors);
    tensors[count++] = *source_of(self);
    for (const opt_link *link = self->links; link < self->links + self->count; link++) {
        for (int input = 1; input < link->input_count; input++) {
            tensors[count++] = link->map->tensors[1 + input];
        }
    }
    rules->tensors = tensors;
    rules->tensor_count = count;
    return PLUMB_OK;
}

/* Every `step`th element along an axis. */
typedef struct {
    const opt_line *line;
    int axis;
    int64_t step;
} place;

/* `results` may be `values`. */
static void apply(const opt_chain *self, const opt_call *call, place at, const float *values,
                  float *results) {
    const int64_t count = at.line->count;
    opt_buffer buffer;
    for (const opt_link *link = self->links; link < self->links + self->count; link++) {
        const opt_map *map = link->map;
        if (map->unary) {
            opt_map_line(map, map->unary, results, values, values, count);
            values = results;
        }
        for (int input = 1; input < link->input_count; input++) {
            opt_row row =
                opt_row_at(&map->tensors[1 + input], call->chain_inputs[link->shift + input],
                           at.line->index, at.axis);
            row.stride *= at.step;
            opt_map_line(map, map->binary, results, values,
                         opt_line_load(OPT_REALS, &row, count, &buffer), count);
            values = results;
        }
    }
    if (values != results) {
        memcpy(results, values, (size_t)count * sizeof *results);
    }
}

void opt_chain_load(const opt_chain *self, const opt_call *call, const opt_line *line, int axis,
                    float *results) {
    const opt_row row = opt_row_at(source_of(self), call->inputs[0], line->index, axis);
    opt_buffer buffer;
    apply(self, call, (place){line, axis, 1}, opt_line_load(OPT_REALS, &row, line->count, &buffer),
          results);
}

plumb_status opt_chain_plan_pass(opt_chain_walk *self, const opt_chain *chain,
                                 const opt_tensor *target, const opt_box *region,
                                 const opt_setup *setup) {
    opt_walk_rules rules = {.step = OPT_STEP};
    OPT_TRY(opt_chain_rules(chain, target, 1, setup, &rules));
    *self = (opt_chain_walk){chain, target, opt_walk_plan(region, rules)};
    return PLUMB_OK;
}

static void chain_share(const opt_call *call, opt_share share) {
    const opt_chain_walk *self = call->state;
    const opt_walk *walk = &self->walk;
    opt_buffer buffer;
    for (opt_line line = opt_walk_first(walk, share.steps); line.count > 0;
         opt_walk_next(walk, &line)) {
        const opt_row row = opt_row_at(self->target, call->output, line.index, walk->axis);
        float *results = opt_line_target(OPT_REALS, &row, &buffer);
        opt_chain_load(self->chain, call, &line, walk->axis, results);
        opt_line_store(OPT_REALS, &row, line.count, results);
    }
}

plumb_status opt_chain_run(const opt_chain_walk *self, const opt_call *call) {
    opt_call own = *call;
    own.state = self;
    return opt_parallel(&own, (opt_work){.steps = self->walk.steps}, chain_share);
}

plumb_status opt_chain_plan_sink(opt_chain_walk *self, const opt_chain *chain,
                                 const opt_tensor *target, const opt_setup *setup) {
    const opt_tensor leaders[] = {*source_of(chain), *target};
    const opt_box all = opt_box_clamp(NULL, target);
    opt_walk_rules rules = {.step = 1};
    OPT_TRY(opt_chain_rules(chain, leaders, 2, setup, &rules));
    *self = (opt_chain_walk){chain, target, opt_walk_plan(&all, rules)};
    return PLUMB_OK;
}

/* In a dense tensor an offset gives the index, and a stride gives an axis to move along. The row
 * keeps to that until the axis ends. */
static void take(const opt_sink *sink, opt_row row, int64_t count, float *values) {
    const opt_chain_sink *self = (const opt_chain_sink *)sink;
    const opt_walk *walk = &self->plan->walk;
    opt_line line = {0};
    place at = {&line, walk->axis, count > 1 ? row.stride / (int64_t)sizeof(float) : 1};
    for (int i = 1; i < walk->depth && at.step > 1 && at.step % walk->box.axes[at.axis].end == 0;
         i++) {
        at.step /= walk->box.axes[at.axis].end;
        at.axis = walk->order[i];
    }
    for (int64_t done = 0; done < count; done += line.count) {
        int64_t ordinal =
            (row.address + done * row.stride - (char *)self->call->output) / (int64_t)sizeof(float);
        for (int i = 0; i < walk->depth - 1; i++) {
            line.index[walk->order[i]] = ordinal % walk->box.axes[walk->order[i]].end;
            ordinal /= walk->box.axes[walk->order[i]].end;
        }
        line.index[walk->order[walk->depth - 1]] = ordinal;
        const int64_t rest = walk->box.axes[at.axis].end - line.index[at.axis];
        line.count = opt_min(opt_min(count - done, OPT_LINE),
                             at.step > 1 ? opt_ceil_div(rest, at.step) : rest);
        opt_row target = opt_row_at(self->plan->target, self->call->output, line.index, at.axis);
        target.stride *= at.step;
        float *results =
            opt_row_holds_lanes(OPT_REALS, &target) ? (float *)target.address : values + done;
        apply(self->plan->chain, self->call, at, values + done, results);
        opt_line_store(OPT_REALS, &target, line.count, results);
    }
}

opt_chain_sink opt_chain_sink_for(const opt_chain_walk *plan, const opt_call *call) {
    return (opt_chain_sink){{take}, plan, call};
}
