/* MatMul of two matrices as real kernels compute it, in f32, with the second scaled in blocks along
 * its rows. FORM names how. With WRONG_CODE set, one code of the weights is off by one. */
#include <math.h>

#include "ref/backend.h"

#define BACKEND_FEATURES REF_BACKEND_FEATURES
#include "harness/test/backends/declare.h"

typedef struct {
    const ref_view *a, *b;
    int64_t row, column, depth;
} element;

typedef struct {
    float scale, shift;
} scaling;

static bool is_form(const char *name) {
    const char *form = getenv("FORM");
    return form && strstr(form, name);
}

static float input_at(const element *at, int64_t k) {
    return (float)ref_view_at(at->a, (const int64_t[]){at->row, k});
}

static float code_at(const element *at, int64_t k) {
    double code;
    ref_view_load(at->b, (const int64_t[]){k, at->column}, 0, 1, &code, 1);
    const bool wrong = k == at->depth / 2 && at->column == 0 && getenv("WRONG_CODE");
    return (float)code + (float)wrong;
}

static scaling scaling_at(const element *at, int64_t k) {
    if (at->b->scale_count == 0) {
        return (scaling){1, 0};
    }
    const int64_t number = ref_view_scale_number(at->b, (const int64_t[]){k, at->column});
    return (scaling){at->b->scales[number], (float)ref_view_shift(at->b, number)};
}

static int64_t end_of_block(const element *at, int64_t first) {
    return at->b->block_size > 0 ? ref_min(first + at->b->block_size, at->depth) : at->depth;
}

static float half(float value) {
    return (float)ref_round(PLUMB_F16, value);
}

static float dequantizing_first(const element *at) {
    const bool in_half = is_form("half");
    float sum = 0;
    for (int64_t k = 0; k < at->depth; k++) {
        const scaling how = scaling_at(at, k);
        const float weight = in_half
                                 ? half(half(code_at(at, k) * half(how.scale)) + half(how.shift))
                                 : code_at(at, k) * how.scale + how.shift;
        sum += input_at(at, k) * weight;
    }
    return sum;
}

static float summing_shifts_apart(const element *at) {
    float of_codes = 0;
    float of_shifts = 0;
    for (int64_t first = 0; first < at->depth; first = end_of_block(at, first)) {
        float products = 0;
        float inputs = 0;
        for (int64_t k = first; k < end_of_block(at, first); k++) {
            products += input_at(at, k) * code_at(at, k);
            inputs += input_at(at, k);
        }
        of_codes += products * scaling_at(at, first).scale;
        of_shifts += inputs * scaling_at(at, first).shift;
    }
    return of_codes + of_shifts;
}

/* Symmetric blocks with an f16 scale, or else whole rows with a zero point. */
typedef struct {
    float scale, inverse, zero, lowest;
} input_codes;

static input_codes quantize_input(const element *at, int64_t first, int64_t end, bool by_rows) {
    float low = 0;
    float high = 0;
    for (int64_t k = first; k < end; k++) {
        low = fminf(low, input_at(at, k));
        high = fmaxf(high, input_at(at, k));
    }
    const float scale = by_rows ? (high - low) * (1 / 255.F) : fmaxf(high, -low) / 127;
    const float inverse = scale != 0 ? 1 / scale : 0;
    return by_rows ? (input_codes){scale, inverse, nearbyintf(-128 - low * inverse), -128}
                   : (input_codes){half(scale), inverse, 0, -127};
}

static float quantizing_input(const element *at) {
    const bool by_rows = is_form("rows");
    float (*const to_code)(float) = is_form("truncate") ? truncf
                                    : is_form("floor")  ? floorf
                                    : is_form("away")   ? roundf
                                                        : nearbyintf;
    const input_codes of_row = quantize_input(at, 0, at->depth, true);
    float sum = 0;
    for (int64_t first = 0; first < at->depth; first = end_of_block(at, first)) {
        const int64_t end = end_of_block(at, first);
        const input_codes how = by_rows ? of_row : quantize_input(at, first, end, false);
        double products = 0;
        double inputs = 0;
        for (int64_t k = first; k < end; k++) {
            const float code = to_code(input_at(at, k) * how.inverse) + how.zero;
            const float centred = fminf(fmaxf(code, how.lowest), 127) - how.zero;
            products += (double)centred * code_at(at, k);
            inputs += centred;
        }
        const float scale = is_form("first_scale")
                                ? quantize_input(at, 0, end_of_block(at, 0), false).scale
                                : how.scale;
        sum += (float)products * (scale * scaling_at(at, first).scale) +
               (float)inputs * scale * scaling_at(at, first).shift;
    }
    return sum;
}

static double flushed(double value) {
    return fabs(value) < 0x1p-126 ? 0 * value : value;
}

static double rounded_to_odd(double value) {
    const float nearest = (float)value;
    uint32_t bits;
    memcpy(&bits, &nearest, sizeof bits);
    const bool stays = nearest == value || !isfinite(nearest) || bits & 1;
    return flushed(stays ? nearest : nextafterf(nearest, nearest < value ? INFINITY : -INFINITY));
}

static float as_bfdot(const element *at) {
    double sum = 0;
    for (int64_t k = 0; k < at->depth; k += 2) {
        double pair = 0;
        for (int64_t i = k; i < ref_min(k + 2, at->depth); i++) {
            pair += flushed(flushed(input_at(at, i)) * flushed(code_at(at, i)));
        }
        sum = rounded_to_odd(sum + rounded_to_odd(pair));
    }
    return (float)sum;
}

static plumb_status configure(void *state, const plumb_problem *problem, plumb_plan *plan,
                              plumb_message *message) {
    const plumb_tensor *b = problem->inputs[1];
    const bool takes = problem->inputs[0]->rank == 2 && b->rank == 2 &&
                       (is_form("bfdot") || (b->block_size > 0 && b->quantized_axis == 0));
    if (takes && is_form("only_q4_0") &&
        (b->dtype != PLUMB_QS4 || b->block_size != 32 || b->shape[0] % 32 != 0 || b->offsets ||
         b->scale_dtype != PLUMB_SCALE_F16 || problem->outputs[0]->dtype != PLUMB_F32 ||
         problem->region)) {
        return PLUMB_UNSUPPORTED;
    }
    return takes ? ref_backend_configure(state, problem, plan, message) : PLUMB_UNSUPPORTED;
}

static plumb_status run(void *state, const plumb_arguments *arguments, plumb_message *message) {
    (void)message;
    ref_problem problem = *ref_backend_problem(state);
    problem.inputs[0].base = (char *)arguments->inputs[0];
    problem.inputs[1].base = (char *)arguments->inputs[1];
    problem.output.base = arguments->outputs[0];
    float (*const form)(const element *) = is_form("bfdot")      ? as_bfdot
                                           : is_form("quantize") ? quantizing_input
                                           : is_form("apart")    ? summing_shifts_apart
                                                                 : dequantizing_first;
    const ref_box whole = ref_view_box(&problem.output);
    int64_t index[PLUMB_MAX_RANK];
    for (bool more = ref_box_first(&whole, index); more; more = ref_box_next(&whole, index)) {
        const double value = form(&(element){&problem.inputs[0], &problem.inputs[1], index[0],
                                             index[1], problem.inputs[1].shape[0]});
        ref_view_store(&problem.output, index, 0, 1, &value, 1);
    }
    return PLUMB_OK;
}

DECLARING_BACKEND("Products of weights in blocks", ref_backend_create, configure, run,
                  ref_backend_destroy)
