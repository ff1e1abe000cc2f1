#include "adapters/onnxruntime/narrow_weights.h"

#define LEAST_BLOCK 16
#define MOST_BLOCK 256

/* A column that has one scale is cut into blocks too. */
static int64_t block_of(const plumb_product *product) {
    const int64_t block = plumb_weight_block(product);
    return block == 0 || (product->weights->block_size == 0 && block == product->k) ? 32 : block;
}

bool is_matmul_nbits(const plumb_request *job) {
    plumb_product product;
    const plumb_tensor *w = &job->in[1];
    const plumb_dtype real = job->in->dtype;
    if (!job->is_valid || plumb_as_product(job, &product)) {
        return false;
    }
    const int64_t block = block_of(&product);
    return (real == PLUMB_F32 || real == PLUMB_F16) && job->out.dtype == real &&
           (!job->present[2] || (job->in[2].dtype == real && job->in[2].rank == 1)) &&
           plumb_is_quantized(w) && w->dtype != PLUMB_QS16 && !w->offsets &&
           plumb_element_count(w) > 0 &&
           plumb_scales_fit(w, real == PLUMB_F32 ? PLUMB_SCALE_F32 : PLUMB_SCALE_F16) &&
           block >= LEAST_BLOCK && block <= MOST_BLOCK && (block & (block - 1)) == 0;
}

/* Rows of unsigned codes, the first of each byte in its low bits. */
typedef struct {
    uint8_t *bytes;
    int64_t stride;
    int bits;
} code_table;

static code_table constant_codes(builder *b, int rank, const int64_t *shape, int bits,
                                 const char **name) {
    const code_table table = {shaped_constant(b, PLUMB_U8, rank, shape, name),
                              shape[1] * (rank > 2 ? shape[2] : 1), bits};
    if (table.bytes) {
        memset(table.bytes, 0, shape[0] * table.stride);
    }
    return table;
}

static void put(code_table table, int64_t row, int64_t column, int code) {
    table.bytes[row * table.stride + column * table.bits / 8] |= code << column * table.bits % 8;
}

/* The scale is one that f16 holds. */
static uint16_t half_bits(float scale) {
    const int exponent = fabsf(scale) < 0x1p-14F ? -14 : ilogbf(scale);
    return (uint16_t)((signbit(scale) ? 0x8000 : 0) + ((exponent + 14) << 10) +
                      (int)ldexpf(fabsf(scale), 10 - exponent));
}

const char *add_matmul_nbits(builder *b, const plumb_request *job, const char *const *values,
                             const void *weights) {
    plumb_product product = {.weights = &job->in[1]};
    plumb_as_product(job, &product);
    const plumb_tensor *w = product.weights;
    const int bits = plumb_type_of(w->dtype).bits;
    const bool is_signed = w->dtype == PLUMB_QS8 || w->dtype == PLUMB_QS4 || w->dtype == PLUMB_QS2;
    const int shift = is_signed ? 1 << (bits - 1) : 0;
    const int64_t block = block_of(&product);
    const int64_t blocks = (product.k + block - 1) / block;
    node n = {"MatMulNBits", job->present[2] ? 6 : 4,
              .inputs = {values[0], "", "", "", "", values[2]}, .domain = MICROSOFT_DOMAIN};
    const code_table codes =
        constant_codes(b, 3, (int64_t[]){product.n, blocks, block * bits / 8}, bits, &n.inputs[1]);
    void *scales =
        shaped_constant(b, job->in->dtype, 2, (int64_t[]){product.n, blocks}, &n.inputs[2]);
    const code_table zero_points =
        plumb_is_symmetric(w)
            ? (code_table){0}
            : constant_codes(b, 2, (int64_t[]){product.n, (blocks * bits + 7) / 8}, bits,
                             &n.inputs[3]);
    for (int64_t i = 0; scales && i < product.n * blocks; i++) {
        const int64_t index = plumb_weight_scale_index(&product, i / blocks, i % blocks * block);
        if (job->in->dtype == PLUMB_F32) {
            ((float *)scales)[i] = w->scales[index];
        } else {
            ((uint16_t *)scales)[i] = half_bits(w->scales[index]);
        }
        if (zero_points.bytes) {
            put(zero_points, i / blocks, i % blocks, w->zero_points[index] + shift);
        }
    }
    for (int64_t i = 0; weights && codes.bytes && i < product.n * product.k; i++) {
        put(codes, i / product.k, i % product.k,
            plumb_weight_code(&product, weights, i / product.k, i % product.k) + shift);
    }
    set_int(b, &n, "K", product.k);
    set_int(b, &n, "N", product.n);
    set_int(b, &n, "bits", bits);
    set_int(b, &n, "block_size", block);
    /* The two have kernels of their own. backend.c declares the one that quantizes the input. */
    set_int(b, &n, "accuracy_level", w->dtype == PLUMB_QS4 && block == 32 ? 4 : 0);
    return add(b, &n);
}
