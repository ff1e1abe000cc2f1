#include "adapters/kleidiai/weights.h"

#define BLOCK 32

static int bits_of(const weight_form *form) {
    return plumb_type_of(form->packer->dtype).bits;
}

static bool reads(const kai_packer *packer, const plumb_product *product) {
    const plumb_tensor *w = product->weights;
    if (packer->order == AS_THEY_ARE) {
        return w->dtype == packer->dtype && packer->is_nxk == product->is_transposed;
    }
    return plumb_is_quantized(w) &&
           plumb_type_of(w->dtype).bits == plumb_type_of(packer->dtype).bits;
}

/* Codes are put into any routine's order. So the routines take turns, as the extents change. */
static const kai_packer *packer_for(const kai_kernel *kernel, const plumb_product *product) {
    const kai_packer *able[MOST_PACKERS];
    int count = 0;
    for (const kai_packer *packer = kernel->rhs; packer->name; packer++) {
        if (reads(packer, product)) {
            able[count++] = packer;
        }
    }
    return count > 0 ? able[(product->m + product->n / 2 + product->is_transposed) % count] : NULL;
}

static const char *obstacle_in_scales(const weight_form *form) {
    const plumb_product *product = form->product;
    const plumb_tensor *w = product->weights;
    const bool has_offsets = form->scales == BLOCKS_WITH_OFFSETS && w->offsets;
    if (has_offsets ? w->dtype != PLUMB_QS4 : !plumb_is_symmetric(w)) {
        return "its weights count from the middle code";
    }
    if (form->scales == BY_COLUMN || form->scales == STATIC_BY_COLUMN) {
        return plumb_weight_block(product) < product->k   ? "it has one scale for each column"
               : bits_of(form) == 2 && product->k % BLOCK ? "K must be a multiple of 32"
               : form->packer->is_nxk && form->scales == BY_COLUMN && product->k % 2
                   ? "K must be even"
                   : NULL;
    }
    /* The other forms quantize their input in blocks of this length, and declare 32. */
    if (form->block % BLOCK || product->k % form->block ||
        (form->scales != BF16_BLOCKS && form->block != BLOCK)) {
        return "it takes whole blocks of 32 along K, or for bf16 scales a multiple of 32";
    }
    return plumb_scales_fit(w, form->scales == BF16_BLOCKS  ? PLUMB_SCALE_BF16
                               : form->scales == F16_BLOCKS ? PLUMB_SCALE_F16
                                                            : PLUMB_SCALE_F32)
               ? NULL
               : "its scales are narrower";
}

const char *choose_weight_form(const kai_kernel *kernel, const plumb_product *product,
                               weight_form *form) {
    const kai_packer *packer = packer_for(kernel, product);
    if (!packer) {
        return "none of its packing routines reads such weights";
    }
    *form = (weight_form){product, packer, kernel->scales, .stride = product->weights->strides[0]};
    if (form->scales == NO_SCALES) {
        return NULL;
    }
    const bool by_column = form->scales == BY_COLUMN || form->scales == STATIC_BY_COLUMN;
    form->block = by_column ? product->k : plumb_weight_block(product);
    const size_t blocks = product->k / form->block;
    const size_t length = packer->is_nxk ? product->k : product->n;
    form->stride = (length * bits_of(form) + 7) / 8 +
                   (packer->order == SCALED_BLOCKS ? blocks * sizeof(uint16_t) : 0);
    form->code_bytes = form->stride * (packer->is_nxk ? product->n : product->k);
    form->scale_bytes = product->n * blocks *
                        (form->scales == F16_BLOCKS            ? 0
                         : form->scales == BF16_BLOCKS         ? sizeof(uint16_t)
                         : form->scales == BLOCKS_WITH_OFFSETS ? 2 * sizeof(float)
                                                               : sizeof(float));
    const bool is_signed = product->weights->dtype == packer->dtype;
    const bool stays_signed = packer->takes_signed && (is_signed || !packer->takes_unsigned);
    form->zero_point = stays_signed ? 0 : (1 << bits_of(form)) / 2;
    return obstacle_in_scales(form);
}

/* In bits, from the start of the codes. */
static size_t place_of(const weight_form *form, size_t n, size_t k) {
    const kai_packer *packer = form->packer;
    const size_t row = 8 * form->stride * (packer->is_nxk ? n : k);
    if (packer->order == SCALED_BLOCKS) {
        return row + 16 * (k / BLOCK + 1) + k / BLOCK * BLOCK * 4 + k % 16 * 8 + k / 16 % 2 * 4;
    }
    const size_t column = packer->is_nxk ? k : n;
    return row + (packer->order == HIGH_FIRST ? column ^ 1 : column) * bits_of(form);
}

static void arrange_codes(const weight_form *form, const void *weights, uint8_t *codes) {
    const plumb_product *product = form->product;
    const int32_t shift = form->zero_point - product->weights->zero_points[0];
    memset(codes, 0, form->code_bytes);
    for (int64_t n = 0; n < product->n; n++) {
        for (int64_t k = 0; k < product->k; k++) {
            const unsigned code = plumb_weight_code(product, weights, n, k) + shift;
            const size_t place = place_of(form, n, k);
            codes[place / 8] |= (code & ((1U << bits_of(form)) - 1)) << place % 8;
        }
    }
}

static void arrange_scales(const weight_form *form, uint8_t *codes, void *scales) {
    const plumb_product *product = form->product;
    const plumb_tensor *w = product->weights;
    const int64_t blocks = product->k / (int64_t)form->block;
    for (int64_t i = 0; i < product->n * blocks; i++) {
        const int64_t k = i % blocks * (int64_t)form->block;
        const int64_t index = plumb_weight_scale_index(product, i / blocks, k);
        if (form->scales == F16_BLOCKS) {
            const __fp16 half = (__fp16)w->scales[index];
            memcpy(codes + place_of(form, i / blocks, k) / 8 - sizeof half, &half, sizeof half);
        } else if (form->scales == BF16_BLOCKS) {
            memcpy((uint16_t *)scales + i, (const char *)&w->scales[index] + 2, 2);
        } else {
            ((float *)scales)[i] = w->scales[index];
        }
        if (form->scales == BLOCKS_WITH_OFFSETS) {
            ((float *)scales)[product->n * blocks + i] = w->offsets ? w->offsets[index] : 0;
        }
    }
}

void arrange_weights(const weight_form *form, const void *weights, uint8_t *codes, void *scales,
                     kai_call *call) {
    call->rhs = weights;
    call->rhs_stride = form->stride;
    if (form->scales == NO_SCALES) {
        return;
    }
    arrange_codes(form, weights, codes);
    arrange_scales(form, codes, scales);
    call->rhs = codes;
    call->rhs_zero_point = form->zero_point;
    call->scale = scales;
    call->scale_stride = form->scale_bytes / form->product->n;
    if (form->scales == BLOCKS_WITH_OFFSETS) {
        call->zero = (const char *)scales + form->scale_bytes / 2;
    }
}
