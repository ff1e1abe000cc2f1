/* Whether a row takes a problem. Each check that answers false says why in the message. */
#ifndef PLUMBLINE_REFUSALS_H
#define PLUMBLINE_REFUSALS_H

#include "row.h"
#include "words.h"

#define PLUMB_REFUSE(message, ...) (plumb_answer(message, PLUMB_UNSUPPORTED, __VA_ARGS__), false)
#define PLUMB_TENSOR_PLACES (PLUMB_MOST_INPUTS + PLUMB_MOST_OUTPUTS)

/* The inputs, and then the outputs. */
static inline const plumb_tensor *plumb_tensor_at(const plumb_request *job, int place) {
    return place < PLUMB_MOST_INPUTS ? plumb_input_at(job, place)
                                     : plumb_output_at(job, place - PLUMB_MOST_INPUTS);
}

static inline bool plumb_is_for(const plumb_row *row, const plumb_request *job) {
    const char *rest = row->op;
    for (int i = 0; i <= job->step_count; i++) {
        const char *name = i ? job->steps[i - 1].op : job->op;
        const size_t length = strlen(name);
        if (strncmp(rest, name, length) != 0 || rest[length] != (i < job->step_count ? '+' : 0)) {
            return false;
        }
        rest += length + 1;
    }
    return true;
}

static inline bool plumb_takes_scales(const plumb_row *row, plumb_operand operand,
                                      const plumb_tensor *tensor) {
    const int axis = !operand.has_axis ? -1 : operand.axis + (operand.axis < 0 ? tensor->rank : 0);
    const bool has_scales = tensor->scale_count > 0 || tensor->quantized_axis >= 0;
    return has_scales == operand.has_scales && tensor->quantized_axis == axis &&
           tensor->block_size == operand.block_size &&
           (!tensor->offsets || row->takes & PLUMB_TAKES_OFFSETS) &&
           (tensor->scale_dtype == PLUMB_SCALE_F32 || operand.block_size);
}

static inline bool plumb_takes_operand(const plumb_row *row, const plumb_request *job, int place,
                                       plumb_operand operand) {
    const plumb_tensor *tensor = plumb_tensor_at(job, place);
    if (!tensor || (int)tensor->dtype != operand.dtype) {
        return !tensor && operand.is_optional;
    }
    /* Only a bias is a plain integer with scales. */
    const bool is_bias =
        tensor->scale_count > 0 && (tensor->dtype == PLUMB_S32 || tensor->dtype == PLUMB_S64);
    return is_bias ? plumb_has_plain_bias(job) : plumb_takes_scales(row, operand, tensor);
}

static inline bool plumb_takes_types(const plumb_row *row, const plumb_request *job,
                                     plumb_message *message) {
    const plumb_operand absent = {-1, true, false, false, 0, 0};
    const char *arrow = strstr(row->types, "->");
    const char *rest = row->types;
    plumb_word word;
    plumb_operand operand = absent;
    for (int place = 0; place < PLUMB_TENSOR_PLACES; place++) {
        const bool is_input = place < PLUMB_MOST_INPUTS;
        rest = arrow && place == PLUMB_MOST_INPUTS ? arrow + 2 : rest;
        if ((!arrow || !is_input || rest <= arrow) && plumb_next_word(&rest, &word)) {
            operand = strcmp(word.text, "->") != 0 ? plumb_operand_in(word) : absent;
            operand.is_optional = operand.is_optional || !arrow;
        } else if (arrow || place > PLUMB_MOST_INPUTS) {
            operand = absent;
        }
        if (!plumb_takes_operand(row, job, place, operand)) {
            const plumb_tensor *tensor = plumb_tensor_at(job, place);
            const bool for_scales = tensor && (int)tensor->dtype == operand.dtype;
            return PLUMB_REFUSE(message, "it takes %s, and %s %d %s %s", row->types,
                                is_input ? "input" : "output", place % PLUMB_MOST_INPUTS,
                                for_scales ? "has other scales on its" : "is",
                                tensor ? plumb_type_of(tensor->dtype).name : "omitted");
        }
    }
    return true;
}

static inline bool plumb_same_shape(const plumb_tensor *a, const plumb_tensor *b) {
    return a->rank == b->rank && memcmp(a->shape, b->shape, (size_t)a->rank * sizeof(int64_t)) == 0;
}

/* `tensor` is NULL for an extent. */
static inline bool plumb_bind(plumb_setup *setup, plumb_word word, int64_t extent,
                              const plumb_tensor *tensor) {
    const plumb_word limit = plumb_cut_limit(&word);
    const plumb_named *earlier = plumb_find_name(setup, word.text);
    if (*word.text && !earlier) {
        plumb_named *named = &setup->names[setup->name_count++];
        memcpy(named->name, word.text, sizeof named->name);
        named->extent = extent;
        named->tensor = tensor;
    }
    return plumb_admits(limit, (double)extent, NULL) &&
           (!earlier || (earlier->extent == extent && (!tensor || !earlier->tensor ||
                                                       plumb_same_shape(tensor, earlier->tensor))));
}

static inline bool plumb_takes_shapes(const plumb_row *row, plumb_setup *setup,
                                      plumb_message *message) {
    const char *rest = row->shapes;
    plumb_word word;
    for (int place = 0; plumb_next_word(&rest, &word); place++) {
        const plumb_tensor *tensor = plumb_input_at(setup->job, place);
        bool fits = true;
        if (*word.text == '[') {
            int axis = 0;
            for (; plumb_next_word(&rest, &word) && *word.text != ']'; axis++) {
                fits = fits && (!tensor || axis >= tensor->rank || *word.text == '*' ||
                                plumb_bind(setup, word, tensor->shape[axis], NULL));
            }
            fits = fits && (!tensor || axis == tensor->rank);
        } else if (tensor && *word.text != '*') {
            fits = plumb_bind(setup, word, plumb_element_count(tensor), tensor);
        }
        if (!fits) {
            return PLUMB_REFUSE(message, "it takes the shapes %s", row->shapes);
        }
    }
    return true;
}

/* Whether the row names an attribute of a stage, from 0, and with what limit. */
static inline bool plumb_heeds(const plumb_row *row, int stage, const char *name,
                               plumb_word *limit) {
    char whole[64];
    snprintf(whole, sizeof whole, "then%d.%s", stage, name);
    const char *rest = row->attributes;
    for (plumb_word word; plumb_next_word(&rest, &word);) {
        *limit = plumb_cut_limit(&word);
        if (strcmp(word.text, stage ? whole : name) == 0) {
            return true;
        }
    }
    return false;
}

static inline bool plumb_admits_attribute(plumb_word limit, const plumb_kept_attribute *attribute,
                                          int rank) {
    const bool is_axis = !strcmp(attribute->name, "axis") || !strcmp(attribute->name, "axes");
    bool admitted = attribute->kind != PLUMB_TEXT || plumb_admits(limit, 0, attribute->text);
    for (int i = 0; admitted && attribute->kind != PLUMB_TEXT && i < attribute->count; i++) {
        const double value =
            attribute->kind == PLUMB_INTS ? (double)attribute->ints[i] : attribute->floats[i];
        admitted = plumb_admits(limit, value, NULL) ||
                   (is_axis && plumb_admits(limit, value - rank, NULL));
    }
    return admitted;
}

/* Those that resolving turns into others, or that repeat a shape. */
static inline bool plumb_is_implied(const plumb_row *row, const char *name) {
    plumb_word limit;
    const bool has_pads = plumb_heeds(row, 0, "pads", &limit);
    return !strcmp(name, "kernel_shape") || (has_pads && !strcmp(name, "auto_pad")) ||
           (has_pads && !strcmp(name, "output_shape") &&
            plumb_heeds(row, 0, "output_padding", &limit));
}

static inline bool plumb_takes_attributes(const plumb_row *row, const plumb_request *job,
                                          plumb_message *message) {
    plumb_word limit;
    for (int stage = 0; stage <= job->step_count; stage++) {
        const plumb_request *one = stage ? &job->steps[stage - 1] : job;
        for (int i = 0; i < one->stated.count; i++) {
            const char *name = one->stated.items[i].name;
            if (!plumb_heeds(row, stage, name, &limit) && !plumb_is_implied(row, name)) {
                return PLUMB_REFUSE(message, "it does not take %s's %s", one->op, name);
            }
        }
        for (int i = 0; i < one->resolved.count; i++) {
            const plumb_kept_attribute *attribute = &one->resolved.items[i];
            if (plumb_heeds(row, stage, attribute->name, &limit) &&
                !plumb_admits_attribute(limit, attribute, one->in[0].rank)) {
                return PLUMB_REFUSE(message, "it takes only %s=%s", attribute->name, limit.text);
            }
        }
    }
    return true;
}

static inline bool plumb_takes_placement(const plumb_row *row, const plumb_request *job,
                                         plumb_message *message) {
    const unsigned layouts = row->takes & (PLUMB_TAKES_NCHW | PLUMB_TAKES_NHWC);
    unsigned open = layouts ? layouts : PLUMB_TAKES_NCHW;
    for (int place = 0; place < PLUMB_TENSOR_PLACES; place++) {
        const plumb_tensor *tensor = plumb_tensor_at(job, place);
        if (!tensor) {
            continue;
        }
        if (tensor->rank > 2) {
            open &= tensor->layout == PLUMB_NHWC ? PLUMB_TAKES_NHWC : PLUMB_TAKES_NCHW;
        }
        if (!open) {
            return PLUMB_REFUSE(message, "it takes all tensors in %s",
                                layouts == PLUMB_TAKES_NHWC  ? "NHWC"
                                : layouts & PLUMB_TAKES_NHWC ? "one layout"
                                                             : "NCHW");
        }
        const plumb_tensor bytes = plumb_as_bytes(tensor);
        const plumb_tensor stored = plumb_stored_as(&bytes, tensor->layout);
        if (!(row->takes & PLUMB_TAKES_STRIDES) && !plumb_is_dense(&stored)) {
            return PLUMB_REFUSE(message, "it takes dense tensors");
        }
    }
    return true;
}

#endif
