/* One XNNPACK operator, and what its create and setup functions are given. */
#ifndef ADAPTERS_XNNPACK_CALL_H
#define ADAPTERS_XNNPACK_CALL_H

#include <xnnpack.h>

#include "plumbline_helper.h"

typedef struct {
    const plumb_request *job;
    plumb_geometry shape;
    xnn_operator_t op;
    pthreadpool_t pool;
    const char *obstacle; /* Why the adapter cannot translate the problem. */

    /* NULL in configure, where an operator is made and set up but never runs. */
    const plumb_arguments *arguments;
    void *parameters[2];         /* Dense copies of the weights and the bias, which create packs. */
    const void *source, *target; /* The first input and the output that `op` is set up for. */
} call;

/* Each creates `op` unless it exists, then sets it up for the arguments. */
typedef enum xnn_status translation(call *self);
translation convolution, fully_connected, prelu;
translation max_pool, average_pool, global_average_pool, mean, resize, depth_to_space;
translation unary, binary, softmax, convert, pad, copy;

/* A repeated run, which may be timed, gets XNNPACK's own threads if there are cores for them. Any
 * other gets the executor: those threads spin, which takes minutes when they outnumber the cores,
 * and a replay could not see their tasks. */
pthreadpool_t pool_for(const plumb_arguments *arguments);

/* Sets the obstacle. */
enum xnn_status cannot(call *self, const char *obstacle);

const void *input_of(const call *self, int input);
void *output_of(const call *self);

/* The first input and the output as rows of their last `inner` axes in this layout. */
bool both_as_rows(const call *self, plumb_layout layout, int inner, plumb_rows *x, plumb_rows *y);

#define NO_ROWS "XNNPACK needs channels last, and one stride from pixel to pixel"
#define NO_TYPE "XNNPACK has no such operator for these types"

/* Calls xnn_create_NAME unless the operator exists, then xnn_setup_NAME. Both argument lists stand
 * in parentheses. */
#define LIST(...) __VA_ARGS__
#define OPERATE(name, creation, setup)                                                             \
    ((self->op || (status = xnn_create_##name(LIST creation, &self->op)) == xnn_status_success)    \
         ? xnn_setup_##name(self->op, LIST setup, output_of(self), self->pool)                     \
         : status)

/* Arguments that many of those functions share. */
#define ENCODING(tensor) plumb_zero_point_of(tensor), plumb_scale_of(tensor)
#define REAL_LIMITS (float)self->shape.low, (float)self->shape.high
#define CODE_LIMITS                                                                                \
    plumb_code_of(&self->job->out, self->shape.low),                                               \
        plumb_code_of(&self->job->out, self->shape.high)
#define PADS(h, w) (h).before, (w).after, (h).after, (w).before
#define BOTH(h, w, field) (h).field, (w).field

/* A problem over one spatial axis is one over two, with a height of 1. */
typedef struct {
    plumb_window_axis h, w;
    size_t batch, height, width;
    plumb_rows x, y;
} image;

bool image_of(const call *self, image *result);

#endif
