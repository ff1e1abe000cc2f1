/* Turns plain functions into a Plumbline backend, in C or C++. There is nothing to link.
 *
 *     static void leaky(const plumb_call *call) {
 *         my_leaky(call->in[0], call->out[0], call->columns, plumb_float_of(call->job, "alpha"));
 *     }
 *
 *     static const plumb_row rows[] = {
 *         {.op = "LeakyRelu", .types = "f32", .attributes = "alpha", .each_row = leaky},
 *     };
 *
 *     const plumb_backend *plumb_backend_entry(void) {
 *         return plumb_table_backend("mine", rows, PLUMB_COUNT_OF(rows), NULL);
 *     }
 *
 * Its parts describe themselves:
 *
 *     row.h       a row of the table, and what its functions are given
 *     request.h   the problem's tensors and attributes
 *     geometry.h  windows, pads and axes
 *     tensor.h    strides, scales and other views
 *     product.h   a product's extents, and the codes and scales of its weights
 *     library.h   in place of a table: for a library that decides for itself what it takes */
#ifndef PLUMBLINE_HELPER_H
#define PLUMBLINE_HELPER_H

#include "plumbline/product.h"
#include "plumbline/table.h"

#endif
