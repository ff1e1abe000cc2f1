#include "harness/search/findings.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "harness/base/allocate.h"
#include "harness/base/files.h"
#include "harness/base/hash.h"
#include "harness/base/text.h"
#include "harness/casefile/write.h"
#include "harness/shrink/write.h"

finding *find_finding(const finding_list *list, const backend *target, const failure_cause *cause) {
    for (int64_t i = 0; i < list->count; i++) {
        finding *one = list->items[i];
        if (!one->provisional && one->target == target && is_same_cause(&one->cause, cause)) {
            return one;
        }
    }
    return NULL;
}

finding *add_finding(finding_list *list, const backend *target, const failure_cause *cause) {
    finding *found = allocate(1, sizeof *found);
    *found = (finding){target, *cause, .name = cause_name(cause)};
    list->items = grow(list->items, list->count, sizeof(finding *));
    list->items[list->count++] = found;
    return found;
}

/* It ends with a hash of the case, so a file of that name holds that case, whoever wrote it. */
static char *case_name(const finding *found, const shrink_candidate *candidate) {
    char *text = NULL;
    size_t length = 0;
    FILE *out = must(open_memstream(&text, &length));
    fputs(found->target->name, out);
    write_case(out, &candidate->problem, &candidate->variant);
    fclose(out);
    char *start = cause_name(&found->cause);
    char *name = text_format("%s%08x", start, (unsigned)(hash_text(0, text) >> 32));
    free(start);
    free(text);
    return name;
}

static void free_case(finding *found) {
    free(found->name);
    free(found->path);
    free(found->message);
}

static void save(finding_list *list, finding *found, const shrinker *shrunk) {
    make_folders(list->folder);
    FILE *file = fopen(found->path, "wxe");
    found->owns_file = file != NULL;
    if (file) {
        write_shrunk_case(file, shrunk, list->origin, NULL);
    }
    if (file ? !close_written(file) : errno != EEXIST) {
        fprintf(stderr, "plumbline: cannot write %s: %s. It would hold:\n", found->path,
                strerror(errno));
        write_shrunk_case(stderr, shrunk, list->origin, NULL);
        unlink(found->path);
        list->unwritable = true;
    }
}

void offer_case(finding_list *list, finding *found, const shrinker *shrunk) {
    finding before = *found;
    char *name = case_name(found, &shrunk->best);
    const double work = problem_work(&shrunk->best.problem);
    if (before.path &&
        (work > before.work || (work == before.work && strcmp(name, before.name) >= 0))) {
        free(name);
        return;
    }
    found->name = name;
    found->path = text_format("%s/%s.yaml", list->folder, name);
    found->message = text_format("%s", shrunk->failure.message);
    found->work = work;
    save(list, found, shrunk);
    if (before.owns_file) {
        unlink(before.path);
    }
    free_case(&before);
}

void remove_finding(finding_list *list, finding *found) {
    for (int64_t i = 0; i < list->count; i++) {
        if (list->items[i] == found) {
            list->items[i] = list->items[--list->count];
        }
    }
    if (found->owns_file) {
        unlink(found->path);
    }
    free_case(found);
    free(found);
}

static int compare_findings(const void *left, const void *right) {
    const finding *a = *(finding *const *)left;
    const finding *b = *(finding *const *)right;
    return !a->excuse != !b->excuse ? (a->excuse ? -1 : 1)
           : a->target != b->target ? (a->target < b->target ? -1 : 1)
                                    : strcmp(a->name, b->name);
}

void sort_findings(finding_list *list) {
    sort_items(list->items, list->count, sizeof(finding *), compare_findings);
}

void findings_free(finding_list *list) {
    for (int64_t i = 0; i < list->count; i++) {
        free_case(list->items[i]);
        free(list->items[i]);
    }
    free(list->items);
}
