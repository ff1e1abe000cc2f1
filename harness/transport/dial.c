#include "harness/transport/dial.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "harness/base/text.h"
#include "harness/os/process.h"

#define GREETING "plumbline-on "
#define CANNOT_EXECUTE 127
#define LONGEST_LINE 256

/* It holds nothing of the user's: the folder comes on standard input. It is one line without ' or !
 * inside, so that any login shell hands it to sh as it is. Nothing is sent past what the shell
 * waits for, so it does not matter how far `head` reads ahead. */
#define SCRIPT                                                                                     \
    "exec sh -c 'IFS= read -r base && "                                                            \
    "folder=$(mktemp -d \"${base:-${TMPDIR:-%s}}/plumbline.XXXXXX\") && cd \"$folder\" || exit; "  \
    "folder=$PWD; remove() { cd / && rm -rf \"$folder\"; }; "                                      \
    "trap remove EXIT; trap exit HUP INT PIPE TERM; "                                              \
    "echo; echo " GREETING "$(uname -m); "                                                         \
    "read -r bytes && head -c \"$bytes\" > relay && chmod 700 relay && ./relay'"

/* Runs between fork and exec in a threaded process, so it makes system calls only. The client stays
 * in the terminal's group, to ask for a password. Ctrl-C is the driver's to answer. */
static _Noreturn void become_client(const pipes *stream, const char *const *command, pid_t driver) {
    if (die_with_parent() && getppid() == driver && signal(SIGINT, SIG_IGN) != SIG_ERR &&
        dup2(stream->requests[READ_END], STDIN_FILENO) >= 0 &&
        dup2(stream->replies[WRITE_END], STDOUT_FILENO) >= 0) {
        execvp(command[0], (char *const *)command);
    }
    _exit(CANNOT_EXECUTE);
}

/* Sets errno if it fails. */
static bool start_client(pipes *stream, const remote_address *address) {
    if (!pipes_open(stream)) {
        return false;
    }
    remote_address command = *address;
    char *script = text_format(SCRIPT, address->default_folder);
    command.words[command.word_count] = script;
    const pid_t driver = getpid();
    const pid_t client = fork();
    if (client == 0) {
        become_client(stream, command.words, driver);
    }
    const int error = errno;
    free(script);
    pipes_close_end(&stream->replies[WRITE_END]);
    stream->peer = client > 0 ? client : 0;
    errno = error;
    return client > 0;
}

/* Whatever a login script prints comes before it. */
static bool read_greeting(const pipes *stream, char line[LONGEST_LINE], int64_t seconds) {
    for (size_t length = 0; pipes_receive(stream, line + length, 1, seconds);) {
        if (line[length] != '\n') {
            length += length + 1 < LONGEST_LINE;
            continue;
        }
        line[length] = '\0';
        length = 0;
        if (strncmp(line, GREETING, strlen(GREETING)) == 0) {
            return true;
        }
    }
    return false;
}

static char *why_no_shell(const pipes *stream, const char *client) {
    siginfo_t ended = {0};
    if (errno == ETIMEDOUT || !pipes_await_end_of_peer(stream, 1) ||
        waitid(P_PID, stream->peer, &ended, WEXITED | WNOWAIT) != 0) {
        return text_format("%s got no answer", client);
    }
    return ended.si_code != CLD_EXITED
               ? text_format("%s died of signal %d", client, ended.si_status)
               : text_format("%s exited with status %d%s", client, ended.si_status,
                             ended.si_status == CANNOT_EXECUTE ? "; is it installed?" : "");
}

static char *name_architecture(const char *machine, const char **architecture) {
    *architecture = strcmp(machine, "aarch64") == 0 || strcmp(machine, "arm64") == 0 ? "aarch64"
                    : strcmp(machine, "x86_64") == 0                                 ? "x86_64"
                                                                                     : NULL;
    char *printable = text_printable(machine, strlen(machine));
    char *why = *architecture
                    ? NULL
                    : text_format("it is %s, and workers run on aarch64 and x86_64", printable);
    free(printable);
    return why;
}

static bool send_text(const pipes *stream, char *text, int64_t seconds) {
    const bool sent = pipes_send(stream, text, strlen(text), seconds);
    free(text);
    return sent;
}

char *dial_shell(pipes *stream, const remote_address *address, int64_t seconds,
                 const char **architecture) {
    if (!start_client(stream, address)) {
        return text_format("cannot start %s: %s", address->client, strerror(errno));
    }
    char line[LONGEST_LINE];
    return send_text(stream, text_format("%s\n", address->folder), seconds) &&
                   read_greeting(stream, line, seconds)
               ? name_architecture(line + strlen(GREETING), architecture)
               : why_no_shell(stream, address->client);
}

char *dial_relay(const pipes *stream, const char *program, size_t bytes, int64_t seconds) {
    return send_text(stream, text_format("%zu\n", bytes), seconds) &&
                   pipes_send(stream, program, bytes, seconds)
               ? NULL
               : text_format("the relay could not be copied");
}

void dial_kill_client(const pipes *stream) {
    if (stream->peer > 0) {
        kill(stream->peer, SIGKILL);
    }
}

void dial_hang_up(pipes *stream, int64_t seconds) {
    pipes_close_end(&stream->requests[WRITE_END]);
    if (stream->peer > 0) {
        pipes_await_end_of_peer(stream, seconds);
        dial_kill_client(stream);
        while (waitpid(stream->peer, NULL, 0) < 0 && errno == EINTR) {
        }
    }
    pipes_close(stream);
    stream->peer = 0;
}
