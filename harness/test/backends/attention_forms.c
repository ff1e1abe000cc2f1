/* Attention of rank 4 as real kernels compute it, with no mask but the causal one. FORM names how:
 * the order of work, and then what is rounded to the inputs' type. Two words make it wrong. */
#include <math.h>

#include "ref/backend.h"

#define BACKEND_FEATURES REF_BACKEND_FEATURES
#include "harness/test/backends/declare.h"

#define MOST_CHANNELS 256

typedef struct {
    const ref_problem *problem;
    const int64_t *query;
    int64_t keys, channels;
    float scale;
} row;

/* A part of a row: its largest score, and its sums relative to that. */
typedef struct {
    float largest, total;
    float sums[MOST_CHANNELS];
} part;

static bool is_form(const char *name) {
    const char *forms = getenv("FORM");
    return forms && strstr(forms, name);
}

static float narrowed(const row *r, float value, bool narrows) {
    return narrows ? (float)ref_round(r->problem->inputs[0].dtype, value) : value;
}

static float element(const row *r, int input, int64_t position, int64_t channel) {
    const int64_t index[] = {r->query[0], r->query[1], position, channel};
    return (float)ref_view_at(&r->problem->inputs[input], index);
}

static float score_of(const row *r, int64_t key) {
    const bool in_halves = is_form("half_sums");
    const float root = is_form("root") ? sqrtf(r->scale) : 1;
    float sum = 0;
    for (int64_t i = 0; i < r->problem->inputs[0].shape[3]; i++) {
        sum += element(r, 0, r->query[2], i) * root * (element(r, 1, key, i) * root);
        sum = in_halves ? (float)ref_round(PLUMB_F16, sum) : sum;
    }
    return is_form("lost_key") && key == r->keys / 2 ? -INFINITY : root == 1 ? sum * r->scale : sum;
}

static float power_of(float score, float largest) {
    return is_form("exp2") ? exp2f(score * (float)M_LOG2E - largest * (float)M_LOG2E)
                           : expf(score - largest);
}

static part weigh(const row *r, const float *scores, int64_t first, int64_t end, float largest) {
    part made = {.largest = largest};
    const bool narrows = is_form("narrow_weights");
    for (int64_t key = first; key < end; key++) {
        made.largest = fmaxf(made.largest, scores[key]);
    }
    for (int64_t key = first; key < end; key++) {
        made.total += power_of(scores[key], made.largest);
    }
    const float divisor = is_form("plain") ? made.total : 1;
    for (int64_t key = first; key < end; key++) {
        const float weight = narrowed(r, power_of(scores[key], made.largest) / divisor, narrows);
        for (int64_t i = 0; i < r->channels; i++) {
            made.sums[i] += weight * element(r, 2, key, i);
        }
    }
    made.total /= divisor;
    return made;
}

static part attend(const row *r, const float *scores) {
    const int64_t tile = is_form("plain") ? r->keys : is_form("each_key") ? 1 : 32;
    const int64_t tiles = ref_ceil_div(r->keys, tile);
    part all = {.largest = -0x1p100F};
    for (int64_t turn = 0; turn < tiles; turn++) {
        const int64_t first = (is_form("backward") ? tiles - 1 - turn : turn) * tile;
        const part next = weigh(r, scores, first, ref_min(first + tile, r->keys), all.largest);
        const float rescaling = expf(all.largest - next.largest);
        all.largest = next.largest;
        all.total = all.total * rescaling + next.total;
        for (int64_t i = 0; i < r->channels; i++) {
            all.sums[i] = all.sums[i] * rescaling + next.sums[i];
        }
    }
    return all;
}

static plumb_status run(void *state, const plumb_arguments *arguments, plumb_message *message) {
    (void)message;
    ref_problem problem = *ref_backend_problem(state);
    for (int i = 0; i < 3; i++) {
        problem.inputs[i].base = (char *)arguments->inputs[i];
    }
    problem.output.base = arguments->outputs[0];
    ref_box rows = ref_view_box(&problem.output);
    rows.shape[3] = 1;
    float *scores = calloc(problem.inputs[1].shape[2], sizeof *scores);
    int64_t index[PLUMB_MAX_RANK];
    for (bool more = scores && ref_box_first(&rows, index); more;
         more = ref_box_next(&rows, index)) {
        const int64_t keys = problem.inputs[1].shape[2];
        const row r = {&problem, index,
                       ref_int(&problem, "is_causal") ? ref_min(index[2] + 1, keys) : keys,
                       problem.output.shape[3], 1 / sqrtf((float)problem.inputs[0].shape[3])};
        for (int64_t key = 0; key < r.keys; key++) {
            scores[key] = score_of(&r, key);
        }
        const part all = attend(&r, scores);
        double outputs[MOST_CHANNELS];
        for (int64_t i = 0; i < r.channels; i++) {
            outputs[i] = all.sums[i] * (1 / all.total);
        }
        ref_view_store(&problem.output, index, 3, r.channels, outputs, 1);
    }
    free(scores);
    return PLUMB_OK;
}

DECLARING_BACKEND("Attention in several orders", ref_backend_create, ref_backend_configure, run,
                  ref_backend_destroy)
