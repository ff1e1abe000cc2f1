/* The data of the first run of `rerun` and `repeat`. Every element differs from the real one, and
 * the oracle is asked for a pattern that changes the result, so that an input which is kept shows.
 */
#ifndef HARNESS_RUN_EARLIER_DATA_H
#define HARNESS_RUN_EARLIER_DATA_H

#include "harness/run/stage.h"

/* Replaces the first `count` inputs. The real ones must be in place. */
void write_earlier_data(const stage *scene, subject *it, int count);

#endif
