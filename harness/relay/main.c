/* The relay: stands in for the driver on a remote machine, until its standard input ends. The shell
 * that started it then removes the folder in which it runs. */
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "harness/base/allocate.h"
#include "harness/relay/job.h"
#include "harness/relay/outlet.h"

static _Noreturn void fail(const char *what) {
    fprintf(stderr, "plumbline: on the remote machine, %s: %s\n", what, strerror(errno));
    _exit(1);
}

static relay_job *job_numbered(uint32_t number) {
    static relay_job **jobs;
    static uint32_t count;
    for (; count <= number; count++) {
        jobs = grow(jobs, count, sizeof(relay_job *));
        jobs[count] = job_open(count);
        if (!jobs[count]) {
            fail("a job cannot start");
        }
    }
    return jobs[number];
}

static void write_file(const frame_head *head, char *payload) {
    char *slash = strrchr(payload, '/');
    *slash = '\0';
    mkdir(payload, S_IRWXU);
    *slash = '/';
    FILE *file = fopen(payload, "wbe");
    const size_t bytes = head->bytes - head->offset;
    if (!file || fwrite(payload + head->offset, 1, bytes, file) != bytes || fclose(file) != 0 ||
        chmod(payload, S_IRWXU) != 0) {
        fail("a file cannot be written");
    }
}

/* Pages for which there is no room are dropped, and their run is then answered with an error. */
static bool take_frame(frame_reader *reader, const frame_head *head) {
    relay_job *job = job_numbered(head->job);
    page_file *store = job_pages(job);
    if (head->kind == FRAME_PAGES && page_file_holds(store, head->offset, head->bytes)) {
        return frames_read_payload(reader, head, store->pages + head->offset);
    }
    if (head->kind == FRAME_RESIZE) {
        if ((int64_t)head->offset != store->mapped) {
            page_file_resize(store, (int64_t)head->offset);
        }
        return true;
    }
    char *payload = frames_take_payload(reader, head);
    if (!payload) {
        return false;
    }
    if (head->kind == FRAME_QUESTION) {
        job_ask(job, (relay_question *)payload, head->bytes - sizeof(relay_question));
        return true;
    }
    if (head->kind == FRAME_FILE) {
        write_file(head, payload);
    }
    free(payload);
    return true;
}

static void allow_all_descriptors(void) {
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) == 0) {
        limit.rlim_cur = limit.rlim_max;
        setrlimit(RLIMIT_NOFILE, &limit);
    }
}

int main(void) {
    if (isatty(STDIN_FILENO)) {
        fputs("This program is started by plumbline, and not on a terminal.\n", stderr);
        return 2;
    }
    /* For the reasons that the driver has. */
    signal(SIGCHLD, SIG_DFL);
    signal(SIGXFSZ, SIG_IGN);
    allow_all_descriptors();
    jobs_begin();
    if (!outlet_start_pulse()) {
        fail("a thread cannot start");
    }
    static frame_reader reader;
    reader.stream = &driver_stream;
    frame_head head;
    while (frames_read_head(&reader, &head) && take_frame(&reader, &head)) {
    }
    if (errno != EPIPE && errno != ECONNRESET) {
        fail("the driver's stream cannot be read");
    }
    /* The workers end with it. */
    _exit(0);
}
