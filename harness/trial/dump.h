/* `--dump`: saves the tensors of failing variants as .npy files. */
#ifndef HARNESS_TRIAL_DUMP_H
#define HARNESS_TRIAL_DUMP_H

#include "harness/trial/trial.h"

/* One bug can fail thousands of variants. */
#define MOST_DUMPS 100

/* ROOT/BACKEND/CASE/SETTINGS, with no character that needs quoting. To be freed. */
char *dump_folder(const char *root, const char *backend_name, const char *id);

/* Says on standard error why it returns false. */
bool dump_tensors(const char *folder, const failed_attempt *failed);

#endif
