/* The types of a convolution or matrix product: which mixes are valid, and how each is summed. */
#ifndef OPT_GEMM_MIX_H
#define OPT_GEMM_MIX_H

#include "opt/core/operator.h"
#include "opt/gemm/view.h"

enum { OPT_ACTIVATIONS, OPT_WEIGHTS, OPT_BIAS };

typedef enum {
    OPT_SUM_REALS,   /* In f32, of the values that the elements stand for. */
    OPT_SUM_CODES,   /* In s32, of integers that fit a byte. The epilogue applies their scales. */
    OPT_SUM_WRAPPING /* In s32, of other integers, for an s32 result. */
} opt_summation;

typedef struct {
    int scaled_axes[2]; /* The only axis of each operand that may have scales but for blocks, or -1.
                         */
    bool rows_are_positions; /* So the epilogue can apply the activations' scales. */
} opt_mix_rules;

typedef struct {
    opt_summation sums;
    opt_tensor operands[2];       /* The tensors, or their places. */
    const opt_tensor *sources[2]; /* What the places stand for, or NULL. */
} opt_mix;

plumb_status opt_mix_configure(opt_mix *mix, const opt_setup *setup, opt_mix_rules rules);

/* `tensor` is that one of the mix's operands, which the caller may have given other axes. */
static inline opt_view opt_mix_operand(const opt_mix *mix, int input, const opt_tensor *tensor,
                                       const opt_call *call) {
    return (opt_view){
        *tensor, (char *)call->inputs[input], {mix->sources[input], call->inputs[input]}};
}

/* Whether the sums lack a scale for each position. */
static inline bool opt_mix_scales_positions(const opt_mix *mix) {
    return mix->sums == OPT_SUM_CODES && mix->operands[OPT_ACTIVATIONS].quantized_axis >= 0;
}

#endif
