#include "opt/ops/reduce/ranking.h"

#include "opt/core/sizes.h"

/* With predicates, a ranking need not fill a vector. */
enum { LEAST_SIZE = 4 };

VEC_PAIR(entries, vs64, keys, vs64, positions)

int64_t opt_ranking_size(int64_t wanted) {
    int64_t size = VEC_SCALABLE ? LEAST_SIZE : VEC_LANES;
    while (size != OPT_OVERFLOW && size < wanted) {
        size = opt_size_mul(size, 2);
    }
    return size;
}

opt_ranking opt_ranking_in(void *memory, int64_t size) {
    return (opt_ranking){size, memory, (int64_t *)memory + 2 * size, 0, false};
}

VEC_INLINE int64_t lanes_of(opt_ranking self) {
    return VEC_SCALABLE ? opt_min(self.size, VEC_LONG_LANES) : VEC_LONG_LANES;
}

VEC_INLINE entries load(opt_ranking self, int64_t at) {
    return entries_pair(vs64_load_part(self.keys + at, lanes_of(self)),
                        vs64_load_part(self.positions + at, lanes_of(self)));
}

VEC_INLINE void store(opt_ranking self, int64_t at, entries values) {
    vs64_store_part(self.keys + at, entries_keys(values), lanes_of(self));
    vs64_store_part(self.positions + at, entries_positions(values), lanes_of(self));
}

VEC_INLINE vmask64 beats(entries a, entries b) {
    return vmask64_or(vs64_less(entries_keys(b), entries_keys(a)),
                      vmask64_and(vs64_equal(entries_keys(a), entries_keys(b)),
                                  vs64_less(entries_positions(a), entries_positions(b))));
}

VEC_INLINE entries choose(vmask64 mask, entries a, entries b) {
    return entries_pair(vs64_select(mask, entries_keys(a), entries_keys(b)),
                        vs64_select(mask, entries_positions(a), entries_positions(b)));
}

/* Entry i meets entry i ^ `flipped`. */
VEC_INLINE entries partners_of(entries own, int64_t flipped) {
    const vs32 sources = vs32_xor(vs32_lane_numbers(), vs32_splat((int32_t)(2 * flipped)));
    return entries_pair(vs64_from_bits(vs32_permute(vs64_bits(entries_keys(own)), sources)),
                        vs64_from_bits(vs32_permute(vs64_bits(entries_positions(own)), sources)));
}

/* One layer of the network: of entries i and i ^ `flipped`, the better goes first. */
static void exchange(opt_ranking self, opt_range part, int64_t flipped) {
    const int64_t within = flipped & (lanes_of(self) - 1);
    const vmask64 is_first =
        vs64_less(vs64_lane_numbers(), vs64_xor(vs64_lane_numbers(), vs64_splat(within)));
    for (int64_t at = part.begin; at < part.end; at += lanes_of(self)) {
        const int64_t other_at = at ^ (flipped - within);
        if (other_at < at) {
            continue;
        }
        const entries own = load(self, at);
        const entries other = partners_of(load(self, other_at), within);
        const vmask64 wins = beats(own, other);
        if (other_at == at) {
            store(self, at, choose(vmask64_xor(wins, is_first), other, own));
        } else {
            store(self, at, choose(wins, own, other));
            store(self, other_at, partners_of(choose(wins, other, own), within));
        }
    }
}

/* Sorts each bitonic run of `length`. */
static void clean(opt_ranking self, opt_range part, int64_t length) {
    for (int64_t distance = length / 2; distance > 0; distance /= 2) {
        exchange(self, part, distance);
    }
}

void opt_ranking_settle(opt_ranking *self) {
    const opt_range best = {0, self->size};
    const opt_range batch = {self->size, 2 * self->size};
    for (int64_t i = batch.begin + self->waiting; i < batch.end; i++) {
        self->keys[i] = INT64_MIN;
        self->positions[i] = INT64_MAX;
    }
    for (int64_t length = 2; length <= self->size; length *= 2) {
        exchange(*self, batch, length - 1);
        clean(*self, batch, length / 2);
    }
    if (self->has_best) {
        exchange(*self, best, batch.end - 1);
        clean(*self, best, self->size);
    } else {
        memcpy(self->keys, self->keys + self->size, (size_t)self->size * sizeof *self->keys);
        memcpy(self->positions, self->positions + self->size,
               (size_t)self->size * sizeof *self->positions);
    }
    self->has_best = true;
    self->waiting = 0;
}
