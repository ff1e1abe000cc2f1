/* A mutant is the `ref` backend with one slip that a real engineer has made. Each is one file
 * with a dash in its name, and runs as --backend mutant:NAME. */
#ifndef HARNESS_MUTANTS_MUTANT_H
#define HARNESS_MUTANTS_MUTANT_H

#include <stdbool.h>

#include "ref/backend.h"
#include "ref/operator.h"

/* Takes the description, then create, configure, run and destroy. */
#define MUTANT(about, ...)                                                                         \
    const plumb_backend *plumb_backend_entry(void) {                                               \
        static const plumb_backend backend = {                                                     \
            sizeof backend, PLUMB_INTERFACE_VERSION, "mutant", about, NULL, NULL, __VA_ARGS__};    \
        return &backend;                                                                           \
    }

/* A problem whose first input and whose output can be changed. */
typedef struct {
    plumb_problem problem;
    plumb_tensor input, output;
    const plumb_tensor *inputs[REF_MAX_INPUTS], *outputs[1];
} editable_problem;

void edit_problem(const plumb_problem *problem, editable_problem *copy);

/* Replaces the strides with those of a dense tensor in this layout. */
void assume_dense(plumb_tensor *tensor, plumb_layout layout);

bool is_operator(const plumb_problem *problem, const char *name);

/* Element `position` of an attribute's integers. */
int64_t attribute_int(const plumb_problem *problem, const char *name, int position,
                      int64_t fallback);

/* The state of an operator that chooses at run time how to index its first input. */
typedef struct {
    void *as_layout[2];
    const plumb_tensor *input; /* For the mutant's own use, as is */
    plumb_layout layout;       /* this. */
} layout_switch;

void *layout_switch_create(void);
plumb_status layout_switch_configure(layout_switch *state, const plumb_problem *problem,
                                     plumb_plan *plan, plumb_message *message);
plumb_status layout_switch_run(layout_switch *state, plumb_layout layout,
                               const plumb_arguments *arguments, plumb_message *message);
void layout_switch_destroy(void *state);

#endif
