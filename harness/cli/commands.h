/* The commands. Each returns the exit status. */
#ifndef HARNESS_CLI_COMMANDS_H
#define HARNESS_CLI_COMMANDS_H

#include "harness/report/report.h"
#include "harness/schedule/plan.h"
#include "harness/trial/trial.h"

enum { STATUS_HELD = 0, STATUS_FAILED = 1, STATUS_BAD_INPUT = 2 };

int command_run(const run_options *options);
int command_bench(const run_options *options);
int command_cpus(const run_options *options);
int command_explore(const run_options *options);
int command_init(const run_options *options);
int command_list(const run_options *options);
int command_ops(const run_options *options);
int command_record(const run_options *options);
int command_report(const run_options *options);
int command_shrink(const run_options *options);

void print_schema(void);
void print_operators_as_json(void);
/* Answers the questions on standard input, and returns the exit status. */
int infer_outputs(void);

/* Those that the options name, or the stock ones. Free the suite either way. */
bool load_cases(const run_options *options, suite *cases);

/* False if one that the options name cannot run. Close them either way. */
bool open_backends(run_plan *plan);
void close_backends(run_plan *plan);

/* Loads the cases, opens the backends, and returns the status of `execute`. */
int with_plan(const run_options *options, int (*execute)(const run_plan *));

/* Gives `execute` a session for each backend, all on the same buffers, and returns its status. */
int with_sessions(const run_plan *plan, int (*execute)(const run_plan *, backend_session *));

const char *why_empty(const workload *work);

/* Finishes a report, prints the last line, and returns the exit status. `run_error` is a cause to
 * fail that the records do not show, or NULL. */
int conclude(report *results, const result_index *baseline, const char *run_error);

#endif
