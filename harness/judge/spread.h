/* Where the bad elements of an output lie, in a few hundred bytes however many they are. */
#ifndef HARNESS_JUDGE_SPREAD_H
#define HARNESS_JUDGE_SPREAD_H

#include "ref/view.h"

#define MAP_ROWS 12
#define MAP_COLUMNS 48
#define MAP_UNWRITTEN 10

typedef struct {
    bool any;
    int64_t first[PLUMB_MAX_RANK], last[PLUMB_MAX_RANK];
    int64_t step[PLUMB_MAX_RANK]; /* Divides the distance between any two on the axis. */
    int64_t depth;                /* The farthest from the edges of the last two axes. */
    /* The worst of each cell: 0 for none, the digits of the error over its bound up to 9, or
     * MAP_UNWRITTEN. Other axes are folded in. */
    uint8_t map[MAP_ROWS][MAP_COLUMNS];
} spread;

/* The map shows the last two axes that are longer than 1. One that does not exist is -1. */
typedef struct {
    int row_axis, column_axis;
    int64_t rows, columns;
} map_frame;

map_frame map_frame_of(const ref_view *output);

void spread_note(spread *bad, const ref_view *output, const int64_t *index, double ratio,
                 bool unwritten);
void spread_merge(spread *into, const spread *part);

int64_t common_divisor(int64_t a, int64_t b);

#endif
