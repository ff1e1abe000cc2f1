/* Remembers what an operator worked out about a box of its input, for the next block that needs
 * the same. Without it, a normalisation reads a large group again for each block of its output.
 * Threads may share one. Its owner must make it forget whenever the inputs' data change. */
#ifndef REF_MEMO_H
#define REF_MEMO_H

#include <stddef.h>

#include "ref/box.h"

typedef struct ref_memo ref_memo;

/* NULL if there is no memory. Every routine takes NULL as a memo that keeps nothing. */
ref_memo *ref_memo_create(void);
void ref_memo_destroy(ref_memo *memo);
void ref_memo_forget(ref_memo *memo);

void ref_memo_keep(ref_memo *memo, const ref_box *key, const void *items, size_t bytes);

/* Fills `items` if the memo still has that key. */
bool ref_memo_recall(ref_memo *memo, const ref_box *key, void *items, size_t bytes);

#endif
