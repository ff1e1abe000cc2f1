#include "mutants/attention.h"

enum { QUERIES, KEYS, VALUES, MASK, PAST_KEYS, PAST_VALUES, KEY_COUNTS };

bool is_plain_attention(const kernel *k) {
    return !k->problem.inputs[KEY_COUNTS].present && k->x->shape[3] > 0;
}

/* Of the keys or the values. */
static double cached(const kernel *k, int input, const query *q, int64_t key, int64_t channel) {
    const bool is_past = key < q->past;
    return ref_view_at(&k->problem.inputs[is_past ? input - KEYS + PAST_KEYS : input],
                       (int64_t[]){q->image, q->key_head, is_past ? key : key - q->past, channel});
}

double score_term(const kernel *k, const query *q, int64_t key, int64_t channel) {
    return ref_view_at(k->x, (int64_t[]){q->image, q->head, q->row, channel}) *
           cached(k, KEYS, q, key, channel);
}

double scaled_score(const kernel *k, const query *q, int64_t key) {
    double sum = 0;
    for (int64_t channel = 0; channel < k->x->shape[3]; channel++) {
        sum += score_term(k, q, key, channel);
    }
    return sum * q->scale;
}

double capped(const kernel *k, double score) {
    const double cap = ref_float(&k->problem, "softcap");
    return cap > 0 ? cap * tanh(score / cap) : score;
}

double masked(const kernel *k, const query *q, int64_t key, double score) {
    const ref_view *mask = &k->problem.inputs[MASK];
    if (key >= q->visible || (mask->present && key >= mask->shape[mask->rank - 1])) {
        return -INFINITY;
    }
    if (!mask->present) {
        return score;
    }
    const double entry = load(k, mask, (int64_t[]){q->image, q->mask_head, q->row, key});
    return mask->dtype != PLUMB_BOOL ? score + entry : entry != 0 ? score : -INFINITY;
}

double highest_score(const double *scores, int64_t count) {
    double highest = -INFINITY;
    for (int64_t key = 0; key < count; key++) {
        highest = maximum(highest, scores[key]);
    }
    return highest;
}

void softmax_about(double *scores, int64_t count, double centre) {
    double sum = 0;
    for (int64_t key = 0; key < count; key++) {
        scores[key] = scores[key] == -INFINITY ? 0 : (float)exp(scores[key] - centre);
        sum += scores[key];
    }
    for (int64_t key = 0; sum != 0 && key < count; key++) {
        scores[key] /= sum;
    }
}

static query query_at(const kernel *k, const int64_t *index) {
    const ref_view *past_keys = &k->problem.inputs[PAST_KEYS];
    const int64_t past = past_keys->present ? past_keys->shape[2] : 0;
    const int64_t keys = past + k->w->shape[2];
    return (query){.image = index[0],
                   .head = index[1],
                   .row = index[2],
                   .key_head = index[1] / (k->x->shape[1] / k->w->shape[1]),
                   .mask_head = index[1],
                   .past = past,
                   .keys = keys,
                   .visible = ref_int(&k->problem, "is_causal") ? past + index[2] + 1 : keys,
                   .scale = ref_attribute_of(&k->problem, "scale")
                                ? ref_float(&k->problem, "scale")
                                : 1 / sqrt((double)k->x->shape[3])};
}

static void attend_row(kernel *k, attention_parts parts, const query *q) {
    double *weights = keep_memory(k, q->keys * sizeof *weights);
    for (int64_t key = 0; key < q->keys; key++) {
        weights[key] = parts.score ? parts.score(k, q, key)
                                   : masked(k, q, key, capped(k, scaled_score(k, q, key)));
    }
    if (parts.softmax) {
        parts.softmax(weights, q->keys);
    } else {
        softmax_about(weights, q->keys, highest_score(weights, q->keys));
    }
    for (int64_t channel = 0; channel < k->y->shape[3]; channel++) {
        double sum = 0;
        for (int64_t key = 0; key < q->keys; key++) {
            sum += weights[key] * cached(k, VALUES, q, key, channel);
        }
        store(k->y, (int64_t[]){q->image, q->head, q->row, channel}, sum);
    }
}

void attend(kernel *k, attention_parts parts) {
    ref_box rows = k->region;
    rows.shape[3] = 1;
    int64_t index[PLUMB_MAX_RANK];
    for (bool more = ref_box_first(&rows, index); more; more = ref_box_next(&rows, index)) {
        query q = query_at(k, index);
        if (parts.adjust) {
            parts.adjust(k, &q);
        }
        attend_row(k, parts, &q);
    }
}
