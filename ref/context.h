/* What one evaluation assumes of the kernel: its declared arithmetic, and the choices that it
 * makes. Every step whose value or bound depends on those takes the context as its first argument.
 */
#ifndef REF_CONTEXT_H
#define REF_CONTEXT_H

#include "ref/arithmetic.h"
#include "ref/choice.h"
#include "ref/scaling.h"

/* The largest relative error of one f32 rounding. */
#define REF_UNIT 0x1p-24

/* A floating-point type in which a kernel computes. */
typedef struct {
    double unit; /* The largest relative error of one rounding. */
    double least_normal, largest;
    double underflow; /* Below the normal range a rounding errs by up to this, however small the
                         value. */
} ref_precision;

typedef struct {
    ref_arithmetic declared;
    ref_precision accumulator, operands, steps; /* The types that it names. */
    ref_choices *choices;
} ref_context;

ref_context ref_context_of(const ref_arithmetic *declared, ref_choices *choices);

/* What covers a rounding to either type. */
ref_precision ref_coarser(ref_precision a, ref_precision b);

/* That of a tensor's type, as this kernel rounds to it. */
ref_precision ref_precision_of_type(const ref_context *ctx, plumb_dtype dtype);

/* The REF_IN_* of a tensor's type: f32 for all but the 16-bit floats. */
int32_t ref_compute_type_of(plumb_dtype dtype);

/* Ask only where the answer matters: each choice that is met doubles the cost of a failure. */
static inline bool ref_chooses(const ref_context *ctx, unsigned choice) {
    ctx->choices->met |= choice;
    return ctx->choices->taken & choice;
}

/* Operators read their inputs with these. They are ref_view_at(), ref_view_read_line() and
 * ref_view_read(), as a kernel that may flush denormals sees them. */
double ref_read_at(const ref_context *ctx, const ref_view *view, const int64_t *index);
void ref_read_line(const ref_context *ctx, const ref_view *view, const int64_t *index, int axis,
                   int64_t count, double *values, int64_t step);
void ref_read_box(const ref_context *ctx, const ref_view *view, const ref_box *box, double *values);

#endif
