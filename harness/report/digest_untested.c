/* What the cases asked for that never ran on a backend. */
#include <inttypes.h>

#include "harness/base/allocate.h"
#include "harness/report/digest.h"

typedef struct {
    FILE *out;
    char *text;
    size_t length;
} sentence;

static void start_sentence(sentence *line) {
    line->out = must(open_memstream(&line->text, &line->length));
}

static const char *end_sentence(memory_pool *pool, sentence *line) {
    fclose(line->out);
    return pool_take_text(pool, line->text);
}

static void add_lacking(memory_pool *pool, backend_digest *target, text_list ops) {
    sentence line;
    int64_t count = 0;
    start_sentence(&line);
    const char *op;
    EACH_ITEM (op, ops) {
        if (lacks_operator(&target->sums, op)) {
            fprintf(line.out, "%s%s", count++ ? ", " : "", op);
        }
    }
    const char *names = end_sentence(pool, &line);
    if (count > 0) {
        LIST_APPEND(pool, target->untested,
                    pool_format(pool, "%" PRId64 " operator%s, of which it took no problem: %s",
                                count, count == 1 ? "" : "s", names));
    }
}

static bool has_run_in(const asked_features *asked, int kind, const char *name) {
    const bool *ran = string_map_find(&asked->of[kind], name);
    return ran && *ran;
}

/* With `overall`, only those that ran on another operator. Attributes are each operator's own. */
static void add_features(memory_pool *pool, backend_digest *target, const char *heading,
                         const asked_features *asked, const asked_features *overall) {
    sentence line;
    start_sentence(&line);
    const char *separator = "";
    for (int kind = 0; kind < FEATURE_KINDS; kind++) {
        const text_list names = string_map_sorted_keys(pool, &asked->of[kind]);
        int count = 0;
        const char *name;
        EACH_ITEM (name, names) {
            const bool is_told_overall =
                overall && kind != FEATURE_ATTRIBUTE && !has_run_in(overall, kind, name);
            if (has_run_in(asked, kind, name) || is_told_overall) {
                continue;
            }
            if (count++ == 0) {
                fprintf(line.out, "%s%s", separator, feature_titles[kind]);
            }
            fprintf(line.out, "%s %s", count > 1 ? "," : "", name);
            separator = "; ";
        }
    }
    const char *list = end_sentence(pool, &line);
    if (*list) {
        LIST_APPEND(pool, target->untested, pool_format(pool, "%s: %s", heading, list));
    }
}

static void add_up(memory_pool *pool, asked_features *overall, const asked_features *asked) {
    for (int kind = 0; kind < FEATURE_ATTRIBUTE; kind++) {
        map_entry feature;
        EACH_ITEM (feature, asked->of[kind]) {
            *(bool *)string_map_add(pool, &overall->of[kind], feature.key, sizeof(bool)) |=
                *(const bool *)feature.value;
        }
    }
}

void digest_add_untested(memory_pool *pool, backend_digest *target) {
    const text_list ops = string_map_sorted_keys(pool, &target->sums.ops);
    asked_features overall = {0};
    add_lacking(pool, target, ops);
    const operator_tally *of_op;
    EACH_VALUE (of_op, target->sums.ops) {
        if (of_op->accepts_valid) {
            add_up(pool, &overall, &of_op->features);
        }
    }
    add_features(pool, target, "On any operator", &overall, NULL);
    const char *op;
    EACH_ITEM (op, ops) {
        of_op = string_map_find(&target->sums.ops, op);
        if (of_op->accepts_valid) {
            add_features(pool, target, pool_format(pool, "On %s", op), &of_op->features, &overall);
        }
    }
}
