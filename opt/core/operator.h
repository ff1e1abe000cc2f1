/* What an operator is, and what it is given. */
#ifndef OPT_CORE_OPERATOR_H
#define OPT_CORE_OPERATOR_H

#include "opt/core/box.h"
#include "opt/core/row.h"
#include "opt/core/status.h"

#include <limits.h>

typedef struct opt_operator opt_operator;

/* Element-wise operators that a fused problem has before a normalisation. */
typedef struct opt_chain opt_chain;

/* Takes a product's results on their way out, where element-wise steps follow. The output is then
 * a dense f32 tensor that is not there: its rows only say where values belong. */
typedef struct opt_sink {
    void (*take)(const struct opt_sink *sink, opt_row row, int64_t count, float *values);
} opt_sink;

/* The part of a problem that every operator needs, copied. It stays where it is for as long as
 * the operator's state does. */
typedef struct {
    const opt_operator *op;
    int input_count;
    const opt_tensor **inputs; /* An omitted input is NULL. */
    opt_tensor output;
    int output_count;
    const opt_tensor **outputs; /* The first is `output`. An omitted one is NULL. */
    opt_box region;             /* Clamped to the output. */
    int threads;
    /* In a fused problem, where values pass from one operator to the next as f32. */
    bool is_step, is_followed;
    bool has_sink;
    const opt_chain *chain; /* If not NULL, it turns input 0 into the first operand. */
} opt_node;

/* For configure. Keep no pointer into `problem`: it is gone afterwards. */
typedef struct {
    const opt_node *node;
    const plumb_problem *problem;
    plumb_plan *plan;
    opt_arena *arena;
    plumb_message *message;
} opt_setup;

/* For run. */
typedef struct {
    const opt_node *node;
    const void *state;
    const void *const *inputs;
    void *output;
    void *const *outputs; /* For those after the first. */
    void *workspace;
    bool same_weights; /* As in the last run, so what it packed in the workspace still holds. */
    const opt_sink *sink;
    const void *const *chain_inputs; /* All the inputs of a fused problem. */
    const plumb_executor *executor;
    plumb_message *message;
} opt_call;

typedef enum { OPT_INT, OPT_INTS, OPT_FLOAT, OPT_FLOATS, OPT_TEXT } opt_attribute_type;

typedef struct {
    const char *name;
    opt_attribute_type type;
} opt_attribute_rule;

/* As max_inputs: any number of inputs, none of them omitted. */
#define OPT_VARIADIC INT_MAX

struct opt_operator {
    const char *name;
    int min_inputs, max_inputs;
    int optional_outputs;
    bool takes_blocks;         /* And offsets, and inputs' scales of any sign. */
    bool stages_packed_output; /* See staged_output.h. */
    bool takes_sink, takes_chain;
    bool can_be_step; /* As those that take a chain can, and the element-wise ones. */
    const opt_attribute_rule *attributes; /* Ends with a NULL name. NULL if there are none. */
    const void *variant;                  /* Tells apart the operators that share their code. */
    size_t state_size;
    /* Fills in a zeroed state. Input counts and attribute names and types are checked already. */
    plumb_status (*configure)(void *state, const opt_setup *setup);
    /* Not called when there is nothing to write. */
    plumb_status (*run)(const opt_call *call);
};

/* NULL for an input that is omitted or past the last. */
static inline const opt_tensor *opt_input(const opt_node *node, int position) {
    return position < node->input_count ? node->inputs[position] : NULL;
}

static inline const opt_tensor *opt_output(const opt_node *node, int position) {
    return position < node->output_count ? node->outputs[position] : NULL;
}

/* PLUMB_INVALID unless the stated output has this shape. */
plumb_status opt_expect_output_shape(const opt_setup *setup, int rank, const int64_t *shape);

/* The same for a later output, and for its type. An omitted one passes. */
plumb_status opt_expect_later_output(const opt_setup *setup, int position, plumb_dtype dtype,
                                     const int64_t *shape);

/* Defines opt_tile_<name>, the text that configure gives as the plan's kernel. `make check-tiles`
 * finds the tiles by such symbols, and fails if one never runs. */
#define OPT_TILE_NAME(name) const char opt_tile_##name[] = #name

/* States the workspace. `bytes` may be OPT_OVERFLOW, which is refused. */
plumb_status opt_request_workspace(const opt_setup *setup, int64_t bytes);

#endif
