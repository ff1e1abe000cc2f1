#include "harness/cli/options.h"

#include <errno.h>
#include <getopt.h>
#include <stdlib.h>
#include <string.h>

#include "harness/base/allocate.h"
#include "harness/problem/onnx_names.h"
#include "harness/results/jsonl.h"

#define FOR_CASES (FOR_RUN | FOR_SHRINK | FOR_BENCH)
#define OFFSET(name) offsetof(run_options, name)
#define MOST_SECONDS 604800
/* getopt_long gives this plus the row. */
#define FIRST_ROW 256

typedef struct option_row option_row;
typedef bool option_reader(const option_row *row, const char *text, void *field);

struct option_row {
    const char *name;
    const char *argument; /* NULL for a flag. */
    unsigned commands;
    option_reader *read;
    size_t field;
    const char *help;
    int64_t least, most; /* Of a whole number. */
};

static bool set_flag(const option_row *row, const char *text, void *field) {
    (void)row;
    (void)text;
    *(bool *)field = true;
    return true;
}

static bool set_word(const option_row *row, const char *text, void *field) {
    (void)row;
    *(const char **)field = text;
    return true;
}

static bool add_word(const option_row *row, const char *text, void *field) {
    (void)row;
    word_list *list = field;
    list->items = grow(list->items, list->count, sizeof *list->items);
    list->items[list->count++] = text;
    return true;
}

const ref_operator *operator_argument(const char *name) {
    const ref_operator *op = find_operator(name);
    if (!op) {
        const char **names = operator_names();
        const char *nearest = nearest_word(name, names);
        fprintf(stderr, "plumbline: unknown operator '%s'; ", name);
        char *why = explain_missing_operator(name);
        if (why) {
            fprintf(stderr, "%s\n", why);
        } else if (nearest) {
            fprintf(stderr, "did you mean '%s'?\n", nearest);
        } else {
            fputs("'plumbline ops' lists them\n", stderr);
        }
        free(why);
        free(names);
    }
    return op;
}

static bool add_operator(const option_row *row, const char *text, void *field) {
    const ref_operator *op = operator_argument(text);
    return op && add_word(row, op->name, field);
}

static bool set_whole(const option_row *row, const char *text, void *field) {
    int64_t *number = field;
    char *end = NULL;
    errno = 0;
    *number = strtoll(text, &end, 10);
    if (errno || end == text || *end || *number < row->least || *number > row->most) {
        fprintf(stderr, "plumbline: --%s takes a whole number from %lld to %lld, not '%s'\n",
                row->name, (long long)row->least, (long long)row->most, text);
        return false;
    }
    return true;
}

static bool set_count(const option_row *row, const char *text, void *field) {
    int64_t number = 0;
    const bool ok = set_whole(row, text, &number);
    *(int *)field = (int)number;
    return ok;
}

static bool set_seconds(const option_row *row, const char *text, void *field) {
    double *seconds = field;
    char *end = NULL;
    *seconds = strtod(text, &end);
    if (*end || !(*seconds >= 0.001 && *seconds <= MOST_SECONDS)) {
        fprintf(stderr, "plumbline: --%s takes seconds from 0.001 to %d, not '%s'\n", row->name,
                MOST_SECONDS, text);
        return false;
    }
    return true;
}

static bool set_shard(const option_row *row, const char *text, void *field) {
    char *end = NULL;
    const long index = strtol(text, &end, 10);
    const long count = *end == '/' ? strtol(end + 1, &end, 10) : 0;
    if (*end || index < 1 || index > count || count > MAX_SHARDS) {
        fprintf(stderr,
                "plumbline: --%s takes I/N, with I from 1 to N and N at most %d, not '%s'\n",
                row->name, MAX_SHARDS, text);
        return false;
    }
    *(shard_choice *)field = (shard_choice){(int)index, (int)count};
    return true;
}

static const option_row rows[] = {
    {"backend", "NAME", FOR_CASES | FOR_EXPLORE, add_word, OFFSET(backends),
     .help = "ref, neon, sve, avx2, opt, mutant:NAME, FILE.so, FILE.py, or\n"
             "acl, ggml, kleidiai, onednn, onnxruntime, pytorch, xnnpack,\n"
             "xnnpack-aarch64; repeatable\n"
             "(default: neon and avx2, where they can run)"},
    {"cpu", "NAME", FOR_CASES | FOR_EXPLORE, add_word, OFFSET(cpus),
     .help = "Emulate this processor, or all; repeatable. For one backend\n"
             "alone, write --backend NAME@CPU"},
    {"kernel", "GLOB", FOR_CASES | FOR_EXPLORE, add_word, OFFSET(kernels),
     .help = "Of the kernels that a backend lists, only these; repeatable"},
    {"filter", "GLOB", FOR_CASES, add_word, OFFSET(wanted.filters),
     .help = "Only variants whose id matches, or a case by name; repeatable"},
    {"op", "NAME", FOR_CASES | FOR_INIT, add_operator, OFFSET(wanted.ops),
     .help = "Only the variants of this operator; repeatable\n"
             "With init: the operator (default: Relu)"},
    {"tag", "TAG", FOR_CASES, add_word, OFFSET(wanted.tags),
     .help = "Only cases with one of these tags; repeatable"},
    {"skip-tag", "TAG", FOR_CASES, add_word, OFFSET(wanted.skipped_tags),
     .help = "No case with this tag; repeatable"},
    {"shard", "I/N", FOR_CASES | FOR_EXPLORE, set_shard, OFFSET(shard),
     .help = "Only part I, from 1, of N balanced parts"},
    {"known", "FILE", FOR_RUN | FOR_RECORD | FOR_EXPLORE, add_word, OFFSET(known),
     .help = "Known failures, which do not fail the run; repeatable"},
    {"fail-fast", NULL, FOR_RUN | FOR_EXPLORE, set_flag, OFFSET(fail_fast),
     .help = "Stop at the first failure"},
    {"jobs", "N", FOR_RUN | FOR_SHRINK | FOR_EXPLORE, set_count, OFFSET(jobs),
     .help = "Problems at a time (default: the cores)", .least = 1, .most = 1024},
    {"seed", "N", FOR_CASES | FOR_EXPLORE, set_whole, OFFSET(seed),
     .help = "Other data and placements (default: 0; with explore, a new one)", .most = INT64_MAX},
    {"timeout", "SECONDS", FOR_CASES | FOR_EXPLORE, set_whole, OFFSET(timeout),
     .help = "For each call of a backend (default: scales with the work)", .least = 1,
     .most = MAX_TIMEOUT},
    {"strict", NULL, FOR_RUN | FOR_REPORT, set_flag, OFFSET(strict),
     .help = "Also fail on what is refused, skipped or cannot run"},
    {"no-fit", NULL, FOR_RUN | FOR_SHRINK, set_flag, OFFSET(no_fit),
     .help = "Leave a refused variant refused: try nothing in its place"},
    {"launcher", "COMMAND", FOR_RUN | FOR_SHRINK | FOR_EXPLORE | FOR_CPUS, set_word,
     OFFSET(start.launcher), .help = "Start workers through this, in place of qemu-aarch64"},
    {"debugger", "COMMAND", FOR_RUN, set_word, OFFSET(start.debugger),
     .help = "The same for a debug server: one job, and no time-outs"},
    {"remote", "ADDRESS", FOR_CASES | FOR_EXPLORE, set_word, OFFSET(start.remote),
     .help = "Run the backends on ssh://[USER@]HOST[:PORT] or adb://[SERIAL]"},
    {"out", "DIR", FOR_RUN | FOR_REPORT | FOR_EXPLORE | FOR_BENCH, set_word, OFFSET(out),
     .help = "Where results go (default: reports/latest)\n"
             "With bench: write bench.html there, with a plot"},
    {"dump", "DIR", FOR_RUN, set_word, OFFSET(dump),
     .help = "Save the tensors of failing variants as .npy"},
    {"baseline", "DIR", FOR_REPORT, set_word, OFFSET(baseline),
     .help = "With report: show what changed since these results"},
    {"time", "SECONDS", FOR_BENCH | FOR_EXPLORE, set_seconds, OFFSET(seconds),
     .help = "With bench: for each backend and variant (default: 0.1)\n"
             "With explore: in all (default: 60)"},
    {"draws", "N", FOR_EXPLORE, set_whole, OFFSET(draws),
     .help = "With explore: stop after so many for each operator and backend", .least = 1,
     .most = INT32_MAX},
    {"json", NULL, FOR_BENCH | FOR_OPS, set_flag, OFFSET(json),
     .help = "With bench: print JSON, one object a line\n"
             "With ops: describe the operators and types in JSON"},
    {"language", "NAME", FOR_INIT, set_word, OFFSET(language),
     .help = "With init: c, c++ or python (default: c)"},
    {"markdown", NULL, FOR_OPS, set_flag, OFFSET(markdown),
     .help = "With ops: print the manual's table of operators"},
    {"schema", NULL, FOR_OPS, set_flag, OFFSET(schema),
     .help = "With ops: print a JSON Schema for case files"},
    {"infer", NULL, FOR_OPS, set_flag, OFFSET(infer),
     .help = "With ops: print the output shape of each JSON line on stdin"},
};

_Static_assert(COUNT_OF(rows) <= 64, "each row has a bit");

static int row_named(const char *name) {
    int row = 0;
    while (strcmp(rows[row].name, name) != 0) {
        row++;
    }
    return row;
}

static options_outcome take_option(int code, command_line *line) {
    if (code == 'h' || code == 'V') {
        return code == 'h' ? OPTIONS_ASK_FOR_HELP : OPTIONS_ASK_FOR_VERSION;
    }
    if (code == '?') {
        fputs("Try 'plumbline --help'.\n", stderr);
        return OPTIONS_BAD;
    }
    const option_row *row = &rows[code == 'j' ? row_named("jobs") : code - FIRST_ROW];
    line->given |= UINT64_C(1) << (row - rows);
    return row->read(row, optarg, (char *)&line->values + row->field) ? OPTIONS_READ : OPTIONS_BAD;
}

options_outcome read_command_line(int argc, char **argv, command_line *line) {
    struct option known[COUNT_OF(rows) + 3] = {{"help", no_argument, NULL, 'h'},
                                               {"version", no_argument, NULL, 'V'}};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        known[i + 2] = (struct option){
            rows[i].name, rows[i].argument ? required_argument : no_argument, NULL, FIRST_ROW + i};
    }
    *line = (command_line){.values = {.program = argv[0],
                                      .shard = {1, 1},
                                      .seconds = 0.1,
                                      .emulated_cpu = getenv("QEMU_CPU"),
                                      .out = "reports/latest"}};
    options_outcome outcome = OPTIONS_READ;
    for (int code;
         outcome == OPTIONS_READ && (code = getopt_long(argc, argv, "hj:", known, NULL)) != -1;) {
        outcome = take_option(code, line);
    }
    line->values.out_is_given = line->given >> row_named("out") & 1;
    line->values.seed_is_given = line->given >> row_named("seed") & 1;
    line->values.time_is_given = line->given >> row_named("time") & 1;
    line->arguments = (word_list){argc - optind, (const char **)argv + optind};
    return outcome;
}

void command_line_free(command_line *line) {
    for (const option_row *row = rows; row < rows + COUNT_OF(rows); row++) {
        if (row->read == add_word || row->read == add_operator) {
            free(((word_list *)((char *)&line->values + row->field))->items);
        }
    }
}

const char *misplaced_option(const command_line *line, unsigned command) {
    for (int i = 0; i < COUNT_OF(rows); i++) {
        if (line->given >> i & 1 && !(rows[i].commands & command)) {
            return rows[i].name;
        }
    }
    return NULL;
}

void print_options(FILE *out) {
    for (const option_row *row = rows; row < rows + COUNT_OF(rows); row++) {
        int column = fprintf(out, "  --%s %s", row->name, row->argument ? row->argument : "");
        for (const char *help = row->help; *help; column = 0) {
            const int length = (int)strcspn(help, "\n");
            fprintf(out, "%*s%.*s\n", HELP_COLUMN - column, "", length, help);
            help += length + (help[length] == '\n');
        }
    }
    fputs("  --help, --version\n", out);
}
