/* summary.md. Each list is cut short, so that it fits a CI job's summary. */
#include <ctype.h>
#include <inttypes.h>

#include "harness/report/digest.h"

#define TOLD_GROUPS 10
#define LISTED_ROWS 30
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

static void write_changes(FILE *out, json_t *changes) {
    const char *key;
    const json_t *change;
    const json_t *row;
    json_object_foreach (changes, key, change) {
        fprintf(out, "\n## %s since the baseline: %" PRId64 "\n", text_at(change, "title"),
                integer_at(change, "count"));
        EACH_ITEM (row, json_object_get(change, "cases")) {
            if (row_at < LISTED_ROWS) {
                fputs(row_at ? "" : "\n| Case | Backend | Variants | First |\n|---|---|---|---|\n",
                      out);
                write_between(out, "| ", text_at(row, "case"), " | ");
                write_markdown(out, text_at(row, "backend"));
                fprintf(out, " | %" PRId64, integer_at(row, "count"));
                write_between(out, " | ", text_at(row, "id"), " |\n");
            }
        }
        write_rest(out, integer_at(change, "case_count") - LISTED_ROWS);
    }
}

static void write_groups(FILE *out, const json_t *digest) {
    const json_t *groups = json_object_get(digest, "groups");
    const json_t *group;
    EACH_ITEM (group, groups) {
        const bool told = group_at < TOLD_GROUPS && text_is(group, "verdict", "fail");
        if (group_at < LISTED_ROWS) {
            fputs(group_at ? "" : "\n## Failures, by likely cause\n", out);
            write_between(out, "\n### ", text_at(group, "title"), "\n\n");
            write_between(out, "- Known: ", text_at(json_object_get(group, "example"), "known"),
                          "\n");
            write_between(out, "- When: ", text_at(group, "when"), "\n");
            write_between(out, "- Where: ", text_at(group, "where"), "\n");
        }
        if (told) {
            fputs("\nFor example:\n", out);
            write_block(out, text_at(group, "told"));
        }
    }
    write_rest(out,
               (int64_t)json_array_size(groups) + integer_at(digest, "more_groups") - LISTED_ROWS);
}

static void write_operators(FILE *out, const json_t *digest) {
    const json_t *backends = json_object_get(digest, "backends");
    const json_t *target;
    const json_t *op;
    fputs("\n<details><summary>By operator</summary>\n\n| Operator |", out);
    EACH_ITEM (target, backends) {
        write_between(out, " ", text_at(target, "name"), " |");
    }
    fputs("\n|---|", out);
    EACH_ITEM (target, backends) {
        fputs("---|", out);
    }
    json_t *ops = operators_of(digest);
    EACH_ITEM (op, ops) {
        write_between(out, "\n| ", text_of(op), " |");
        EACH_ITEM (target, backends) {
            fputc(' ', out);
            write_counts(out, operator_counts(target, op));
            fputs(" |", out);
        }
    }
    json_decref(ops);
    fputs("\n\n</details>\n", out);
}

static void write_backend(FILE *out, const json_t *target) {
    write_between(out, "\n### ", text_at(target, "name"), "\n\n");
    write_between(out, "- About: ", text_at(target, "description"), "\n");
    write_between(out, "- Built for ", text_at(target, "architecture"),
                  flag_at(target, "emulated") ? ", emulated\n" : "\n");
    const char *key;
    const json_t *value;
    json_object_foreach (json_object_get(target, "declarations"), key, value) {
        write_between(out, "- Declares ", key, ": ");
        write_markdown(out, text_of(value));
        fputc('\n', out);
    }
    EACH_ITEM (value, json_object_get(target, "passed_over")) {
        if (value_at < TOLD_GROUPS) {
            fprintf(out, "- %" PRId64, integer_at(value, "count"));
            write_between(out, " ", text_at(value, "cause"), "\n");
        }
    }
    write_rest(out, (int64_t)json_array_size(json_object_get(target, "passed_over")) - TOLD_GROUPS);
}

void write_summary(FILE *out, const json_t *digest) {
    const json_t *item;
    const bool troubled = json_object_get(digest, "trouble");
    fputs(text_is(digest, "state", "incomplete") ? "# Plumbline, incomplete: "
          : troubled                             ? "# Plumbline, FAILED: "
                                                 : "# Plumbline: ",
          out);
    write_total(out, json_object_get(digest, "total"));
    write_between(out, "\n\n**The run fails: ", text_at(digest, "trouble"), ".**");
    write_between(out, "\n\nSeed ", text_at(json_object_get(digest, "run"), "seed"), ".");
    EACH_ITEM (item, json_object_get(digest, "notes")) {
        write_between(out, " ", text_of(item), "");
    }
    fputs("\n\n| Backend | Variants | Ran |\n|---|---|---|\n", out);
    EACH_ITEM (item, json_object_get(digest, "backends")) {
        write_between(out, "| ", text_at(item, "name"), " | ");
        write_counts(out, json_object_get(item, "counts"));
        write_between(out, " | ", text_at(item, "share"), " |\n");
    }
    write_operators(out, digest);
    write_changes(out, json_object_get(digest, "changes"));
    write_groups(out, digest);
    fputs("\n## Backends\n", out);
    EACH_ITEM (item, json_object_get(digest, "backends")) {
        write_backend(out, item);
    }
}
