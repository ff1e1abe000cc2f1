/* A kernel states the rectangle that it touches in each plane of a tensor, which may reach
 * outside it. The tensor's border must then cover the rest. */
#ifndef OPT_CORE_ACCESS_WINDOW_H
#define OPT_CORE_ACCESS_WINDOW_H

#include "opt/core/sizes.h"
#include "opt/core/tensor.h"

/* In elements: x on the last stored axis, y on the one before it. */
typedef struct {
    opt_range x, y;
} opt_rectangle;

typedef struct {
    opt_rectangle window;  /* What the kernel may touch: all that it asked for, or nothing. */
    opt_rectangle valid;   /* The part of the window that holds the tensor's elements. */
    plumb_padding padding; /* The border that the window covers, to be stated in the plan. */
} opt_access;

/* A resizable tensor will grow to fit, so it grants any rectangle. Another grants only what its
 * border covers already. On an empty window the caller must take a path that needs no border. */
opt_access opt_access_negotiate(const opt_tensor *tensor, opt_rectangle touched);

static inline bool opt_rectangle_is_empty(opt_rectangle rectangle) {
    return opt_range_length(rectangle.x) == 0 || opt_range_length(rectangle.y) == 0;
}

#endif
