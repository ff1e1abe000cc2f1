/* All the chance in one draw. Each choice is a hash of its name and one of a few salts, so a change
 * of one salt gives a neighbour: a draw that differs in a choice or two. */
#ifndef HARNESS_EXPLORE_CHOICES_H
#define HARNESS_EXPLORE_CHOICES_H

#include "harness/base/allocate.h"
#include "harness/base/hash.h"

#define CHOICE_SALTS 64

typedef struct {
    uint32_t salts[CHOICE_SALTS];
    uint64_t used; /* A bit for each salt. */
} choice_set;

choice_set fresh_choices(uint64_t key);

/* With one to three of the salts changed that `from` has used. */
choice_set neighbouring_choices(const choice_set *from, uint64_t key);

/* A stream for hash_draw(). The same name and number give the same stream. */
uint64_t choice_stream(choice_set *set, const char *what, int which);

/* A position among `count` weights, as likely as its weight. */
int draw_weighted(uint64_t *stream, const int *weights, int count);

#define DRAW_WEIGHTED(stream, weights) draw_weighted(stream, weights, COUNT_OF(weights))
#define DRAW_ITEM(stream, items) ((items)[hash_draw(stream, 0, COUNT_OF(items) - 1)])

#endif
