#include "harness/results/reader.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "harness/base/text.h"
#include "harness/results/jsonl.h"
#include "harness/results/tally.h"

#define MOST_BACKENDS 1024

bool results_refuse(results_reader *in, const char *cause) {
    fprintf(in->errors, "%s:%" PRId64 ": %s\n", in->path, in->line, cause);
    in->broken = true;
    return false;
}

static json_t *read_line(results_reader *in) {
    char *text = NULL;
    size_t size = 0;
    const ssize_t length = getline(&text, &size, in->file);
    json_t *line = length > 0 ? json_loadb(text, length, 0, NULL) : NULL;
    in->line++;
    if (length < 0 && !feof(in->file)) {
        results_refuse(in, strerror(errno));
    } else if (length > 0 && text[length - 1] == '\n' && !json_is_object(line)) {
        results_refuse(in, "this line is not a JSON object");
    }
    free(text);
    if (!json_is_object(line)) {
        json_decref(line);
        return NULL;
    }
    return line;
}

static bool are_named_once(const json_t *backends) {
    json_t *names = json_object();
    const json_t *target;
    EACH_ITEM (target, backends) {
        if (*text_at(target, "name")) {
            add_to(names, text_at(target, "name"), 1);
        }
    }
    const size_t count = json_object_size(names);
    json_decref(names);
    return count > 0 && count <= MOST_BACKENDS && count == json_array_size(backends);
}

static bool describes_a_run(const json_t *head) {
    const json_t *shard = json_object_get(head, "shard");
    const int64_t selected = integer_at(json_object_get(head, "selection"), "variants");
    return integer_at(shard, "index") >= 1 &&
           integer_at(shard, "index") <= integer_at(shard, "count") &&
           integer_at(shard, "count") <= MAX_SHARDS && integer_at(shard, "variants") >= 0 &&
           integer_at(shard, "variants") <= selected && selected <= REF_MAX_ELEMENTS &&
           are_named_once(json_object_get(head, "backends"));
}

bool results_start(results_reader *in, FILE *file, const char *path, FILE *errors) {
    *in = (results_reader){.path = path, .file = file, .errors = errors};
    in->head = read_line(in);
    if (in->broken) {
        return false;
    }
    if (json_object_get(in->head, "format") && integer_at(in->head, "format") != RESULTS_FORMAT) {
        return results_refuse(in, "these results have a format that this version cannot read");
    }
    return describes_a_run(in->head) ||
           results_refuse(in, "the first line does not describe a run");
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

bool results_open(results_reader *in, const char *path) {
    FILE *file = fopen(path, "re");
    if (!file) {
        *in = (results_reader){0};
        fprintf(stderr, "%s: %s\n", path, strerror(errno));
    }
    return file && results_start(in, file, path, stderr);
}

static bool is_name(const char *text) {
    const char *end = text;
    while (isalnum((unsigned char)*end) || *end == '_') {
        end++;
    }
    return end > text && !*end;
}

static const char *fault_of(const results_reader *in, const json_t *record) {
    const int kind = find_word(verdict_words, text_at(record, "verdict"));
    if (kind < 0 || !text_is(record, "verdict", verdict_words[kind]) || !*text_at(record, "id") ||
        !is_name(text_at(record, "op")) || !*text_at(record, "case")) {
        return "this is not a variant's record";
    }
    if (backend_named(in->head, text_at(record, "backend")) < 0) {
        return "the first line does not list this record's backend";
    }
    return in->records == planned_records(in->head)
               ? "there are more records than the first line announces"
               : NULL;
}

json_t *results_next(results_reader *in) {
    json_t *record = in->broken ? NULL : read_line(in);
    const char *fault = record ? fault_of(in, record) : NULL;
    if (fault) {
        results_refuse(in, fault);
        json_decref(record);
        return NULL;
    }
    in->records += record != NULL;
    return record;
}

void results_close(results_reader *in) {
    if (in->file) {
        fclose(in->file);
    }
    json_decref(in->head);
    in->file = NULL;
    in->head = NULL;
}
