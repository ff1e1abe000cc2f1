/* Allocates tensors of the given sizes and writes each once: the least that any run must do. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Through a pointer, or the compiler would drop writes that nothing reads. */
static void *(*const volatile fill)(void *, int, size_t) = memset;

int main(int argc, char **argv) {
    if (argc < 2) {
        fputs("usage: write_memory BYTES...\n", stderr);
        return 2;
    }
    for (int i = 1; i < argc; i++) {
        const size_t bytes = strtoull(argv[i], NULL, 10);
        void *tensor = malloc(bytes);
        if (!tensor) {
            perror("write_memory");
            return 1;
        }
        fill(tensor, 1, bytes);
    }
    return 0;
}
