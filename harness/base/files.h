/* Files in a folder of results. */
#ifndef HARNESS_BASE_FILES_H
#define HARNESS_BASE_FILES_H

#include <stdbool.h>
#include <stdio.h>

/* Like `mkdir -p`. Whether it worked shows when a file is opened there. */
void make_folders(const char *folder);

FILE *open_in(const char *folder, const char *name, const char *mode);

/* Returns whether all that was written reached the file. */
bool close_written(FILE *file);

#endif
