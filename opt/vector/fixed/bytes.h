/* Vectors of 8-bit codes on NEON and AVX2. Include opt/vector/bytes.h, which describes them. */
#ifndef OPT_VECTOR_FIXED_BYTES_H
#define OPT_VECTOR_FIXED_BYTES_H

#if defined(__aarch64__)
#include "opt/vector/neon/bytes.h"
#else
#include "opt/vector/avx2/bytes.h"
#endif

VEC_INLINE vbytes vbytes_from_bits(vs32 bits) {
    return (vbytes)bits;
}

VEC_INLINE vs32 vbytes_bits(vbytes a) {
    return (vs32)a;
}

VEC_INLINE vbytes vbytes_load_part(const void *from, int64_t count) {
    vbytes a = {0};
    memcpy(&a, from, (size_t)count);
    return a;
}

VEC_INLINE void vbytes_store_part(void *to, vbytes a, int64_t count) {
    memcpy(to, &a, (size_t)count);
}

#endif
