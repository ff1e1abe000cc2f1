# The mutants, their healed twins, and the score of the stock cases against them.
MUTANT_SOURCES := $(wildcard harness/mutants/*/*-*.c)
MUTANTS := $(basename $(notdir $(MUTANT_SOURCES)))
MUTANT_PARTS := harness/mutants/entry.c harness/mutants/kernel.c $(REF_BACKEND)

define mutant
$(LIB)/mutants/$(2).so: $(call objects,host,$(1) harness/mutants/slipped.c $(MUTANT_PARTS))
	$$(link_host) $(SHARED) -Wl,--strip-debug
$(BUILD)/test/healed/$(2).so: $(call objects,host,$(1) harness/mutants/healed.c $(MUTANT_PARTS))
	$$(link_host) $(SHARED) -Wl,--strip-debug
endef
$(foreach source,$(MUTANT_SOURCES),$(eval $(call mutant,$(source),$(basename $(notdir $(source))))))

$(BUILD)/test/conventional: $(call objects,host,harness/mutants/conventional.c $(DRIVER) $(ORACLE))
	$(link_host) $(DRIVER_LIBS) -ldl

all: $(MUTANTS:%=$(LIB)/mutants/%.so)

.PHONY: mutants
mutants: all $(MUTANTS:%=$(BUILD)/test/healed/%.so) $(BUILD)/test/conventional
	@$(PYTHON) harness/mutants/score.py $(BUILD) $(MUTANT)
