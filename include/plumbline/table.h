/* A backend from a table of rows. The first row that takes a problem runs it. */
#ifndef PLUMBLINE_TABLE_H
#define PLUMBLINE_TABLE_H

#include "library.h"
#include "pieces.h"
#include "row_check.h"

typedef struct {
    const plumb_row *rows;
    int count;
    bool is_listed;
    int kernel_count;
    plumb_kernel kernels[PLUMB_MAX_KERNELS + 1]; /* The harness says if they are too many. */
} plumb_table;

typedef struct {
    const plumb_row *row;
    plumb_setup setup;
} plumb_choice;

static inline plumb_table *plumb_the_table(void) {
    static plumb_table table;
    return &table;
}

static inline const char *plumb_name_of(const plumb_row *row) {
    return row->name ? row->name : row->op ? row->op : "";
}

static inline plumb_call plumb_call_of(const plumb_setup *setup) {
    plumb_call call;
    memset(&call, 0, sizeof call);
    call.setup = setup;
    call.job = setup->job;
    call.geometry = &setup->geometry;
    call.data = setup->data;
    return call;
}

static inline bool plumb_takes_plan(const plumb_row *row, const plumb_setup *setup,
                                    plumb_plan *plan, plumb_message *message) {
    const plumb_call call = plumb_call_of(setup);
    plumb_plan own = *plan;
    own.allows_in_place = (row->takes & PLUMB_TAKES_IN_PLACE) != 0;
    const char *why = row->plan ? row->plan(&call, &own) : NULL;
    if (why) {
        return PLUMB_REFUSE(message, "%s", why);
    }
    *plan = own;
    return true;
}

#define PLUMB_ROW_CHECKS 6

/* How many of the checks a row passes, before the one that refuses. */
static inline int plumb_try_row(const plumb_row *row, plumb_setup *setup, plumb_plan *plan,
                                plumb_message *message) {
    setup->data = row->data;
    setup->name_count = 0;
    return !plumb_takes_types(row, setup->job, message)        ? 0
           : !plumb_takes_shapes(row, setup, message)          ? 1
           : !plumb_takes_attributes(row, setup->job, message) ? 2
           : !plumb_takes_placement(row, setup->job, message)  ? 3
           : !plumb_takes_pieces(row, setup->job, message)     ? 4
           : !plumb_takes_plan(row, setup, plan, message)      ? 5
                                                               : PLUMB_ROW_CHECKS;
}

static inline plumb_status plumb_table_prepare(const plumb_request *job, plumb_plan *plan,
                                               void **prepared, plumb_message *message) {
    const plumb_table *table = plumb_the_table();
    if (!job->is_valid) {
        /* To call it invalid would earn a pass for a check that the kernel did not make. */
        return plumb_answer(message, PLUMB_UNSUPPORTED, "a row is never given an invalid problem");
    }
    plumb_choice *choice = (plumb_choice *)calloc(1, sizeof *choice);
    if (!choice) {
        return plumb_answer(message, PLUMB_FAILED, "out of memory");
    }
    *prepared = choice;
    choice->setup.job = job;
    plumb_geometry_of(job, &choice->setup.geometry, message);
    plumb_answer(message, PLUMB_UNSUPPORTED, "it has no row for %s%s", job->op,
                 job->step_count ? " with these steps" : "");
    int furthest = -1;
    for (const plumb_row *row = table->rows; row < table->rows + table->count; row++) {
        if (!plumb_is_for(row, job) ||
            (job->kernel && strcmp(job->kernel->name, plumb_name_of(row)) != 0)) {
            continue;
        }
        plumb_message why;
        const int passed = plumb_try_row(row, &choice->setup, plan, &why);
        if (passed == PLUMB_ROW_CHECKS) {
            choice->row = row;
            return PLUMB_OK;
        }
        if (passed > furthest) {
            furthest = passed;
            *message = why;
        }
    }
    return PLUMB_UNSUPPORTED;
}

static inline plumb_status plumb_table_run(void *prepared, const plumb_arguments *arguments,
                                           plumb_message *message) {
    (void)message;
    const plumb_choice *choice = (const plumb_choice *)prepared;
    plumb_call call = plumb_call_of(&choice->setup);
    for (int i = 0; i < PLUMB_MOST_INPUTS; i++) {
        call.in[i] = plumb_input_at(call.job, i) ? arguments->inputs[i] : NULL;
    }
    for (int i = 0; i < call.job->output_count; i++) {
        call.out[i] = arguments->outputs[i];
    }
    call.workspace = arguments->workspace;
    memcpy(call.parts, arguments->parts, sizeof call.parts);
    call.executor = arguments->executor;
    call.same_weights = arguments->flags & PLUMB_RUN_SAME_WEIGHTS;
    if (choice->row->run) {
        choice->row->run(&call);
    }
    if (choice->row->each_row || choice->row->each_tile) {
        plumb_run_pieces(choice->row, &call);
    }
    return PLUMB_OK;
}

static inline plumb_status plumb_table_probe(plumb_message *message) {
    const plumb_table *table = plumb_the_table();
    for (int i = 0; i < table->count; i++) {
        const char *fault = plumb_fault_of(&table->rows[i], table->is_listed);
        if (fault) {
            return plumb_answer(message, PLUMB_FAILED, "row %d (%s): %s", i + 1,
                                plumb_name_of(&table->rows[i]), fault);
        }
    }
    return PLUMB_OK;
}

static inline const plumb_kernel *plumb_table_kernel_at(int32_t index) {
    const plumb_table *table = plumb_the_table();
    return index < table->kernel_count ? &table->kernels[index] : NULL;
}

static inline void plumb_list_kernel(plumb_table *table, const plumb_row *row) {
    const plumb_kernel kernel = {sizeof kernel, plumb_name_of(row), row->needs, row->declarations,
                                 row->data};
    for (int i = 0; i < table->kernel_count; i++) {
        if (strcmp(table->kernels[i].name, kernel.name) == 0) {
            return;
        }
    }
    if (table->kernel_count < PLUMB_COUNT_OF(table->kernels)) {
        table->kernels[table->kernel_count++] = kernel;
    }
}

/* For plumb_backend_entry to return. It may first set the description or the needs. `declarations`
 * may be NULL. Nothing is copied, so the rows must be static. */
static inline plumb_backend *plumb_table_backend(const char *name, const plumb_row *rows, int count,
                                                 const plumb_declaration *declarations) {
    const plumb_library library = {plumb_table_prepare, plumb_table_run, free};
    plumb_backend *backend = plumb_library_backend(name, name, declarations, &library);
    plumb_table *table = plumb_the_table();
    table->rows = rows;
    table->count = count;
    for (int i = 0; i < count; i++) {
        table->is_listed = table->is_listed || rows[i].name;
    }
    for (int i = 0; table->is_listed && i < count; i++) {
        plumb_list_kernel(table, &rows[i]);
    }
    backend->probe = plumb_table_probe;
    backend->kernel_at = table->is_listed ? plumb_table_kernel_at : NULL;
    /* The rows refuse what they do not name. */
    backend->features = PLUMB_FEATURE_MORE_TYPES | PLUMB_FEATURE_MIXED_TYPES |
                        PLUMB_FEATURE_BLOCK_SCALES | PLUMB_FEATURE_SEVERAL_OUTPUTS |
                        PLUMB_FEATURE_MORE_FORMS;
    return backend;
}

#endif
