/* summary.md. Each list is cut short, so that it fits a CI job's summary. */
#include <ctype.h>
#include <inttypes.h>

#include "harness/report/support.h"
#include "harness/report/wording.h"
#include "harness/report/writers.h"

#define GROUPS_WITH_EXAMPLE 10
#define LISTED_CAUSES 10
#define LISTED_ROWS 30
#define LISTED_KERNELS 100
#define LISTED_SUPPORT_ROWS 3000
#define LONGEST_TEXT 1000
#define LONGEST_BLOCK 8000

/* Not in the middle of a character. */
static bool is_cut_at(const char *start, const char *at, int most) {
    return !*at || (at - start >= most && (*at & 0xc0) != 0x80);
}

static void write_markdown(FILE *out, const char *text) {
    for (const char *c = text; !is_cut_at(text, c, LONGEST_TEXT); c++) {
        if (strchr("\\`*_[]<>|~&#!$@", *c)) {
            fputc('\\', out);
        }
        fputc(iscntrl((unsigned char)*c) ? ' ' : *c, out);
    }
}

/* Unlike a fence, an indented block cannot be ended from within. */
static void write_block(FILE *out, const char *text) {
    fputs("\n    ", out);
    for (const char *c = text; !is_cut_at(text, c, LONGEST_BLOCK); c++) {
        if (*c == '\n') {
            fputs(c[1] ? "\n    " : "", out);
        } else {
            fputc(iscntrl((unsigned char)*c) ? '?' : *c, out);
        }
    }
    fputc('\n', out);
}

static void write_between(FILE *out, const char *before, const char *text, const char *after) {
    if (*text) {
        fputs(before, out);
        write_markdown(out, text);
        fputs(after, out);
    }
}

static void write_rest(FILE *out, int64_t count) {
    if (count > 0) {
        fprintf(out, "\nAnd %" PRId64 " more.\n", count);
    }
}

static void write_change(FILE *out, const change_list *change) {
    fprintf(out, "\n## %s since the baseline: %" PRId64 "\n", change->title, change->count);
    for (int64_t i = 0; i < change->cases.count && i < LISTED_ROWS; i++) {
        const changed_variants *row = &change->cases.items[i];
        fputs(i ? "" : "\n| Case | Backend | Variants | Example |\n|---|---|---|---|\n", out);
        write_between(out, "| ", row->case_name, " | ");
        write_markdown(out, row->backend);
        fprintf(out, " | %" PRId64, row->count);
        write_between(out, " | ", row->id, "");
        if (row->now > 0) {
            fprintf(out, ", from %.2g of its bound to %.2g", row->before, row->now);
        }
        fputs(" |\n", out);
    }
    write_rest(out, change->case_count - LISTED_ROWS);
}

static void write_groups(FILE *out, const run_digest *digest) {
    for (int64_t i = 0; i < digest->groups.count && i < LISTED_ROWS; i++) {
        const group_digest *group = &digest->groups.items[i];
        fputs(i ? "" : "\n## Failures, by likely cause\n", out);
        write_between(out, "\n### ", group->title, "\n\n");
        write_between(out, "- Known: ", group->known, "\n");
        write_between(out, "- When: ", group->when, "\n");
        write_between(out, "- Where: ", group->where, "\n");
        write_between(out, "- Processor: ", group->processors, "\n");
        write_between(out, "- Kernels: ", group->in_kernels, "\n");
        if (i < GROUPS_WITH_EXAMPLE && group->verdict == VERDICT_FAIL) {
            fputs("\nFor example:\n", out);
            write_block(out, group->failure_text);
        }
    }
    write_rest(out, digest->groups.count + digest->more_groups - LISTED_ROWS);
}

static void write_words(FILE *out, text_list words) {
    const char *word;
    EACH_ITEM (word, words) {
        write_between(out, word_at ? ", " : "", word, "");
    }
    fputs(" | ", out);
}

/* The page makes the same table. `room` is for so many more rows. */
static void write_support(FILE *out, const backend_digest *target, int64_t *room) {
    memory_pool pool = {0};
    const support_table rows = support_of(&pool, target);
    int64_t written = 0;
    for (; written<rows.count && * room> 0; written++, --*room) {
        const support_row *row = &rows.items[written];
        fputs(written ? ""
                      : "\n| Operator | Variants | Passes in | Fails in | Not supported in | "
                        "Layouts | Declares |\n|---|---|---|---|---|---|---|\n",
              out);
        write_between(out, "| ", row->op, " | ");
        write_counts(out, &row->counts);
        fputs(" | ", out);
        write_words(out, row->passing);
        write_words(out, row->failing);
        write_words(out, row->refused);
        write_words(out, row->layouts);
        write_markdown(out, row->declared);
        fputs(" |\n", out);
    }
    write_rest(out, rows.count - written);
    pool_free(&pool);
}

static void write_kernels(FILE *out, const string_map *kernels) {
    memory_pool pool = {0};
    const text_list names = string_map_sorted_keys(&pool, kernels);
    for (int64_t i = 0; i < names.count && i < LISTED_KERNELS; i++) {
        fputs(i ? "" : "\n| Kernel that ran | Variants |\n|---|---|\n", out);
        write_between(out, "| ", names.items[i], " | ");
        write_counts(out, string_map_find(kernels, names.items[i]));
        fputs(" |\n", out);
    }
    write_rest(out, names.count - LISTED_KERNELS);
    pool_free(&pool);
}

static void write_backend(FILE *out, const backend_digest *target, int64_t *room) {
    const backend_info *info = target->info;
    write_between(out, "\n### ", info->name, "\n\n");
    write_between(out, "- About: ", info->description, "\n");
    write_between(out, "- Built for ", info->architecture, info->emulated ? ", emulated\n" : "\n");
    write_between(out, "- Processor: ", info->cpu, "\n");
    write_between(out, "- Its features: ", info->cpu_features, "\n");
    write_between(out, "- Emulator: ", info->emulator, "\n");
    map_entry declaration;
    EACH_ITEM (declaration, info->declarations) {
        write_between(out, "- Declares ", declaration.key, ": ");
        write_markdown(out, *(const char **)declaration.value);
        fputc('\n', out);
    }
    const char *untested;
    EACH_ITEM (untested, target->untested) {
        write_between(out, "- Never tested. ", untested, "\n");
    }
    for (int64_t i = 0; i < target->not_run.count && i < LISTED_CAUSES; i++) {
        fprintf(out, "- %" PRId64, target->not_run.items[i].count);
        write_between(out, " ", target->not_run.items[i].cause, "\n");
    }
    write_rest(out, target->not_run.count - LISTED_CAUSES);
    write_support(out, target, room);
    write_kernels(out, &target->sums.kernels);
}

void write_summary(FILE *out, const run_digest *digest) {
    fputs(digest->state == RUN_INCOMPLETE ? "# Plumbline, incomplete: "
          : digest->run_error             ? "# Plumbline, FAILED: "
                                          : "# Plumbline: ",
          out);
    write_total(out, &digest->total);
    if (digest->run_error) {
        write_between(out, "\n\n**The run fails: ", digest->run_error, ".**");
    }
    if (digest->changes) {
        const int64_t broke = digest->changes->of[CHANGE_BROKE].count;
        fprintf(out, "\n\n**%" PRId64 " variant%s broke", broke, broke == 1 ? "" : "s");
        write_between(out, " since ", digest->changes->name, "**");
        write_between(out, ", which started at ", digest->changes->started, ".");
    }
    fprintf(out, "\n\nSeed %" PRId64 ".", digest->head->seed);
    const char *note;
    EACH_ITEM (note, digest->notes) {
        write_between(out, " ", note, "");
    }
    fputs("\n\n| Backend | Variants | Ran |\n|---|---|---|\n", out);
    for (int64_t i = 0; i < digest->backends.count; i++) {
        const backend_digest *target = &digest->backends.items[i];
        write_between(out, "| ", target->info->name, " | ");
        write_counts(out, &target->sums.counts);
        write_between(out, " | ", target->share, " |\n");
    }
    for (int kind = 0; digest->changes && kind < CHANGE_COUNT; kind++) {
        write_change(out, &digest->changes->of[kind]);
    }
    write_groups(out, digest);
    fputs("\n## Backends\n", out);
    int64_t room = LISTED_SUPPORT_ROWS;
    for (int64_t i = 0; i < digest->backends.count; i++) {
        write_backend(out, &digest->backends.items[i], &room);
    }
}
