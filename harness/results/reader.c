#include "harness/results/reader.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "harness/base/text.h"
#include "harness/results/jsonl.h"

#define MOST_BACKENDS 1024

bool results_refuse(results_reader *in, const char *cause) {
    fprintf(stderr, "%s:%" PRId64 ": %s\n", in->path, in->line, cause);
    in->broken = true;
    return false;
}

/* Returns its length, which is 0 at the end. */
static size_t read_line(results_reader *in) {
    const ssize_t length = getline(&in->text, &in->text_size, in->file);
    in->line++;
    if (length < 0 && !feof(in->file)) {
        results_refuse(in, strerror(errno));
    }
    return length > 0 ? length : 0;
}

static void refuse_unless_cut_short(results_reader *in, size_t length) {
    if (length > 0 && in->text[length - 1] == '\n') {
        results_refuse(in, "this line is not a JSON object");
    }
}

static bool names_each_backend_once(const run_head *head) {
    bool once = head->backends.count > 0 && head->backends.count <= MOST_BACKENDS;
    for (int i = 0; once && i < head->backends.count; i++) {
        once = *backend_name(head, i) && backend_named(head, backend_name(head, i)) == i;
    }
    return once;
}

static bool describes_a_run(const run_head *head) {
    const shard_info *shard = &head->shard;
    return shard->index >= 1 && shard->index <= shard->count && shard->count <= MAX_SHARDS &&
           shard->variants >= 0 && shard->variants <= head->selection.variants &&
           head->selection.variants <= REF_MAX_ELEMENTS && names_each_backend_once(head);
}

/* A format that is no integer above 0 is among the others. */
static bool has_another_format(const run_head *head) {
    return head->format ? head->format != RESULTS_FORMAT
                        : find_member(head->others, "format").kind != ANY_ABSENT;
}

bool results_open(results_reader *in, const char *path) {
    *in = (results_reader){.path = path, .file = fopen(path, "re")};
    if (!in->file) {
        fprintf(stderr, "%s: %s\n", path, strerror(errno));
        return false;
    }
    const size_t length = read_line(in);
    in->head = length > 0 ? head_parse(in->text, length) : NULL;
    if (!in->head) {
        refuse_unless_cut_short(in, length);
    }
    if (in->broken) {
        return false;
    }
    if (in->head && has_another_format(in->head)) {
        return results_refuse(in, "these results have a format that this version cannot read");
    }
    return (in->head && describes_a_run(in->head)) ||
           results_refuse(in, "the first line does not describe a run");
}

static bool is_name(const char *text) {
    const char *end = text;
    while (isalnum((unsigned char)*end) || *end == '_' || *end == '+') {
        end++;
    }
    return end > text && !*end;
}

static const char *fault_of(const results_reader *in, const result_record *record) {
    if (record->verdict == VERDICT_COUNT || !*record->id || !is_name(record->op) ||
        !*record->case_name) {
        return "this is not a variant's record";
    }
    if (backend_named(in->head, record->backend) < 0) {
        return "the first line does not list this record's backend";
    }
    return in->records == planned_records(in->head)
               ? "there are more records than the first line announces"
               : NULL;
}

result_record *results_next(results_reader *in) {
    const size_t length = in->broken ? 0 : read_line(in);
    result_record *record = length > 0 ? record_parse(in->text, length) : NULL;
    if (!record) {
        refuse_unless_cut_short(in, length);
        return NULL;
    }
    const char *fault = fault_of(in, record);
    if (fault) {
        results_refuse(in, fault);
        record_free(record);
        return NULL;
    }
    in->records += !is_stand_in(record);
    return record;
}

void results_close(results_reader *in) {
    if (in->file) {
        fclose(in->file);
    }
    head_free(in->head);
    free(in->text);
    *in = (results_reader){0};
}

result_record *read_record_at(FILE *results, int64_t offset) {
    char *text = NULL;
    size_t size = 0;
    const ssize_t length =
        fseeko(results, offset, SEEK_SET) == 0 ? getline(&text, &size, results) : 0;
    result_record *record = length > 0 ? record_parse(text, length) : NULL;
    free(text);
    return record ? record : record_new();
}

char *results_path(const char *path) {
    struct stat status;
    const bool is_file = stat(path, &status) == 0 && !S_ISDIR(status.st_mode);
    return text_format(is_file ? "%s" : "%s/results.jsonl", path);
}

bool is_same_file(const char *a, const char *b) {
    struct stat x;
    struct stat y;
    return stat(a, &x) == 0 && stat(b, &y) == 0 && x.st_dev == y.st_dev && x.st_ino == y.st_ino;
}
