#include "harness/base/words.h"

#include <ctype.h>
#include <limits.h>
#include <stdbool.h>
#include <string.h>
#include <strings.h>

#define LONGEST_WORD 40
/* A word may be one edit off, and one more for so many characters. */
#define CHARACTERS_AN_EDIT 6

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
static int distance(const char *a, const char *b, int replacement_cost) {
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
            cost[i][j] = smaller(cost[i - 1][j - 1] + differ * replacement_cost,
                                 smaller(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                cost[i][j] = smaller(cost[i][j], cost[i - 2][j - 2] + 1);
            }
        }
    }
    return cost[rows][columns];
}

static bool has_digit(const char *word) {
    return strpbrk(word, "0123456789") != NULL;
}

static bool have_same_digits(const char *a, const char *b) {
    int surplus[UCHAR_MAX + 1] = {0};
    for (; *a; a++) {
        surplus[(unsigned char)*a]++;
    }
    for (; *b; b++) {
        surplus[(unsigned char)*b]--;
    }
    return memcmp(surplus + '0', (const int[10]){0}, 10 * sizeof *surplus) == 0;
}

/* In a name such as u16, each character has its meaning, and another one names another thing. */
static int misspelling_distance(const char *word, const char *choice) {
    if (!has_digit(word) || !has_digit(choice)) {
        return distance(word, choice, 1);
    }
    return have_same_digits(word, choice) &&
                   tolower((unsigned char)*word) == tolower((unsigned char)*choice)
               ? distance(word, choice, 2)
               : INT_MAX;
}

const char *nearest_word(const char *word, const char *const *choices) {
    const char *nearest = NULL;
    int least = 2 + (int)strnlen(word, LONGEST_WORD) / CHARACTERS_AN_EDIT;
    for (; *choices; choices++) {
        const int edits = misspelling_distance(word, *choices);
        if (edits < least) {
            least = edits;
            nearest = *choices;
        }
    }
    return nearest;
}
