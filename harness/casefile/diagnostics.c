#include "harness/casefile/diagnostics.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "harness/base/allocate.h"

#define LONGEST_WORD 40
#define MOST_LISTED 16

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

static int smaller(int a, int b) {
    return a < b ? a : b;
}

/* Edits, with a swap of two neighbours counted as one and letter case as none. */
static int distance(const char *a, const char *b) {
    const int rows = (int)strnlen(a, LONGEST_WORD);
    const int columns = (int)strnlen(b, LONGEST_WORD);
    int cost[LONGEST_WORD + 1][LONGEST_WORD + 1] = {{0}};
    for (int i = 0; i <= rows; i++) {
        for (int j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            const int differ = tolower((unsigned char)a[i - 1]) != tolower((unsigned char)b[j - 1]);
            cost[i][j] =
                smaller(cost[i - 1][j - 1] + differ, smaller(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                cost[i][j] = smaller(cost[i][j], cost[i - 2][j - 2] + 1);
            }
        }
    }
    return cost[rows][columns];
}

const char *nearest_word(const char *word, const char *const *choices) {
    const char *nearest = NULL;
    int least = 2 + (int)strnlen(word, LONGEST_WORD) / 4;
    for (; *choices; choices++) {
        const int edits = distance(word, *choices);
        if (edits < least) {
            least = edits;
            nearest = *choices;
        }
    }
    return nearest;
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
