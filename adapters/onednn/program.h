/* A problem as oneDNN primitives that run one after another. */
#ifndef ADAPTERS_ONEDNN_PROGRAM_H
#define ADAPTERS_ONEDNN_PROGRAM_H

#include <dnnl.h>

#include "plumbline_helper.h"

/* Where an argument lies, if not in an input. */
enum { IN_OUTPUT = PLUMB_MOST_INPUTS, IN_WORKSPACE };

typedef struct {
    dnnl_memory_desc_t memory;
    int place;
    size_t offset;
    const char *base; /* Of that place, in the last run. */
} argument;

typedef struct {
    dnnl_primitive_desc_t description;
    dnnl_primitive_t primitive;
    int argument_count;
    argument arguments[PLUMB_MOST_INPUTS + 2];
    dnnl_exec_arg_t bound[PLUMB_MOST_INPUTS + 2];
} step;

typedef struct {
    const plumb_request *job;
    plumb_geometry shape;
    dnnl_alg_kind_t algorithm;
    dnnl_primitive_attr_t attributes; /* Of the main step. */
    /* All but `main` are used only to reorder: the weights, the first input and the output. */
    step repack, enter, main, leave;
    size_t workspace_bytes;
    bool has_post_ops;
    dnnl_status_t status; /* The first failure. */
    const char *obstacle; /* Why the adapter cannot translate the problem. */
} program;

extern dnnl_engine_t engine;
extern dnnl_stream_t stream;

const plumb_backend *onednn_backend(bool reordered);

/* Runs a call unless an earlier one has failed. */
#define ATTEMPT(self, call) ((self)->status = (self)->status ? (self)->status : (call))

/* Fails the program with this obstacle unless the condition holds. Returns whether all is well. */
bool require(program *self, bool condition, const char *obstacle);

dnnl_memory_desc_t memory_of(program *self, const plumb_tensor *tensor);
void pass(step *to, int name, const dnnl_memory_desc_t *memory, int place);

/* Describes the main step, which reads `source` from the first input and writes `target`. */
void describe(program *self, const void *operation, const dnnl_memory_desc_t *source,
              const dnnl_memory_desc_t *target);

/* Describes the main step, and passes it nothing yet. */
void choose(program *self, const void *operation);
dnnl_memory_desc_t in_any_order(program *self, const dnnl_memory_desc_t *given);

/* Passes a tensor in the format that the main step has chosen, through the workspace if need be. */
void pass_as_chosen(program *self, int name, const dnnl_memory_desc_t *given, int place);

/* Each does nothing for a step that has no description. */
void build_step(program *self, step *one);
void execute_step(program *self, step *one, const plumb_arguments *given);
void release_step(const step *one);

/* Gives the main step the problem's clamp and steps as post-ops. A clamp alone works on the
 * output's codes. Steps need real values, so that the output's scale is one more post-op after
 * them. */
void set_post_ops(program *self);
float scale_before_post_ops(const plumb_request *job);

/* The row of an operator that can be a post-op. */
typedef struct {
    const char *op;
    dnnl_alg_kind_t algorithm;
} element_rule;
const element_rule *eltwise_rule(const plumb_request *job);
const element_rule *binary_rule(const plumb_request *job);

typedef struct {
    dnnl_alg_kind_t algorithm;
    float alpha, beta;
} eltwise_form;
eltwise_form eltwise_form_of(const plumb_request *job);

typedef void translation(program *self);
translation convolution, matmul, pool, resample;
translation reordered_convolution, reordered_product, global_pool;
translation eltwise, binary, prelu, softmax, reduce, batch_norm, layer_norm, lrn, reorder, concat;

#endif
