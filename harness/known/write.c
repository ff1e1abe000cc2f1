#include "harness/known/write.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "harness/base/allocate.h"
#include "harness/base/files.h"
#include "harness/base/text.h"
#include "harness/known/comments.h"
#include "harness/known/entry.h"
#include "harness/known/list.h"
#include "ref/box.h"

/* Rules that differ only in their backend. */
typedef struct {
    const known_rule *rule;
    string_map backend_set;
    text_list backends; /* In order. */
} joined_rule;

/* All that has one reason and link. */
typedef struct {
    LIST_OF(const joined_rule *) rules;
    text_list comments;
} list_section;

typedef struct {
    string_map sections;
    text_list closing_comments;
    memory_pool pool;
} list_file;

/* Parts of a rule, in which the rules of a group agree. */
enum { BY_CAUSE = 1, BY_FLAKY = 2, BY_CONDITIONS = 4, BY_ID = 8 };

/* The length keeps one text from running into the next. */
static void write_key_text(FILE *key, const char *text) {
    fprintf(key, "%zu:%s", strlen(text), text);
}

static void write_key_texts(FILE *key, text_list texts) {
    const char *text;
    EACH_ITEM (text, texts) {
        write_key_text(key, text);
    }
    fputc(';', key);
}

static void write_key_value(FILE *key, any_value value) {
    fprintf(key, "(%d ", value.kind);
    write_key_text(key, value.key ? value.key : "");
    write_key_text(key, value.kind == ANY_TEXT ? value.text : "");
    const value_list children = value.kind == ANY_LIST ? items_of(value) : members_of(value);
    any_value child;
    EACH_ITEM (child, children) {
        write_key_value(key, child);
    }
    fputc(')', key);
}

/* The value for all rules that agree with this one in `parts`, and have these backends. */
static void *group_of(memory_pool *pool, string_map *groups, size_t size, const known_rule *rule,
                      unsigned parts, text_list backends) {
    char *text = NULL;
    size_t length = 0;
    FILE *key = must(open_memstream(&text, &length));
    write_key_texts(key, backends);
    if (parts & BY_CAUSE) {
        write_key_text(key, rule->reason);
        write_key_text(key, rule->link);
    }
    if (parts & BY_FLAKY) {
        fputc(rule->flaky ? 'y' : 'n', key);
    }
    if (parts & BY_CONDITIONS) {
        write_key_value(key, rule->when);
        write_key_texts(key, rule->fails_as);
    }
    if (parts & BY_ID) {
        fprintf(key, "%" PRId64 " of %s", rule->recorded, rule->id);
    }
    fclose(key);
    void *group = string_map_add(pool, groups, text, size);
    free(text);
    return group;
}

static list_section *section_of(list_file *file, const known_rule *rule) {
    return group_of(&file->pool, &file->sections, sizeof(list_section), rule, BY_CAUSE,
                    (text_list){0});
}

static void add_rules(list_file *file, rule_list rules) {
    string_map joined = {0};
    joined_rule *same;
    const known_rule *rule;
    EACH_ITEM (rule, rules) {
        same = group_of(&file->pool, &joined, sizeof *same, rule,
                        BY_CAUSE | BY_FLAKY | BY_CONDITIONS | BY_ID, (text_list){0});
        same->rule = rule;
        string_map_intern(&file->pool, &same->backend_set, rule->backend);
    }
    EACH_VALUE (same, joined) {
        same->backends = string_map_sorted_keys(&file->pool, &same->backend_set);
        list_section *section = section_of(file, same->rule);
        LIST_APPEND(&file->pool, section->rules, same);
    }
}

/* A list comes before one that is only its start. */
static int compare_text_lists(text_list a, text_list b) {
    int order = 0;
    for (int64_t i = 0; !order && i < a.count && i < b.count; i++) {
        order = strcmp(a.items[i], b.items[i]);
    }
    return order ? order : (a.count < b.count) - (a.count > b.count);
}

/* Written rules come first and keep their order. The rest are sorted, so that a diff is short. */
static int compare_rules(const void *a, const void *b) {
    const joined_rule *first = *(const joined_rule *const *)a;
    const joined_rule *second = *(const joined_rule *const *)b;
    const known_rule *x = first->rule;
    const known_rule *y = second->rule;
    if (!is_recorded(x) || !is_recorded(y)) {
        return is_recorded(x) != is_recorded(y) ? is_recorded(x) - is_recorded(y)
                                                : strverscmp(x->at, y->at);
    }
    int order = x->flaky - y->flaky;
    order = order ? order : compare_text_lists(first->backends, second->backends);
    order = order ? order : compare_text_lists(x->fails_as, y->fails_as);
    return order ? order : strverscmp(x->id, y->id);
}

static const char *recorded_line(memory_pool *pool, const known_rule *rule) {
    int64_t count;
    return rule->recorded == 1 && split_recorded(rule->id, &count) == rule->id
               ? rule->id
               : pool_format(pool, "%" PRId64 " of %s", rule->recorded, rule->id);
}

static void add_to_entry(memory_pool *pool, string_map *entries, const joined_rule *joined) {
    const known_rule *rule = joined->rule;
    known_entry *entry =
        group_of(pool, entries, sizeof *entry, rule,
                 is_recorded(rule) ? BY_FLAKY : BY_FLAKY | BY_CONDITIONS, joined->backends);
    entry->rule = rule;
    entry->backends = joined->backends;
    if (is_recorded(rule)) {
        text_list *lines =
            string_map_add(pool, &entry->recorded, rule->fails_as.items[0], sizeof *lines);
        LIST_APPEND(pool, *lines, recorded_line(pool, rule));
    } else if (rule->when.kind == ANY_ABSENT || strcmp(rule->id, "*") != 0) {
        LIST_APPEND(pool, entry->ids, rule->id);
    }
}

/* The comments before the first entry stay there, and so do the gaps after them. */
static void write_heading(FILE *out, comment_list comments, rule_list old_rules) {
    const int64_t end = old_rules.count > 0 ? old_rules.items[0]->entry : INT64_MAX;
    for (int64_t i = 0; i < comments.count && comments.items[i].line < end; i++) {
        const int64_t next_line =
            i + 1 < comments.count ? ref_min(comments.items[i + 1].line, end) : end;
        fprintf(out, "%s\n%s", comments.items[i].text,
                next_line > comments.items[i].line + 1 ? "\n" : "");
    }
}

/* Any other goes with the entry that it is in, or else with the next one, or else at the end. */
static void place_comments(list_file *file, comment_list comments, rule_list old_rules) {
    int64_t next = 0;
    yaml_comment comment;
    EACH_ITEM (comment, comments) {
        while (next < old_rules.count && old_rules.items[next]->entry <= comment.line) {
            next++;
        }
        if (next > 0) {
            const int64_t owner = next - comment.indented;
            text_list *texts = owner < old_rules.count
                                   ? &section_of(file, old_rules.items[owner])->comments
                                   : &file->closing_comments;
            LIST_APPEND(&file->pool, *texts, comment.text);
        }
    }
}

static void write_comments(FILE *out, text_list comments) {
    const char *comment;
    EACH_ITEM (comment, comments) {
        fprintf(out, "%s\n", comment);
    }
}

/* `gap` is what stands before the next entry. */
static bool write_section(FILE *out, memory_pool *pool, list_section *section, const char **gap) {
    string_map entries = {0};
    const joined_rule *joined;
    LIST_SORT(section->rules, compare_rules);
    EACH_ITEM (joined, section->rules) {
        add_to_entry(pool, &entries, joined);
    }
    bool written = true;
    const known_entry *entry;
    EACH_VALUE (entry, entries) {
        fputs(*gap, out);
        if (entry_at == 0) {
            write_comments(out, section->comments);
        }
        written = written && write_entry(out, entry);
        *gap = "\n";
    }
    return written;
}

static bool write_list_file(FILE *out, const char *path, rule_list rules, rule_list old_rules) {
    list_file file = {0};
    const comment_list comments = read_comments(&file.pool, path);
    const known_rule *old_rule;
    EACH_ITEM (old_rule, old_rules) {
        section_of(&file, old_rule);
    }
    add_rules(&file, rules);
    place_comments(&file, comments, old_rules);
    write_heading(out, comments, old_rules);
    const char *gap = "";
    bool written = true;
    list_section *section;
    EACH_VALUE (section, file.sections) {
        written = written && write_section(out, &file.pool, section, &gap);
    }
    fputs(file.closing_comments.count > 0 ? gap : "", out);
    write_comments(out, file.closing_comments);
    pool_free(&file.pool);
    return written;
}

bool known_write(const char *path, rule_list rules, rule_list old_rules) {
    /* A link stays a link. */
    char *target = realpath(path, NULL);
    char *new_path = text_format("%s.%d.new", target ? target : path, getpid());
    FILE *out = fopen(new_path, "wxe");
    struct stat old;
    bool ok = out && (stat(path, &old) != 0 || fchmod(fileno(out), old.st_mode) == 0) &&
              write_list_file(out, path, rules, old_rules);
    ok = out && close_written(out) && ok && rename(new_path, target ? target : path) == 0;
    if (!ok) {
        fprintf(stderr, "plumbline: cannot write %s: %s\n", path, strerror(errno));
        unlink(new_path);
    }
    free(new_path);
    free(target);
    return ok;
}
