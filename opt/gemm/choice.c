#include "opt/gemm/choice.h"

#include "opt/gemm/limbs.h"

#include <limits.h>
#include <stdlib.h>

/* With fewer depths to a scale, the terms would take more room than f32 weights. */
enum { SHORTEST_GROUP = 8 };

/* Turning an output takes about as long as so many of its terms. */
enum { DEPTHS_OF_A_TURN = 32 };

long opt_allowed_dot_bits(void) {
    const char *limit = getenv("PLUMBLINE_DOT_BITS");
    return limit ? strtol(limit, NULL, 10) : LONG_MAX;
}

static bool all_zero_points_are(const opt_tensor *tensor, int32_t value) {
    const int64_t count = opt_tensor_scale_count(tensor);
    for (int64_t i = 0; i < count; i++) {
        if (tensor->zero_points[i] != value) {
            return false;
        }
    }
    return true;
}

static bool rows_need_trailers(const opt_tensor *rows, const opt_tensor *columns) {
    return !(all_zero_points_are(rows, *rows->zero_points) &&
             all_zero_points_are(columns, opt_dtype_is_signed(columns->dtype) ? 0 : -INT8_MIN));
}

static const opt_tile_kernel *narrow_tile(const opt_tensor *weights) {
    if (opt_dtype_is_float(weights->dtype)) {
        return weights->offsets ? NULL : opt_tile_for_narrow_floats(weights->dtype);
    }
    const int bits = opt_dtype_bits(weights->dtype);
    const int32_t middle = opt_dtype_is_signed(weights->dtype) ? 0 : 1 << (bits - 1);
    return opt_tile_for_narrow_codes(bits,
                                     !weights->offsets && all_zero_points_are(weights, middle));
}

/* The longest group of depths that shares its scales and fits a block, or 0 if that is all. */
static int64_t group_of(const opt_gemm_problem *problem) {
    const int64_t alike = problem->depths_of_a_scale;
    if (alike == 0 || alike >= problem->depth) {
        return 0;
    }
    int64_t group = opt_min(alike, OPT_GEMM_BLOCK_STEPS);
    while (alike % group != 0) {
        group--;
    }
    return group;
}

/* Floats of 16 bits lie either way. Where no tile takes them as they are, they are kept so, and
 * widened a block at a time. */
static void choose_for_halves(opt_gemm_plan *plan, const opt_mix *mix) {
    const plumb_dtype dtype = mix->operands[OPT_WEIGHTS].dtype;
    const opt_tile_kernel *native =
        dtype == mix->operands[OPT_ACTIVATIONS].dtype && opt_allowed_dot_bits() > 0
            ? opt_tile_for_halves(dtype)
            : NULL;
    const opt_tile_kernel *narrow = opt_tile_for_narrow_floats(dtype);
    if (native) {
        plan->kernel = native;
    } else if (plan->column_side == OPT_SIDE_CHANNELS &&
               (narrow->most_positions == 0 || plan->problem.positions <= narrow->most_positions)) {
        plan->kernel = narrow;
    } else {
        plan->keeping = OPT_KEEP_HALVES;
    }
}

/* Several products may differ in their depths, which the limbs must divide. */
static const opt_tile_kernel *with_limbs_if_thin(const opt_tile_kernel *narrow,
                                                 const opt_gemm_problem *problem, int64_t group) {
    const opt_tile_kernel *limbs = opt_tile_for_limbs(opt_allowed_dot_bits());
    return limbs && narrow == opt_tile_for_narrow_codes(limbs->narrow_bits, true) &&
                   problem->positions <= limbs->most_positions && problem->products == 1 &&
                   (problem->depth | group) % OPT_LIMB_DEPTHS == 0
               ? limbs
               : narrow;
}

static void choose_for_reals(opt_gemm_plan *plan, const opt_mix *mix) {
    const opt_tensor *source = mix->sources[OPT_WEIGHTS];
    plan->kernel = &opt_tile_f32;
    if (!source) {
        if (mix->operands[OPT_WEIGHTS].dtype != PLUMB_F32) {
            choose_for_halves(plan, mix);
        }
        return;
    }
    const opt_tile_kernel *narrow = narrow_tile(source);
    const int64_t group = group_of(&plan->problem);
    const bool fills_lanes =
        plan->column_side == OPT_SIDE_CHANNELS || plan->problem.channels >= OPT_PANEL_COLUMNS / 2;
    if (narrow && fills_lanes && (group == 0 || group >= SHORTEST_GROUP)) {
        plan->kernel = with_limbs_if_thin(narrow, &plan->problem, group);
        plan->column_side = OPT_SIDE_CHANNELS;
        plan->group = group;
    } else {
        plan->keeping = OPT_KEEP_NOTHING;
    }
}

static void choose_for_codes(opt_gemm_plan *plan) {
    const opt_tile_kernel *usual = opt_tile_for_codes(opt_allowed_dot_bits());
    const bool is_thin = usual->thin && plan->column_side == OPT_SIDE_CHANNELS &&
                         plan->problem.positions <= usual->thin->most_positions;
    plan->kernel = is_thin ? usual->thin : usual;
}

/* Lanes follow the output's memory, unless they would stay too empty. With a long sum, it costs
 * less to turn the output than to leave any. */
static int side_across_lanes(const opt_gemm_problem *problem) {
    const opt_direction channels = {problem->channels, problem->channels_are_contiguous};
    const opt_direction positions = {problem->positions, !problem->channels_are_contiguous};
    const int64_t spare = -problem->positions & (OPT_PANEL_COLUMNS - 1);
    const bool turns = problem->channels % OPT_PANEL_COLUMNS == 0 &&
                       spare * problem->depth > problem->positions * DEPTHS_OF_A_TURN;
    return turns || opt_direction_beats(channels, positions) ? OPT_SIDE_CHANNELS
                                                             : OPT_SIDE_POSITIONS;
}

static opt_packing packing_of(const opt_gemm_plan *plan, int side, bool rows_have_trailers) {
    const opt_tile_kernel *kernel = plan->kernel;
    const bool as_rows = side != plan->column_side;
    opt_packing how = {.element = kernel->element,
                       .format = kernel->format,
                       .as_rows = as_rows,
                       .unsigned_codes = as_rows ? kernel->unsigned_rows : kernel->unsigned_columns,
                       .has_limbs = as_rows && kernel->takes_limbs,
                       .rows_have_trailers = rows_have_trailers,
                       .halves_in_order = !as_rows && kernel->halves_in_order,
                       .arrange = as_rows ? NULL : kernel->arrange};
    if (!as_rows && kernel->narrow_bits > 0) {
        how.element = OPT_OWN_BITS;
        how.format = (opt_word_format)(OPT_WORD_BYTES * 8 / kernel->narrow_bits);
        how.terms = kernel->terms;
        how.group = plan->group;
    }
    return how;
}

void opt_gemm_choose(opt_gemm_plan *plan) {
    const opt_gemm_problem *problem = &plan->problem;
    const opt_mix *mix = &problem->epilogue->mix;
    plan->column_side = side_across_lanes(problem);
    plan->kernel = &opt_tile_s32;
    if (mix->sums == OPT_SUM_REALS) {
        choose_for_reals(plan, mix);
    } else if (mix->sums == OPT_SUM_CODES) {
        choose_for_codes(plan);
    }
    const bool trailers =
        mix->sums == OPT_SUM_CODES && rows_need_trailers(&mix->operands[1 - plan->column_side],
                                                         &mix->operands[plan->column_side]);
    for (int side = 0; side < 2; side++) {
        plan->sides[side].packing = packing_of(plan, side, trailers);
    }
    plan->kept = plan->sides[OPT_SIDE_CHANNELS].packing;
    if (plan->keeping == OPT_KEEP_HALVES) {
        plan->kept.element = OPT_OWN_BITS;
        plan->kept.format = OPT_HALF_WORDS;
        plan->kept.halves_in_order = !plan->kept.as_rows;
    }
}
