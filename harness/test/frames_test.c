#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "harness/base/hash.h"
#include "harness/test/suites.h"
#include "harness/transport/frames.h"

static frame_reader reader;

/* A stream that holds so many bytes of the batch, and then ends. */
static void begin_reading(pipes *stream, frame_batch *batch, size_t count) {
    ck_assert(pipes_open(stream));
    ck_assert_int_eq(write(stream->replies[WRITE_END], batch->bytes, count), count);
    pipes_close_end(&stream->replies[WRITE_END]);
    reader = (frame_reader){.stream = stream};
}

START_TEST(any_payload_arrives_as_it_was) {
    char sent[200];
    for (uint64_t round = 0; round < 2000; round++) {
        uint64_t state = round;
        const size_t bytes = round % sizeof sent;
        for (size_t i = 0; i < bytes; i++) {
            sent[i] = (char)(i >= 4 && hash_draw(&state, 0, 30) ? sent[i - 4] : (char)state);
        }
        frame_batch batch = {0};
        frames_append(&batch, (frame_head){.job = 7, .offset = round, .bytes = bytes}, sent);
        pipes stream;
        frame_head head;
        begin_reading(&stream, &batch, batch.count);
        ck_assert(frames_read_head(&reader, &head));
        ck_assert(head.job == 7 && head.offset == round && head.bytes == bytes);
        char *received = frames_take_payload(&reader, &head);
        ck_assert_mem_eq(received, sent, bytes);
        ck_assert(!frames_read_head(&reader, &head));
        pipes_close(&stream);
        free(received);
        free(batch.bytes);
    }
}
END_TEST

START_TEST(a_frame_that_is_cut_or_spoilt_is_refused) {
    const char sent[64] = "only the start of this is not zeros";
    frame_batch batch = {0};
    frames_append(&batch, (frame_head){.bytes = sizeof sent}, sent);
    ck_assert_int_lt(batch.count, sizeof(frame_head) + sizeof sent);
    pipes stream;
    frame_head head;
    for (size_t count = 0; count < batch.count; count++) {
        begin_reading(&stream, &batch, count);
        ck_assert(!frames_read_head(&reader, &head) || !frames_take_payload(&reader, &head));
        pipes_close(&stream);
    }
    /* Its mark, and the length of its first stretch. */
    for (size_t spoilt = 0; spoilt <= sizeof head; spoilt += sizeof head) {
        batch.bytes[spoilt] ^= 0x40;
        begin_reading(&stream, &batch, batch.count);
        ck_assert(!frames_read_head(&reader, &head) || !frames_take_payload(&reader, &head));
        ck_assert_int_eq(errno, EPROTO);
        pipes_close(&stream);
        batch.bytes[spoilt] ^= 0x40;
    }
    free(batch.bytes);
}
END_TEST

TCase *frames_tests(void) {
    TCase *tests = tcase_create("frames");
    tcase_set_timeout(tests, 60);
    tcase_add_test(tests, any_payload_arrives_as_it_was);
    tcase_add_test(tests, a_frame_that_is_cut_or_spoilt_is_refused);
    return tests;
}
