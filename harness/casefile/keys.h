/* The words that a case may have as keys, and what becomes of a misspelt one. */
#ifndef HARNESS_CASEFILE_KEYS_H
#define HARNESS_CASEFILE_KEYS_H

#include "harness/casefile/case.h"

/* Whether the key describes the case as a whole, and so cannot be an axis. */
bool is_frame_key(const char *key);

/* False for a key of the frame, and for an unknown one. */
bool find_key_kind(const char *key, key_kind *kind);

/* Reports the unknown keys and operators of a case. Each is then respelt as the word that the
 * message suggests, so that the rest of the case is checked as it was meant. */
void mend_spelling(const node *map, diagnostics *log);

/* Says that there is no such operator, and returns false. */
bool complain_of_operator(const node *name, diagnostics *log);

/* All keys but named extents, then NULL. To be freed. */
const char **key_names(void);

#endif
