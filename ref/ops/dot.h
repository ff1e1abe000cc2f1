/* The sum of products behind one output of a convolution or a matrix product. Unlike other sums, it
 * knows its factors, and so what it costs to round them to a declared type. */
#ifndef REF_OPS_DOT_H
#define REF_OPS_DOT_H

#include "ref/bound.h"

typedef struct {
    ref_sum sum;
    double operand_error, operand_variance;
    double magnified_underflow; /* What scaling adds to the errors made below the normal range. */
    double folding_error; /* Of operands that leave the normal range if they are scaled first. */

    /* What a kernel adds up besides, if it sums zero points or offsets apart: each factor's shift
     * times the other factor, and the two shifts' product. */
    double shift_magnitude, shift_squares, shift_totals[3];
    /* Errors that a whole row of outputs shares, each times its weight, with their signs. */
    double shared_error;
    bool has_rounded_factors; /* Even beside a factor of 0, as its shift need not be 0. */
} ref_dot;

/* The relative error of rounding a factor, or 0 if factors stay in f32. */
double ref_operand_unit(const ref_context *ctx);

/* How far that rounding moves a value. */
double ref_operand_rounding(const ref_context *ctx, double value);

void ref_dot_add_products(const ref_context *ctx, ref_dot *dot, const double *a, const double *b,
                          int64_t count);

/* For the same terms, if they have the details of ref/ops/operand.h, `plane` doubles apart. */
void ref_dot_add_details(ref_dot *dot, const double *a, const double *b, int64_t count,
                         int64_t plane);

/* Adds `factor` times `addend`: a bias, or Gemm's beta and C. */
void ref_dot_add_scaled(const ref_context *ctx, ref_dot *dot, double addend, double factor);

/* Before ref_dot_scale(), for the same terms: a kernel may multiply either operand by the factor.
 */
void ref_dot_allow_folding(const ref_context *ctx, ref_dot *dot, const double *a, const double *b,
                           int64_t count, double factor);

/* Multiplies the terms so far, as a kernel may do to each or to their total. */
void ref_dot_scale(const ref_context *ctx, ref_dot *dot, double factor);

ref_result ref_dot_result(const ref_context *ctx, const ref_dot *dot, double grain);

#endif
