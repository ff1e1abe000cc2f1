/* The operators of ONNX, so that one which Plumbline lacks is not taken for a misspelling. */
#ifndef HARNESS_PROBLEM_ONNX_NAMES_H
#define HARNESS_PROBLEM_ONNX_NAMES_H

/* Why there is no operator of that name, to be freed; or NULL, if ONNX has none either. */
char *explain_missing_operator(const char *name);

#endif
