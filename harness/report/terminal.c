#include "harness/report/terminal.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

#include "harness/report/digest.h"

#define TOLD_GROUPS 6
#define LISTED_GROUPS 30
#define LISTED_CHANGES 10
#define COLUMN_WIDTH 26

#define RED "\033[1;31m"
#define GREEN "\033[32m"
#define YELLOW "\033[33m"

/* Text from a file or a backend must not steer the terminal. */
static void print_plain(const char *text) {
    for (; *text; text++) {
        putchar(iscntrl((unsigned char)*text) && *text != '\n' ? '?' : *text);
    }
}

static void print_coloured(const char *colour, const char *text) {
    const char *unwanted = getenv("NO_COLOR");
    const char *kind = getenv("TERM");
    const bool coloured =
        isatty(STDOUT_FILENO) && !(unwanted && *unwanted) && !(kind && strcmp(kind, "dumb") == 0);
    fputs(coloured ? colour : "", stdout);
    print_plain(text);
    fputs(coloured ? "\033[0m" : "", stdout);
}

static void print_line(const char *heading, const char *text) {
    if (*text) {
        fputs(heading, stdout);
        print_plain(text);
        putchar('\n');
    }
}

static const json_t *case_on(const tally *all, int backend_number, const char *name) {
    return json_object_get(json_object_get(json_array_get(all->sums, backend_number), "cases"),
                           name);
}

void print_case(const tally *all, const char *name) {
    json_t *sum = json_object();
    for (int i = 0; i < all->backend_count; i++) {
        add_counts(sum, json_object_get(case_on(all, i, name), "counts"));
    }
    if (count_of(sum, VERDICT_FAIL)) {
        print_coloured(RED, "FAILED ");
    } else if (count_of(sum, VERDICT_PASS) || json_object_size(sum) == 0) {
        print_coloured(GREEN, "ok     ");
    } else {
        print_coloured(YELLOW, count_of(sum, VERDICT_XFAIL) ? "xfail  " : "skip   ");
    }
    print_plain(name);
    fputs(" (", stdout);
    write_total(stdout, sum);
    puts(")");
    for (int i = 0; i < all->backend_count; i++) {
        const char *why = text_at(case_on(all, i, name), "why");
        if (*why) {
            fputs("       on ", stdout);
            print_plain(backend_name(all->head, i));
            print_line(", ", why);
        }
    }
    fflush(stdout);
    json_decref(sum);
}

static void start_column(size_t width_before) {
    printf("%*s", (int)ref_max(COLUMN_WIDTH - (int64_t)width_before, 2), "");
}

static void print_operators(const json_t *digest) {
    const json_t *backends = json_object_get(digest, "backends");
    const json_t *target;
    const json_t *op;
    size_t width = printf("\nOperator") - 1;
    EACH_ITEM (target, backends) {
        start_column(width);
        print_plain(text_at(target, "name"));
        width = strlen(text_at(target, "name"));
    }
    putchar('\n');
    json_t *ops = operators_of(digest);
    EACH_ITEM (op, ops) {
        print_plain(text_of(op));
        width = strlen(text_of(op));
        EACH_ITEM (target, backends) {
            start_column(width);
            width = write_counts(stdout, operator_counts(target, op));
        }
        putchar('\n');
    }
    json_decref(ops);
}

static void print_groups(const json_t *digest) {
    int64_t failing = 0;
    const json_t *group;
    EACH_ITEM (group, json_object_get(digest, "groups")) {
        if (!text_is(group, "verdict", "fail") || failing++ >= LISTED_GROUPS) {
            continue;
        }
        fputs(group_at <= TOLD_GROUPS ? "\n" : "", stdout);
        print_coloured(RED, text_at(group, "title"));
        putchar('\n');
        print_line("  when     ", text_at(group, "when"));
        print_line("  where    ", text_at(group, "where"));
        if (group_at < TOLD_GROUPS) {
            print_plain(text_at(group, "told"));
        }
    }
    if (failing > TOLD_GROUPS) {
        printf("\nindex.html has an example from %s group.\n",
               failing > LISTED_GROUPS ? "these and each smaller" : "each");
    }
}

static void print_changes(json_t *changes) {
    const char *key;
    const json_t *change;
    const json_t *row;
    json_object_foreach (changes, key, change) {
        printf("\n%s since the baseline: %" PRId64 "\n", text_at(change, "title"),
               integer_at(change, "count"));
        EACH_ITEM (row, json_object_get(change, "cases")) {
            if (row_at < LISTED_CHANGES) {
                printf("  %" PRId64 " on ", integer_at(row, "count"));
                print_plain(text_at(row, "backend"));
                print_line(", from ", text_at(row, "id"));
            }
        }
        if (integer_at(change, "case_count") > LISTED_CHANGES) {
            printf("  and in %" PRId64 " more cases\n",
                   integer_at(change, "case_count") - LISTED_CHANGES);
        }
    }
}

void print_digest(const json_t *digest) {
    if (integer_at(digest, "records") > 0) {
        print_operators(digest);
    }
    print_groups(digest);
    print_changes(json_object_get(digest, "changes"));
    putchar('\n');
    const json_t *note;
    EACH_ITEM (note, json_object_get(digest, "notes")) {
        print_line("", text_of(note));
    }
}

void print_shares(const tally *all) {
    for (int i = 0; planned_records(all->head) > 0 && i < all->backend_count; i++) {
        char *share = share_text(all, i);
        print_plain(backend_name(all->head, i));
        printf(" ran %s.\n", share);
        free(share);
    }
}
