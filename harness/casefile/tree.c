#include "harness/casefile/tree.h"

#include <inttypes.h>
#include <search.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <yaml.h>

#include "harness/base/allocate.h"
#include "harness/base/text.h"

#define MAX_NESTING 32
#define MAX_KEYS 256
#define MAX_ALIASED_NODES 10000000
#define BYTES_FOR_EACH_NODE 32 /* A long text weighs as several values. */

#define LARGE_FILE_BYTES (1 << 20)
#define SKIMMED_NODES 4096 /* That a first pass keeps of a list, */
#define SKIMMED_ITEMS 256  /* and the items whose places it keeps besides. */

typedef struct {
    char *name;
    node *target;
} anchor;

typedef struct {
    yaml_parser_t parser;
    yaml_event_t event;
    tree *yaml;
    const char *path;
    diagnostics *log;
    void *anchors; /* A tsearch tree. */
    int64_t aliased;
    bool malformed; /* The parser has stopped. What it gave before that is kept. */
    bool skimming;
    item_check *check;
    int64_t node_count, anchor_count;
} reader;

/* What a first pass can go back to. */
typedef struct {
    node *last_allocated;
    int64_t anchor_count;
} checkpoint;

static position position_of(const reader *in, yaml_mark_t mark) {
    return (position){in->path, (int)mark.line + 1, (int)mark.column + 1};
}

/* The likely cause of a syntax error, if it is one that an editor does not show. */
static const char *unseen_cause(const yaml_parser_t *parser) {
    static const char no_break_space[] = "\xc2\xa0";
    const yaml_char_t *start = parser->buffer.start;
    if (*parser->buffer.pointer == '\t') {
        return "; YAML indents with spaces, and this is a tab";
    }
    return memmem(start, parser->buffer.pointer - start, no_break_space, strlen(no_break_space))
               ? "; a no-break space comes before this, which YAML does not take for a space"
               : NULL;
}

static bool advance(reader *in) {
    const yaml_parser_t *parser = &in->parser;
    yaml_event_delete(&in->event);
    if (in->malformed || yaml_parser_parse(&in->parser, &in->event)) {
        return !in->malformed;
    }
    in->malformed = true;
    if (parser->error == YAML_READER_ERROR) {
        return complain(in->log, position_of(in, parser->mark),
                        "%s at byte %zu; save the file as UTF-8", parser->problem,
                        parser->problem_offset);
    }
    const char *cause = unseen_cause(parser);
    char context[128] = "";
    if (parser->context) {
        snprintf(context, sizeof context, " %s that starts at line %zu", parser->context,
                 parser->context_mark.line + 1);
    }
    return complain(in->log, position_of(in, parser->problem_mark), "%s%s",
                    parser->problem ? parser->problem : "out of memory", cause ? cause : context);
}

static node *new_node(reader *in, node_kind kind) {
    node *made = allocate(1, sizeof *made);
    *made = (node){.kind = kind,
                   .at = position_of(in, in->event.start_mark),
                   .weight = 1,
                   .allocated_before = in->yaml->last_allocated};
    in->yaml->last_allocated = made;
    in->node_count++;
    return made;
}

static void weigh(node *parent, const node *child) {
    parent->weight += child->weight;
    parent->height =
        (int16_t)(child->height >= parent->height ? child->height + 1 : parent->height);
    parent->abridged = parent->abridged || child->abridged;
}

static void put(node *parent, int64_t place, node *child) {
    parent->items = grow(parent->items, place, sizeof(node *));
    parent->items[place] = child;
    weigh(parent, child);
}

static void free_last(tree *yaml) {
    node *last = yaml->last_allocated;
    yaml->last_allocated = last->allocated_before;
    free(last->kind == NODE_LIST || last->kind == NODE_MAP ? (void *)last->items : last->text);
    free(last);
}

static checkpoint checkpoint_here(const reader *in) {
    return (checkpoint){in->yaml->last_allocated, in->anchor_count};
}

/* Frees the nodes read since then, unless an alias may yet name one. */
static void forget_since(reader *in, checkpoint start) {
    while (in->anchor_count == start.anchor_count &&
           in->yaml->last_allocated != start.last_allocated) {
        free_last(in->yaml);
        in->node_count--;
    }
}

static void check_and_forget(reader *in, const node *item, checkpoint start) {
    if (in->check && !in->malformed) {
        in->check(item, in->log);
    }
    forget_since(in, start);
}

static int compare_anchors(const void *a, const void *b) {
    return strcmp(((const anchor *)a)->name, ((const anchor *)b)->name);
}

static void free_anchor(void *item) {
    free(((anchor *)item)->name);
    free(item);
}

static void define_anchor(reader *in, const char *name, node *target) {
    anchor *fresh = allocate(1, sizeof *fresh);
    fresh->name = must(strdup(name));
    anchor *stored = *(anchor **)must(tsearch(fresh, &in->anchors, compare_anchors));
    stored->target = target;
    in->anchor_count++;
    if (stored != fresh) {
        free_anchor(fresh);
    }
}

static node *follow_alias(reader *in, int depth) {
    const position at = position_of(in, in->event.start_mark);
    const anchor wanted = {.name = (char *)in->event.data.alias.anchor};
    anchor **found = tfind(&wanted, &in->anchors, compare_anchors);
    if (!found) {
        complain(in->log, at, "no anchor '%s' ends before this alias", wanted.name);
        return NULL;
    }
    node *target = (*found)->target;
    in->aliased += target->weight;
    if (in->aliased > MAX_ALIASED_NODES || depth + target->height > MAX_NESTING) {
        complain(in->log, at, "aliases expand to over %d values, or nest deeper than %d",
                 MAX_ALIASED_NODES, MAX_NESTING);
        return NULL;
    }
    return target;
}

static node *read_scalar(reader *in) {
    const char *text = (const char *)in->event.data.scalar.value;
    const bool null = in->event.data.scalar.style == YAML_PLAIN_SCALAR_STYLE &&
                      (!*text || strcmp(text, "~") == 0 || strcasecmp(text, "null") == 0);
    node *scalar = new_node(in, null ? NODE_NULL : NODE_SCALAR);
    scalar->text = must(strdup(text));
    scalar->weight += (int64_t)(in->event.data.scalar.length / BYTES_FOR_EACH_NODE);
    if (strlen(text) != in->event.data.scalar.length) {
        complain(in->log, scalar->at, "text cannot hold a NUL character");
        return NULL;
    }
    return scalar;
}

static const node *find_key(const node *map, const char *key) {
    for (int64_t pair = 0; pair < map->count; pair++) {
        if (strcmp(map_key(map, pair)->text, key) == 0) {
            return map_key(map, pair);
        }
    }
    return NULL;
}

static bool add_pair(reader *in, node *map, node *key, node *value) {
    put(map, 2 * map->count, key);
    put(map, 2 * map->count + 1, value);
    return ++map->count <= MAX_KEYS ||
           complain(in->log, key->at, "a mapping has over %d keys", MAX_KEYS);
}

static bool merge(reader *in, node *map, const node *source) {
    bool ok = source->kind == NODE_MAP || source->kind == NODE_LIST || source->abridged ||
              complain(in->log, source->at, "<< merges a mapping or a list of them");
    for (int64_t i = 0; ok && i < source->count; i++) {
        if (source->kind == NODE_LIST) {
            ok = merge(in, map, source->items[i]);
        } else if (!find_key(map, map_key(source, i)->text)) {
            ok = add_pair(in, map, source->items[2 * i], source->items[2 * i + 1]);
        }
    }
    return ok;
}

static node *read_node(reader *in, int depth);

static node *read_map(reader *in, int depth) {
    node *map = new_node(in, NODE_MAP);
    const node *merged = NULL;
    while (advance(in)) {
        if (in->event.type == YAML_MAPPING_END_EVENT) {
            return !merged || merge(in, map, merged) ? map : NULL;
        }
        node *key = read_node(in, depth);
        node *value = key && advance(in) ? read_node(in, depth) : NULL;
        if (!value) {
            break;
        }
        if (key->kind != NODE_SCALAR) {
            complain(in->log, key->at, "a key must be a word");
            continue;
        }
        const node *earlier = find_key(map, key->text);
        const bool merges = strcmp(key->text, "<<") == 0;
        if (earlier || (merges && merged)) {
            complain(in->log, key->at, "the key '%s' is repeated from line %d", key->text,
                     (earlier ? earlier : map)->at.line);
        } else if (merges) {
            merged = value;
        } else if (!add_pair(in, map, key, value)) {
            break;
        }
    }
    return in->malformed ? map : NULL;
}

static void put_stand_in(reader *in, node *list, int64_t omitted) {
    node *range = new_node(in, NODE_SCALAR);
    range->text = text_format("1..%" PRId64, omitted);
    range->weight = 0;
    range->abridged = true;
    put(list, list->count++, range);
}

static node *read_list(reader *in, int depth) {
    node *list = new_node(in, NODE_LIST);
    const int64_t most_nodes = in->skimming ? in->node_count + SKIMMED_NODES : INT64_MAX;
    int64_t omitted = 0;
    while (advance(in) && in->event.type != YAML_SEQUENCE_END_EVENT) {
        const checkpoint start = checkpoint_here(in);
        node *item = read_node(in, depth);
        if (!item) {
            return in->malformed ? list : NULL;
        }
        const bool has_place = list->count < SKIMMED_ITEMS;
        if (in->skimming && depth == 1) {
            weigh(list, item);
            list->abridged = true;
            check_and_forget(in, item, start);
        } else if (in->node_count <= most_nodes || (has_place && item->kind == NODE_MAP)) {
            put(list, list->count++, item);
        } else {
            weigh(list, item);
            forget_since(in, start);
            omitted += !has_place;
            if (has_place) {
                put_stand_in(in, list, 1);
            }
        }
    }
    if (omitted > 0) {
        put_stand_in(in, list, omitted);
    }
    return list;
}

/* From the current event on. NULL means that the file is refused whole. */
static node *read_node(reader *in, int depth) {
    const yaml_event_t *event = &in->event;
    if (event->type == YAML_ALIAS_EVENT) {
        return follow_alias(in, depth);
    }
    const bool scalar = event->type == YAML_SCALAR_EVENT;
    const bool list = event->type == YAML_SEQUENCE_START_EVENT;
    if (!scalar && depth == MAX_NESTING) {
        complain(in->log, position_of(in, event->start_mark), "nesting is deeper than %d",
                 MAX_NESTING);
        return NULL;
    }
    const yaml_char_t *label = scalar ? event->data.scalar.anchor
                               : list ? event->data.sequence_start.anchor
                                      : event->data.mapping_start.anchor;
    const yaml_char_t *tag = scalar ? event->data.scalar.tag
                             : list ? event->data.sequence_start.tag
                                    : event->data.mapping_start.tag;
    if (tag && *tag == '!') {
        complain(in->log, position_of(in, event->start_mark),
                 "the YAML tag '%s' means nothing here; quote a text that starts with '!'", tag);
    }
    char *name = label ? must(strdup((const char *)label)) : NULL;
    node *made = scalar ? read_scalar(in)
                 : list ? read_list(in, depth + 1)
                        : read_map(in, depth + 1);
    if (name && made) {
        define_anchor(in, name, made);
    }
    free(name);
    return made;
}

static bool read_document(reader *in) {
    node *documents = in->yaml->documents;
    const checkpoint start = checkpoint_here(in);
    node *root = advance(in) ? read_node(in, 0) : NULL;
    if (root && !in->skimming) {
        put(documents, documents->count++, root);
    } else if (root && root->kind == NODE_MAP) {
        check_and_forget(in, root, start);
    } else if (root) {
        forget_since(in, start);
    }
    return root != NULL;
}

static bool read_stream(reader *in, FILE *file) {
    *in->yaml = (tree){0};
    must(yaml_parser_initialize(&in->parser) ? &in->parser : NULL);
    yaml_parser_set_input_file(&in->parser, file);
    in->yaml->documents = new_node(in, NODE_LIST);
    bool ok = advance(in);
    while (ok && in->event.type != YAML_STREAM_END_EVENT) {
        ok = (in->event.type != YAML_DOCUMENT_START_EVENT || read_document(in)) && advance(in);
    }
    if (!ok && !in->malformed) {
        /* Past a limit, the refusal does not wait for other checks. */
        in->yaml->documents->count = 0;
    }
    yaml_event_delete(&in->event);
    yaml_parser_delete(&in->parser);
    tdestroy(in->anchors, free_anchor);
    return ok;
}

bool tree_read(tree *yaml, FILE *file, const char *path, diagnostics *log) {
    return read_stream(&(reader){.yaml = yaml, .path = path, .log = log}, file);
}

bool tree_skim(FILE *file, const char *path, diagnostics *log, item_check *check) {
    const int errors = log->count;
    if (fseek(file, 0, SEEK_END) != 0) {
        return true;
    }
    const bool is_large = ftell(file) > LARGE_FILE_BYTES;
    rewind(file);
    tree yaml = {0};
    reader in = {.yaml = &yaml, .path = path, .log = log, .skimming = true, .check = check};
    const bool ok =
        !is_large || (read_stream(&in, file) && log->count == errors && errors < MAX_DIAGNOSTICS);
    tree_free(&yaml);
    rewind(file);
    return ok;
}

void tree_free(tree *yaml) {
    while (yaml->last_allocated) {
        free_last(yaml);
    }
}

const node *map_get(const node *map, const char *key) {
    for (int64_t pair = 0; pair < map->count; pair++) {
        if (strcmp(map_key(map, pair)->text, key) == 0) {
            return map_value(map, pair)->kind == NODE_NULL ? NULL : map_value(map, pair);
        }
    }
    return NULL;
}

static bool is_among(const char *const *keys, const node *key) {
    while (*keys && strcmp(*keys, key->text) != 0) {
        keys++;
    }
    return *keys != NULL;
}

bool map_check_filled(const node *map, const char *const *keys, diagnostics *log) {
    bool ok = true;
    for (int64_t pair = 0; pair < map->count; pair++) {
        const node *key = map_key(map, pair);
        const node *value = map_value(map, pair);
        if (value->kind == NODE_NULL && !*value->text && is_among(keys, key)) {
            ok = complain(log, key->at, "'%s' has no value", key->text);
        }
    }
    return ok;
}

bool map_check_keys(const node *map, const char *const *keys, diagnostics *log) {
    bool ok = true;
    for (int64_t pair = 0; pair < map->count; pair++) {
        const node *key = map_key(map, pair);
        ok = (is_among(keys, key) || complain_unknown(log, key->at, "key", key->text, keys)) && ok;
    }
    return map_check_filled(map, keys, log) && ok;
}
