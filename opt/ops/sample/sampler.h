/* The loops and the threading of the operators that read an image at computed places. A step is a
 * tile of the output's points and channels, and the operator gives the taps of those points. */
#ifndef OPT_OPS_SAMPLE_SAMPLER_H
#define OPT_OPS_SAMPLE_SAMPLER_H

#include "opt/core/operator.h"
#include "opt/ops/sample/blend.h"
#include "opt/vector/wide.h"

enum { OPT_TILE_POINTS = VEC_MOST_LANES > 32 ? VEC_MOST_LANES : 32, OPT_BATCH_TAPS = 16 };

/* Taps for each point of a tile: those along one axis, or a batch of their products. */
typedef struct {
    _Alignas(VEC_ALIGNMENT) int64_t offsets[OPT_BATCH_TAPS][OPT_TILE_POINTS];
    float weights[OPT_BATCH_TAPS][OPT_TILE_POINTS];
    int count;
} opt_point_taps;

typedef struct {
    const opt_call *call;
    int64_t sample; /* Of the output. */
    int64_t image;  /* The input's sample. It is the same, unless the operator changes it. */
    opt_range points, channels;
    opt_point_taps batch;
    _Alignas(VEC_ALIGNMENT) float sums[OPT_TILE_POINTS * OPT_LINE];
} opt_sample_tile;

/* The first member of an operator's state. The operator sets the fields above the gap. */
typedef struct {
    void (*sample)(opt_sample_tile *tile);
    bool takes_largest;

    opt_walk points; /* Over the output's spatial axes, a point to a step. */
    opt_box steps;   /* Sample, tile of points, line of channels. */
    bool across;     /* Lanes run along the channels. */
} opt_sampler;

/* The image is input 0. */
plumb_status opt_sampler_configure(opt_sampler *self, const opt_setup *setup);

plumb_status opt_sampler_run(const opt_call *call);

/* Sets a vector of points of one tap. An index is first brought inside the input's `axis`. */
void opt_set_taps(const opt_sample_tile *tile, int axis, opt_point_taps *taps, int tap,
                  int64_t first, vf64 indices, vf32 weights);

/* Blends in every product of one tap from each list. Each has taps for whole vectors of points. */
void opt_sample_products(opt_sample_tile *tile, const opt_point_taps *lists, int count);

#endif
