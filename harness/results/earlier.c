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
#include "harness/results/tally.h"

#define LONGEST_STAMP 32

const char *const result_files[] = {"results.jsonl", "junit.xml", "summary.md", "index.html", NULL};

typedef struct {
    json_t *head;
    int64_t records;
} stored_run;

/* Counts at most `most` records, and without parsing them. */
static stored_run read_run(const char *folder, int64_t most) {
    char *path = text_format("%s/%s", folder, result_files[0]);
    struct stat status;
    FILE *file = stat(path, &status) == 0 && S_ISREG(status.st_mode) ? fopen(path, "re") : NULL;
    stored_run run = {0};
    char *line = NULL;
    size_t size = 0;
    if (file && getline(&line, &size, file) > 0) {
        run.head = json_loads(line, 0, NULL);
    }
    while (file && run.records < most && getline(&line, &size, file) > 0) {
        run.records += strchr(line, '\n') != NULL;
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
    json_decref(run.head);
    return run.records > 0;
}

/* When it started, without the colons that archives and other systems refuse. To be freed. */
static char *stamp_of(const json_t *head) {
    char *stamp = text_format("%.*s", LONGEST_STAMP,
                              *text_at(head, "started") ? text_at(head, "started") : "undated");
    for (char *c = stamp; *c; c++) {
        *c = (char)(isalnum((unsigned char)*c) ? *c : '-');
    }
    return stamp;
}

static char *make_place(const char *folder) {
    const stored_run run = read_run(folder, 0);
    char *stamp = stamp_of(run.head);
    char *parent = text_format("%s/earlier", folder);
    char *place = text_format("%s/%s", parent, stamp);
    make_folders(parent);
    for (int number = 2; place && mkdir(place, 0777) != 0; number++) {
        free(place);
        place = errno == EEXIST ? text_format("%s/%s-%d", parent, stamp, number) : NULL;
    }
    free(parent);
    free(stamp);
    json_decref(run.head);
    return place;
}

char *set_aside(const char *folder) {
    char *place = make_place(folder);
    for (const char *const *name = result_files; place && *name; name++) {
        char *from = text_format("%s/%s", folder, *name);
        char *to = text_format("%s/%s", place, *name);
        if (rename(from, to) != 0 && errno != ENOENT) {
            free(place);
            place = NULL;
        }
        free(from);
        free(to);
    }
    return place;
}

static bool is_same_run(const json_t *a, const json_t *b) {
    bool same = integer_at(a, "seed") == integer_at(b, "seed") &&
                json_equal(json_object_get(a, "shard"), json_object_get(b, "shard")) &&
                text_is(json_object_get(a, "selection"), "fingerprint",
                        text_at(json_object_get(b, "selection"), "fingerprint"));
    for (int i = 0; same && i < backend_count_of(a); i++) {
        same = backend_named(b, backend_name(a, i)) >= 0;
    }
    return same;
}

/* In floating point, as a stored first line may say anything. */
static bool is_finished(const stored_run *run) {
    const int64_t variants = integer_at(json_object_get(run->head, "shard"), "variants");
    return (double)run->records >= (double)variants * backend_count_of(run->head);
}

/* No run goes for a smaller one, nor a finished one for one that stopped. Unless the new run did
 * the same, the one that it displaced stays too: the new one may have been a slip. */
static bool is_needless(const stored_run *old, const stored_run *new, bool displaced) {
    return old->records <= new->records &&
           (is_same_run(old->head, new->head) ||
            (!displaced && (is_finished(new) || !is_finished(old))));
}

static void remove_run(const char *place) {
    for (const char *const *name = result_files; *name; name++) {
        char *path = text_format("%s/%s", place, *name);
        unlink(path);
        free(path);
    }
    rmdir(place);
}

void prune_earlier(const char *folder, const json_t *head, int64_t records, const char *displaced,
                   const char *baseline) {
    const stored_run new = {(json_t *)head, records};
    char *parent = text_format("%s/earlier", folder);
    DIR *listing = opendir(parent);
    for (const struct dirent *entry; listing && (entry = readdir(listing));) {
        char *place = text_format("%s/%s", parent, entry->d_name);
        const stored_run old = read_run(place, records + 1);
        char *stamp = stamp_of(old.head);
        char *results = results_path(place);
        /* A folder that has another name is the user's. */
        if (old.head && strncmp(entry->d_name, stamp, strlen(stamp)) == 0 &&
            !(baseline && is_same_file(results, baseline)) &&
            is_needless(&old, &new, displaced && strcmp(place, displaced) == 0)) {
            remove_run(place);
        }
        json_decref(old.head);
        free(results);
        free(stamp);
        free(place);
    }
    if (listing) {
        closedir(listing);
        rmdir(parent);
    }
    free(parent);
}
