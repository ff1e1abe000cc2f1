/* The parts that mutants are made of. None of them holds a slip. */
#include "mutants/kernel.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "ref/backend.h"
#include "ref/oracle.h"

static void compute_box(const kernel *k, int output, const ref_box *box) {
    const ref_blocks blocks = ref_blocks_of(box, REF_BLOCK);
    for (int64_t i = 0; i < blocks.count; i++) {
        if (!ref_backend_write_output(&k->problem, output, ref_block_at(&blocks, i))) {
            abort();
        }
    }
}

void compute_all(kernel *k) {
    compute_box(k, 0, &k->region);
    for (int output = 1; output <= k->problem.later_output_count; output++) {
        if (k->problem.outputs[output].present) {
            const ref_box whole = ref_view_box(&k->problem.outputs[output]);
            compute_box(k, output, &whole);
        }
    }
}

void compute_range(kernel *k, int axis, int64_t first, int64_t end) {
    ref_box box = k->region;
    box.start[axis] = first;
    box.shape[axis] = ref_max(end - first, 0);
    compute_box(k, 0, &box);
}

ref_attribute *attribute(kernel *k, const char *name) {
    return (ref_attribute *)ref_attribute_of(&k->problem, name);
}

void drop_attribute(kernel *k, const char *name) {
    ref_drop_attribute(&k->problem, name);
}

void set_ints(kernel *k, const char *name, int count, const int64_t *values) {
    ref_set_ints(&k->problem, name, count, values);
}

void *keep_memory(kernel *k, size_t bytes) {
    free(k->kept_memory);
    k->kept_memory = malloc(bytes + 1);
    return k->kept_memory;
}

void repeat_scales(kernel *k, ref_view *view, int64_t period) {
    float *scales = keep_memory(k, view->scale_count * sizeof *scales);
    for (int64_t channel = 0; channel < view->scale_count; channel++) {
        scales[channel] = view->scales[channel % period];
    }
    view->scales = scales;
}

void index_as_dense(ref_view *view, plumb_layout layout) {
    const bool channels_last = layout == PLUMB_NHWC && view->rank > 2;
    int64_t stride = ref_format_of(view->dtype)->bytes;
    if (channels_last) {
        view->strides[1] = stride;
        stride *= view->shape[1];
    }
    for (int axis = view->rank - 1; axis >= 0; axis--) {
        if (axis != 1 || !channels_last) {
            view->strides[axis] = stride;
            stride *= view->shape[axis];
        }
    }
}

double load(const kernel *k, const ref_view *view, const int64_t *index) {
    int64_t own[PLUMB_MAX_RANK] = {0};
    for (int axis = 0; axis < view->rank; axis++) {
        own[axis] = view->shape[axis] == 1 ? 0 : index[axis + k->y->rank - view->rank];
    }
    return ref_view_at(view, own);
}

void store(const ref_view *view, const int64_t *index, double value) {
    if (view->scale_count > 0) {
        const int64_t channel = ref_view_scale_number(view, index);
        value = nearbyint(value / view->scales[channel]) + view->zero_points[channel];
    }
    value = ref_round(view->dtype, value);
    ref_view_store(view, index, 0, 1, &value, 1);
}

void each_output(kernel *k, double (*value_at)(kernel *k, const int64_t *index)) {
    int64_t index[PLUMB_MAX_RANK];
    for (bool more = ref_box_first(&k->region, index); more;
         more = ref_box_next(&k->region, index)) {
        store(k->y, index, value_at(k, index));
    }
}

int64_t gather_window(const kernel *k, const int64_t *index, int64_t channel, double *taps) {
    int64_t source[PLUMB_MAX_RANK] = {index[0], channel};
    int64_t tap[PLUMB_MAX_RANK];
    int64_t inside = 0;
    for (bool more = ref_box_first(&k->window.taps, tap); more;
         more = ref_box_next(&k->window.taps, tap), taps++) {
        if (ref_window_source(&k->window, index, tap, source) == REF_TAP_INSIDE) {
            *taps = ref_view_at(k->x, source);
            inside++;
        }
    }
    return inside;
}

double window_dot_product(const kernel *k, int64_t filter, int64_t channel, const double *taps) {
    ref_box box = ref_view_box(k->w);
    double weights[MOST_TAPS];
    double sum = 0;
    box.start[0] = filter;
    box.start[1] = channel;
    box.shape[0] = box.shape[1] = 1;
    ref_view_read(k->w, &box, weights);
    for (int64_t tap = 0; tap < ref_box_count(&box); tap++) {
        sum += taps[tap] * weights[tap];
    }
    return sum;
}

double bias_of(const kernel *k, int64_t filter) {
    const ref_view *bias = &k->problem.inputs[2];
    return bias->present ? ref_view_at(bias, &filter) : 0;
}

bool has_small_window(const kernel *k) {
    return ref_box_count(&k->window.taps) <= MOST_TAPS;
}

bool is_small_convolution(const kernel *k) {
    return has_small_window(k) && k->x->shape[1] <= 2 * LANES &&
           ref_int(&k->problem, "group") == 1 && !ref_attribute_of(&k->problem, "clamp");
}

bool has_plain_matrices(const kernel *k) {
    return k->x->rank == 2 && k->w->rank == 2 && k->problem.attribute_count == 0;
}

bool is_plain_product(const kernel *k) {
    return has_plain_matrices(k) && !k->problem.inputs[2].present;
}

double partial_product(const kernel *k, const int64_t *index, int64_t first, int64_t end) {
    double sum = 0;
    for (int64_t i = first; i < end; i++) {
        sum += ref_view_at(k->x, (int64_t[]){index[0], i}) *
               ref_view_at(k->w, (int64_t[]){i, index[1]});
    }
    return sum;
}

double stored_at(const ref_view *view, const int64_t *index) {
    double stored;
    ref_view_load(view, index, 0, 1, &stored, 1);
    return stored;
}

double dequantized(const ref_view *view, double code, int64_t scale_number) {
    return code * view->scales[scale_number] + ref_view_shift(view, scale_number);
}

int depth_axis(const kernel *k) {
    const ref_attribute *turned = ref_attribute_of(&k->problem, "transB");
    return turned && turned->ints[0];
}

bool is_dense_layer(const kernel *k) {
    return is_plain_product(k) || (depth_axis(k) == 1 && k->problem.attribute_count == 1);
}

bool has_weight_blocks(const kernel *k) {
    return is_dense_layer(k) && k->w->block_size > 0 && k->w->quantized_axis == depth_axis(k);
}

double dense_layer_output(const kernel *k, const int64_t *index, weight_function *weight) {
    const ref_view *addend = &k->problem.inputs[2];
    const int depth = depth_axis(k);
    int64_t at[2] = {index[1], index[1]};
    double sum = addend->present ? load(k, addend, index) : 0;
    for (at[depth] = 0; at[depth] < k->x->shape[1]; at[depth]++) {
        sum += ref_view_at(k->x, (int64_t[]){index[0], at[depth]}) * weight(k, at);
    }
    return sum;
}

int64_t line_count(const kernel *k) {
    return ref_view_count(k->y) / k->y->shape[k->axis];
}

line line_at(const kernel *k, int64_t number) {
    line at = {.axis = k->axis, .count = k->x->shape[k->axis]};
    for (int axis = k->y->rank - 1; axis >= 0; axis--) {
        if (axis != k->axis) {
            at.index[axis] = number % k->y->shape[axis];
            number /= k->y->shape[axis];
        }
    }
    if (this_mutant.lines == STORED_ROWS) {
        at.x = (const float *)ref_view_address(k->x, at.index);
        at.w = k->w->present ? (const float *)ref_view_address(k->w, at.index) : NULL;
        at.y = (float *)ref_view_address(k->y, at.index);
    }
    return at;
}

void each_line(kernel *k) {
    for (int64_t number = 0; number < line_count(k); number++) {
        this_mutant.line(k, line_at(k, number));
    }
}

double get(const kernel *k, const ref_view *view, line at, int64_t i) {
    at.index[at.axis] = i;
    return load(k, view, at.index);
}

void put(const kernel *k, line at, int64_t i, double value) {
    at.index[at.axis] = i;
    store(k->y, at.index, value);
}

double line_maximum(const kernel *k, line at) {
    double largest = -INFINITY;
    for (int64_t i = 0; i < at.count; i++) {
        largest = maximum(largest, get(k, k->x, at, i));
    }
    return largest;
}

double line_sum(const kernel *k, line at, int64_t first, int64_t end) {
    double sum = 0;
    for (int64_t i = first; i < end; i++) {
        sum += get(k, k->x, at, i);
    }
    return sum;
}

void softmax_with_scratch(const kernel *k, line at, float *scratch) {
    const double largest = line_maximum(k, at);
    double sum = 0;
    for (int64_t i = 0; i < at.count; i++) {
        scratch[i] = (float)exp(get(k, k->x, at, i) - largest);
        sum += scratch[i];
    }
    for (int64_t i = 0; i < at.count; i++) {
        put(k, at, i, scratch[i] / sum);
    }
}

typedef struct {
    kernel *k;
    task_function *function;
} task_list;

static void run_task(void *context, int64_t task, int32_t thread) {
    const task_list *tasks = context;
    tasks->function(tasks->k, task, thread);
}

void run_tasks(kernel *k, int64_t count, task_function *function) {
    k->executor->parallel_for(k->executor, count, run_task, &(task_list){k, function});
}

void expect_aligned(const void *address) {
    if (!is_aligned(address)) {
        raise(SIGBUS);
    }
}
