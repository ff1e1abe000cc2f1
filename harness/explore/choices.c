#include "harness/explore/choices.h"

choice_set fresh_choices(uint64_t key) {
    choice_set set = {0};
    for (int i = 0; i < CHOICE_SALTS; i++) {
        set.salts[i] = (uint32_t)hash_at(key, i);
    }
    return set;
}

choice_set neighbouring_choices(const choice_set *from, uint64_t key) {
    choice_set set = *from;
    for (int64_t left = hash_draw(&key, 1, 3); left > 0 && from->used;) {
        const int64_t salt = hash_draw(&key, 0, CHOICE_SALTS - 1);
        if (from->used >> salt & 1) {
            set.salts[salt] = (uint32_t)key;
            left--;
        }
    }
    set.used = 0;
    return set;
}

uint64_t choice_stream(choice_set *set, const char *what, int which) {
    const uint64_t name = hash_at(hash_text(0, what), which);
    set->used |= UINT64_C(1) << name % CHOICE_SALTS;
    return hash_at(name, set->salts[name % CHOICE_SALTS]);
}

int draw_weighted(uint64_t *stream, const int *weights, int count) {
    int total = 0;
    for (int i = 0; i < count; i++) {
        total += weights[i];
    }
    int64_t left = hash_draw(stream, 0, total - 1);
    int position = 0;
    for (; position + 1 < count && left >= weights[position]; position++) {
        left -= weights[position];
    }
    return position;
}
