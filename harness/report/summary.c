/* summary.md, and the parts of it that the terminal shows too. */
#include <ctype.h>
#include <inttypes.h>
#include <string.h>

#include "harness/report/tally.h"

#define LISTED_CASES 50

static void write_markdown(FILE *out, const char *text) {
    for (; *text; text++) {
        if (strchr("\\`*_[]<>|~&#!$@", *text)) {
            fputc('\\', out);
        }
        fputc(iscntrl((unsigned char)*text) ? ' ' : *text, out);
    }
}

void write_total(FILE *out, const counts *total) {
    fprintf(out, "%" PRId64 " passed, %" PRId64 " failed, %" PRId64 " skipped",
            total->of[VERDICT_PASS], total->of[VERDICT_FAIL],
            total->of[VERDICT_UNSUPPORTED] + total->of[VERDICT_SKIPPED] + total->of[VERDICT_XFAIL]);
}

void write_weak_count(FILE *out, const tally *all) {
    if (all->unjudged > 0) {
        fprintf(out,
                "%" PRId64 " of the passes have elements with no bound; results.jsonl counts them "
                "as `unjudged`.\n",
                all->unjudged);
    }
    if (all->weak > 0) {
        fprintf(out,
                "%" PRId64
                " of the passes expect one value throughout; results.jsonl marks them `weak`.\n",
                all->weak);
    }
}

/* Returns the columns that it took. */
static int write_cell(FILE *out, const counts *cell) {
    static const char *const words[] = {"passed", "FAILED", "unsupported", "skipped", "xfail"};
    int width = 0;
    for (int kind = 0; kind < VERDICT_COUNT; kind++) {
        if (cell->of[kind] > 0) {
            width +=
                fprintf(out, "%s%" PRId64 " %s", width ? ", " : "", cell->of[kind], words[kind]);
        }
    }
    return width;
}

static void end_cell(FILE *out, int width, bool last, bool markdown) {
    if (markdown) {
        fputs(last ? " |\n" : " | ", out);
    } else {
        fprintf(out, "%*s", last || width > 24 ? 0 : 26 - width, last ? "\n" : "  ");
    }
}

void write_operator_table(FILE *out, const tally *all, bool markdown) {
    const int columns = all->plan->backend_count;
    end_cell(out, fprintf(out, "%sOperator", markdown ? "| " : ""), false, markdown);
    for (int i = 0; i < columns; i++) {
        const char *name = all->plan->backends[i].name;
        if (markdown) {
            write_markdown(out, name);
        } else {
            fputs(name, out);
        }
        end_cell(out, (int)strlen(name), i == columns - 1, markdown);
    }
    for (int i = 0; markdown && i <= columns; i++) {
        fputs(i < columns ? "|---" : "|---|\n", out);
    }
    for (int row = 0; row < all->operator_count; row++) {
        if (counts_sum(operator_counts(all, row, 0)) == 0) {
            continue;
        }
        end_cell(out, fprintf(out, "%s%s", markdown ? "| " : "", ref_operators[row]->name), false,
                 markdown);
        for (int i = 0; i < columns; i++) {
            end_cell(out, write_cell(out, operator_counts(all, row, i)), i == columns - 1,
                     markdown);
        }
    }
}

static void write_backends(FILE *out, const run_plan *plan) {
    fputs("\n## Backends\n\n", out);
    for (int i = 0; i < plan->backend_count; i++) {
        const backend *target = &plan->backends[i];
        fputs("- ", out);
        write_markdown(out, target->name);
        fprintf(out, " (%s%s): ", target->architecture, target->emulated ? ", emulated" : "");
        write_markdown(out, target->hello.description);
        for (int k = 0; k < target->hello.declaration_count; k++) {
            fputs("\n  - ", out);
            write_markdown(out, target->hello.declarations[k].name);
            fputs(": ", out);
            write_markdown(out, target->hello.declarations[k].value);
        }
        fputc('\n', out);
    }
}

static void write_troubled_cases(FILE *out, const tally *all, bool failed) {
    const run_plan *plan = all->plan;
    int listed = 0;
    for (int i = 0; i < plan->cases->case_count * plan->backend_count; i++) {
        const case_tally *entry = &all->cases[i];
        if ((failed ? !entry->failures[0] : !entry->passed_over) || listed++ >= LISTED_CASES) {
            continue;
        }
        if (listed == 1) {
            fprintf(out,
                    "\n## %s\n\n| Case | Backend | Variants | First cause |\n|---|---|---|---|\n",
                    failed ? "Cases that failed" : "Cases that did not run in full");
        }
        fputs("| ", out);
        write_markdown(out, plan->cases->cases[i / plan->backend_count].name);
        fputs(" | ", out);
        write_markdown(out, plan->backends[i % plan->backend_count].name);
        fputs(" | ", out);
        write_cell(out, &entry->verdicts);
        fputs(" | ", out);
        write_markdown(out, failed ? reason_words[entry->first_reason] : entry->passed_over);
        fputs(" |\n", out);
    }
    if (listed > LISTED_CASES) {
        fprintf(out, "\nresults.jsonl has %d more.\n", listed - LISTED_CASES);
    }
}

void write_summary(FILE *out, const tally *all) {
    fputs(all->complete ? "# Plumbline: " : "# Plumbline, incomplete: ", out);
    write_total(out, &all->total);
    fprintf(out, "\n\nSeed %" PRIu64 ".\n", all->plan->options->seed);
    write_weak_count(out, all);
    write_troubled_cases(out, all, true);
    write_troubled_cases(out, all, false);
    fputs("\n## Operators\n\n", out);
    write_operator_table(out, all, true);
    write_backends(out, all->plan);
}
