#include "harness/transport/protocol.h"

#include <string.h>

typedef struct {
    char *block;
    size_t size;
} packer;

/* Appends a copy of what the pointer at offset `field` points to, and puts the copy's offset in
 * the pointer's place. NULL stays 0, which is the offset of the problem itself. */
static size_t pack(packer *to, size_t field, const void *target, size_t bytes) {
    const size_t offset = target ? to->size : 0;
    if (to->block) {
        memcpy(to->block + field, &offset, sizeof offset);
    }
    if (to->block && target) {
        memcpy(to->block + offset, target, bytes);
    }
    to->size += target ? (bytes + 7) / 8 * 8 : 0;
    return offset;
}

static void pack_text(packer *to, size_t field, const char *text) {
    pack(to, field, text, text ? strlen(text) + 1 : 0);
}

static void pack_tensors(packer *to, size_t field, const plumb_tensor *const *tensors, int count) {
    const size_t list = pack(to, field, tensors, count * sizeof(void *));
    for (int i = 0; i < count; i++) {
        const plumb_tensor *tensor = tensors[i];
        const size_t at = pack(to, list + i * sizeof(void *), tensor, sizeof *tensor);
        if (tensor) {
            pack(to, at + offsetof(plumb_tensor, scales), tensor->scales,
                 tensor->scale_count * sizeof *tensor->scales);
            pack(to, at + offsetof(plumb_tensor, zero_points), tensor->zero_points,
                 tensor->scale_count * sizeof *tensor->zero_points);
            pack(to, at + offsetof(plumb_tensor, offsets), tensor->offsets,
                 tensor->scale_count * sizeof *tensor->offsets);
        }
    }
}

static void pack_attributes(packer *to, size_t field, const plumb_attribute *const *attributes,
                            int count) {
    const size_t list = pack(to, field, attributes, count * sizeof(void *));
    for (int i = 0; i < count; i++) {
        const plumb_attribute *attribute = attributes[i];
        const size_t at = pack(to, list + i * sizeof(void *), attribute, sizeof *attribute);
        pack_text(to, at + offsetof(plumb_attribute, name), attribute->name);
        pack_text(to, at + offsetof(plumb_attribute, text), attribute->text);
        pack(to, at + offsetof(plumb_attribute, ints), attribute->ints,
             attribute->count * sizeof *attribute->ints);
        pack(to, at + offsetof(plumb_attribute, floats), attribute->floats,
             attribute->count * sizeof *attribute->floats);
    }
}

static void pack_resolved(packer *to, size_t field, const plumb_resolved *resolved) {
    const size_t at = pack(to, field, resolved, sizeof *resolved);
    if (resolved) {
        pack_attributes(to, at + offsetof(plumb_resolved, attributes), resolved->attributes,
                        resolved->attribute_count);
    }
}

static void pack_steps(packer *to, size_t field, const plumb_step *const *steps, int count) {
    const size_t list = pack(to, field, steps, count * sizeof(void *));
    for (int i = 0; i < count; i++) {
        const plumb_step *step = steps[i];
        const size_t at = pack(to, list + i * sizeof(void *), step, sizeof *step);
        pack_text(to, at + offsetof(plumb_step, op), step->op);
        pack_attributes(to, at + offsetof(plumb_step, attributes), step->attributes,
                        step->attribute_count);
        pack_resolved(to, at + offsetof(plumb_step, resolved), step->resolved);
    }
}

size_t pack_problem(const plumb_problem *problem, char *block) {
    packer to = {block, sizeof *problem};
    if (block) {
        memcpy(block, problem, sizeof *problem);
    }
    pack_text(&to, offsetof(plumb_problem, op), problem->op);
    pack(&to, offsetof(plumb_problem, region), problem->region, sizeof *problem->region);
    pack_tensors(&to, offsetof(plumb_problem, inputs), problem->inputs, problem->input_count);
    pack_tensors(&to, offsetof(plumb_problem, outputs), problem->outputs, problem->output_count);
    pack_attributes(&to, offsetof(plumb_problem, attributes), problem->attributes,
                    problem->attribute_count);
    pack_resolved(&to, offsetof(plumb_problem, resolved), problem->resolved);
    pack_steps(&to, offsetof(plumb_problem, steps), problem->steps, problem->step_count);
    return to.size;
}

/* `field` is the address of a pointer that holds an offset. */
static void *unpack(char *block, const void *field) {
    size_t offset;
    memcpy(&offset, field, sizeof offset);
    void *target = offset ? block + offset : NULL;
    memcpy((void *)field, &target, sizeof target);
    return target;
}

static void unpack_tensors(char *block, const void *field, int count) {
    plumb_tensor **tensors = unpack(block, field);
    for (int i = 0; i < count; i++) {
        const plumb_tensor *tensor = unpack(block, &tensors[i]);
        if (tensor) {
            unpack(block, &tensor->scales);
            unpack(block, &tensor->zero_points);
            unpack(block, &tensor->offsets);
        }
    }
}

static void unpack_attributes(char *block, const void *field, int count) {
    plumb_attribute **attributes = unpack(block, field);
    for (int i = 0; i < count; i++) {
        const plumb_attribute *attribute = unpack(block, &attributes[i]);
        unpack(block, &attribute->name);
        unpack(block, &attribute->text);
        unpack(block, &attribute->ints);
        unpack(block, &attribute->floats);
    }
}

static void unpack_resolved(char *block, const void *field) {
    const plumb_resolved *resolved = unpack(block, field);
    if (resolved) {
        unpack_attributes(block, &resolved->attributes, resolved->attribute_count);
    }
}

plumb_problem *unpack_problem(char *block) {
    plumb_problem *problem = (plumb_problem *)block;
    unpack(block, &problem->op);
    unpack(block, &problem->region);
    unpack_tensors(block, &problem->inputs, problem->input_count);
    unpack_tensors(block, &problem->outputs, problem->output_count);
    unpack_attributes(block, &problem->attributes, problem->attribute_count);
    unpack_resolved(block, &problem->resolved);
    plumb_step **steps = unpack(block, &problem->steps);
    for (int i = 0; i < problem->step_count; i++) {
        const plumb_step *step = unpack(block, &steps[i]);
        unpack(block, &step->op);
        unpack_attributes(block, &step->attributes, step->attribute_count);
        unpack_resolved(block, &step->resolved);
    }
    return problem;
}
