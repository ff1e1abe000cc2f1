/* NumPy's .npy files: versions 1 to 3, either order and byte order, floats and integers. */
#ifndef HARNESS_CASEFILE_NPY_H
#define HARNESS_CASEFILE_NPY_H

#include <stdio.h>

#include "ref/box.h"

/* The values are held as doubles, so a file is kept small. Fills serve larger tensors. */
#define NPY_MAX_ELEMENTS (INT64_C(1) << 24)

/* Gives the values in row-major order, to be freed either way. Returns NULL, or what is wrong. */
const char *npy_read(FILE *file, ref_box *shape, double **values);

#endif
