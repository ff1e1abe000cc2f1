#include "harness/base/utf8.h"

#include <jansson.h>

/* Asks the library that writes results, so that it takes whatever passes here. */
bool is_utf8(const char *text) {
    json_t *string = json_string(text);
    json_decref(string);
    return string != NULL;
}
