#include "harness/results/earlier.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "harness/base/files.h"
#include "harness/base/text.h"
#include "harness/results/reader.h"

#define LONGEST_STAMP 32

const char *const result_files[] = {"results.jsonl", "junit.xml", "summary.md", "index.html", NULL};

typedef struct {
    run_head *head; /* Or NULL. */
    int64_t records;
} stored_run;

/* Counts at most `most` records, and without parsing them. Stand-ins are not planned. */
static stored_run read_run(const char *folder, int64_t most) {
    char *path = text_format("%s/%s", folder, result_files[0]);
    struct stat status;
    FILE *file = stat(path, &status) == 0 && S_ISREG(status.st_mode) ? fopen(path, "re") : NULL;
    stored_run run = {0};
    char *line = NULL;
    size_t size = 0;
    if (file && getline(&line, &size, file) > 0) {
        run.head = head_parse(line, strlen(line));
    }
    while (file && run.records < most && getline(&line, &size, file) > 0) {
        run.records += strchr(line, '\n') && !strstr(line, "\"stands_in_for\":");
    }
    if (file) {
        fclose(file);
    }
    free(line);
    free(path);
    return run;
}

bool holds_a_run(const char *folder) {
    const stored_run run = read_run(folder, 1);
    head_free(run.head);
    return run.records > 0;
}

/* When it started, without the colons that archives and other systems refuse. To be freed. */
static char *stamp_of(const run_head *head) {
    char *stamp =
        text_format("%.*s", LONGEST_STAMP, head && *head->started ? head->started : "undated");
    for (char *c = stamp; *c; c++) {
        *c = (char)(isalnum((unsigned char)*c) ? *c : '-');
    }
    return stamp;
}

static char *make_earlier_folder(const char *folder) {
    const stored_run run = read_run(folder, 0);
    char *stamp = stamp_of(run.head);
    char *parent = text_format("%s/earlier", folder);
    char *run_folder = text_format("%s/%s", parent, stamp);
    make_folders(parent);
    for (int number = 2; run_folder && mkdir(run_folder, 0777) != 0; number++) {
        free(run_folder);
        run_folder = errno == EEXIST ? text_format("%s/%s-%d", parent, stamp, number) : NULL;
    }
    free(parent);
    free(stamp);
    head_free(run.head);
    return run_folder;
}

char *set_aside(const char *folder) {
    char *run_folder = make_earlier_folder(folder);
    for (const char *const *name = result_files; run_folder && *name; name++) {
        char *from = text_format("%s/%s", folder, *name);
        char *to = text_format("%s/%s", run_folder, *name);
        if (rename(from, to) != 0 && errno != ENOENT) {
            free(run_folder);
            run_folder = NULL;
        }
        free(from);
        free(to);
    }
    return run_folder;
}

static bool is_same_run(const run_head *a, const run_head *b) {
    bool same = a->seed == b->seed && fields_equal(&shard_info_type, &a->shard, &b->shard) &&
                strcmp(a->selection.fingerprint, b->selection.fingerprint) == 0;
    for (int64_t i = 0; same && i < a->backends.count; i++) {
        same = backend_named(b, backend_name(a, i)) >= 0;
    }
    return same;
}

/* In floating point, as a stored head may say anything. */
static bool is_finished(const stored_run *run) {
    return (double)run->records >=
           (double)run->head->shard.variants * (double)run->head->backends.count;
}

/* A smaller run replaces no larger one, nor one that stopped a finished one. Unless the new run did
 * the same, the one that it displaced stays too: the new one may have been a mistake. */
static bool is_needless(const stored_run *old, const stored_run *new, bool displaced) {
    return old->records <= new->records &&
           (is_same_run(old->head, new->head) ||
            (!displaced && (is_finished(new) || !is_finished(old))));
}

static void remove_run(const char *run_folder) {
    for (const char *const *name = result_files; *name; name++) {
        char *path = text_format("%s/%s", run_folder, *name);
        unlink(path);
        free(path);
    }
    rmdir(run_folder);
}

void prune_earlier(const char *folder, const run_head *head, int64_t records, const char *displaced,
                   const char *baseline) {
    const stored_run new = {(run_head *)head, records};
    char *parent = text_format("%s/earlier", folder);
    DIR *listing = opendir(parent);
    for (const struct dirent *entry; listing && (entry = readdir(listing));) {
        char *run_folder = text_format("%s/%s", parent, entry->d_name);
        const stored_run old = read_run(run_folder, records + 1);
        char *stamp = stamp_of(old.head);
        char *results = results_path(run_folder);
        /* A folder that has another name is the user's. */
        if (old.head && strncmp(entry->d_name, stamp, strlen(stamp)) == 0 &&
            !(baseline && is_same_file(results, baseline)) &&
            is_needless(&old, &new, displaced && strcmp(run_folder, displaced) == 0)) {
            remove_run(run_folder);
        }
        head_free(old.head);
        free(results);
        free(stamp);
        free(run_folder);
    }
    if (listing) {
        closedir(listing);
        rmdir(parent);
    }
    free(parent);
}
