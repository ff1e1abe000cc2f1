#include "harness/results/jsonl.h"

#include <stdlib.h>

#include "harness/base/allocate.h"

int64_t write_line(FILE *out, const json_t *line) {
    /* A failure's values must read back exactly. Nine digits do that for an f32 attribute. */
    const int digits = json_object_get(line, "first_bad") ? 17 : 9;
    char *text = must(json_dumps(line, JSON_COMPACT | JSON_REAL_PRECISION(digits)));
    const int written = fprintf(out, "%s\n", text);
    free(text);
    return written;
}
