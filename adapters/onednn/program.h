/* A problem as oneDNN primitives that run one after another. */
#ifndef ADAPTERS_ONEDNN_PROGRAM_H
#define ADAPTERS_ONEDNN_PROGRAM_H

#include <dnnl.h>

#include "plumbline_helper.h"

/* From OpenMP, whose header comes with each compiler and not with the linter. */
void omp_set_num_threads(int threads);

#if DNNL_VERSION_MAJOR < 3
#error "The adapter needs oneDNN 3. docs/libraries.md says how to get it."
#endif

/* Where an argument lies, if not in an input. A table holds scales or zero points. */
enum { IN_OUTPUT = PLUMB_MOST_INPUTS, IN_WORKSPACE, IN_TABLE };

#define MOST_ARGUMENTS (PLUMB_MOST_INPUTS + 8)
#define MOST_TABLES 8

typedef const_dnnl_memory_desc_t memory_desc;

typedef struct {
    memory_desc memory;
    int place;
    size_t offset;    /* Or the number of the table. */
    const char *base; /* Of that place, in the last run. */
} argument;

typedef struct {
    dnnl_primitive_attr_t attributes;
    dnnl_primitive_desc_t description;
    dnnl_primitive_t primitive;
    int argument_count;
    argument arguments[MOST_ARGUMENTS];
    dnnl_exec_arg_t bound[MOST_ARGUMENTS];
} step;

typedef struct {
    const plumb_request *job;
    plumb_geometry shape;
    dnnl_alg_kind_t algorithm;
    /* All but `main` are used only to reorder: the weights, the bias, the input and the output. */
    step repack, rescale, enter, main, leave;
    int desc_count, table_count;
    dnnl_memory_desc_t descs[2 * MOST_ARGUMENTS];
    void *tables[MOST_TABLES];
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

/* Each description lives as long as the program. */
memory_desc memory_of(program *self, const plumb_tensor *tensor);
memory_desc dense_memory(program *self, int rank, const dnnl_dim_t *extents, dnnl_data_type_t type);
memory_desc in_any_order(program *self, memory_desc given);

void pass(step *to, int name, memory_desc memory, int place);
/* Returns where so many elements of 4 bytes go, or NULL. */
void *pass_table(program *self, step *to, int name, int64_t count, dnnl_data_type_t type);
/* Passes the input and the output to the main step. */
void pass_ends(program *self, memory_desc source, memory_desc target);
/* Passes a tensor in the format that the main step has chosen, through the workspace if need be. */
void pass_as_chosen(program *self, int name, memory_desc given, int place);
/* Has a step reorder an input into the workspace, from which the main step reads it. */
void pass_reordered(program *self, step *copy, int name, memory_desc given, memory_desc wanted,
                    int place);

/* Describes the main step. The arguments are those between the engine and the attributes. */
#define DESCRIBE(self, kind, ...)                                                                  \
    ATTEMPT(self, dnnl_##kind##_primitive_desc_create(&(self)->main.description, engine,           \
                                                      __VA_ARGS__, (self)->main.attributes))

/* Gives a step the scales and zero points of one of its tensors, which has one for each index of
 * the axes in `mask`, or one in all. */
void set_encoding(program *self, step *to, int name, const plumb_tensor *tensor, int mask,
                  float factor);
void set_block_encoding(program *self, const plumb_product *product, int rank);
/* All that a product has of those, with its bias and its post-ops. Returns the bias's description,
 * or NULL. */
memory_desc set_output_stage(program *self, const plumb_tensor *bias, float alpha);

/* Each does nothing for a step that has no description. */
void build_step(program *self, step *one);
void execute_step(program *self, step *one, const plumb_arguments *given);
void release_step(const step *one);

/* Gives the main step the problem's clamp and steps as post-ops. */
void set_post_ops(program *self);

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
translation eltwise, binary, prelu, softmax, reduce, batch_norm, group_norm, layer_norm, lrn,
    reorder, concat;

#endif
