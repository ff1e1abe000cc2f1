/* A problem's weights, as one of a kernel's packing routines wants them. */
#ifndef ADAPTERS_KLEIDIAI_WEIGHTS_H
#define ADAPTERS_KLEIDIAI_WEIGHTS_H

#include "adapters/kleidiai/kernels.h"

typedef struct {
    const plumb_product *product;
    const kai_packer *packer;
    scale_form scales;
    size_t block;                   /* So many weights along K share a scale. */
    size_t stride;                  /* Of the codes' rows. */
    size_t code_bytes, scale_bytes; /* The offsets follow the scales, and count among them. */
    int32_t zero_point;
} weight_form;

/* Returns NULL, or why the kernel cannot take these weights. */
const char *choose_weight_form(const kai_kernel *kernel, const plumb_product *product,
                               weight_form *form);

/* Fills those two places, and points the call at them. Weights without scales stay where they are.
 */
void arrange_weights(const weight_form *form, const void *weights, uint8_t *codes, void *scales,
                     kai_call *call);

#endif
