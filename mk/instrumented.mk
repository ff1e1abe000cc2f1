# The goals that need a build of their own: each calls Make again with another BUILD.
SANITIZE_FLAGS := -O1 -g1 -fno-omit-frame-pointer -fno-sanitize-recover=all
# What part of the stock cases a sanitizer sees. 1/1 is all of them.
SANITIZE_SHARD ?= $(if $(QUICK),$(QUICK_SANITIZED),4/4)
# The oracle is several times slower under ThreadSanitizer than under the others.
sanitized-address: QUICK_SANITIZED = 48/48
sanitized-thread: QUICK_SANITIZED = 256/256
FINDINGS := $(abspath $(BUILD))/findings

.PHONY: sanitize sanitized-address sanitized-thread coverage
sanitize:
	@$(MAKE) --no-print-directory sanitized-address BUILD=$(BUILD)/address \
	    CFLAGS='$(SANITIZE_FLAGS) -fsanitize=address,undefined,float-cast-overflow'
	@$(MAKE) --no-print-directory sanitized-thread BUILD=$(BUILD)/thread \
	    CFLAGS='$(SANITIZE_FLAGS) -fsanitize=thread'

# Findings go to files, because what a worker prints is shown only with a failure.
sanitized-%: export ASAN_OPTIONS := log_path=$(FINDINGS)/address
sanitized-%: export UBSAN_OPTIONS := log_path=$(FINDINGS)/undefined:print_stacktrace=1
sanitized-%: export TSAN_OPTIONS := log_path=$(FINDINGS)/thread

# $(call without_findings,COMMAND)
define without_findings
@rm -rf $(FINDINGS) && mkdir $(FINDINGS)
$(1); status=$$?; ! find $(FINDINGS) -type f -exec cat {} + | grep . && exit $$status
endef

SANITIZED := $(PLUMBLINE) $(LIB)/worker-$(HOST) $(LIB)/backends/$(NATIVE_OPT).so $(BUILD)/test/opt
SANITIZED_RUN = $(PLUMBLINE) run cases --backend opt --skip-tag slow --skip-tag huge \
                 --skip-tag model --shard $(SANITIZE_SHARD) --strict --out $(BUILD)/results
SANITIZED_SEARCH := $(PLUMBLINE) explore --backend opt --draws $(if $(QUICK),3,20) --seed 1 \
                    --out $(BUILD)/results

sanitized-address: $(SANITIZED) $(UNIT_TESTS)
	$(call without_findings,$(foreach suite,$(UNIT_TESTS),$(suite) &&) $(SANITIZED_RUN) && \
	    $(SANITIZED_SEARCH))

sanitized-thread: $(SANITIZED)
	$(call without_findings,$(BUILD)/test/opt && $(SANITIZED_RUN) && $(SANITIZED_SEARCH))

COVERAGE := $(BUILD)/coverage
COVERAGE_FLAGS := -Og --coverage -fprofile-update=atomic -fkeep-inline-functions
COVERED := $(OPT_BACKENDS:%=$(COVERAGE)/lib/backends/%.so)
MAKE_COVERED = $(MAKE) --no-print-directory BUILD=$(COVERAGE) CFLAGS='$(COVERAGE_FLAGS)' \
               AARCH64_CFLAGS='$(COVERAGE_FLAGS)'

coverage: all
	+@$(MAKE_COVERED) $(COVERED)
	@find $(COVERAGE) -name '*.gcda' -delete
	$(PLUMBLINE) run cases $(addprefix --backend ,$(COVERED)) --skip-tag slow --skip-tag huge \
	    --skip-tag model --strict --out $(COVERAGE)/results
	@$(foreach name,$(OPT_BACKENDS),$(PYTHON) opt/test/line_coverage.py $(COVERAGE)/obj/$(name) \
	    $(patsubst %gcc,%gcov,$(if $(filter $(name),$(NATIVE_OPT)),gcc,$(AARCH64_CC))) &&) :

SAMPLE ?= 100
SAMPLE_SEED ?= 1

.PHONY: mechanical-mutants
mechanical-mutants: all
	+@$(MAKE_COVERED) $(COVERAGE)/lib/backends/$(NATIVE_OPT).so
	@PYTHONPATH=. PYTHONDONTWRITEBYTECODE=1 $(PYTHON) mutants/mechanical.py $(BUILD) $(NATIVE_OPT) \
	    $(COVERAGE) $(SAMPLE) $(SAMPLE_SEED)

FUZZERS := case npy results
# With FUZZ=-max_total_time=600, each runs for ten minutes.
FUZZ ?= -seed=1 -runs=6000

.PHONY: fuzz
fuzz:
	@$(PYTHON) harness/test/fuzz/seeds.py $(BUILD)/fuzz/work
	@$(MAKE) --no-print-directory $(FUZZERS:%=fuzzed-%) BUILD=$(BUILD)/fuzz CC=clang \
	    CFLAGS='$(SANITIZE_FLAGS) -fsanitize=fuzzer-no-link,address,undefined'

$(BUILD)/fuzz-%: $(call objects,host,harness/test/fuzz/%.c harness/cli/report.c \
                                     harness/cli/conclude.c $(DRIVER) $(ORACLE))
	$(link_host) -fsanitize=fuzzer $(DRIVER_LIBS)

fuzzed-%: $(BUILD)/fuzz-%
	cd $(BUILD)/work/$* && $(abspath $<) corpus -max_len=16384 -close_fd_mask=3 -verbosity=0 \
	    -print_final_stats=1 $(FUZZ)
