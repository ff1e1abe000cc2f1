# The relay, which `--remote` copies to another machine, and the tests that need one.
RELAY := $(call sources,harness/relay) \
         $(addprefix harness/transport/,frames.c local_link.c page_file.c pipes.c) \
         $(addprefix harness/os/,cgroup.c machine.c mapping.c memory_budget.c parallel.c process.c) \
         $(addprefix harness/base/,allocate.c text.c)

$(LIB)/relay-x86_64: $(call objects,host,$(RELAY))
	$(link_host)

$(LIB)/relay-aarch64: $(call objects,aarch64,$(RELAY))
	$(link_aarch64)

all: $(addprefix $(LIB)/relay-,$(sort $(HOST) $(if $(HAVE_AARCH64),aarch64)))
