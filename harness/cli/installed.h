/* The files that come with the program. */
#ifndef HARNESS_CLI_INSTALLED_H
#define HARNESS_CLI_INSTALLED_H

/* A path in the checkout that this program was built in, if it exists; or else one below the prefix
 * of its installation. To be freed. */
char *installed_path(const char *in_checkout, const char *in_prefix);

#endif
