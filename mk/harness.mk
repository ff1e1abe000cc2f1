# The driver, the workers, and the oracle as a backend.
REF_BACKEND := $(filter-out ref/entry.c,$(call sources,ref))
ORACLE := $(filter-out ref/backend.c,$(REF_BACKEND))
DRIVER := $(filter-out harness/worker/% harness/relay/% harness/cli/% harness/transport/channel.c, \
                       $(call sources,harness))
DRIVER_LIBS := -lyaml -ljansson -lm
WORKER := $(call sources,harness/worker) \
          $(addprefix harness/,transport/protocol.c transport/channel.c os/mapping.c os/self.c \
                               os/cpu_features.c)

$(BUILD)/plumbline: $(call objects,host,$(call sources,harness/cli) $(DRIVER) $(ORACLE))
	$(link_host) $(DRIVER_LIBS)

# Neither flag changes a value. They suit long loops over elements, and slow short ones over axes.
$(call objects,host,ref/number.c ref/ops/activation.c ref/ops/arithmetic.c): \
    FILE_FLAGS = -ftree-vectorize -fno-trapping-math

# The assembler includes these, which the compiler's list of dependencies does not show.
$(call objects,host,harness/report/page.c harness/report/page_frame.c harness/timing/page.c): \
    $(wildcard reports/assets/*)
$(call objects,host,harness/cli/schema.c): harness/cli/schema.json

all: $(BUILD)/case.schema.json
$(BUILD)/case.schema.json: $(BUILD)/plumbline
	@$< ops --schema > $@

$(LIB)/worker-x86_64: $(call objects,host,$(WORKER))
	$(link_host) -ldl

$(LIB)/worker-aarch64: $(call objects,aarch64,$(WORKER))
	$(link_aarch64) -ldl

$(LIB)/backends/ref.so: $(call objects,host,ref/entry.c $(REF_BACKEND))
	$(link_host) $(SHARED)

tests: $(BUILD)/test/threaded.so
$(BUILD)/test/threaded.so: $(call objects,host,harness/test/backends/threaded.c $(REF_BACKEND))
	$(link_host) $(SHARED)

.PHONY: all clean
all: $(BUILD)/plumbline $(addprefix $(LIB)/worker-,$(sort $(HOST) $(if $(HAVE_AARCH64),aarch64))) \
     $(patsubst %,$(LIB)/backends/%.so,ref $(OPT_BACKENDS))
ifeq ($(HAVE_AARCH64),)
	@echo "neon is not built: $(AARCH64_CC) is missing. 'make deps all' installs it."
endif

clean:
	rm -rf $(BUILD)

# Built for both architectures, in a folder for each.
define processor_test_backend
tests: $(BUILD)/test/$(1)/$(2).so
$(BUILD)/test/$(1)/$(2).so: $(call objects,$(1),harness/test/backends/$(2).c harness/os/cpu_features.c)
	$$(link_$(1)) $$(SHARED)
endef
$(foreach flavour,host $(if $(HAVE_AARCH64),aarch64),$(foreach name,listed by_processor, \
    $(eval $(call processor_test_backend,$(flavour),$(name)))))
