# Compilers, flags and the rules that turn sources into objects.
.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.SECONDARY:
MAKEFLAGS += --no-builtin-rules

BUILD ?= build
LIB := $(BUILD)/lib
CFLAGS ?= -O2 -g
# Debian's own, because python3-yaml and python3-onnx install for no other.
PYTHON ?= /usr/bin/python3
TRIPLE := $(subst -, ,$(shell $(CC) -dumpmachine 2>/dev/null))
HOST := $(patsubst arm64,aarch64,$(firstword $(TRIPLE)))
MACOS := $(filter darwin% macos%,$(TRIPLE))

ifeq ($(HOST),aarch64)
AARCH64_CC ?= $(CC)
AARCH64_CFLAGS ?= $(CFLAGS)
AARCH64_LDFLAGS ?= $(LDFLAGS)
else
AARCH64_CC ?= aarch64-linux-gnu-gcc
AARCH64_CFLAGS ?= -O2 -g
endif
HAVE_AARCH64 := $(shell command -v $(firstword $(AARCH64_CC)))

WARNINGS := -Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla -Wformat=2
# No contraction: data and bounds must be the same, bit for bit, on every machine.
BASE_FLAGS := -std=c11 -D_GNU_SOURCE -I. -Iinclude -pthread -ffp-contract=off \
              -fno-math-errno $(WARNINGS) $(if $(CI),-Werror) \
              $(if $(MACOS),-D_DARWIN_C_SOURCE -include harness/os/macos/gnu.h)
OBJECT_FLAGS := $(BASE_FLAGS) -fPIC -fvisibility=hidden -MMD -MP
CHECK_LIBS = $(shell pkg-config --libs check)

# $(call sources,DIR): the C files below DIR, tests and harness/os/macos/ left out.
sources = $(sort $(shell find $(1) -name '*.c' -not -path '*/test/*' -not -path '*/macos/*' \
                         2>/dev/null))
# On macOS, a file of harness/os/macos/ takes the place of its namesake one folder up.
REPLACED := $(subst /macos/,/,$(if $(MACOS),$(wildcard harness/os/macos/*.c)))
for_system = $(filter-out $(REPLACED),$(1)) $(subst /os/,/os/macos/,$(filter $(REPLACED),$(1)))
# $(call objects,FLAVOUR,SOURCES)
objects = $(patsubst %.c,$(BUILD)/obj/$(1)/%.o,$(call for_system,$(2)))

ifeq ($(V),1)
quiet =
else
quiet = @echo '  $(1) $@';
endif

# $(call flavour,NAME,COMPILER,FLAGS): one way to compile, with a folder of objects of its own.
define flavour
$(BUILD)/obj/$(1)/%.o: %.c
	@mkdir -p $$(@D)
	$$(call quiet,CC) $(2) $$(OBJECT_FLAGS) $$(FILE_FLAGS) $(3) -c $$< -o $$@
endef

$(eval $(call flavour,host,$$(CC),$$(CPPFLAGS) $$(CFLAGS)))
$(eval $(call flavour,aarch64,$$(AARCH64_CC),$$(AARCH64_CFLAGS)))

link_host = @mkdir -p $(@D); $(if $(quiet),echo '  LD $@',set -x); \
            $(CC) $(CFLAGS) $(LDFLAGS) -pthread $^ -o $@
link_aarch64 = @mkdir -p $(@D); $(if $(quiet),echo '  LD $@',set -x); \
               $(AARCH64_CC) $(AARCH64_CFLAGS) $(AARCH64_LDFLAGS) -pthread $^ -o $@
SHARED := -shared $(if $(MACOS),,-Wl,--no-undefined) -lm

-include $(shell find $(BUILD)/obj -name '*.d' 2>/dev/null)
