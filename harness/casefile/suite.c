#include "harness/casefile/suite.h"

#include <dirent.h>
#include <errno.h>
#include <search.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "harness/base/allocate.h"
#include "harness/base/text.h"
#include "harness/base/utf8.h"
#include "harness/casefile/check.h"
#include "harness/casefile/combination.h"
#include "harness/casefile/cover.h"
#include "harness/casefile/keys.h"
#include "harness/casefile/selection.h"

#define MAX_FILE_BYTES (64 << 20)

typedef struct {
    suite *all;
    diagnostics log;
    void *seen_files; /* A tsearch tree of "device:inode". */
    bool ok;
} loader;

static void refuse_path(loader *in, const char *path, const char *cause) {
    fprintf(in->log.out, "%s: %s\n", path, cause);
    in->ok = false;
}

static int compare_text(const void *a, const void *b) {
    return strcmp(a, b);
}

static void add_case(loader *in, const node *map, int number) {
    suite *all = in->all;
    const char *slash = strrchr(map->at.path, '/');
    const char *base = slash ? slash + 1 : map->at.path;
    const char *dot = strrchr(base, '.');
    const int stem = (int)(dot && dot != base ? (size_t)(dot - base) : strlen(base));
    char *name =
        number ? text_format("%.*s-%d", stem, base, number) : text_format("%.*s", stem, base);
    all->cases = grow(all->cases, all->case_count, sizeof *all->cases);
    case_spec *spec = &all->cases[all->case_count++];
    if (!case_read(spec, map, name, &in->log)) {
        spec->problem_count = 0;
    }
}

static int64_t cases_in(const node *document) {
    return document->kind == NODE_LIST ? document->count : document->kind != NODE_NULL;
}

/* Where a syntax error cut the file short, only the spelling of its last case can be judged. */
static void add_cases(loader *in, const node *documents, bool is_whole) {
    int64_t total = 0;
    for (int64_t i = 0; i < documents->count; i++) {
        total += cases_in(documents->items[i]);
    }
    if (total == 0 && is_whole) {
        complain(&in->log, documents->at, "the file holds no case");
    }
    int number = 0;
    for (int64_t i = 0; i < documents->count; i++) {
        const node *document = documents->items[i];
        for (int64_t k = 0; k < cases_in(document); k++) {
            const node *map = document->kind == NODE_LIST ? document->items[k] : document;
            if (++number < total || is_whole) {
                add_case(in, map, total > 1 ? number : 0);
            } else if (map->kind == NODE_MAP) {
                mend_spelling(map, &in->log);
            }
        }
    }
}

/* Fails with EFBIG past the limit. A pipe tells its length only by ending, so it is read into
 * `bytes` first. */
static FILE *open_bounded(const char *path, const struct stat *status, char **bytes) {
    errno = EFBIG;
    FILE *stream = status->st_size > MAX_FILE_BYTES ? NULL : fopen(path, "rbe");
    if (!stream || S_ISREG(status->st_mode)) {
        return stream;
    }
    *bytes = allocate(MAX_FILE_BYTES + 1, 1);
    const size_t length = fread(*bytes, 1, MAX_FILE_BYTES + 1, stream);
    const int error = ferror(stream) ? errno : length > MAX_FILE_BYTES ? EFBIG : 0;
    fclose(stream);
    errno = error;
    return error ? NULL : fmemopen(*bytes, length, "r");
}

/* In the first pass over a large file. Of an abridged case, only the sizes can be judged. */
static void check_alone(const node *map, diagnostics *log) {
    case_spec spec;
    int64_t dropped = 0;
    const bool readable = case_read(&spec, map, must(strdup("case")), log);
    if (readable && !map->abridged) {
        case_check(&spec, log, &dropped);
    } else if (readable && cover_check_size(&spec, log) && map_get(map, "inputs")) {
        check_input_count(map_get(map, "inputs"), log);
    }
    case_free(&spec);
}

static void load_file(loader *in, const char *path, const struct stat *status) {
    char *identity = text_format("%ju:%ju", (uintmax_t)status->st_dev, (uintmax_t)status->st_ino);
    if (*(char **)must(tsearch(identity, &in->seen_files, compare_text)) != identity) {
        free(identity);
        return;
    }
    if (!is_utf8(path)) {
        refuse_path(in, path, "the path is not UTF-8, so no report could name it");
        return;
    }
    char *bytes = NULL;
    FILE *stream = open_bounded(path, status, &bytes);
    if (!stream) {
        refuse_path(in, path, errno == EFBIG ? "a case file has at most 64 MiB" : strerror(errno));
        free(bytes);
        return;
    }
    suite *all = in->all;
    all->files = grow(all->files, all->file_count, sizeof *all->files);
    case_file *file = &all->files[all->file_count++];
    *file = (case_file){.path = must(strdup(path))};
    if (tree_skim(stream, file->path, &in->log, check_alone)) {
        const bool is_whole = tree_read(&file->yaml, stream, file->path, &in->log);
        add_cases(in, file->yaml.documents, is_whole);
    }
    fclose(stream);
    free(bytes);
}

/* A folder, and those that hold it. A link may lead back to any of them. */
typedef struct open_folder {
    const struct stat *status;
    const struct open_folder *outer;
} open_folder;

static bool load_entry(loader *in, const char *path, const open_folder *outer);

/* Hidden files are editors' and other tools' own. */
static int is_shown(const struct dirent *entry) {
    return *entry->d_name != '.';
}

static int compare_entries(const struct dirent **a, const struct dirent **b) {
    return strcmp((*a)->d_name, (*b)->d_name);
}

static bool load_folder(loader *in, const char *path, const open_folder *self) {
    for (const open_folder *outer = self->outer; outer; outer = outer->outer) {
        if (outer->status->st_dev == self->status->st_dev &&
            outer->status->st_ino == self->status->st_ino) {
            return false;
        }
    }
    struct dirent **entries = NULL;
    const int count = scandir(path, &entries, is_shown, compare_entries);
    bool found = count < 0;
    if (count < 0) {
        refuse_path(in, path, strerror(errno));
    }
    for (int i = 0; i < count; i++) {
        char *inner = text_format("%s%s%s", path, path[strlen(path) - 1] == '/' ? "" : "/",
                                  entries[i]->d_name);
        found = load_entry(in, inner, self) || found;
        free(inner);
        free(entries[i]);
    }
    free(entries);
    return found;
}

/* `outer` is NULL if the user named it. Returns whether any file was loaded or refused. */
static bool load_entry(loader *in, const char *path, const open_folder *outer) {
    const char *dot = strrchr(path, '.');
    const bool wanted =
        !outer || (dot && (strcasecmp(dot, ".yaml") == 0 || strcasecmp(dot, ".yml") == 0));
    struct stat status;
    if (stat(path, &status) != 0) {
        const int error = errno;
        const bool matters = wanted || lstat(path, &status) != 0;
        if (matters) {
            refuse_path(in, path, strerror(error));
        }
        return matters;
    }
    if (S_ISDIR(status.st_mode)) {
        return load_folder(in, path, &(open_folder){&status, outer});
    }
    const bool is_case_file = wanted && (S_ISREG(status.st_mode) || !outer);
    if (is_case_file) {
        load_file(in, path, &status);
    }
    return is_case_file;
}

static void load_path(loader *in, const char *path) {
    if (!load_entry(in, path, NULL)) {
        refuse_path(in, path, "the folder holds no .yaml or .yml file");
    }
}

static int compare_names(const void *a, const void *b) {
    return strcmp(((const case_spec *)a)->name, ((const case_spec *)b)->name);
}

static void keep_node(void *item) {
    (void)item;
}

static void check_names(loader *in) {
    void *names = NULL;
    for (int i = 0; i < in->all->case_count; i++) {
        const case_spec *spec = &in->all->cases[i];
        const case_spec *first = *(case_spec **)must(tsearch(spec, &names, compare_names));
        if (first != spec) {
            complain(&in->log, spec->at, "the name '%s' is taken by the case at %s:%d", spec->name,
                     first->at.path, first->at.line);
        }
    }
    tdestroy(names, keep_node);
}

static bool has_any_tag(const case_spec *spec, const word_list *tags) {
    bool any = false;
    for (int i = 0; i < tags->count; i++) {
        any = any || case_has_tag(spec, tags->items[i]);
    }
    return any;
}

/* `first` is its first case. */
static bool may_select_of_file(const suite *all, int first, const selection *wanted) {
    bool may = false;
    for (int i = first;
         !may && i < all->case_count && all->cases[i].at.path == all->cases[first].at.path; i++) {
        may = all->cases[i].problem_count == 0 || may_select(wanted, &all->cases[i]);
    }
    return may;
}

bool suite_load(suite *all, const word_list *paths, const selection *wanted, FILE *errors) {
    loader in = {.all = all, .log.out = errors, .ok = true};
    *all = (suite){0};
    for (int i = 0; i < paths->count; i++) {
        load_path(&in, paths->items[i]);
    }
    tdestroy(in.seen_files, free);
    check_names(&in);
    int kept = 0;
    const char *file = NULL;
    bool file_is_wanted = false;
    for (int i = 0; i < all->case_count; i++) {
        case_spec *spec = &all->cases[i];
        int64_t dropped = 0;
        if (spec->at.path != file) {
            file = spec->at.path;
            file_is_wanted = may_select_of_file(all, i, wanted);
        }
        if (file_is_wanted && spec->problem_count > 0 && case_check(spec, &in.log, &dropped) &&
            may_select(wanted, spec) &&
            (wanted->tags.count == 0 || has_any_tag(spec, &wanted->tags)) &&
            !has_any_tag(spec, &wanted->skipped_tags)) {
            all->dropped += dropped;
            const case_spec chosen = *spec;
            *spec = all->cases[kept];
            all->cases[kept++] = chosen;
        }
    }
    all->left_out_count = all->case_count - kept;
    all->case_count = kept;
    return in.ok && in.log.count == 0;
}

void suite_free(suite *all) {
    for (int i = 0; i < all->case_count + all->left_out_count; i++) {
        case_free(&all->cases[i]);
    }
    for (int i = 0; i < all->file_count; i++) {
        tree_free(&all->files[i].yaml);
        free(all->files[i].path);
    }
    free(all->cases);
    free(all->files);
}
