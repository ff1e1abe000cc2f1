# The speed of the harness and the oracle. MEASURE chooses among small, oracle, huge and flat.
$(BUILD)/bench/empty_tests: $(call objects,host,bench/harness/empty_tests.c)
	$(link_host) $(CHECK_LIBS)

$(BUILD)/bench/write_memory: $(call objects,host,bench/harness/write_memory.c)
	$(link_host)

$(BUILD)/bench/oracle: $(call objects,host,bench/harness/oracle.c harness/base/allocate.c $(ORACLE))
	$(link_host) -lm

.PHONY: bench-harness
bench-harness: all $(addprefix $(BUILD)/bench/,empty_tests write_memory oracle)
	@$(PYTHON) bench/harness/measure.py $(BUILD) $(MEASURE)
