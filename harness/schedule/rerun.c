#include "harness/schedule/rerun.h"

#include <inttypes.h>

#include "harness/base/allocate.h"
#include "harness/base/text.h"

/* A rerun command names the cases of a longer cause. */
#define MOST_NAMED_VARIANTS 16

/* The variants that `filters` name in the files at `paths`. */
typedef struct {
    text_list paths, filters;
} variant_choice;

static void choose(memory_pool *pool, variant_choice *chosen, const char *path,
                   const char *filter) {
    text_list_add_once(pool, &chosen->paths, path);
    text_list_add_once(pool, &chosen->filters, filter);
}

static void write_option(FILE *out, const char *option, const char *value) {
    fprintf(out, " --%s ", option);
    write_shell_word(out, value);
}

static const char *command_for(memory_pool *pool, const run_options *options, const backend *target,
                               const char *verb, const variant_choice *chosen) {
    char *text = NULL;
    size_t length = 0;
    FILE *out = must(open_memstream(&text, &length));
    if (target->follows_qemu_cpu) {
        fputs("QEMU_CPU=", out);
        write_shell_word(out, options->emulated_cpu);
        fputc(' ', out);
    }
    write_shell_word(out, options->program);
    fprintf(out, " %s", verb);
    const char *word;
    EACH_ITEM (word, chosen->paths) {
        fputs(*word == '-' ? " ./" : " ", out);
        write_shell_word(out, word);
    }
    write_option(out, "backend",
                 target->cpu_is_named
                     ? pool_format(pool, "%s@%s", target->library, target->cpu->name)
                     : target->library);
    if (*target->handshake.kernel) {
        write_option(out, "kernel", target->handshake.kernel);
    }
    EACH_ITEM (word, chosen->filters) {
        write_option(out, "filter", word);
    }
    if (chosen->filters.count > 1) {
        write_option(out, "jobs", "1");
    }
    if (options->seed) {
        fprintf(out, " --seed %" PRIu64, options->seed);
    }
    if (options->no_fit) {
        fputs(" --no-fit", out);
    }
    if (options->timeout) {
        fprintf(out, " --timeout %" PRId64, options->timeout);
    }
    if (options->start.remote) {
        write_option(out, "remote", options->start.remote);
    }
    if (options->start.launcher) {
        write_option(out, "launcher", options->start.launcher);
    }
    if (strcmp(verb, "run") == 0) {
        /* So that the report which the command was taken from stays. */
        write_option(out, "out", "reports/rerun");
    }
    fclose(out);
    return pool_take_text(pool, text);
}

void add_rerun_commands(result_record *record, const run_plan *plan, const backend *target) {
    variant_choice chosen = {0};
    choose(&record->pool, &chosen, record->file, record->id);
    record->rerun = command_for(&record->pool, plan->options, target, "run", &chosen);
    record->shrink = command_for(&record->pool, plan->options, target, "shrink", &chosen);
}

void add_earlier_cause(result_record *record, const backend *target, const history *past,
                       earlier_cause cause) {
    memory_pool *pool = &record->pool;
    const bool by_id = cause.end - cause.first <= MOST_NAMED_VARIANTS;
    variant_choice chosen = {0};
    record->after = pool_take_text(pool, history_id(past, cause.first));
    for (int64_t number = cause.first; number < cause.end; number++) {
        const case_spec *spec = history_case(past, number);
        choose(pool, &chosen, spec->at.path,
               by_id ? pool_take_text(pool, history_id(past, number)) : spec->name);
    }
    choose(pool, &chosen, record->file, record->id);
    record->rerun = command_for(pool, past->plan->options, target, "run", &chosen);
    /* Alone it does not fail. */
    record->shrink = "";
}
