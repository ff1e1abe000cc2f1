/* NumPy's .npy files: versions 1 to 3, either order and byte order, floats, integers and booleans,
 * and the types of ml_dtypes. */
#ifndef HARNESS_CASEFILE_NPY_H
#define HARNESS_CASEFILE_NPY_H

#include <stdio.h>

#include "ref/box.h"

/* The values are held as doubles, so a file is kept small. Fills serve larger tensors. */
#define NPY_MAX_ELEMENTS (INT64_C(1) << 24)

/* Gives the values in row-major order, to be freed either way. Returns NULL, or what is wrong.
 * A file of ml_dtypes gives only the size of its elements, so they are taken to be of `dtype`. */
const char *npy_read(FILE *file, plumb_dtype dtype, ref_box *shape, double **values);

#endif
