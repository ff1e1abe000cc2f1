# Static checks. Each clang-tidy run is a target, so that -j spreads them.
C_FILES := $(sort $(shell find include ref opt harness adapters mutants bench examples python -name released -prune -o \
                          \( -name '*.[ch]' -o -name '*.[ch]pp' \) -print))
TIDY_CXX := $(filter %.cpp,$(C_FILES))
TIDY_HOST := $(filter-out opt/% harness/os/macos/% \
                          adapters/kleidiai/% $(ABSENT:%=adapters/%/%), \
                          $(filter %.c,$(C_FILES)))
TIDY_NATIVE_OPT := $(NATIVE_OPT_SOURCES) $(wildcard opt/test/*.c)
# The shared kernels are analysed once. The NEON and SVE files bring in their own vector layers.
TIDY_CROSS := $(filter-out $(TIDY_NATIVE_OPT),$(NEON_SOURCES)) $(call sources,opt/sve) \
              $(call sources,adapters/kleidiai) $(if $(HAVE_kleidiai),adapters/kleidiai/test/findings.c)
TIDY := $(addprefix tidy/,$(TIDY_HOST) $(TIDY_NATIVE_OPT) $(TIDY_CROSS) $(TIDY_CXX))

ifneq ($(HOST),aarch64)
# With __SCE__, immintrin.h holds only the extensions that are on, and is read in a third of the time.
$(addprefix tidy/,$(TIDY_NATIVE_OPT)): TIDY_FLAGS = -D__SCE__ $(AVX2_DOT_FLAGS) \
    $(if $(filter %512.c,$@),$(AVX2_DOT512_FLAGS))
endif
$(addprefix tidy/,$(call sources,opt/neon)): TIDY_FLAGS = --target=aarch64-linux-gnu $(NEON_DOT_FLAGS)
tidy/opt/sve/%: TIDY_FLAGS = --target=aarch64-linux-gnu $(SVE_FLAGS)+sve2+bf16
tidy/adapters/xnnpack/%: TIDY_FLAGS = $(XNNPACK_FLAGS)
tidy/adapters/onnxruntime/%: TIDY_FLAGS = $(ONNXRUNTIME_FLAGS)
tidy/adapters/onednn/%: TIDY_FLAGS = $(ONEDNN_FLAGS)
tidy/adapters/ggml/%: TIDY_FLAGS = $(GGML_FLAGS)
tidy/adapters/kleidiai/%: TIDY_FLAGS = --target=aarch64-linux-gnu $(KLEIDIAI_SOURCE:%=-isystem %)
$(addprefix tidy/,$(TIDY_CXX)): BASE_FLAGS = --target=aarch64-linux-gnu $(ACL_FLAGS)
$(addprefix tidy/,$(TIDY_CXX)): | $(ARM_UNPACKED)

# Every check sees every file. But the analyser follows fewer paths than its default of 225,000.
TIDY_DEPTH := $(if $(QUICK),-Xclang -analyzer-config -Xclang max-nodes=5000)

.PHONY: lint lint-format lint-walls lint-python format $(TIDY)
lint: lint-format lint-walls lint-python $(TIDY)
	@$(foreach name,$(filter-out pytorch,$(ABSENT)), \
	    echo 'clang-tidy left out what needs the headers of $(name): $(LACKS_$(name)).';)

lint-format:
	@clang-format --dry-run --Werror $(C_FILES)

lint-walls:
	@$(PYTHON) mk/walls.py $(C_FILES)

format:
	@clang-format -i $(C_FILES)

$(TIDY): tidy/%:
	@out=$$(clang-tidy --quiet $* -- $(BASE_FLAGS) -Werror $(TIDY_FLAGS) $(TIDY_DEPTH) 2>&1) || \
	    { echo "$$out"; exit 1; }

lint-python:
	$(PYTHON) -m flake8 . gen/plumbline-gen
	$(PYTHON) -m mypy --strict --cache-dir $(BUILD)/mypy --config-file gen/mypy.ini
