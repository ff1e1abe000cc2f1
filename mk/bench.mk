# The benchmarks. bench/README.md describes each.
TIMED_PARTS := conv products quantized decoder attention operators threads
# On an Arm host the kernels are timed, and there is no emulator to count with.
BENCH_PARTS := $(TIMED_PARTS) $(if $(ARM_ROOT),count) spills harness
PEERS := $(call built,onednn xnnpack ggml onnxruntime pytorch)
COUNTING := $(BUILD)/bench/plugin.so $(BUILD)/bench/marked.so $(call built,xnnpack-aarch64 kleidiai)
NEON_TILES := $(call objects,neon,$(wildcard opt/neon/tile_*.c opt/conv/depthwise_tile*.c \
                                         opt/gemm/tile_turned.c))
AARCH64_OBJDUMP ?= $(shell $(AARCH64_CC) -print-prog-name=objdump)

$(BUILD)/bench/plugin.so: $(call objects,host,bench/neon/plugin.c)
	$(link_host) -shared

$(BUILD)/bench/marked.so: $(call objects,aarch64,bench/neon/marked.c)
	$(link_aarch64) $(SHARED) -ldl

tests: $(BUILD)/bench/plugin.so

.PHONY: bench $(BENCH_PARTS:%=bench-%)
$(TIMED_PARTS:%=bench-%): bench-%: all $(PEERS)
	@$(PYTHON) bench/kernels.py $(BUILD) $*

bench-count: all $(COUNTING)
	@$(PYTHON) bench/neon/count.py $(BUILD) $(if $(LAYERS),'$(LAYERS)')

bench-spills: $(NEON_TILES)
	@$(PYTHON) bench/neon/spills.py $(AARCH64_OBJDUMP) $^

ifneq ($(filter --remote%,$(RUN_FLAGS)),)
# The other libraries do not travel, so a peer is a --backend among those flags.
bench: all
	$(PLUMBLINE) bench bench/cases --backend opt $(RUN_FLAGS) --out $(OUT)/bench
else
# One part at a time, even under -j. A figure is a line that is indented less than its details.
bench: all $(PEERS) $(if $(ARM_ROOT),$(COUNTING))
	@mkdir -p $(BUILD)/bench
	@for part in $(BENCH_PARTS); do \
	    $(MAKE) -s bench-$$part || echo "FAILED  make bench-$$part"; done | tee $(BUILD)/bench/log
	@echo; echo 'Summary. A mean is geometric, and a ratio of speeds is ours over theirs.'
	@grep -E '^ {0,5}([0-9.]+|FAILED)  ' $(BUILD)/bench/log
	@! grep -q '^FAILED' $(BUILD)/bench/log
endif
