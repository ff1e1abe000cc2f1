# `make` builds for this processor, and `make leaky-aarch64.so` for Arm.
CFLAGS ?= -O2 -g -Wall
AARCH64_CC ?= aarch64-linux-gnu-gcc
FLAGS = -shared -fPIC $(shell pkg-config --cflags plumbline) $(CFLAGS)

leaky.so: leaky.c
	$(CC) $(FLAGS) $< -o $@

leaky-aarch64.so: leaky.c
	$(AARCH64_CC) $(FLAGS) $< -o $@
