/* The options, and which command takes which. */
#ifndef HARNESS_CLI_OPTIONS_H
#define HARNESS_CLI_OPTIONS_H

#include <stdio.h>

#include "harness/schedule/plan.h"

/* Where --help starts to say what a command or an option does. */
#define HELP_COLUMN 22

enum {
    FOR_RUN = 1 << 0,
    FOR_SHRINK = 1 << 1,
    FOR_REPORT = 1 << 2,
    FOR_RECORD = 1 << 3,
    FOR_BENCH = 1 << 4,
    FOR_OPS = 1 << 5,
    FOR_EXPLORE = 1 << 6,
    FOR_CPUS = 1 << 7,
    FOR_INIT = 1 << 8
};

typedef enum {
    OPTIONS_READ,
    OPTIONS_BAD,
    OPTIONS_ASK_FOR_HELP,
    OPTIONS_ASK_FOR_VERSION
} options_outcome;

typedef struct {
    run_options values;
    uint64_t given; /* A bit for each row of the table. */
    word_list arguments;
} command_line;

/* Says on standard error what is bad. Free the line either way. */
options_outcome read_command_line(int argc, char **argv, command_line *line);
void command_line_free(command_line *line);

/* The name of an option that was given and is not for that command, or NULL. */
const char *misplaced_option(const command_line *line, unsigned command);

/* NULL, and says so on standard error, if there is none of that name. */
const ref_operator *operator_argument(const char *name);

void print_options(FILE *out);

#endif
