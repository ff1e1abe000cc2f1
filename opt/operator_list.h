/* One row an operator: the name of its opt_operator. backend.c includes this list twice. */

/* Convolution and matrix products */

/* Pooling */

/* Reductions */

/* Normalisation */

/* Element-wise */

/* Data movement */

/* Conversion */
