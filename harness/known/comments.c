#include "harness/known/comments.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <yaml.h>

#include "harness/base/allocate.h"

/* Runs ahead of the text, to tell a '#' inside a scalar from one that starts a comment. */
typedef struct {
    yaml_parser_t parser;
    yaml_token_t token;
} scanner;

static bool is_before(yaml_mark_t a, yaml_mark_t b) {
    return a.line != b.line ? a.line < b.line : a.column < b.column;
}

/* Places must be asked for in order. */
static bool is_in_token(scanner *in, yaml_mark_t place) {
    while (!is_before(place, in->token.end_mark)) {
        yaml_token_delete(&in->token);
        if (!yaml_parser_scan(&in->parser, &in->token) || in->token.type == YAML_NO_TOKEN) {
            return false;
        }
    }
    return !is_before(place, in->token.start_mark);
}

/* Without a text if the line has none. */
static yaml_comment comment_in(memory_pool *pool, scanner *in, const char *line, size_t number) {
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    line += strncmp(line, byte_order_mark, strlen(byte_order_mark)) ? 0 : strlen(byte_order_mark);
    yaml_mark_t place = {.line = number};
    for (const char *at = line; *at; at++) {
        if (*at == '#' && !is_in_token(in, place)) {
            return (yaml_comment){pool_text_part(pool, at, strcspn(at, "\r\n")),
                                  (int64_t)number + 1, at > line};
        }
        place.column += (*at & 0xc0) != 0x80;
    }
    return (yaml_comment){0};
}

comment_list read_comments(memory_pool *pool, const char *path) {
    comment_list comments = {0};
    FILE *file = fopen(path, "rbe");
    if (!file) {
        return comments;
    }
    /* All of it, since a text in UTF-8 has no NUL. */
    char *text = NULL;
    size_t size = 0;
    const ssize_t length = getdelim(&text, &size, '\0', file);
    fclose(file);
    scanner in = {0};
    must(yaml_parser_initialize(&in.parser) ? &in.parser : NULL);
    char *rest = length > 0 ? must(strdup(text)) : NULL;
    char *lines = rest;
    if (lines) {
        yaml_parser_set_input_string(&in.parser, (unsigned char *)text, length);
    }
    for (size_t number = 0; rest; number++) {
        const yaml_comment comment = comment_in(pool, &in, strsep(&rest, "\n"), number);
        if (comment.text) {
            LIST_APPEND(pool, comments, comment);
        }
    }
    yaml_token_delete(&in.token);
    yaml_parser_delete(&in.parser);
    free(lines);
    free(text);
    return comments;
}
