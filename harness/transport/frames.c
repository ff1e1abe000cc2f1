#include "harness/transport/frames.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "harness/base/allocate.h"

#define MARK 0xb10b
/* A payload is a series of stretches. Each begins with a word that holds its length, and is
 * followed by its bytes, or by the one word that it repeats. */
#define REPEATS (UINT32_C(1) << 31)
#define LONGEST_STRETCH ((size_t)1 << 30)
#define WORD sizeof(uint32_t)
/* A shorter run would save less than the two words that it adds. */
#define SHORTEST_RUN (4 * WORD)

static size_t least(size_t a, size_t b) {
    return a < b ? a : b;
}

static void put(frame_batch *batch, const void *bytes, size_t count) {
    if (batch->count + count > batch->room) {
        batch->room = 2 * batch->room + count;
        batch->bytes = must(realloc(batch->bytes, batch->room));
    }
    memcpy(batch->bytes + batch->count, bytes, count);
    batch->count += count;
}

static void put_plain(frame_batch *batch, const char *bytes, size_t count) {
    if (count > 0) {
        put(batch, &(uint32_t){(uint32_t)count}, WORD);
        put(batch, bytes, count);
    }
}

static uint32_t word_at(const char *bytes) {
    uint32_t word;
    memcpy(&word, bytes, WORD);
    return word;
}

static void put_stretches(frame_batch *batch, const char *bytes, size_t count) {
    size_t plain_from = 0;
    for (size_t at = 0, end; at + WORD <= count; at = end) {
        const uint32_t word = word_at(bytes + at);
        for (end = at + WORD; end + WORD <= count && word_at(bytes + end) == word; end += WORD) {
        }
        if (end - at >= SHORTEST_RUN) {
            put_plain(batch, bytes + plain_from, at - plain_from);
            put(batch, (uint32_t[]){REPEATS | (uint32_t)(end - at), word}, 2 * WORD);
            plain_from = end;
        }
    }
    put_plain(batch, bytes + plain_from, count - plain_from);
}

void frames_append(frame_batch *batch, frame_head head, const void *payload) {
    head.mark = MARK;
    put(batch, &head, sizeof head);
    for (size_t done = 0; done < head.bytes; done += LONGEST_STRETCH) {
        put_stretches(batch, (const char *)payload + done,
                      least(head.bytes - done, LONGEST_STRETCH));
    }
}

static bool get(frame_reader *from, void *to, size_t count) {
    for (size_t done = 0; done < count;) {
        if (from->start == from->end) {
            from->start = 0;
            from->end =
                pipes_receive_some(from->stream, from->buffer, sizeof from->buffer, from->seconds);
            if (from->end == 0) {
                return false;
            }
        }
        const size_t part = least(count - done, from->end - from->start);
        memcpy((char *)to + done, from->buffer + from->start, part);
        from->start += part;
        done += part;
    }
    return true;
}

static bool insist(bool holds) {
    errno = holds ? errno : EPROTO;
    return holds;
}

bool frames_read_head(frame_reader *from, frame_head *head) {
    return get(from, head, sizeof *head) && insist(head->mark == MARK);
}

bool frames_read_payload(frame_reader *from, const frame_head *head, void *to) {
    for (char *next = to, *end = next + head->bytes; next < end;) {
        uint32_t word;
        if (!get(from, &word, WORD)) {
            return false;
        }
        const size_t length = word & ~REPEATS;
        const size_t sent = word & REPEATS ? WORD : length;
        if (!insist(length > 0 && sent <= length && length <= (size_t)(end - next)) ||
            !get(from, next, sent)) {
            return false;
        }
        for (size_t filled = sent; filled < length; filled *= 2) {
            memcpy(next + filled, next, least(filled, length - filled));
        }
        next += length;
    }
    return true;
}

char *frames_take_payload(frame_reader *from, const frame_head *head) {
    char *payload = insist(head->bytes < SIZE_MAX) ? malloc(head->bytes + 1) : NULL;
    if (!payload || !frames_read_payload(from, head, payload)) {
        free(payload);
        return NULL;
    }
    payload[head->bytes] = '\0';
    return payload;
}
