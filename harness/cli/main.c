/* The command line. */
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <getopt.h>
#include <jansson.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "harness/base/allocate.h"
#include "harness/cli/commands.h"
#include "harness/results/jsonl.h"

#define CARRY_ON (-1)

static const char usage[] =
    "Usage: plumbline COMMAND [OPTION...] [ARGUMENT...]\n"
    "Compares tensor kernels with a plain-C reference, element by element.\n"
    "\n"
    "Commands:\n"
    "  run [PATH...]       Run case files or folders (default: cases/)\n"
    "  list [PATH...]      Print the id of each variant\n"
    "  shrink [PATH...]    Print the smallest case that fails as the first failure does\n"
    "  report DIR...       Merge result folders, and write the reports\n"
    "  record DIR...       Make the --known list say exactly what fails in these results\n"
    "  bench [PATH...]     Check, then time, backends side by side\n"
    "  ops [NAME...]       List the operators, or describe some\n"
    "\n"
    "Options:\n"
    "  --backend NAME      ref, neon, avx2, opt, mutant:NAME, FILE.so, or an adapter: acl,\n"
    "                      xnnpack, xnnpack-aarch64, onednn, onnxruntime; repeatable\n"
    "                      (default: neon and avx2, where they can run)\n"
    "  --filter GLOB       Only variants whose id matches, or a case by name; repeatable\n"
    "  --tag TAG           Only cases with one of these tags; repeatable\n"
    "  --skip-tag TAG      No case with this tag; repeatable\n"
    "  --shard I/N         Only part I, from 1, of N balanced parts\n"
    "  --known FILE        Known failures, which do not fail the run; repeatable\n"
    "  --fail-fast         Stop at the first failure\n"
    "  --jobs N            Problems at a time (default: the cores)\n"
    "  --seed N            Other data and placements (default: 0)\n"
    "  --timeout SECONDS   For each call of a backend (default: scales with the work)\n"
    "  --strict            Also fail on what is unsupported, skipped or cannot run\n"
    "  --launcher COMMAND  Start workers through this, in place of qemu-aarch64\n"
    "  --debugger COMMAND  The same for a debug server: one job, and no time-outs\n"
    "  --out DIR           Where results go (default: reports/latest)\n"
    "  --dump DIR          Save the tensors of failing variants as .npy\n"
    "  --baseline DIR      With report: show what changed since these results\n"
    "  --time SECONDS      With bench: for each backend and variant (default: 0.1)\n"
    "  --json              With bench: print JSON, one object a line\n"
    "  --markdown          With ops: print the manual's table of operators\n"
    "  --schema            With ops: print a JSON Schema for case files\n"
    "  --help, --version\n"
    "\n"
    "Exit status: 0 all held; 1 a variant failed, or none ran; 2 bad input, and nothing ran.\n";

static const struct option long_options[] = {{"backend", required_argument, NULL, 'b'},
                                             {"filter", required_argument, NULL, 'f'},
                                             {"tag", required_argument, NULL, 't'},
                                             {"skip-tag", required_argument, NULL, 'T'},
                                             {"jobs", required_argument, NULL, 'j'},
                                             {"seed", required_argument, NULL, 's'},
                                             {"timeout", required_argument, NULL, 'w'},
                                             {"strict", no_argument, NULL, 'S'},
                                             {"launcher", required_argument, NULL, 'l'},
                                             {"out", required_argument, NULL, 'o'},
                                             {"markdown", no_argument, NULL, 'm'},
                                             {"schema", no_argument, NULL, 'J'},
                                             {"help", no_argument, NULL, 'h'},
                                             {"shard", required_argument, NULL, 'p'},
                                             {"known", required_argument, NULL, 'k'},
                                             {"fail-fast", no_argument, NULL, 'F'},
                                             {"dump", required_argument, NULL, 'd'},
                                             {"baseline", required_argument, NULL, 'B'},
                                             {"version", no_argument, NULL, 'V'},
                                             {"debugger", required_argument, NULL, 'g'},
                                             {"time", required_argument, NULL, 'i'},
                                             {"json", no_argument, NULL, 'N'},
                                             {0}};

typedef struct {
    const char *name;
    int (*execute)(const run_options *);
    const char *letters; /* Of the options that it takes. */
} command;

/* `list` takes all that `run` does, so that changing one word shows what a run would do. */
#define RUN_LETTERS "bftTjswSlopkFdg"

static const command commands[] = {
    {"run", command_run, RUN_LETTERS},       {"list", command_list, RUN_LETTERS},
    {"shrink", command_shrink, "bftTjswlp"}, {"report", command_report, "BSo"},
    {"bench", command_bench, "bftTswpiN"},   {"ops", command_ops, "mJ"},
    {"record", command_record, "k"}};

static void append(word_list *list, const char *word) {
    list->items = grow(list->items, list->count, sizeof *list->items);
    list->items[list->count++] = word;
}

static bool read_number(const char *option, int64_t least, int64_t most, int64_t *number) {
    char *end = NULL;
    errno = 0;
    *number = strtoll(optarg, &end, 10);
    if (errno || end == optarg || *end || *number < least || *number > most) {
        fprintf(stderr, "plumbline: --%s takes a whole number from %lld to %lld, not '%s'\n",
                option, (long long)least, (long long)most, optarg);
        return false;
    }
    return true;
}

static bool read_seconds(double *seconds) {
    char *end = NULL;
    *seconds = strtod(optarg, &end);
    if (*end || !(*seconds >= 0.001 && *seconds <= 3600)) {
        fprintf(stderr, "plumbline: --time takes seconds from 0.001 to 3600, not '%s'\n", optarg);
        return false;
    }
    return true;
}

static bool read_shard(shard_choice *shard) {
    char *end = NULL;
    const long index = strtol(optarg, &end, 10);
    const long count = *end == '/' ? strtol(end + 1, &end, 10) : 0;
    if (*end || index < 1 || index > count || count > MAX_SHARDS) {
        fprintf(stderr,
                "plumbline: --shard takes I/N, with I from 1 to N and N at most %d, not '%s'\n",
                MAX_SHARDS, optarg);
        return false;
    }
    *shard = (shard_choice){(int)index, (int)count};
    return true;
}

static int take_option(int letter, run_options *options) {
    int64_t number = 0;
    bool ok = true;
    switch (letter) {
    case 'b':
        append(&options->backends, optarg);
        break;
    case 'f':
        append(&options->wanted.filters, optarg);
        break;
    case 't':
        append(&options->wanted.tags, optarg);
        break;
    case 'T':
        append(&options->wanted.skipped_tags, optarg);
        break;
    case 'j':
        ok = read_number("jobs", 1, 1024, &number);
        options->jobs = (int)number;
        break;
    case 's':
        ok = read_number("seed", 0, INT64_MAX, &number);
        options->seed = number;
        break;
    case 'w':
        ok = read_number("timeout", 1, 1000000, &options->timeout);
        break;
    case 'i':
        ok = read_seconds(&options->seconds);
        break;
    case 'N':
        options->json = true;
        break;
    case 'p':
        ok = read_shard(&options->shard);
        break;
    case 'k':
        append(&options->known, optarg);
        break;
    case 'd':
        options->dump = optarg;
        break;
    case 'B':
        options->baseline = optarg;
        break;
    case 'F':
        options->fail_fast = true;
        break;
    case 'S':
        options->strict = true;
        break;
    case 'm':
        options->markdown = true;
        break;
    case 'J':
        options->schema = true;
        break;
    case 'l':
        options->start.launcher = optarg;
        break;
    case 'g':
        options->start.debugger = optarg;
        break;
    case 'o':
        options->out = optarg;
        options->out_is_given = true;
        break;
    case 'h':
        fputs(usage, stdout);
        return STATUS_HELD;
    case 'V':
        puts("plumbline " PLUMBLINE_VERSION);
        return STATUS_HELD;
    default:
        fputs("Try 'plumbline --help'.\n", stderr);
        ok = false;
    }
    return ok ? CARRY_ON : STATUS_BAD_INPUT;
}

/* Arguments end up in results.jsonl, which is UTF-8. An empty one is usually an unset variable. */
static bool are_plain_text(int argc, char **argv) {
    for (int i = 0; i < argc; i++) {
        json_t *text = json_string(argv[i]);
        json_decref(text);
        if (!text || !*argv[i] || fnmatch("--+([a-z-])=", argv[i], FNM_EXTMATCH) == 0) {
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

static bool takes_options(const command *chosen, const bool *given) {
    for (const struct option *option = long_options; option->name; option++) {
        if (given[option->val] && !strchr(chosen->letters, option->val)) {
            fprintf(stderr, "plumbline: %s does not take --%s\n", chosen->name, option->name);
            return false;
        }
    }
    return true;
}

static int dispatch(int argc, char **argv, run_options *options) {
    if (!are_plain_text(argc, argv)) {
        return STATUS_BAD_INPUT;
    }
    bool given[128] = {0};
    for (int letter; (letter = getopt_long(argc, argv, "hj:", long_options, NULL)) != -1;) {
        const int status = take_option(letter, options);
        if (status != CARRY_ON) {
            return status;
        }
        given[letter] = true;
    }
    if (optind == argc) {
        fputs(usage, stderr);
        return STATUS_BAD_INPUT;
    }
    const command *chosen = find_command(argv[optind]);
    options->paths = (word_list){argc - optind - 1, (const char **)argv + optind + 1};
    return chosen && takes_options(chosen, given) ? chosen->execute(options) : STATUS_BAD_INPUT;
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
    run_options options = {.program = argv[0],
                           .shard = {1, 1},
                           .seconds = 0.1,
                           .emulated_cpu = getenv("QEMU_CPU"),
                           .out = "reports/latest"};
    int status = dispatch(argc, argv, &options);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fputs("plumbline: cannot write to standard output\n", stderr);
        status = status == STATUS_HELD ? STATUS_FAILED : status;
    }
    free(options.backends.items);
    free(options.known.items);
    free(options.wanted.filters.items);
    free(options.wanted.tags.items);
    free(options.wanted.skipped_tags.items);
    return status;
}
