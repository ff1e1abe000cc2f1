#include "harness/transport/address.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"
#define NAME_LETTERS DIGITS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ._-"
#define HIGHEST_PORT 65535

static void add(remote_address *address, const char *word) {
    address->words[address->word_count++] = word;
}

/* Nothing that a shell or an option parser would act on, as ssh hands names on to ProxyCommand. */
static bool is_name(const char *text, const char *letters) {
    return *text && *text != '-' && !text[strspn(text, letters)];
}

/* Ends the text at `mark`, and gives what followed; or NULL. */
static char *cut_at(char *mark) {
    if (mark) {
        *mark++ = '\0';
    }
    return mark;
}

static void add_ssh(memory_pool *pool, remote_address *address) {
    const char *command = getenv("PLUMBLINE_SSH");
    if (command && *command) {
        /* As git runs GIT_SSH_COMMAND: the shell reads it, and passes the arguments on unread.
         * A single command takes the shell's place, so that it can be ended. */
        const char *start = strpbrk(command, ";&|()\n") ? "" : "exec env ";
        add(address, "/bin/sh");
        add(address, "-c");
        add(address, pool_format(pool, "%s%s \"$@\"", start, command));
    }
    add(address, "ssh");
    add(address, "-T");
    add(address, "-oClearAllForwardings=yes");
}

static const char *parse_ssh(memory_pool *pool, char *host, remote_address *address) {
    add_ssh(pool, address);
    char *after_user = cut_at(strrchr(host, '@'));
    if (after_user) {
        if (!is_name(host, NAME_LETTERS "@")) {
            return "a user's name has letters, digits and any of ._-@, and does not start with -";
        }
        add(address, "-l");
        add(address, host);
        host = after_user;
    }
    char *bracket = *host == '[' ? strchr(host, ']') : NULL;
    const char *port = cut_at(strchr(bracket ? bracket : host, ':'));
    if (port) {
        const long number = strtol(port, NULL, 10);
        if (!is_name(port, DIGITS) || number < 1 || number > HIGHEST_PORT) {
            return "a port is a number from 1 to 65535, and an IPv6 address stands in brackets";
        }
        add(address, "-p");
        add(address, port);
    }
    const bool bracketed = bracket && !bracket[1];
    if (bracketed) {
        cut_at(bracket);
    }
    add(address, "--");
    add(address, host + bracketed);
    return is_name(host + bracketed, bracketed ? NAME_LETTERS ":%" : NAME_LETTERS)
               ? NULL
               : "a host's name has letters, digits and any of ._-, and does not start with -";
}

static const char *parse_adb(const char *serial, remote_address *address) {
    add(address, "adb");
    if (*serial) {
        add(address, "-s");
        add(address, serial);
    }
    /* A terminal would change the bytes. */
    add(address, "shell");
    add(address, "-T");
    return !*serial || is_name(serial, NAME_LETTERS ":[]%")
               ? NULL
               : "a serial has letters, digits and any of ._-:[]%, and does not start with -";
}

const char *address_parse(memory_pool *pool, const char *text, remote_address *address) {
    const size_t scheme = strlen("ssh://");
    const bool ssh = strncmp(text, "ssh://", scheme) == 0;
    if (!ssh && strncmp(text, "adb://", scheme) != 0) {
        return "an address is ssh://[USER@]HOST[:PORT][/FOLDER] or adb://[SERIAL][/FOLDER]";
    }
    const size_t length = strcspn(text + scheme, "/");
    const char *folder = text + scheme + length;
    *address = (remote_address){.client = ssh ? "ssh" : "adb",
                                .folder = strcmp(folder, "/") ? folder : "",
                                .default_folder = ssh ? "/tmp" : "/data/local/tmp"};
    if (strchr(folder, '\n')) {
        return "a folder's name has no line break";
    }
    char *machine = (char *)pool_text_part(pool, text + scheme, length);
    return ssh ? parse_ssh(pool, machine, address) : parse_adb(machine, address);
}
