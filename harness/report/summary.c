/* summary.md. Each list is cut short, so that it fits a CI job's summary. */
#include <ctype.h>
#include <inttypes.h>

#include "harness/report/wording.h"
#include "harness/report/writers.h"

#define GROUPS_WITH_EXAMPLE 10
#define LISTED_CAUSES 10
#define LISTED_ROWS 30
#define LISTED_KERNELS 100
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
        const changed_case *row = &change->cases.items[i];
        fputs(i ? "" : "\n| Case | Backend | Variants | First |\n|---|---|---|---|\n", out);
        write_between(out, "| ", row->case_name, " | ");
        write_markdown(out, row->backend);
        fprintf(out, " | %" PRId64, row->count);
        write_between(out, " | ", row->id, " |\n");
    }
    write_rest(out, change->case_count - LISTED_ROWS);
}

static void write_groups(FILE *out, const run_digest *digest) {
    for (int64_t i = 0; i < digest->groups.count && i < LISTED_ROWS; i++) {
        const group_digest *group = &digest->groups.items[i];
        fputs(i ? "" : "\n## Failures, by likely cause\n", out);
        write_between(out, "\n### ", group->title, "\n\n");
        write_between(out, "- Known: ", group->example->known, "\n");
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

static void write_operators(FILE *out, const run_digest *digest) {
    fputs("\n<details><summary>By operator</summary>\n\n| Operator |", out);
    for (int64_t i = 0; i < digest->backends.count; i++) {
        write_between(out, " ", backend_name(digest->head, i), " |");
    }
    fputs("\n|---|", out);
    for (int64_t i = 0; i < digest->backends.count; i++) {
        fputs("---|", out);
    }
    const char *op;
    EACH_ITEM (op, digest->ops) {
        write_between(out, "\n| ", op, " |");
        for (int64_t i = 0; i < digest->backends.count; i++) {
            fputc(' ', out);
            write_operator_counts(out, &digest->backends.items[i].sums, op);
            fputs(" |", out);
        }
    }
    fputs("\n\n</details>\n", out);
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

static void write_backend(FILE *out, const backend_digest *target) {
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
    write_operators(out, digest);
    for (int kind = 0; digest->changes && kind < CHANGE_COUNT; kind++) {
        write_change(out, &digest->changes->of[kind]);
    }
    write_groups(out, digest);
    fputs("\n## Backends\n", out);
    for (int64_t i = 0; i < digest->backends.count; i++) {
        write_backend(out, &digest->backends.items[i]);
    }
}
