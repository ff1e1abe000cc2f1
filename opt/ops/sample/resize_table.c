#include "opt/ops/sample/resize_table.h"

#include "opt/ops/move/mover.h"

void opt_resize_tabulate(opt_resize_table *table, const opt_resize_geometry *geometry, int axis,
                         int64_t stride, opt_range outputs) {
    const int64_t count = opt_range_length(outputs);
    if (table->count >= count && table->start == outputs.begin) {
        return;
    }
    table->start = outputs.begin;
    table->count = count;
    table->oldest = 0;
    memset(table->sources, 0, sizeof table->sources);
    int64_t last = 0;
    for (int64_t i = 0; i < count; i++) {
        const opt_resize_sample sample = opt_resize_sample_at(geometry, axis, table->start + i);
        table->low[i] = sample.low * stride;
        table->high[i] = table->low[i] + (sample.weight > 0 ? stride : 0);
        table->weights.reals[i] = sample.weight;
        last = opt_max(last, table->high[i]);
    }
    const bool near = stride > 0 &&
                      opt_picks_plan(&table->picks[0], table->low, count, *table->low, stride) &&
                      opt_picks_plan(&table->picks[1], table->high, count, *table->low, stride);
    table->run_length = near ? (last - *table->low) / stride + 1 : 0;
}

/* Answers whether the buffer has that line already. */
static bool find_kept(opt_resize_table *table, const char *source, opt_buffer **buffer) {
    for (int i = 0; i < OPT_KEPT_LINES; i++) {
        if (table->sources[i] == source) {
            *buffer = &table->kept[i];
            return true;
        }
    }
    *buffer = &table->kept[table->oldest];
    table->sources[table->oldest] = source;
    table->oldest = (table->oldest + 1) % OPT_KEPT_LINES;
    return false;
}

static void load_run(opt_domain domain, opt_row line, const opt_resize_table *table,
                     opt_picked_run *run) {
    line.address += *table->low;
    memset(run->lanes + table->run_length, 0, sizeof *run->lanes * 2 * VEC_LANES);
    opt_line_copy(domain, &line, table->run_length, run->lanes);
}

static void pick_all(const opt_picks *picks, const opt_picked_run *run, int64_t count,
                     opt_buffer *to) {
    for (int64_t i = 0; i < count; i += VEC_LANES) {
        vs32_store(to->integers + i, opt_pick(picks, run, i));
    }
}

static void collect_reals(opt_row line, const int64_t *offsets, int64_t count, opt_buffer *to) {
    opt_buffer collected;
    const opt_row together = opt_collect(line, offsets, count, &collected);
    opt_row_load(&together, count, to->reals);
}

VEC_INLINE void blend_vector(int64_t first, int64_t lanes, const float *weights, const float *high,
                             float *low) {
    const vf32 value = vf32_load_part(low + first, lanes);
    const vf32 rise = vf32_sub(vf32_load_part(high + first, lanes), value);
    vf32_store(low + first, vf32_fma(rise, vf32_load_part(weights + first, lanes), value));
}

const float *opt_resize_blended(opt_resize_table *table, const opt_row *line) {
    opt_buffer *low;
    opt_buffer high;
    if (find_kept(table, line->address, &low)) {
        return low->reals;
    }
    if (table->run_length > 0) {
        opt_picked_run run;
        load_run(OPT_REALS, *line, table, &run);
        pick_all(&table->picks[0], &run, table->count, low);
        pick_all(&table->picks[1], &run, table->count, &high);
    } else {
        collect_reals(*line, table->low, table->count, low);
        collect_reals(*line, table->high, table->count, &high);
    }
    OPT_EACH_VECTOR(table->count, blend_vector, table->weights.reals, high.reals, low->reals);
    return low->reals;
}

const int32_t *opt_resize_picked(opt_resize_table *table, const opt_row *line) {
    opt_buffer *picked;
    if (!find_kept(table, line->address, &picked)) {
        opt_picked_run run;
        load_run(opt_domain_of(line->dtype), *line, table, &run);
        pick_all(&table->picks[0], &run, table->count, picked);
    }
    return picked->integers;
}
