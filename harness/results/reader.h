/* Reads results.jsonl. The file may have been cut short, or come from anywhere. */
#ifndef HARNESS_RESULTS_READER_H
#define HARNESS_RESULTS_READER_H

#include "harness/results/head.h"
#include "harness/results/record.h"

typedef struct {
    const char *path; /* For messages. */
    FILE *file;
    run_head *head; /* To keep it past results_close(), take it and leave NULL. */
    int64_t line, records;
    bool broken; /* An error has been printed. */
    char *text;  /* Of the last line. */
    size_t text_size;
} results_reader;

/* Opens the file and checks its first line. Errors go to standard error. Close it either way. */
bool results_open(results_reader *in, const char *path);

/* The next record, to be freed; or NULL. A last line that was cut short is no error. */
result_record *results_next(results_reader *in);

/* Prints PATH:LINE: cause, and returns false. */
bool results_refuse(results_reader *in, const char *cause);

void results_close(results_reader *in);

/* The record whose line starts at `offset`, or else an empty one. To be freed. */
result_record *read_record_at(FILE *results, int64_t offset);

/* A folder stands for its results.jsonl. To be freed. */
char *results_path(const char *path);
bool is_same_file(const char *a, const char *b);

#endif
