/* The command line. */
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "harness/base/allocate.h"
#include "harness/base/utf8.h"
#include "harness/cli/commands.h"
#include "harness/cli/options.h"
#include "harness/results/jsonl.h"

typedef struct {
    const char *name, *arguments;
    int (*execute)(const run_options *);
    unsigned options;
    const char *help;
} command;

/* `list` takes all that `run` does, so that changing one word shows what a run would do. */
static const command commands[] = {
    {"run", "[PATH...]", command_run, FOR_RUN, "Run case files or folders (default: cases/)"},
    {"list", "[PATH...]", command_list, FOR_RUN, "Print the id of each variant"},
    {"shrink", "[PATH...]", command_shrink, FOR_SHRINK,
     "Print the smallest case that fails as the first failure does"},
    {"explore", "[OP...]", command_explore, FOR_EXPLORE,
     "Draw new problems, and write a shrunk case for each failure"},
    {"report", "DIR...", command_report, FOR_REPORT, "Merge result folders, and write the reports"},
    {"record", "DIR...", command_record, FOR_RECORD,
     "Make the --known list say exactly what fails in these results"},
    {"bench", "[PATH...]", command_bench, FOR_BENCH, "Check, then time, backends side by side"},
    {"init", "DIR", command_init, FOR_INIT, "Write a backend to start from, with cases and CI"},
    {"ops", "[NAME...]", command_ops, FOR_OPS, "List the operators, or describe some"},
    {"cpus", "", command_cpus, FOR_CPUS, "List the processors that --cpu can emulate"},
};

static void print_usage(FILE *out) {
    fputs("Usage: plumbline COMMAND [OPTION...] [ARGUMENT...]\n"
          "Compares tensor kernels with a plain-C reference, element by element.\n"
          "\nCommands:\n",
          out);
    for (const command *one = commands; one < commands + COUNT_OF(commands); one++) {
        const int column = fprintf(out, "  %s %s", one->name, one->arguments);
        fprintf(out, "%*s%s\n", HELP_COLUMN - column, "", one->help);
    }
    fputs("\nOptions:\n", out);
    print_options(out);
    fputs("\nExit status: 0 all held; 1 a variant failed, or none ran; 2 bad input, and nothing "
          "ran.\n",
          out);
}

static bool has_empty_value(const char *word) {
    const size_t name = strspn(word, "abcdefghijklmnopqrstuvwxyz-");
    return name > 2 && strncmp(word, "--", 2) == 0 && strcmp(word + name, "=") == 0;
}

/* Arguments end up in results.jsonl, which is UTF-8. An empty one is usually an unset variable. */
static bool are_plain_text(int argc, char **argv) {
    for (int i = 0; i < argc; i++) {
        const bool text = is_utf8(argv[i]);
        if (!text || !*argv[i] || has_empty_value(argv[i])) {
            fprintf(stderr, "plumbline: argument %d is %s\n", i, text ? "empty" : "not UTF-8");
            return false;
        }
    }
    return true;
}

static const command *find_command(const char *name) {
    for (int i = 0; i < COUNT_OF(commands); i++) {
        if (strcasecmp(commands[i].name, name) == 0) {
            return &commands[i];
        }
    }
    fprintf(stderr, "plumbline: unknown command '%s'; try 'plumbline --help'\n", name);
    return NULL;
}

static int execute(command_line *line) {
    const word_list *words = &line->arguments;
    if (words->count == 0) {
        print_usage(stderr);
        return STATUS_BAD_INPUT;
    }
    const command *chosen = find_command(words->items[0]);
    const char *misplaced = chosen ? misplaced_option(line, chosen->options) : NULL;
    if (misplaced) {
        fprintf(stderr, "plumbline: %s does not take --%s\n", chosen->name, misplaced);
    }
    line->values.paths = (word_list){words->count - 1, words->items + 1};
    return chosen && !misplaced ? chosen->execute(&line->values) : STATUS_BAD_INPUT;
}

static int dispatch(int argc, char **argv) {
    command_line line;
    int status = STATUS_HELD;
    switch (read_command_line(argc, argv, &line)) {
    case OPTIONS_READ:
        status = execute(&line);
        break;
    case OPTIONS_BAD:
        status = STATUS_BAD_INPUT;
        break;
    case OPTIONS_ASK_FOR_HELP:
        print_usage(stdout);
        break;
    case OPTIONS_ASK_FOR_VERSION:
        puts("plumbline " PLUMBLINE_VERSION);
        break;
    }
    command_line_free(&line);
    return status;
}

/* Otherwise the first files to be opened would take their numbers, and get what is printed. */
static bool fill_closed_streams(void) {
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
        if (fcntl(stream, F_GETFD) < 0 && open("/dev/null", O_RDWR) != stream) {
            return false;
        }
    }
    return true;
}

int main(int argc, char **argv) {
    if (!fill_closed_streams()) {
        perror("plumbline: /dev/null");
        return STATUS_BAD_INPUT;
    }
    /* If this was inherited as ignored, workers would leave no exit status. */
    signal(SIGCHLD, SIG_DFL);
    /* Past `ulimit -f`, a tensor or a result gets an error, and the driver lives. */
    signal(SIGXFSZ, SIG_IGN);
    int status = are_plain_text(argc, argv) ? dispatch(argc, argv) : STATUS_BAD_INPUT;
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fputs("plumbline: cannot write to standard output\n", stderr);
        status = status == STATUS_HELD ? STATUS_FAILED : status;
    }
    return status;
}
