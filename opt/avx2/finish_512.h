#ifndef OPT_AVX2_FINISH_512_H
#define OPT_AVX2_FINISH_512_H

#include "opt/gemm/tile.h"

opt_finisher opt_finish_codes_512;

#endif
