#include "harness/base/words.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#define LONGEST_WORD 40

int find_word(const char *const *words, const char *word) {
    for (int i = 0; words[i]; i++) {
        if (strcasecmp(words[i], word) == 0) {
            return i;
        }
    }
    return -1;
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
