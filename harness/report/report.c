#include "harness/report/report.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "harness/base/allocate.h"
#include "harness/base/files.h"
#include "harness/base/text.h"
#include "harness/os/file_copy.h"
#include "harness/report/terminal.h"
#include "harness/report/writers.h"
#include "harness/results/earlier.h"

#define RESULTS "results.jsonl"
#define NEW_RESULTS "results.jsonl.new"

static const struct {
    const char *name;
    void (*write)(FILE *out, const run_digest *digest);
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
static void remove_reports(const char *folder) {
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

/* `bytes` is what writing a line has returned. */
static bool end_line(report *out, int64_t bytes) {
    out->written += bytes;
    /* A run may be killed at any moment. A merge is of use only whole. */
    return (bytes > 0 && (out->replaced || fflush(out->results) == 0)) ||
           cannot_write(out, RESULTS);
}

static void store_record(void *context, const result_record *record) {
    report *out = context;
    const char *refusal = out->replaced ? result_index_add(&out->listed, record) : NULL;
    out->refusal = out->refusal ? out->refusal : refusal;
    if (!refusal) {
        tally_add(&out->counted, record, out->written);
        end_line(out, out->unwritable ? -1 : record_write(out->results, record));
    }
}

static bool clear_folder(report *out) {
    if (holds_a_run(out->folder)) {
        out->displaced = set_aside(out->folder);
        return out->displaced || cannot_write(out, "earlier/");
    }
    remove_reports(out->folder);
    return true;
}

bool report_open(report *out, const char *folder, run_head *head, bool merging) {
    *out = (report){.folder = folder, .head = head};
    make_folders(folder);
    out->results = open_locked(out, RESULTS);
    if (out->results && merging) {
        out->replaced = out->results;
        out->results = open_locked(out, NEW_RESULTS);
    } else if (out->results && clear_folder(out) && out->displaced) {
        FILE *moved = out->results;
        out->results = open_locked(out, RESULTS);
        fclose(moved);
    }
    if (!out->results || out->unwritable ||
        (ftruncate(fileno(out->results), 0) != 0 && !cannot_write(out, RESULTS)) ||
        !end_line(out, head_write(out->results, head))) {
        report_close(out);
        return false;
    }
    out->head_bytes = out->written;
    tally_open(&out->counted, head);
    result_index_open(&out->listed, head);
    out->known = known_filter_open(head, store_record, out);
    return true;
}

verdict_kind report_add(report *out, result_record *record) {
    return known_filter_add(out->known, record);
}

bool report_excuses(const report *out, const result_record *record) {
    return known_filter_excuses(out->known, record);
}

void report_add_time(report *out, const result_record *record, double seconds) {
    backend_info *target = out->head->backends.items[backend_named(out->head, record->backend)];
    add_seconds(out->head, target, record->case_name, seconds);
}

/* Times go in the first line, so that records stay the same from run to run. That takes a copy of
 * the file. With no room for one, or in a linked file, later merges just have no times. */
static void store_times(report *out) {
    char *from = text_format("%s/" NEW_RESULTS, out->folder);
    char *to = text_format("%s/" RESULTS, out->folder);
    struct stat status;
    FILE *copy = lstat(to, &status) == 0 && S_ISREG(status.st_mode) ? fopen(from, "we") : NULL;
    const bool ok =
        copy && flock(fileno(copy), LOCK_EX | LOCK_NB) == 0 && head_write(copy, out->head) > 0 &&
        fflush(copy) == 0 &&
        copy_file_part(fileno(copy), fileno(out->results), out->head_bytes, out->written);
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
    const bool moved = clear_folder(out) && (rename(from, to) == 0 || cannot_write(out, RESULTS));
    free(from);
    free(to);
    return moved;
}

static void write_reports(report *out, const run_digest *digest) {
    for (int i = 0; i < COUNT_OF(writers) && !out->unwritable; i++) {
        FILE *file = open_in(out->folder, writers[i].name, "we");
        if (file) {
            writers[i].write(file, digest);
        }
        if (!file || !close_written(file)) {
            cannot_write(out, writers[i].name);
            remove_reports(out->folder);
        }
    }
}

static void tidy_earlier(const report *out) {
    prune_earlier(out->folder, out->head, out->counted.records, out->displaced, out->baseline_file);
    if (out->displaced && holds_a_run(out->displaced)) {
        printf("The run that was here before is now in %s.\n", out->displaced);
    }
}

run_digest *report_finish(report *out, const result_index *baseline, const char *run_error) {
    known_filter_close(out->known);
    out->known = NULL;
    if (out->refusal) {
        fprintf(stderr, "plumbline: a record was refused: %s\n", out->refusal);
        return NULL;
    }
    if (out->unwritable || (fflush(out->results) != 0 && !cannot_write(out, RESULTS)) ||
        (out->replaced && !put_in_place(out))) {
        return NULL;
    }
    tally_finish(&out->counted);
    run_digest *digest = digest_of(&out->counted, out->results, run_error);
    digest->changes =
        baseline ? changes_since(&digest->pool, baseline, out->baseline_name, &out->listed) : NULL;
    write_reports(out, digest);
    print_digest(digest);
    if (out->unwritable) {
        digest_free(digest);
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

void report_revoke(report *out, run_digest *digest, const char *run_error) {
    digest->state = RUN_FAILED;
    digest->run_error = run_error;
    write_reports(out, digest);
}

void report_close(report *out) {
    if (out->known) {
        known_filter_close(out->known);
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
