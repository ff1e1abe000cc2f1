/* Whatever may end up in results.jsonl must be UTF-8. */
#ifndef HARNESS_BASE_UTF8_H
#define HARNESS_BASE_UTF8_H

#include <stdbool.h>

bool is_utf8(const char *text);

#endif
