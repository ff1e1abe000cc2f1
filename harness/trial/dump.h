/* `--dump`: saves the tensors of failing variants as .npy files. */
#ifndef HARNESS_TRIAL_DUMP_H
#define HARNESS_TRIAL_DUMP_H

#include "harness/trial/placed_tensors.h"

/* One bug can fail thousands of variants. */
#define MOST_DUMPS 100

/* ROOT/BACKEND/CASE/SETTINGS, with no character that needs quoting. To be freed. */
char *dump_folder(const char *root, const char *backend_name, const char *id);

/* `placed` says whether the scene has its memory. If not, there is no actual output. Says on
 * standard error why it returns false. */
bool dump_tensors(const char *folder, test_data *data, const placed_tensors *tensors, bool placed);

#endif
