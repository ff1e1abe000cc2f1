# The mutants, their healed twins, and the score of the stock cases against them.
MUTANT_SOURCES := $(wildcard mutants/*/*-*.c)
MUTANTS := $(basename $(notdir $(MUTANT_SOURCES)))
MUTANT_PARTS := mutants/entry.c mutants/kernel.c mutants/attention.c $(REF_BACKEND)

define mutant
$(LIB)/mutants/$(2).so: $(call objects,host,$(1) mutants/slipped.c $(MUTANT_PARTS))
	$$(link_host) $(SHARED) -Wl,--strip-debug
$(BUILD)/test/healed/$(2).so: $(call objects,host,$(1) mutants/healed.c $(MUTANT_PARTS))
	$$(link_host) $(SHARED) -Wl,--strip-debug
endef
$(foreach source,$(MUTANT_SOURCES),$(eval $(call mutant,$(source),$(basename $(notdir $(source))))))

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
dense-mutants: all $(BUILD)/test/narrow.so
	@PYTHONPATH=. PYTHONDONTWRITEBYTECODE=1 $(PYTHON) mutants/dense.py $(BUILD) $(MUTANT)
