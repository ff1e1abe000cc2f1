#include "harness/backend/session.h"

#include "harness/base/allocate.h"
#include "harness/os/clock.h"

char *session_start_worker(backend_session *session) {
    if (session->link.process) {
        return NULL;
    }
    worker_handshake handshake;
    session_retire(session);
    session->workers++;
    char *why = link_start(&session->link, session->target->command, session->memory,
                           session->target->load_timeout, &handshake);
    session->loaded_bytes = why ? 0 : link_private_bytes(&session->link);
    return why;
}

void session_retire(backend_session *session) {
    if (session->link.process) {
        sleep_until(session->watched_at + BRIEFLY_LATE_SECONDS);
    }
    while (session->kept_count < COUNT_OF(session->kept) &&
           link_take_late_access(&session->link, &session->kept[session->kept_count])) {
        session->kept_count++;
    }
    link_close(&session->link);
}

void session_retire_strayed(backend_session *session) {
    session_retire(session);
    int kept = 0;
    for (int i = 0; i < session->kept_count; i++) {
        if (session->kept[i].during != session->trials) {
            session->kept[kept++] = session->kept[i];
        }
    }
    session->kept_count = kept;
}

bool session_take_late_access(backend_session *session, late_access *access) {
    if (session->kept_count == 0) {
        return link_take_late_access(&session->link, access);
    }
    *access = session->kept[--session->kept_count];
    return true;
}
