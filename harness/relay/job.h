/* What the relay keeps for one job of the driver: its pages, its workers, and a thread that answers
 * its questions. */
#ifndef HARNESS_RELAY_JOB_H
#define HARNESS_RELAY_JOB_H

#include "harness/transport/page_file.h"
#include "harness/transport/relay_protocol.h"

typedef struct relay_job relay_job;

/* Once, before the first job. */
void jobs_begin(void);

/* It lasts as long as the relay. NULL, with errno set, if the system refuses. */
relay_job *job_open(uint32_t number);

/* Only while no question is open. */
page_file *job_pages(relay_job *job);

/* Takes the question, whose body follows it, and returns at once. */
void job_ask(relay_job *job, relay_question *question, size_t body_bytes);

#endif
