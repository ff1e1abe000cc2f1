/* Reads results.jsonl. The file may have been cut short, or come from anywhere. */
#ifndef HARNESS_RESULTS_READER_H
#define HARNESS_RESULTS_READER_H

#include "harness/casefile/suite.h"
#include "harness/results/fields.h"

typedef struct {
    const char *path; /* For messages. */
    FILE *file, *errors;
    json_t *head;
    int64_t line, records;
    bool broken; /* An error has been told. */
} results_reader;

/* Takes the stream, and checks its first line. Close the reader either way. */
bool results_start(results_reader *in, FILE *file, const char *path, FILE *errors);

/* The same for a file, with errors told on standard error. */
bool results_open(results_reader *in, const char *path);

/* A folder stands for its results.jsonl. To be freed. */
char *results_path(const char *path);
bool is_same_file(const char *a, const char *b);

/* The next record, to be released; or NULL. A last line that was cut short is no error. */
json_t *results_next(results_reader *in);

/* Tells PATH:LINE: cause, and returns false. */
bool results_refuse(results_reader *in, const char *cause);

void results_close(results_reader *in);

/* One first line for several runs that make up a whole: each backend in each of its shards once.
 * `names` say where the heads came from. NULL after it has told what does not fit. */
json_t *merge_heads(const json_t *heads, const word_list *names, FILE *errors);

#endif
