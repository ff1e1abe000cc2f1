/* The chance that an operator may use to make a drawn problem valid. Each choice has a name and a
 * number, so that one can change while the others stay. */
#ifndef REF_DRAW_H
#define REF_DRAW_H

#include <stdbool.h>
#include <stdint.h>

typedef struct ref_draw ref_draw;

struct ref_draw {
    /* From 0 to count - 1, evenly. */
    int64_t (*below)(const ref_draw *self, const char *what, int which, int64_t count);
    /* Like the extents of the first input. Now and then it is 0. */
    int64_t (*extent)(const ref_draw *self, const char *what, int which);
};

static inline int64_t ref_draw_below(const ref_draw *draw, const char *what, int which,
                                     int64_t count) {
    return draw->below(draw, what, which, count);
}

static inline bool ref_draw_percent(const ref_draw *draw, const char *what, int which,
                                    int percent) {
    return ref_draw_below(draw, what, which, 100) < percent;
}

static inline int64_t ref_draw_extent(const ref_draw *draw, const char *what, int which) {
    return draw->extent(draw, what, which);
}

#endif
