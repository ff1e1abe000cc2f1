/* One HTML file that works offline: the style, some data, and the scripts that draw it. */
#ifndef HARNESS_REPORT_PAGE_FRAME_H
#define HARNESS_REPORT_PAGE_FRAME_H

#include "harness/results/value.h"

/* `without_scripts` is markup. The scripts follow parts.js, and end with NULL. */
void write_page_frame(FILE *out, const char *without_scripts, any_value data,
                      const char *const *scripts);

#endif
