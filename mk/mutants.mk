# The mutants, their healed twins, and the score of the stock cases against them.
ARM_MUTANT_SOURCES := $(wildcard mutants/processor/*-*.c mutants/convention/*-*.c)
HOST_MUTANT_SOURCES := $(filter-out $(ARM_MUTANT_SOURCES),$(wildcard mutants/*/*-*.c))
MUTANTS := $(basename $(notdir $(HOST_MUTANT_SOURCES) $(if $(HAVE_AARCH64),$(ARM_MUTANT_SOURCES))))
MUTANT_PARTS := mutants/entry.c mutants/kernel.c mutants/attention.c $(REF_BACKEND)

# These mutants need little of the oracle, so it is built for them as cheaply as it can be.
$(eval $(call flavour,arm-mutant,$$(AARCH64_CC),$$(AARCH64_CFLAGS) $$(ARM_MUTANT_TUNING)))
$(BUILD)/obj/arm-mutant/ref/%.o: ARM_MUTANT_TUNING = -Og -g0
# Only what a mutant spells out may use the extensions.
ARM_MUTANT_FLAGS := -march=armv8.2-a+sve+i8mm -fno-tree-vectorize
$(call objects,arm-mutant,$(ARM_MUTANT_SOURCES)): FILE_FLAGS = $(ARM_MUTANT_FLAGS)
$(addprefix tidy/,$(ARM_MUTANT_SOURCES)): TIDY_FLAGS = --target=aarch64-linux-gnu $(ARM_MUTANT_FLAGS)

# $(call mutant,SOURCE,FLAVOUR,LINKER)
define mutant
$(LIB)/mutants/$(basename $(notdir $(1))).so: $(call objects,$(2),$(1) mutants/slipped.c $(MUTANT_PARTS))
	$$($(3)) $(SHARED) -Wl,--strip-debug
$(BUILD)/test/healed/$(basename $(notdir $(1))).so: $(call objects,$(2),$(1) mutants/healed.c $(MUTANT_PARTS))
	$$($(3)) $(SHARED) -Wl,--strip-debug
endef
$(foreach source,$(HOST_MUTANT_SOURCES),$(eval $(call mutant,$(source),host,link_host)))
$(foreach source,$(ARM_MUTANT_SOURCES),$(eval $(call mutant,$(source),arm-mutant,link_aarch64)))

$(BUILD)/test/aarch64/narrow.so: $(call objects,aarch64,harness/test/backends/narrow.c)
	$(link_aarch64) $(SHARED) -ldl

tests: $(if $(HAVE_AARCH64),$(BUILD)/test/aarch64/breaching.so)
tidy/harness/test/backends/breaching.c: TIDY_FLAGS = --target=aarch64-linux-gnu
$(BUILD)/test/aarch64/breaching.so: $(call objects,aarch64,harness/test/backends/breaching.c)
	$(link_aarch64) $(SHARED)

$(BUILD)/test/conventional: $(call objects,host,harness/test/conventional.c $(DRIVER) $(ORACLE))
	$(link_host) $(DRIVER_LIBS) -ldl

all: $(MUTANTS:%=$(LIB)/mutants/%.so)

.PHONY: mutants
mutants: all $(MUTANTS:%=$(BUILD)/test/healed/%.so) $(BUILD)/test/conventional
	@$(PYTHON) mutants/score.py $(BUILD) $(MUTANT)

.PHONY: explore-mutants
explore-mutants: all $(MUTANTS:%=$(BUILD)/test/healed/%.so)
	@PYTHONPATH=. PYTHONDONTWRITEBYTECODE=1 $(PYTHON) mutants/explore.py $(BUILD) $(MUTANT)

.PHONY: dense-mutants
dense-mutants: all $(BUILD)/test/narrow.so $(if $(HAVE_AARCH64),$(BUILD)/test/aarch64/narrow.so)
	@PYTHONPATH=. PYTHONDONTWRITEBYTECODE=1 $(PYTHON) mutants/dense.py $(BUILD) $(MUTANT)
