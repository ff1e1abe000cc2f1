/* The comments of a YAML file, which its tree does not hold. */
#ifndef HARNESS_KNOWN_COMMENTS_H
#define HARNESS_KNOWN_COMMENTS_H

#include <jansson.h>

/* A list of {line, indented, text}, which is empty if there is no such file. A comment is indented
 * if anything stands before it on its line. */
json_t *read_comments(const char *path);

#endif
