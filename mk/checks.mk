# The goals that run things. Their steps go one after another even under -j: each takes all cores.
PLUMBLINE := $(BUILD)/plumbline
OUT ?= reports/latest
# Named backends must all run. The default ones are left out where they cannot.
RUN := $(PLUMBLINE) run cases $(if $(CI),$(addprefix --backend ,$(sort neon $(NATIVE_OPT)))) \
       $(RUN_FLAGS)
# $(call sample,N): with QUICK set, the last of N shards. The first have the few costliest variants.
sample = $(if $(QUICK),--shard $(1)/$(1))
UNIT_TESTS := $(addprefix $(BUILD)/test/,ref opt harness)
PYTEST := PLUMBLINE=$(abspath $(PLUMBLINE)) PYTHONDONTWRITEBYTECODE=1 \
          $(PYTHON) -m pytest -q -p no:cacheprovider

$(BUILD)/test/ref: $(call objects,host,$(wildcard ref/test/*.c) $(ORACLE))
	$(link_host) $(CHECK_LIBS)

$(BUILD)/test/harness: $(call objects,host,$(wildcard harness/test/main.c harness/test/*_test.c) $(DRIVER) $(ORACLE))
	$(link_host) $(DRIVER_LIBS) $(CHECK_LIBS)

$(BUILD)/test/faulty.so: $(call objects,host,harness/test/backends/faulty.c $(REF_BACKEND))
	$(link_host) $(SHARED)

$(BUILD)/test/deviant.so: $(call objects,host,harness/test/backends/deviant.c ref/number.c)
	$(link_host) $(SHARED)

$(BUILD)/test/summing.so: $(call objects,host,harness/test/backends/summing.c)
	$(link_host) $(SHARED)

FORM_BACKENDS := forms block_product attention_forms step_forms resolved
$(patsubst %,$(BUILD)/test/%.so,$(FORM_BACKENDS)): $(BUILD)/test/%.so: \
    $(call objects,host,harness/test/backends/%.c $(REF_BACKEND))
	$(link_host) $(SHARED)

$(BUILD)/test/narrow.so: $(call objects,host,harness/test/backends/narrow.c)
	$(link_host) $(SHARED) -ldl

define run_tests
@for suite in $(UNIT_TESTS); do $$suite || exit 1; done
$(PYTEST) --numprocesses auto harness/test gen/test bench/test mk/test
endef

.PHONY: tests conformance check check-unit check-onnx check-huge check-giant check-ref \
        check-plain-neon check-plain-opt check-shrink check-manual check-page sweeps help
tests: all $(UNIT_TESTS) $(patsubst %,$(BUILD)/test/%.so,faulty deviant summing narrow $(FORM_BACKENDS))

# Both goals run the same cases into the same folder, so together they are just `check`.
conformance: $(if $(filter check,$(MAKECMDGOALS)),check,all)
	$(if $(filter check,$^),@:,$(RUN) --skip-tag slow --out $(OUT))

check-unit: tests
	$(run_tests)

check: tests
	$(run_tests)
	$(RUN) --skip-tag slow --out $(OUT)

check-onnx: all
	$(PYTEST) gen/test/test_onnx_*.py gen/test/test_import*.py

check-huge: all
ifdef QUICK
	$(PLUMBLINE) run cases/huge --backend opt $(RUN_FLAGS) --filter huge-conv-input --out $(OUT)/huge
	$(PLUMBLINE) run cases/sweeps --backend opt $(RUN_FLAGS) --tag slow --shard 32/32 \
	    --out $(OUT)/huge-sweeps
else
	$(RUN) --tag slow --skip-tag native --out $(OUT)/huge
	$(PLUMBLINE) run cases --backend opt $(RUN_FLAGS) --tag native --skip-tag giant \
	    --out $(OUT)/huge-native
endif

# Hours, and no ordinary machine has the memory for all of them, so CI leaves these out.
check-giant: all
	$(PLUMBLINE) run cases/huge --backend opt $(RUN_FLAGS) --tag giant --out $(OUT)/giant

# The oracle as a backend reads and writes through its views in every layout and memory mode.
# It does not run in place, so it cannot be held to --strict.
check-ref: all
	$(PLUMBLINE) run cases/sweeps --backend ref $(filter-out --strict,$(RUN_FLAGS)) \
	    --skip-tag slow $(call sample,6) --out $(OUT)/ref

check-plain-neon: all
	QEMU_CPU=cortex-a53 $(PLUMBLINE) run cases --backend neon $(RUN_FLAGS) --skip-tag slow \
	    --skip-tag huge $(call sample,16) --out $(OUT)/plain-neon

check-plain-opt: all
	for bits in 0 256; do PLUMBLINE_DOT_BITS=$$bits $(PLUMBLINE) run --backend opt $(RUN_FLAGS) \
	    $(patsubst %,cases/sweeps/%.yaml,Conv ConvTranspose Gemm MatMul) \
	    --skip-tag slow $(call sample,4) --out $(OUT)/plain-opt-$$bits || exit 1; done

check-shrink: all
	PYTHONPATH=. PYTHONDONTWRITEBYTECODE=1 $(PYTHON) harness/shrink/test/on_mutants.py $(BUILD) $(MUTANT)

check-manual: all $(ARM_UNPACKED)
	$(PYTEST) docs/test $(if $(QUICK),-m 'not rebuilds')

.PHONY: check-own-kernels
check-own-kernels: all
	$(PYTEST) --numprocesses auto python/test include/test

check-page: tests
	$(PYTEST) reports/test

sweeps: $(PLUMBLINE)
	for op in $$($(PLUMBLINE) ops | cut -d ' ' -f 1); do \
	    PLUMBLINE=$(PLUMBLINE) $(PYTHON) gen/plumbline-gen sweep $$op \
	        > cases/sweeps/$$op.yaml || exit 1; done
	PLUMBLINE=$(PLUMBLINE) $(PYTHON) gen/plumbline-gen huge > cases/huge/every-operator.yaml

help:
	@echo 'make [deps] [-jN] GOAL...'
	@echo '  deps              Install the Debian packages that the other goals need'
	@echo '  all               Build $(PLUMBLINE), its workers, backends and mutants (the default)'
	@echo '  conformance       Run the stock cases and write $(OUT)/'
	@echo '  check             Unit tests, the founding mutants and the stock cases'
	@echo '  check-unit        The same without the stock cases'
	@echo '  check-onnx        Of those, the tests that use onnx, for a PYTHON with another release'
	@echo '  check-huge        The cases tagged slow, but for those tagged giant'
	@echo '  check-giant       Every operator on dense tensors past 2^32 bytes and elements'
	@echo '  check-ref         The sweeps on the oracle itself, in every layout and memory mode'
	@echo '  check-plain-neon  The stock cases on an emulated Cortex-A53, which has no dot product'
	@echo '  check-cpus        That, check-tiles, and the stock cases on sve at four lengths and on i8mm'
	@echo '  check-tiles       Every tile of the tuned library runs on some processor'
	@echo '  check-plain-opt   The matrix products on this processor, with narrower or no dot products'
	@echo '  check-shrink      Shrink a failure of each mutant, and check that it is the smallest'
	@echo '  check-manual      Follow the guides, and install in several ways'
	@echo '  check-own-kernels Backends in Python, the helper, and what init writes'
	@echo '  check-page        Open index.html in Chromium'
	@echo '  check-remote      --remote, against an sshd of its own on loopback and a stand-in for adb'
	@echo '  check-board       The same on an AArch64 Linux under qemu, which also runs conformance'
	@echo '  check-portable    Cross-compile for macOS and musl with zig'
	@echo '  check-clang       Build with clang, and run cases on that'
	@echo '  adapters          Build the backends of other libraries'
	@echo '  check-adapters    Their findings, and a slice of the cases against their known failures'
	@echo '  check-libraries   All the quick cases on the native ones'
	@echo '  check-kleidiai    The products on the kernels of KleidiAI, given KLEIDIAI_SOURCE'
	@echo '  published-report  Write reports/published/ again'
	@echo '  mutants           Score the stock cases against every mutant, or those in MUTANT'
	@echo '  dense-mutants     The same, where the mutants take only dense NHWC tensors'
	@echo '  mechanical-mutants  Score them against SAMPLE one-token changes of opt/, from SAMPLE_SEED'
	@echo '  explore-mutants   Score plumbline explore against them, with no case file'
	@echo '  sanitize          The small stock cases under ASan, UBSan and TSan'
	@echo '  fuzz              The readers of cases, .npy and results under libFuzzer, with FUZZ'
	@echo '  coverage          The lines of opt/ that those cases reach'
	@echo '  bench             Every benchmark, and a summary. bench/README.md lists its parts'
	@echo '  sweeps            Write cases/sweeps/ and the giant cases again from the generator'
	@echo '  lint, format      clang-format, clang-tidy, flake8 and mypy; reformat the C'
	@echo '  install, uninstall  Below PREFIX (/usr/local), inside DESTDIR'
	@echo '  dist              Write the source as a tarball'
	@echo '  clean             Remove $(BUILD)/'
	@echo 'Variables: CC, CFLAGS, AARCH64_CC, AARCH64_CFLAGS, PYTHON, OUT, RUN_FLAGS, QUICK=1, V=1'
