/* A backend for Softmax. plumbline/row.h describes the row, and the call. */
#include <math.h>
#include <plumbline_helper.h>

/* The kernel under test. Put yours here. */
static void softmax(const float *x, float *y, int64_t count) {
    float largest = -INFINITY;
    for (int64_t i = 0; i < count; i++) {
        largest = fmaxf(largest, x[i]);
    }
    double sum = 0;
    for (int64_t i = 0; i < count; i++) {
        y[i] = expf(x[i] - largest);
        sum += y[i];
    }
    for (int64_t i = 0; i < count; i++) {
        y[i] = (float)(y[i] / sum);
    }
}

static void each_row(const plumb_call *call) {
    softmax((const float *)call->in[0], (float *)call->out[0], call->columns);
}

static const plumb_row rows[] = {
    {.op = "Softmax",
     .types = "f32",
     .attributes = "axis=-1",
     .takes = PLUMB_TAKES_STRIDES | PLUMB_TAKES_IN_PLACE,
     .each_row = each_row},
};

const plumb_backend *plumb_backend_entry(void) {
    return plumb_table_backend("mine", rows, PLUMB_COUNT_OF(rows), NULL);
}
