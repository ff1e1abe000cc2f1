#include "harness/report/report.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

#include "harness/base/allocate.h"
#include "harness/base/files.h"
#include "harness/base/text.h"
#include "harness/report/digest.h"
#include "harness/report/terminal.h"
#include "harness/results/earlier.h"
#include "harness/results/jsonl.h"

#define RESULTS "results.jsonl"
#define NEW_RESULTS "results.jsonl.new"

static const struct {
    const char *name;
    void (*write)(FILE *out, const json_t *digest);
} writers[] = {
    {"junit.xml", write_junit}, {"summary.md", write_summary}, {"index.html", write_page}};

static bool cannot_write(report *out, const char *name) {
    if (!out->unwritable) {
        fprintf(stderr, "plumbline: cannot write %s/%s: %s\n", out->folder, name,
                errno == EWOULDBLOCK ? "another run is writing it; give this one its own --out"
                                     : strerror(errno));
    }
    out->unwritable = true;
    return false;
}

static void remove_in(const char *folder, const char *name) {
    char *path = text_format("%s/%s", folder, name);
    unlink(path);
    free(path);
}

/* An earlier verdict must not stand beside new results. */
static void remove_digests(const char *folder) {
    for (int i = 0; i < COUNT_OF(writers); i++) {
        remove_in(folder, writers[i].name);
    }
}

/* False if another run moved the file between its opening and its locking. */
static bool is_still_at(FILE *file, const char *folder, const char *name) {
    char *path = text_format("%s/%s", folder, name);
    struct stat opened;
    struct stat named;
    const bool same = fstat(fileno(file), &opened) == 0 && stat(path, &named) == 0 &&
                      opened.st_dev == named.st_dev && opened.st_ino == named.st_ino;
    free(path);
    errno = same ? errno : EWOULDBLOCK;
    return same;
}

/* Not emptied, so that a run in progress loses nothing. */
static FILE *open_locked(report *out, const char *name) {
    FILE *file = open_in(out->folder, name, "a+e");
    if (file && flock(fileno(file), LOCK_EX | LOCK_NB) == 0 &&
        is_still_at(file, out->folder, name)) {
        return file;
    }
    cannot_write(out, name);
    if (file) {
        fclose(file);
    }
    return NULL;
}

static bool append(report *out, const json_t *line) {
    const int64_t bytes = out->unwritable ? -1 : write_line(out->results, line);
    out->written += bytes;
    /* A run may be killed at any moment. A merge is of use only whole. */
    return (bytes > 0 && (out->replaced || fflush(out->results) == 0)) ||
           cannot_write(out, RESULTS);
}

static void take_record(void *context, json_t *record) {
    report *out = context;
    const char *refusal = out->replaced ? result_index_add(&out->listed, record) : NULL;
    out->refusal = out->refusal ? out->refusal : refusal;
    if (!refusal) {
        tally_add(&out->counted, record, out->written);
        append(out, record);
    }
}

static bool make_room(report *out) {
    if (holds_a_run(out->folder)) {
        out->displaced = set_aside(out->folder);
        return out->displaced || cannot_write(out, "earlier/");
    }
    remove_digests(out->folder);
    return true;
}

bool report_open(report *out, const char *folder, json_t *head, bool merging) {
    *out = (report){.folder = folder};
    make_folders(folder);
    out->results = open_locked(out, RESULTS);
    if (out->results && merging) {
        out->replaced = out->results;
        out->results = open_locked(out, NEW_RESULTS);
    } else if (out->results && make_room(out) && out->displaced) {
        FILE *moved = out->results;
        out->results = open_locked(out, RESULTS);
        fclose(moved);
    }
    if (!out->results || out->unwritable ||
        (ftruncate(fileno(out->results), 0) != 0 && !cannot_write(out, RESULTS)) ||
        !append(out, head)) {
        report_close(out);
        return false;
    }
    out->head_bytes = out->written;
    tally_open(&out->counted, head);
    result_index_open(&out->listed, head);
    out->known = known_open(head, take_record, out);
    return true;
}

bool report_add(report *out, json_t *record) {
    known_pass_on(out->known, record);
    return !out->unwritable && !out->refusal;
}

bool report_excuses(const report *out, const json_t *record) {
    return known_would_excuse(out->known, record);
}

void report_add_time(report *out, const json_t *record, double seconds) {
    const json_t *head = out->counted.head;
    add_seconds(json_array_get(json_object_get(head, "backends"),
                               backend_named(head, text_at(record, "backend"))),
                text_at(record, "case"), seconds);
}

/* Times go in the first line, so that records stay the same from run to run. That takes a copy of
 * the file. With no room for one, or in a linked file, later merges just have no times. */
static void store_times(report *out) {
    char *from = text_format("%s/" NEW_RESULTS, out->folder);
    char *to = text_format("%s/" RESULTS, out->folder);
    struct stat status;
    FILE *copy = lstat(to, &status) == 0 && S_ISREG(status.st_mode) ? fopen(from, "we") : NULL;
    bool ok = copy && flock(fileno(copy), LOCK_EX | LOCK_NB) == 0 &&
              write_line(copy, out->counted.head) > 0 && fflush(copy) == 0;
    for (off_t offset = out->head_bytes; ok && offset < out->written;) {
        ok = sendfile(fileno(copy), fileno(out->results), &offset, out->written - offset) > 0;
    }
    if (ok && rename(from, to) == 0) {
        fclose(out->results);
        out->results = copy;
    } else if (copy) {
        unlink(from);
        fclose(copy);
    }
    free(from);
    free(to);
}

static bool put_in_place(report *out) {
    char *from = text_format("%s/" NEW_RESULTS, out->folder);
    char *to = text_format("%s/" RESULTS, out->folder);
    const bool moved = make_room(out) && (rename(from, to) == 0 || cannot_write(out, RESULTS));
    free(from);
    free(to);
    return moved;
}

static void write_digests(report *out, const json_t *digest) {
    for (int i = 0; i < COUNT_OF(writers) && !out->unwritable; i++) {
        FILE *file = open_in(out->folder, writers[i].name, "we");
        if (file) {
            writers[i].write(file, digest);
        }
        if (!file || !close_written(file)) {
            cannot_write(out, writers[i].name);
            remove_digests(out->folder);
        }
    }
}

static void tidy_earlier(const report *out) {
    prune_earlier(out->folder, out->counted.head, out->counted.records, out->displaced,
                  out->baseline_file);
    if (out->displaced && holds_a_run(out->displaced)) {
        printf("The run that was here before is now in %s.\n", out->displaced);
    }
}

json_t *report_finish(report *out, const result_index *baseline, const char *trouble) {
    known_close(out->known);
    out->known = NULL;
    if (out->refusal) {
        fprintf(stderr, "plumbline: a record was refused: %s\n", out->refusal);
        return NULL;
    }
    if (out->unwritable || (fflush(out->results) != 0 && !cannot_write(out, RESULTS)) ||
        (out->replaced && !put_in_place(out))) {
        return NULL;
    }
    tally_settle(&out->counted);
    json_t *digest = digest_of(&out->counted, out->results,
                               baseline ? changes_since(baseline, &out->listed) : NULL, trouble);
    write_digests(out, digest);
    print_digest(digest);
    if (out->unwritable) {
        json_decref(digest);
        return NULL;
    }
    if (!out->replaced) {
        store_times(out);
    }
    tidy_earlier(out);
    printf("The report is %s/index.html, beside summary.md, junit.xml and " RESULTS ".\n",
           out->folder);
    return digest;
}

void report_revoke(report *out, json_t *digest, const char *trouble) {
    set_text(digest, "state", "failed");
    set_text(digest, "trouble", trouble);
    write_digests(out, digest);
}

void report_close(report *out) {
    if (out->known) {
        known_close(out->known);
    }
    if (out->replaced) {
        remove_in(out->folder, NEW_RESULTS);
        fclose(out->replaced);
    }
    if (out->results) {
        fclose(out->results);
    }
    free(out->displaced);
    tally_close(&out->counted);
    result_index_close(&out->listed);
}
