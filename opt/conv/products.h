/* A convolution as matrix products, one for each group of each phase. */
#ifndef OPT_CONV_PRODUCTS_H
#define OPT_CONV_PRODUCTS_H

#include "opt/conv/phase.h"
#include "opt/gemm/gemm.h"

/* All but `describe`, which must lead to opt_conv_product. */
opt_gemm_problem opt_conv_products(const opt_convolution *conv);

void opt_conv_product(const opt_convolution *conv, const opt_call *call, int64_t index,
                      opt_product *product);

#endif
