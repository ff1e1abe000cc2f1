/* A backend in Python. Its worker is the user's own Python, which runs the modules in python/. */
#ifndef HARNESS_BACKEND_PYTHON_H
#define HARNESS_BACKEND_PYTHON_H

#include <stdbool.h>
#include <stdint.h>

/* For the imports, however short the time-out of a call is. */
#define PYTHON_LOAD_SECONDS 120

bool is_python_file(const char *path);

/* What is to run that file, to be freed: PLUMBLINE_PYTHON; or else PATH.python, which is how an
 * adapter finds the Python that was fetched for it; or else python3. */
char *python_program(const char *path);

/* A hash of the file's text. */
uint64_t python_source_hash(const char *path);

#endif
