/* Finds a word among choices. A list of choices ends with NULL. */
#ifndef HARNESS_BASE_WORDS_H
#define HARNESS_BASE_WORDS_H

typedef struct {
    int count;
    const char **items;
} word_list;

/* The position of `word`, in any letter case, or -1. */
int find_word(const char *const *words, const char *word);

/* The choice that `word` most likely misspells, or NULL. */
const char *nearest_word(const char *word, const char *const *choices);

#endif
