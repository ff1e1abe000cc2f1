/* Makes the worker a library that the user's own Python loads. So no build needs Python's headers,
 * and the interpreter is whichever the user would run. */
#include "plumbline.h"

typedef const plumb_backend *backend_loader(void);

int main(int argc, char **argv);
__attribute__((visibility("default"))) int plumb_serve(backend_loader *loader, int argc,
                                                       char **argv);

static backend_loader *load;

const plumb_backend *plumb_backend_entry(void) {
    return load();
}

/* The arguments are a worker's, with this library as the backend. */
int plumb_serve(backend_loader *loader, int argc, char **argv) {
    load = loader;
    return main(argc, argv);
}
