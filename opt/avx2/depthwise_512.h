#ifndef OPT_AVX2_DEPTHWISE_512_H
#define OPT_AVX2_DEPTHWISE_512_H

#include "opt/conv/depthwise_tile.h"

opt_depthwise_adder opt_depthwise_sum_codes_512;

#endif
