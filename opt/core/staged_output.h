/* A packed output, for an operator whose threads could meet within a byte. The operator writes a
 * byte for each element into the workspace, and a second pass packs them. */
#ifndef OPT_CORE_STAGED_OUTPUT_H
#define OPT_CORE_STAGED_OUTPUT_H

#include "opt/core/operator.h"
#include "opt/core/walk.h"

typedef struct {
    opt_tensor packed, stage;
    opt_walk walk;
    int64_t bytes;
    int64_t origin; /* Where element 0 of the stage would lie in the workspace. */
} opt_staged_output;

/* Before the operator's configure: puts the stage in place of the node's output. */
void opt_stage_output(opt_staged_output *self, opt_node *node);

/* After it: adds the stage to the workspace. */
plumb_status opt_staged_output_reserve(opt_staged_output *self, const opt_setup *setup);

/* Runs the operator, and then packs. */
plumb_status opt_staged_output_run(const opt_staged_output *self, const opt_call *call);

#endif
