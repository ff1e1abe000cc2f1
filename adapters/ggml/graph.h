/* A problem as a ggml graph, whose tensors lie in the harness's memory. */
#ifndef ADAPTERS_GGML_GRAPH_H
#define ADAPTERS_GGML_GRAPH_H

#include <ggml-backend.h>
#include <ggml-cpu.h>

#include "plumbline_helper.h"

typedef struct ggml_tensor *value;

/* The parts of the workspace. The workspace itself holds the results between nodes. */
enum { WORK_BUFFER, RESTATED };
/* Where a tensor lies, if not in an input. */
enum { IN_OUTPUT = PLUMB_MOST_INPUTS, IN_WORKSPACE, IN_RESTATED };

#define MOST_TENSORS 128

typedef struct graph {
    const plumb_request *job;
    plumb_geometry shape;
    struct ggml_context *context;
    struct ggml_cgraph *nodes;
    struct ggml_cplan plan;
    int placed_count;
    struct placed {
        value tensor;
        int place;
        size_t offset;
    } placed[MOST_TENSORS];
    size_t workspace_bytes;

    /* An operand that ggml spells otherwise: blocks of weights, a mask or positions. The function
     * writes it before each run, and returns NULL or why this data cannot be taken. */
    value restated;
    const char *(*restate)(struct graph *self, const plumb_arguments *arguments);

    plumb_product product;
    struct ggml_context *repacked_context;
    ggml_backend_buffer_t repacked_buffer;
    value repacked;

    char kernel[32];
    const char *obstacle; /* The first reason why ggml cannot be asked. */
} graph;

/* Keeps the obstacle unless the condition holds. Returns whether there is none so far. ggml aborts
 * on what it does not take, so no node may be added after one. */
bool require(graph *self, bool condition, const char *obstacle);

/* A view of a tensor with its axes reversed, as ggml counts them; or NULL, after an obstacle. */
value view_of(graph *self, const plumb_tensor *tensor, int place);
value input_of(graph *self, const plumb_request *stage, int input);
value restated_tensor(graph *self, enum ggml_type type, const int64_t *extents);

/* Ends the graph with a result that has the output's elements, in the order of `target`. */
void finish_graph(graph *self, value result, const plumb_tensor *target);
void bind_graph(graph *self, const plumb_arguments *arguments);

/* Each returns its result, or NULL after an obstacle. `x` is the first operand of the stage, which
 * is the problem or one of its steps. */
typedef value translation(graph *self, const plumb_request *stage, value x);
translation *step_translation(const plumb_request *stage);
translation *layer_translation(const plumb_request *stage);
translation product, attention, rotary_embedding;

bool has_f32_rows(graph *self, value x);
/* x times the second input, plus the third, both of which end at `channel_axis`. */
value with_scale_and_bias(graph *self, const plumb_request *stage, value x, int channel_axis);

#endif
