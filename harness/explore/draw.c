#include "harness/explore/draw.h"

#include "harness/explore/drawing.h"
#include "harness/problem/validate.h"

static int64_t choose_below(const ref_draw *draw, const char *what, int which, int64_t count) {
    return hash_below(choice_stream(((const drawing *)draw)->choices, what, which), count);
}

static int64_t choose_extent(const ref_draw *draw, const char *what, int which) {
    const drawing *self = (const drawing *)draw;
    uint64_t stream = choice_stream(self->choices, what, which);
    return draw_extent(&stream, self->size);
}

static ref_box draw_shape(const drawing *self) {
    static const int ranks[PLUMB_MAX_RANK + 1] = {1, 10, 22, 16, 38, 8, 3, 1, 1};
    uint64_t stream = choice_stream(self->choices, "rank", 0);
    ref_box shape = {.rank = DRAW_WEIGHTED(&stream, ranks)};
    for (int axis = 0; axis < shape.rank; axis++) {
        shape.shape[axis] = choose_extent(&self->for_operator, "extent", axis);
    }
    return shape;
}

static bool draw_presence(const drawing *self, const ref_tensor_spec *spec, int slot) {
    uint64_t stream = choice_stream(self->choices, "is present", slot);
    if (spec->flags & REF_VARIADIC) {
        return slot == 0 || hash_draw(&stream, 0, 99) < (slot == 1 ? 90 : slot < 5 ? 45 : 80);
    }
    return !(spec->flags & REF_OPTIONAL) || hash_draw(&stream, 0, 99) < 60;
}

static void draw_inputs(const drawing *self, problem_spec *problem, const ref_box *shape) {
    ref_problem *oracle = &problem->oracle;
    for (int slot = 0; slot < TENSOR_SLOTS; slot++) {
        problem_reset_tensor(problem, slot, REF_DEFAULT_DTYPE);
    }
    for (int slot = 0; slot < OUTPUT_SLOT; slot++) {
        const ref_tensor_spec *spec = ref_input_spec_of(oracle->op, slot);
        if (spec && draw_presence(self, spec, slot)) {
            problem_set_input_shape(problem, slot, shape);
            oracle->input_count = slot + 1;
        } else if (!spec || spec->flags & REF_VARIADIC) {
            break;
        }
    }
}

static void draw_later_outputs(const drawing *self, ref_problem *oracle) {
    for (int number = 1; number < OUTPUT_SLOTS && ref_later_output_spec_of(oracle->op, number);
         number++) {
        uint64_t stream = choice_stream(self->choices, "is present", OUTPUT_SLOT + number);
        oracle->outputs[number].present = departs(self, &stream, 30);
        if (oracle->outputs[number].present) {
            oracle->later_output_count = number;
        }
    }
}

/* As a case file would leave them, whatever `conform` has. */
static void clear_unused_extents(ref_problem *oracle) {
    for (ref_view *view = oracle->inputs; view < oracle->inputs + REF_MAX_INPUTS; view++) {
        view->rank = view->present ? view->rank : 0;
        memset(view->shape + view->rank, 0, (PLUMB_MAX_RANK - view->rank) * sizeof *view->shape);
    }
}

bool draw_from(draw_recipe *recipe, problem_spec *problem, variant_spec *variant) {
    /* A timid draw is what a kernel that takes little is likeliest to accept. */
    static const int boldness[] = {15, 60, 100, 100, 150};
    uint64_t stream = choice_stream(&recipe->choices, "boldness", 0);
    const drawing self = {{choose_below, choose_extent},
                          &recipe->choices,
                          recipe->size,
                          DRAW_ITEM(&stream, boldness)};
    const ref_box shape = draw_shape(&self);
    if (!ref_shape_fits(shape.rank, shape.shape)) {
        return false;
    }
    *problem = (problem_spec){.oracle.op = recipe->op};
    draw_inputs(&self, problem, &shape);
    draw_later_outputs(&self, &problem->oracle);
    if (!draw_attributes(&self, &problem->oracle)) {
        return false;
    }
    if (recipe->op->conform) {
        recipe->op->conform(&problem->oracle, &self.for_operator);
    }
    clear_unused_extents(&problem->oracle);
    draw_contents(&self, problem);
    ref_error unused;
    if (!validate_problem(problem, &unused) || problem->forbidden ||
        !is_affordable(problem, recipe->size)) {
        problem_spec_free(problem);
        return false;
    }
    *variant = draw_variant(&self, problem);
    return true;
}
