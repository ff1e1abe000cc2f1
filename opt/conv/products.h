/* A convolution as matrix products, one for each group of each phase. */
#ifndef OPT_CONV_PRODUCTS_H
#define OPT_CONV_PRODUCTS_H

#include "opt/conv/phase.h"
#include "opt/gemm/gemm.h"

opt_gemm_problem opt_conv_products(const opt_convolution *conv);

#endif
