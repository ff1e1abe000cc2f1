/* A plain Attention of rank 4 with one output, of which a mutant replaces one part. */
#ifndef MUTANTS_ATTENTION_H
#define MUTANTS_ATTENTION_H

#include "mutants/kernel.h"

#define PLAIN_ATTENTION .rank = 4, .features = PLUMB_FEATURE_MORE_TYPES, .takes = is_plain_attention

typedef struct {
    int64_t image, head, row;
    int64_t key_head, mask_head;
    int64_t past, keys; /* The keys include the past ones. */
    int64_t visible;    /* So many of them lie on or before the diagonal. */
    double scale;
} query;

/* NULL is the right one. */
typedef struct {
    void (*adjust)(const kernel *k, query *q);
    double (*score)(const kernel *k, const query *q, int64_t key);
    void (*softmax)(double *scores, int64_t count);
} attention_parts;

bool is_plain_attention(const kernel *k);
void attend(kernel *k, attention_parts parts);

/* A score is a sum of terms that is scaled, capped and masked. */
double score_term(const kernel *k, const query *q, int64_t key, int64_t channel);
double scaled_score(const kernel *k, const query *q, int64_t key);
double capped(const kernel *k, double score);
double masked(const kernel *k, const query *q, int64_t key, double score);

double highest_score(const double *scores, int64_t count);
/* Scores become weights. Where all are masked, those are 0. */
void softmax_about(double *scores, int64_t count, double centre);

#endif
