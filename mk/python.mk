# What runs a backend in Python: the worker as a library, and the modules that load it.
PYTHON_HOST := $(patsubst %,$(LIB)/%,python/serve.py $(wildcard python/plumbline/*.py)) \
               $(LIB)/python/worker.so

all: $(PYTHON_HOST)

$(LIB)/python/worker.so: $(call objects,host,python/entry.c $(WORKER))
	$(link_host) $(SHARED) -ldl

$(LIB)/python/%.py: python/%.py
	@mkdir -p $(@D)
	@cp $< $@
