/* The commands. Each returns the exit status. */
#ifndef HARNESS_CLI_COMMANDS_H
#define HARNESS_CLI_COMMANDS_H

#include "harness/run/plan.h"

enum { STATUS_HELD = 0, STATUS_FAILED = 1, STATUS_BAD_INPUT = 2 };

int command_run(const run_options *options);
int command_list(const run_options *options);
int command_ops(const run_options *options);

#endif
