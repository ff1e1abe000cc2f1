#include "harness/report/terminal.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

#include "harness/report/wording.h"

#define GROUPS_WITH_EXAMPLE 6
#define LISTED_GROUPS 30
#define LISTED_CHANGES 10
#define LISTED_LACKING_OPERATORS 3
#define WIDEST_NAME 48
#define COLUMN_WIDTH 26
#define MOST_COLUMNS 4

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

/* NULL if it has no record there. */
static const case_tally *case_on(const tally *all, int64_t backend_number, const char *name) {
    return string_map_find(&all->backends.items[backend_number].cases, name);
}

/* Its refusals of invalid problems show nothing then. */
static bool is_of_lacking_operators(const backend_tally *of_backend, const case_tally *of_case) {
    bool lacking = !of_case->counts.of[VERDICT_FAIL] && !of_case->counts.of[VERDICT_SKIPPED];
    for (int64_t i = 0; i < of_case->ops.count; i++) {
        lacking = lacking && lacks_operator(of_backend, of_case->ops.items[i].key);
    }
    return lacking;
}

bool case_is_lacking(const tally *all, const char *name) {
    bool lacking = true;
    for (int64_t i = 0; i < all->backends.count; i++) {
        const case_tally *of_case = case_on(all, i, name);
        lacking = lacking && of_case && is_of_lacking_operators(&all->backends.items[i], of_case);
    }
    return lacking;
}

void print_case(const tally *all, const char *name, bool brief) {
    verdict_counts sum = {0};
    bool has_records = false;
    for (int64_t i = 0; i < all->backends.count; i++) {
        const case_tally *of_case = case_on(all, i, name);
        if (of_case) {
            add_counts(&sum, &of_case->counts);
            has_records = true;
        }
    }
    if (sum.of[VERDICT_FAIL]) {
        print_coloured(RED, "FAILED ");
    } else if (sum.of[VERDICT_PASS] && sum.of[VERDICT_UNSUPPORTED] + sum.of[VERDICT_SKIPPED]) {
        print_coloured(YELLOW, "partly ");
    } else if (sum.of[VERDICT_PASS] || !has_records) {
        print_coloured(GREEN, "ok     ");
    } else {
        print_coloured(YELLOW, sum.of[VERDICT_XFAIL] ? "xfail  " : "skip   ");
    }
    print_plain(name);
    fputs(" (", stdout);
    write_total(stdout, &sum);
    puts(")");
    for (int64_t i = 0; i < all->backends.count; i++) {
        const case_tally *of_case = case_on(all, i, name);
        if (of_case && of_case->why_not_run &&
            !(brief && is_of_lacking_operators(&all->backends.items[i], of_case))) {
            fputs("       on ", stdout);
            print_plain(backend_name(all->head, i));
            print_line(", ", of_case->why_not_run);
        }
    }
    fflush(stdout);
}

static void start_column(size_t width_before) {
    printf("%*s", (int)ref_max(COLUMN_WIDTH - (int64_t)width_before, 2), "");
}

static bool all_backends_lack(const run_digest *digest, const char *op) {
    bool lacking = true;
    for (int64_t i = 0; i < digest->backends.count; i++) {
        lacking = lacking && lacks_operator(&digest->backends.items[i].sums, op);
    }
    return lacking;
}

static void print_operators(const run_digest *digest) {
    const backend_info *target;
    const char *op;
    int name_width = 0;
    EACH_ITEM (op, digest->ops) {
        name_width = (int)ref_max(name_width, ref_min((int64_t)strlen(op), WIDEST_NAME));
    }
    size_t width = printf("\n%-*s", name_width, "Operator") - 1;
    EACH_ITEM (target, digest->head->backends) {
        start_column(width);
        print_plain(target->name);
        width = strlen(target->name);
    }
    putchar('\n');
    int64_t lacking = 0;
    EACH_ITEM (op, digest->ops) {
        lacking += all_backends_lack(digest, op);
    }
    EACH_ITEM (op, digest->ops) {
        if (lacking > LISTED_LACKING_OPERATORS && all_backends_lack(digest, op)) {
            continue;
        }
        print_plain(op);
        width = strlen(op);
        width += printf("%*s", (int)ref_max(name_width - (int64_t)width, 0), "");
        for (int64_t i = 0; i < digest->backends.count; i++) {
            start_column(width);
            width = write_operator_counts(stdout, &digest->backends.items[i].sums, op);
        }
        putchar('\n');
    }
}

/* Where a column for each would not fit. */
static void print_backends(const run_digest *digest) {
    int width = 0;
    const backend_info *info;
    EACH_ITEM (info, digest->head->backends) {
        width = (int)ref_max(width, (int64_t)strlen(info->name));
    }
    putchar('\n');
    EACH_ITEM (info, digest->head->backends) {
        print_plain(info->name);
        printf("%*s", width + 2 - (int)strlen(info->name), "");
        write_counts(stdout, &digest->backends.items[info_at].sums.counts);
        putchar('\n');
    }
}

static void print_groups(const run_digest *digest) {
    int64_t failing = 0;
    for (int64_t i = 0; i < digest->groups.count; i++) {
        const group_digest *group = &digest->groups.items[i];
        if (group->verdict != VERDICT_FAIL || failing++ >= LISTED_GROUPS) {
            continue;
        }
        fputs(i <= GROUPS_WITH_EXAMPLE ? "\n" : "", stdout);
        print_coloured(RED, group->title);
        putchar('\n');
        print_line("  when     ", group->when);
        print_line("  where    ", group->where);
        print_line("  cpu      ", group->processors);
        print_line("  kernels  ", group->in_kernels);
        if (i < GROUPS_WITH_EXAMPLE) {
            print_plain(group->failure_text);
        }
    }
    if (failing > GROUPS_WITH_EXAMPLE) {
        printf("\nindex.html has an example from %s group.\n",
               failing > LISTED_GROUPS ? "these and each smaller" : "each");
    }
}

static void print_change(const change_list *change) {
    printf("\n%s since the baseline: %" PRId64 "\n", change->title, change->count);
    for (int64_t i = 0; i < change->cases.count && i < LISTED_CHANGES; i++) {
        const changed_variants *row = &change->cases.items[i];
        printf("  %" PRId64 " on ", row->count);
        print_plain(row->backend);
        if (row->now > 0) {
            printf(", from %.2g of its bound to %.2g", row->before, row->now);
        }
        print_line(row->now > 0 ? " in " : ", from ", row->id);
    }
    if (change->case_count > LISTED_CHANGES) {
        printf("  and in %" PRId64 " more cases\n", change->case_count - LISTED_CHANGES);
    }
}

static bool has_same_gaps(const backend_digest *one, const backend_digest *other) {
    bool same = one->untested.count == other->untested.count;
    for (int64_t i = 0; same && i < one->untested.count; i++) {
        same = strcmp(one->untested.items[i], other->untested.items[i]) == 0;
    }
    return same;
}

/* `like` is the backend before, if its list is the same. */
static void print_untested(const backend_digest *target, const backend_info *like) {
    if (target->untested.count == 0) {
        return;
    }
    fputs(like ? "The same on " : "\nNever tested on ", stdout);
    print_plain(target->info->name);
    puts(like ? "." : ":");
    for (int64_t i = 0; !like && i < target->untested.count; i++) {
        print_line("  ", target->untested.items[i]);
    }
}

void print_digest(const run_digest *digest) {
    if (digest->records > 0 && digest->backends.count > MOST_COLUMNS) {
        print_backends(digest);
    } else if (digest->records > 0) {
        print_operators(digest);
    }
    print_groups(digest);
    if (digest->changes) {
        fputs("\nThe baseline is ", stdout);
        print_plain(digest->changes->name);
        print_line(", started at ", digest->changes->started);
    }
    for (int kind = 0; digest->changes && kind < CHANGE_COUNT; kind++) {
        print_change(&digest->changes->of[kind]);
    }
    for (int64_t i = 0; i < digest->backends.count; i++) {
        const backend_digest *target = &digest->backends.items[i];
        print_untested(target, i > 0 && has_same_gaps(target, target - 1) ? target[-1].info : NULL);
    }
    putchar('\n');
    const char *note;
    EACH_ITEM (note, digest->notes) {
        print_line("", note);
    }
}

void print_shares(const tally *all) {
    for (int i = 0; planned_records(all->head) > 0 && i < all->backends.count; i++) {
        char *share = share_text(all, i);
        print_plain(backend_name(all->head, i));
        printf(" ran %s.\n", share);
        free(share);
    }
}
