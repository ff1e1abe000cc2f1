/* What happens to a tile of scores between the two products. */
#ifndef OPT_OPS_ATTENTION_SCORES_H
#define OPT_OPS_ATTENTION_SCORES_H

#include "opt/ops/attention/attention.h"

/* The keys of a tile, for one strip. */
typedef struct {
    const opt_attention *plan;
    opt_attention_strip *strip;
    opt_range keys;
} opt_tile_place;

/* The mask as numbers to add, from the row of each query of a sample. False if it hides all. */
bool opt_scores_read_mask(const opt_tile_place *at, const char *of_sample, opt_score_tile *bias);

void opt_scores_cap(const opt_tile_place *at, opt_score_tile *scores);

/* Adds the bias, which may be NULL, and makes each score that is hidden -infinity. */
void opt_scores_mask(const opt_tile_place *at, const opt_score_tile *bias, opt_score_tile *scores);

/* Raises the strip's peaks to the tile's. If any rose, answers true and gives the factors that
 * bring earlier weights to the new peaks. */
bool opt_scores_raise_peaks(const opt_tile_place *at, const opt_score_tile *scores,
                            opt_row_values *factors);

/* Turns scores into exp(score - peak), and adds them to the totals. If `marks`, a hidden score
 * becomes -0. */
void opt_scores_weigh(const opt_tile_place *at, bool marks, opt_score_tile *scores);

/* Gives every repeat of a row its whole total. */
void opt_scores_conclude(int width, opt_attention_strip *strip);

/* Turns scores into probabilities, once the strip is concluded. */
void opt_scores_normalize(const opt_tile_place *at, opt_score_tile *scores);

#endif
