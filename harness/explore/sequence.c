#include "harness/explore/sequence.h"

/* After so many, the choice of what to lean on is made again. */
#define TRIES 100
/* So that one draw does not stay the nearest for ever. */
#define FADING 0.95

/* Tries count too, so that a kernel which no neighbour reaches does not take them all. */
static const draw_recipe *near_rarest_kernel(draw_sequence *self) {
    int rarest = 0;
    for (int i = 1; i < self->kernel_count; i++) {
        if (self->kernels[i].runs + self->kernels[i].tries <
            self->kernels[rarest].runs + self->kernels[rarest].tries) {
            rarest = i;
        }
    }
    self->kernels[rarest].tries++;
    return &self->kernels[rarest].latest;
}

static void note_kernel(draw_sequence *self, const draw_recipe *recipe, uint64_t name_hash) {
    int i = 0;
    while (i < self->kernel_count && self->kernels[i].name_hash != name_hash) {
        i++;
    }
    if (i < REMEMBERED_KERNELS) {
        self->kernel_count += i == self->kernel_count;
        self->kernels[i].name_hash = name_hash;
        self->kernels[i].runs++;
        self->kernels[i].latest = *recipe;
    }
}

/* NULL for a fresh draw, which half of them are. */
static const choice_set *choose_parent(draw_sequence *self, size_class *drawn_size) {
    const size_class size = *drawn_size;
    const int64_t eighth = hash_draw(&self->stream, 0, 7);
    if ((eighth == 1 || eighth == 2) && self->kernel_count > 1) {
        const draw_recipe *rare = near_rarest_kernel(self);
        *drawn_size = rare->size;
        return &rare->choices;
    }
    if (eighth == 0 && self->nearest[size].closeness > 0) {
        self->nearest[size].closeness *= FADING;
        return &self->nearest[size].choices;
    }
    const int64_t remembered = ref_min(self->accepted, REMEMBERED_DRAWS);
    return eighth < 4 && remembered > 0
               ? &self->latest_accepted[hash_draw(&self->stream, 0, remembered - 1)]
               : NULL;
}

draw_recipe sequence_next(draw_sequence *self, problem_spec *problem, variant_spec *variant) {
    draw_recipe recipe = {self->op, .size = draw_size_class(&self->stream)};
    for (;;) {
        const choice_set *parent = choose_parent(self, &recipe.size);
        for (int i = 0; i < TRIES; i++) {
            self->stream = hash_at(self->stream, 0);
            const uint64_t key = hash_text(self->stream, "choices");
            recipe.choices = parent ? neighbouring_choices(parent, key) : fresh_choices(key);
            if (draw_from(&recipe, problem, variant)) {
                return recipe;
            }
        }
    }
}

void sequence_note_pass(draw_sequence *self, const draw_recipe *recipe, double closeness,
                        const char *kernel) {
    note_kernel(self, recipe, hash_text(0, kernel));
    self->latest_accepted[self->accepted++ % REMEMBERED_DRAWS] = recipe->choices;
    if (closeness > self->nearest[recipe->size].closeness) {
        self->nearest[recipe->size].choices = recipe->choices;
        self->nearest[recipe->size].closeness = closeness;
    }
}
