/* Memory that has no name in any file system, so that nothing is left behind. */
#ifndef HARNESS_OS_MAPPING_H
#define HARNESS_OS_MAPPING_H

#include <stdbool.h>
#include <stdint.h>

/* These two return a descriptor, or -1 with errno set. `label` only shows in a debugger. */
int open_anonymous_file(const char *label);

/* It is sparse, and no process can change its size. */
int open_fixed_anonymous_file(const char *label, int64_t bytes);

/* Maps the first `bytes` of the file in place of the `before` bytes at `pages`. Returns NULL with
 * errno set, and then the old mapping stays. */
char *remap_file(int file, char *pages, int64_t before, int64_t bytes);

/* Gives the memory of that part back to the system. It reads as zeros afterwards. */
bool discard_file_part(int file, int64_t offset, int64_t bytes);

/* Maps a part of the file at exactly that address, with its pages present. */
bool map_file_at(char *address, int file, int64_t offset, int64_t bytes);

/* One call is cheaper than a fault for each new page. If it fails, they fault. */
void prepare_to_write(char *pages, int64_t bytes);

#endif
