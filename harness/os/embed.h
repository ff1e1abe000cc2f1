/* Makes a file part of the program, so that an installed copy needs no other. The compiler's list
 * of dependencies does not show it: name it in mk/harness.mk. */
#ifndef HARNESS_OS_EMBED_H
#define HARNESS_OS_EMBED_H

#ifdef __APPLE__
#define CONSTANT_LABEL(name) ".pushsection __TEXT,__const\n.private_extern _" name "\n_" name ": "
#else
#define CONSTANT_LABEL(name) ".pushsection .rodata\n.globl " name "\n.hidden " name "\n" name ": "
#endif

/* Defines `name` as the text of the file, whose path starts at the root of the checkout. */
#define EMBED(name, path)                                                                          \
    __asm__(CONSTANT_LABEL(#name) ".incbin \"" path "\"\n.byte 0\n.popsection");                   \
    extern const char(name)[]

#endif
