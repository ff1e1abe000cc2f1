#include "harness/data/inputs.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "harness/base/allocate.h"
#include "harness/data/fill.h"
#include "harness/data/scales.h"

/* This keeps the driver's own memory within what docs/memory.md promises. */
#define MOST_HELD_BYTES (24 << 20)

void inputs_open(test_inputs *inputs, ref_problem *oracle, bool may_hold) {
    double bytes = 0;
    for (int slot = 0; slot < oracle->input_count; slot++) {
        const ref_view *view = &oracle->inputs[slot];
        bytes +=
            view->present ? (double)(ref_view_count(view) * ref_format_of(view->dtype)->bytes) : 0;
    }
    *inputs = (test_inputs){.oracle = oracle, .held = bytes <= MOST_HELD_BYTES && may_hold};
}

static void forget_rounds(test_inputs *inputs) {
    free(inputs->rounds.plantings);
    free(inputs->rounds.drawn);
}

void inputs_close(test_inputs *inputs) {
    forget_rounds(inputs);
    for (int slot = 0; slot < inputs->oracle->input_count; slot++) {
        scales_free(&inputs->oracle->inputs[slot]);
        if (inputs->held) {
            free(inputs->oracle->inputs[slot].base);
        }
    }
}

static void follow_sources(test_inputs *inputs) {
    static _Atomic uint64_t versions;
    inputs->version = ++versions;
    ref_memo_forget(inputs->oracle->memo);
    for (int slot = 0; inputs->held && slot < inputs->oracle->input_count; slot++) {
        ref_view *view = &inputs->oracle->inputs[slot];
        const int64_t count = view->present ? ref_view_count(view) : 0;
        const int64_t bytes = ref_format_of(view->dtype)->bytes;
        ref_view_make_dense(view);
        view->base = view->base ? view->base : allocate(count, bytes);
        for (int64_t first = 0; first < count; first += REF_LINE) {
            source_write(&inputs->sources[slot], first, 1, ref_min(count - first, REF_LINE),
                         view->base + first * bytes);
        }
    }
}

void inputs_draw(test_inputs *inputs, const problem_spec *spec, uint64_t key, int damping,
                 bool for_precision) {
    plan_inputs(&(fill_job){spec, inputs->oracle, inputs->sources, key, damping});
    forget_rounds(inputs);
    inputs->rounds = plan_rounds(inputs->oracle, inputs->sources, for_precision);
    follow_sources(inputs);
}

void inputs_use_round(test_inputs *inputs, int round) {
    inputs->round = round;
    set_round(&inputs->rounds, round, inputs->oracle, inputs->sources);
    follow_sources(inputs);
}

void inputs_use_grid(test_inputs *inputs, ref_input_quantization how, bool nudged) {
    inputs->sources[0].grid = input_grid_of(inputs->oracle, how, nudged);
    follow_sources(inputs);
}

void inputs_write_line(const test_inputs *inputs, int slot, const ref_lines *line, void *to) {
    const ref_view *view = &inputs->oracle->inputs[slot];
    if (!inputs->held) {
        const ref_box whole = ref_view_box(view);
        source_write(&inputs->sources[slot], ref_box_position(&whole, line->index),
                     ref_box_step(&whole, line->axis), line->count, to);
        return;
    }
    ref_view_get(view, line->index, line->axis, line->count, to);
}

void inputs_point_at(const test_inputs *inputs, const ref_view *placed) {
    for (int slot = 0; !inputs->held && slot < inputs->oracle->input_count; slot++) {
        ref_view *view = &inputs->oracle->inputs[slot];
        view->base = placed[slot].base;
        view->packed = placed[slot].packed;
        view->packed_axis = placed[slot].packed_axis;
        memcpy(view->strides, placed[slot].strides, sizeof view->strides);
    }
}
