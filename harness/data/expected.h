/* What the oracle expects of an output: worked out block by block on demand, and kept if it fits.
 */
#ifndef HARNESS_DATA_EXPECTED_H
#define HARNESS_DATA_EXPECTED_H

#include "ref/oracle.h"

#define MOST_CACHED_ARITHMETICS 16

/* For backends of one arithmetic, which also names the output. */
typedef struct {
    const ref_problem *oracle;
    const ref_view *output;
    ref_arithmetic arithmetic;
    ref_blocks blocks;
    double work;       /* Roughly the elements that the oracle reads for all of them. */
    ref_result **kept; /* Each block's values once computed; or NULL, if none are kept. */
    enum { CONSTANCY_UNKNOWN, CONSTANT_PASSES, CONSTANT_FAILS } constancy;
} expected_output;

/* All variants and backends of a problem share it. */
typedef struct {
    int count, last_used;
    expected_output outputs[MOST_CACHED_ARITHMETICS];
} expected_cache;

void expected_cache_open(expected_cache *cache, const ref_problem *oracle, double work);
void expected_cache_close(expected_cache *cache);

/* Use it only until the next call for another arithmetic, which may take its place. */
expected_output *expected_under(expected_cache *cache, const ref_arithmetic *arithmetic);

/* The values of any box, in row-major order. */
void expected_evaluate(const expected_output *expected, const ref_box *box, ref_result *results);

/* The values of one of the `blocks`, in row-major order. They are the kept ones, or go to
 * `scratch`, which has room for REF_BLOCK. Threads may ask for different blocks at once. */
const ref_result *expected_block(const expected_output *expected, int64_t block,
                                 ref_result *scratch);

/* Whether one value, written everywhere, would pass. False if the values are not kept. */
bool expected_admits_a_constant(expected_output *expected);

#endif
