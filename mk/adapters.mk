# Backends for other people's libraries. Nothing else needs these.
ONNXRUNTIME_PREFIX ?= /usr/local
ONNXRUNTIME_HEADER := $(firstword $(wildcard $(addprefix $(ONNXRUNTIME_PREFIX)/include/, \
    $(addsuffix onnxruntime_c_api.h,./ onnxruntime/ onnxruntime/core/session/))))
ONNXRUNTIME_FLAGS := -isystem $(dir $(ONNXRUNTIME_HEADER))
ACL_SOURCES := $(wildcard adapters/acl/*.cpp)

# $(call found_in,DIR,LATER): links against a folder. Its libraries and theirs load from LATER.
found_in = -L$(1) -Wl,--disable-new-dtags,-rpath,$(2),-rpath-link,$(1)
ONNXRUNTIME_LIBS := $(call found_in,$(ONNXRUNTIME_PREFIX)/lib,$(abspath $(ONNXRUNTIME_PREFIX))/lib) \
                    -lonnxruntime
# XNNPACK does not know its own version.
XNNPACK_FLAGS = -DXNNPACK_VERSION='"$(shell dpkg-query -W -f '$${Version}' libxnnpack-dev 2>/dev/null)"'
XNNPACK_LIBS := -lXNNPACK -lpthreadpool
ONEDNN_LIBS := -ldnnl -fopenmp

# On another host, Debian's arm64 packages are unpacked here and not installed.
ifeq ($(HOST),aarch64)
AARCH64_CXX ?= $(CXX)
else
AARCH64_CXX ?= aarch64-linux-gnu-g++
ARM_ROOT := $(LIB)/arm64
ARM_UNPACKED := $(ARM_ROOT)/unpacked
ARM_FLAGS := -isystem $(ARM_ROOT)/usr/include -isystem $(ARM_ROOT)/usr/include/aarch64-linux-gnu
ARM_FOLDER := usr/lib/aarch64-linux-gnu
ARM_LIBS := $(call found_in,$(ARM_ROOT)/$(ARM_FOLDER),'$$ORIGIN'/../arm64/$(ARM_FOLDER))
ARM_APT := apt-get -qq -oAPT::Architecture=arm64 -oAPT::Architectures=arm64 -oDir::Cache=. \
           -oDir::State::Lists=$(abspath $(ARM_ROOT))/lists -oAPT::Sandbox::User=$$(id -un)

$(ARM_UNPACKED):
	@mkdir -p $(@D)/lists/partial
	cd $(@D) && $(ARM_APT) update && $(ARM_APT) download libarm-compute-dev libarm-compute20 \
	    libxnnpack-dev libxnnpack0 libpthreadpool-dev libpthreadpool0 libcpuinfo0 libyaml-dev \
	    libjansson-dev
	@cd $(@D) && for package in *.deb; do dpkg -x $$package . || exit 1; done && rm -r *.deb lists
	@touch $@
endif
ACL_FLAGS := -std=c++14 -I. -Iinclude -pthread -Wall -Wextra -Wshadow $(if $(CI),-Werror) \
             $(ARM_FLAGS)
ACL_LIBS := $(ARM_LIBS) -larm_compute -larm_compute_core

$(BUILD)/obj/aarch64/%.o: %.cpp | $(ARM_UNPACKED)
	@mkdir -p $(@D)
	$(call quiet,CXX) $(AARCH64_CXX) $(ACL_FLAGS) -fPIC -fvisibility=hidden -MMD -MP -O1 -g1 -c $< -o $@

ARM_XNNPACK := $(call objects,aarch64,$(call sources,adapters/xnnpack))
$(ARM_XNNPACK): FILE_FLAGS = $(ARM_FLAGS) $(XNNPACK_FLAGS)
$(BUILD)/obj/host/adapters/xnnpack/%.o: FILE_FLAGS = $(XNNPACK_FLAGS)
$(ARM_XNNPACK): | $(ARM_UNPACKED)
$(BUILD)/obj/host/adapters/onnxruntime/%.o: FILE_FLAGS = $(ONNXRUNTIME_FLAGS)

adapter_objects = $(call objects,host,$(call sources,adapters/$(1)))

$(LIB)/backends/acl.so: $(ACL_SOURCES:%.cpp=$(BUILD)/obj/aarch64/%.o)
	$(link_aarch64) $(SHARED) $(ACL_LIBS) -lstdc++

$(LIB)/backends/xnnpack.so: $(call adapter_objects,xnnpack)
	$(link_host) $(SHARED) $(XNNPACK_LIBS)

$(LIB)/backends/xnnpack-aarch64.so: $(ARM_XNNPACK)
	$(link_aarch64) $(SHARED) $(ARM_LIBS) $(XNNPACK_LIBS)

$(LIB)/backends/onednn.so: $(filter-out %/entry_reordered.o,$(call adapter_objects,onednn))
	$(link_host) $(SHARED) $(ONEDNN_LIBS)

$(LIB)/backends/onednn-reordered.so: $(filter-out %/entry_direct.o,$(call adapter_objects,onednn))
	$(link_host) $(SHARED) $(ONEDNN_LIBS)

$(LIB)/backends/onnxruntime.so: $(call adapter_objects,onnxruntime)
	$(link_host) $(SHARED) $(ONNXRUNTIME_LIBS)

LIBRARIES := acl xnnpack $(if $(ARM_ROOT),xnnpack-aarch64) onednn \
             $(if $(ONNXRUNTIME_HEADER),onnxruntime)

.PHONY: adapters
adapters: all $(patsubst %,$(LIB)/backends/%.so,$(LIBRARIES) onednn-reordered)
ifeq ($(ONNXRUNTIME_HEADER),)
	@echo "onnxruntime is not built: ONNXRUNTIME_PREFIX ($(ONNXRUNTIME_PREFIX)) has no" \
	    "include/onnxruntime_c_api.h. docs/libraries.md says how to get it."
endif

FINDINGS_OF := $(BUILD)/test/findings
$(FINDINGS_OF)/acl: $(BUILD)/obj/aarch64/adapters/acl/test/findings.o
	$(link_aarch64) $(ACL_LIBS) $(if $(ARM_ROOT),-Xlinker -rpath=$(abspath $(ARM_ROOT))/$(ARM_FOLDER)) -lstdc++ -lm

$(FINDINGS_OF)/xnnpack: $(call objects,host,adapters/xnnpack/test/findings.c)
	$(link_host) $(XNNPACK_LIBS) -lm

$(FINDINGS_OF)/onednn: $(call objects,host,adapters/onednn/test/findings.c)
	$(link_host) $(ONEDNN_LIBS) -lm

# $(call on_libraries,NAMES): the options that run them beside their known failures.
on_libraries = $(foreach name,$(1),--backend $(name)) \
               $(foreach name,$(sort $(1:%-aarch64=%)),--known known/$(name).yaml)
QUICK_CASES := cases --skip-tag slow --skip-tag huge

# So that oneDNN has the same faults on every x86 processor.
check-adapters published-report: export DNNL_MAX_CPU_ISA := AVX2

# Compute Library gets a thinner slice, since it starts again after each of its many overruns.
.PHONY: check-adapters
check-adapters: adapters $(addprefix $(FINDINGS_OF)/,acl xnnpack onednn)
	ulimit -c 0; $(PYTEST) adapters/test
	$(PLUMBLINE) run $(QUICK_CASES) --skip-tag model --shard $(if $(QUICK),24/24,4/4) \
	    --out $(OUT)/libraries $(call on_libraries,$(filter-out acl,$(LIBRARIES)))
	$(PLUMBLINE) run cases/sweeps --skip-tag slow --shard $(if $(QUICK),96/96,24/24) \
	    --out $(OUT)/acl $(call on_libraries,acl)
	$(PLUMBLINE) bench bench/cases --time 0.001 --filter 'shufflenet-*' --filter 'gemm-*N=64' \
	    --filter 'global-*' $(addprefix --backend ,onednn onednn-reordered xnnpack) > $(OUT)/bench.txt

# The report that is kept in the repository. Its results.jsonl is too large for that. Compute Library
# is left out, since its overruns and hangs take over an hour under emulation.
PUBLISHED_RUN = $(PLUMBLINE) run cases --skip-tag slow
.PHONY: published-report
published-report: adapters
	$(PUBLISHED_RUN) --strict --out $(BUILD)/published/opt \
	    $(addprefix --backend ,$(sort neon $(NATIVE_OPT)))
	$(PUBLISHED_RUN) --timeout 120 --out $(BUILD)/published/libraries \
	    $(call on_libraries,$(filter-out acl %-aarch64,$(LIBRARIES)))
	$(PLUMBLINE) report $(addprefix $(BUILD)/published/,opt libraries) --out $(OUT)
	mkdir -p reports/published
	cp $(OUT)/index.html $(OUT)/summary.md reports/published/
