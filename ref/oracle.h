/* The oracle, as its users see it: find an operator, check a problem, evaluate any block of it. */
#ifndef REF_ORACLE_H
#define REF_ORACLE_H

#include "ref/operator.h"

/* Blocks of about this many elements keep the oracle in cache and its set-up cheap. */
#define REF_BLOCK 32768

enum {
#define OPERATOR(symbol) symbol##_place,
#include "ref/operators.def"
#undef OPERATOR
    REF_OPERATOR_COUNT
};

/* Every operator, then NULL. */
extern const ref_operator *const ref_operators[];

const ref_operator *ref_operator_named(const char *name);

/* NULL past the operator's last input, or its last output. `output` counts from 1. */
const ref_tensor_spec *ref_input_spec_of(const ref_operator *op, int input);
const ref_tensor_spec *ref_later_output_spec_of(const ref_operator *op, int output);

/* How many outputs a problem has if it does not say: those that ONNX requires. */
int ref_usual_output_count(const ref_problem *problem);

/* The type of a tensor that names none, in a problem whose main type is `dtype`. That of a bias
 * follows from the operands and the result, and that of a result from the first input. */
plumb_dtype ref_default_dtype(const ref_problem *problem, ref_typing typing, plumb_dtype dtype);

/* The set of types that such a tensor may have beside a first input of type `first`. */
unsigned ref_types_taken(ref_typing typing, plumb_dtype first);

/* Checks everything but the data, and sets the outputs' shapes. Their types are given, and which of
 * the later ones are present. */
bool ref_check(ref_problem *problem, ref_error *error);

/* The part of that which follows the checks of the tensors' types. */
bool ref_infer(ref_problem *problem, ref_error *error);

/* Restates a checked problem's attributes as plumb_resolved describes. Only those are of use after
 * it: they may lie outside their domains. */
void ref_resolve(ref_problem *problem);

/* The real values of a block of the output that the arithmetic names. False means no memory. */
bool ref_evaluate_real(const ref_problem *problem, const ref_arithmetic *declared,
                       const ref_box *block, ref_result *results);

/* The same as stored values before their last rounding: in codes, for a quantized output. */
bool ref_evaluate(const ref_problem *problem, const ref_arithmetic *declared, const ref_box *block,
                  ref_result *results);

/* The same under the choices that are taken. Adds to those that are met. */
bool ref_evaluate_choosing(const ref_problem *problem, const ref_arithmetic *declared,
                           const ref_box *block, ref_choices *choices, ref_result *results);

/* Whether the operator admits that stored value for an element, though it expects another. */
bool ref_admits(const ref_problem *problem, const ref_arithmetic *declared, const int64_t *index,
                double value);

/* Calls the operator's audit, which it must have. `actual` has each of a kernel's outputs. */
int64_t ref_audit(const ref_problem *problem, const ref_arithmetic *declared,
                  const ref_view *actual, const ref_box *block);

#endif
