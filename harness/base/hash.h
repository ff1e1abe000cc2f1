/* The one source of chance. Stored results and rerun commands depend on these exact bits. */
#ifndef HARNESS_BASE_HASH_H
#define HARNESS_BASE_HASH_H

#include <math.h>
#include <stdint.h>
#include <string.h>

/* SplitMix64 at position `index` of the stream `key`. It is a bijection of the index, so it has
 * no period below 2^64. */
static inline uint64_t hash_at(uint64_t key, uint64_t index) {
    uint64_t z = key + (index + 1) * UINT64_C(0x9e3779b97f4a7c15);
    z = (z ^ z >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    z = (z ^ z >> 27) * UINT64_C(0x94d049bb133111eb);
    return z ^ z >> 31;
}

/* Maps a hash evenly onto 0 to count - 1. */
static inline int64_t hash_below(uint64_t hash, int64_t count) {
    return (int64_t)((unsigned __int128)hash * (uint64_t)count >> 64);
}

/* The next number from `low` to `high` in the stream that `state` stands for. */
static inline int64_t hash_draw(uint64_t *state, int64_t low, int64_t high) {
    *state = hash_at(*state, 0);
    return low + hash_below(*state, high - low + 1);
}

static inline uint64_t hash_reals(uint64_t key, const double *values, int64_t count) {
    for (int64_t i = 0; values && i < count; i++) {
        /* Processors differ in the NaN that a conversion gives. */
        const double value = isnan(values[i]) ? NAN : values[i];
        uint64_t bits;
        memcpy(&bits, &value, sizeof bits);
        key = hash_at(key, bits);
    }
    return key;
}

static inline uint64_t hash_text(uint64_t key, const char *text) {
    for (; *text; text++) {
        key = hash_at(key, (unsigned char)*text);
    }
    return key;
}

#endif
