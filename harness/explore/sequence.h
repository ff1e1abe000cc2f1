/* An endless sequence of variants of one operator. It leans toward the neighbours of those that the
 * backend took, of those that came nearest their bound, and of those that reached a kernel which is
 * seldom chosen. It depends only on its key and on what it is told. */
#ifndef HARNESS_EXPLORE_SEQUENCE_H
#define HARNESS_EXPLORE_SEQUENCE_H

#include "harness/explore/draw.h"

#define REMEMBERED_DRAWS 64
#define REMEMBERED_KERNELS 48

/* Set the first two, and zero the rest. */
typedef struct {
    const ref_operator *op;
    uint64_t stream;

    int64_t accepted;
    choice_set latest_accepted[REMEMBERED_DRAWS];
    struct {
        choice_set choices;
        double closeness;
    } nearest[SIZE_CLASS_COUNT];
    int kernel_count;
    struct {
        uint64_t name_hash;
        int64_t runs, tries; /* The second are draws that were made near `latest`. */
        draw_recipe latest;
    } kernels[REMEMBERED_KERNELS];
} draw_sequence;

/* Free the problem. */
draw_recipe sequence_next(draw_sequence *self, problem_spec *problem, variant_spec *variant);

/* Tells it of a variant that passed, with its error as a share of its bound, and the name of the
 * kernel that ran or "". */
void sequence_note_pass(draw_sequence *self, const draw_recipe *recipe, double closeness,
                        const char *kernel);

#endif
