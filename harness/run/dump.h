/* `--dump`: saves the tensors of failing variants as .npy files. */
#ifndef HARNESS_RUN_DUMP_H
#define HARNESS_RUN_DUMP_H

#include "harness/run/stage.h"

/* One bug can fail thousands of variants. */
#define MOST_DUMPS 100

/* ROOT/BACKEND/CASE/SETTINGS, with no character that needs quoting. To be freed. */
char *dump_folder(const char *root, const char *backend_name, const char *id);

/* `placed` says whether the scene has its memory. If not, there is no actual output. Says on
 * standard error why it returns false. */
bool dump_tensors(const char *folder, subject *it, const stage *scene, bool placed);

#endif
