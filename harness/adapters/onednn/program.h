/* A problem as oneDNN primitives that run one after another. */
#ifndef HARNESS_ADAPTERS_ONEDNN_PROGRAM_H
#define HARNESS_ADAPTERS_ONEDNN_PROGRAM_H

#include <dnnl.h>

#include "harness/adapters/common/geometry.h"

/* Where an argument lies, if not in an input. */
enum { IN_OUTPUT = MOST_INPUTS, IN_WORKSPACE };

typedef struct {
    int name; /* DNNL_ARG_* */
    dnnl_memory_desc_t memory;
    int place;
    size_t offset;
} argument;

typedef struct {
    dnnl_primitive_desc_t description;
    dnnl_primitive_t primitive;
    int argument_count;
    argument arguments[MOST_INPUTS + 2];
} step;

typedef struct {
    const request *job;
    geometry shape;
    dnnl_alg_kind_t algorithm;
    dnnl_primitive_attr_t attributes; /* Of the main step. */
    step repack, main;                /* The first, if used, reorders weights into the workspace. */
    size_t workspace_bytes;
    dnnl_status_t status; /* The first failure. */
    const char *obstacle; /* Why the adapter cannot translate the problem. */
} program;

extern dnnl_engine_t engine;

/* Runs a call unless an earlier one has failed. */
#define ATTEMPT(it, call) ((it)->status = (it)->status ? (it)->status : (call))

/* Fails the program with this obstacle unless the condition holds. Returns whether all is well. */
bool require(program *it, bool condition, const char *obstacle);

dnnl_memory_desc_t memory_of(program *it, const plumb_tensor *tensor);
void pass(step *to, int name, const dnnl_memory_desc_t *memory, int place);

/* Describes the main step, which reads `source` from the first input and writes `target`. */
void describe(program *it, const void *operation, const dnnl_memory_desc_t *source,
              const dnnl_memory_desc_t *target);

/* Passes input 1 as weights, in the format that the main step has chosen. */
void pass_weights(program *it, const dnnl_memory_desc_t *given);

typedef void translation(program *it);
translation convolution, matmul, pool, resample;
translation eltwise, binary, prelu, softmax, reduce, batch_norm, layer_norm, lrn, reorder, concat;

#endif
