#include "harness/casefile/diagnostics.h"

#include <stdarg.h>
#include <stdlib.h>

#include "harness/base/allocate.h"

#define MOST_LISTED 24

bool is_news(const diagnostics *log, position at) {
    for (int i = 0; i < log->count; i++) {
        const position *seen = &log->reported[i];
        if (seen->path == at.path && seen->line == at.line && seen->column == at.column) {
            return false;
        }
    }
    return log->count < MAX_DIAGNOSTICS;
}

bool complain(diagnostics *log, position at, const char *format, ...) {
    if (is_news(log, at)) {
        log->reported[log->count++] = at;
        fprintf(log->out, "%s:%d:%d: ", at.path, at.line, at.column);
        va_list arguments;
        va_start(arguments, format);
        vfprintf(log->out, format, arguments);
        va_end(arguments);
        fputs(log->count == MAX_DIAGNOSTICS ? "\nfurther errors are not shown\n" : "\n", log->out);
    }
    return false;
}

bool complain_unknown(diagnostics *log, position at, const char *what, const char *word,
                      const char *const *choices) {
    if (!is_news(log, at)) {
        return false;
    }
    const char *nearest = nearest_word(word, choices);
    if (nearest) {
        return complain(log, at, "unknown %s '%s'; did you mean '%s'?", what, word, nearest);
    }
    char *list = NULL;
    size_t length = 0;
    FILE *out = must(open_memstream(&list, &length));
    int count = 0;
    for (; choices[count]; count++) {
        fprintf(out, "%s%s", count ? ", " : "; the choices are ", choices[count]);
    }
    fclose(out);
    complain(log, at, "unknown %s '%s'%s", what, word, count <= MOST_LISTED ? list : "");
    free(list);
    return false;
}
