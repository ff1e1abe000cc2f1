/* The comments of a YAML file, which its tree does not hold. */
#ifndef HARNESS_KNOWN_COMMENTS_H
#define HARNESS_KNOWN_COMMENTS_H

#include "harness/base/pool.h"

typedef struct {
    const char *text;
    int64_t line;
    bool indented; /* Something stands before it on its line. */
} yaml_comment;

typedef LIST_OF(yaml_comment) comment_list;

/* Empty if there is no such file. */
comment_list read_comments(memory_pool *pool, const char *path);

#endif
