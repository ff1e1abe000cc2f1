# Backends for other people's libraries. Nothing else needs these.
# `make deps` fills these two from conda-forge. A prefix may name any other copy.
FETCHED := $(BUILD)/libraries
FETCHED_ONNXRUNTIME := $(BUILD)/onnxruntime
# $(call first_with,FILES,PREFIXES)
first_with = $(firstword $(foreach prefix,$(2),$(if $(wildcard $(addprefix $(prefix)/,$(1))),$(prefix))))

ONNXRUNTIME_HEADERS := $(addsuffix onnxruntime_c_api.h,include/ include/onnxruntime/ \
                                   include/onnxruntime/core/session/)
ONNXRUNTIME_PREFIX ?= $(call first_with,$(ONNXRUNTIME_HEADERS),$(FETCHED_ONNXRUNTIME) /usr/local)
ONEDNN_PREFIX ?= $(call first_with,include/dnnl.h,$(FETCHED) /usr/local)
GGML_PREFIX ?= $(call first_with,include/ggml-cpu.h,$(FETCHED) /usr/local)
PYTORCH_PYTHON ?= $(wildcard $(FETCHED)/bin/python)
KLEIDIAI_LIBRARY ?= $(KLEIDIAI_SOURCE)/build/libkleidiai.a

ONNXRUNTIME_HEADER := $(firstword $(wildcard $(addprefix $(ONNXRUNTIME_PREFIX)/,$(ONNXRUNTIME_HEADERS))))
ONNXRUNTIME_FLAGS := -isystem $(dir $(ONNXRUNTIME_HEADER))
ONEDNN_FLAGS := -isystem $(ONEDNN_PREFIX)/include
GGML_FLAGS := -isystem $(GGML_PREFIX)/include
ACL_SOURCES := $(wildcard adapters/acl/*.cpp)

# $(call found_in,DIR,LATER): links against a folder. Its libraries and theirs load from LATER.
found_in = -L$(1) -Wl,--disable-new-dtags,-rpath,$(2),-rpath-link,$(1)
below = $(call found_in,$(1)/lib,$(abspath $(1))/lib)
ONNXRUNTIME_LIBS := $(call below,$(ONNXRUNTIME_PREFIX)) -lonnxruntime
ONEDNN_LIBS := $(call below,$(ONEDNN_PREFIX)) -ldnnl -fopenmp
GGML_LIBS := $(call below,$(GGML_PREFIX)) -lggml-cpu -lggml-base
# XNNPACK does not know its own version.
XNNPACK_FLAGS = -DXNNPACK_VERSION='"$(shell dpkg-query -W -f '$${Version}' libxnnpack-dev 2>/dev/null)"'
XNNPACK_LIBS := -lXNNPACK -lpthreadpool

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
$(BUILD)/obj/host/adapters/onednn/%.o: FILE_FLAGS = $(ONEDNN_FLAGS)
$(BUILD)/obj/host/adapters/ggml/%.o: FILE_FLAGS = $(GGML_FLAGS)

adapter_objects = $(call objects,host,$(call sources,adapters/$(1)))
# A package's files keep their old dates, so a newer fetch would not show otherwise.
$(call adapter_objects,onednn) $(call adapter_objects,ggml): $(wildcard $(FETCHED)/fetched-*)
$(call adapter_objects,onnxruntime): $(wildcard $(FETCHED_ONNXRUNTIME)/fetched-*)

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

$(LIB)/backends/ggml.so: $(call adapter_objects,ggml)
	$(link_host) $(SHARED) $(GGML_LIBS)

# PyTorch's adapter is in Python. The link beside it names the Python that has PyTorch.
PYTORCH_BACKEND := $(patsubst adapters/%,$(LIB)/backends/%,$(wildcard adapters/pytorch/*.py)) \
                   $(LIB)/backends/pytorch/backend.py.python
$(LIB)/backends/pytorch/%.py: adapters/pytorch/%.py
	@mkdir -p $(@D) && cp $< $@

.PHONY: $(LIB)/backends/pytorch/backend.py.python
$(LIB)/backends/pytorch/backend.py.python:
	@mkdir -p $(@D) && ln -sf '$(abspath $(PYTORCH_PYTHON))' $@

# KleidiAI itself is the user's build. Its headers and its table of kernels say what to list.
KLEIDIAI_LIST := $(BUILD)/kleidiai/list.c
$(KLEIDIAI_LIST): adapters/kleidiai/list_kernels.py $(KLEIDIAI_LIBRARY)
	@mkdir -p $(@D)
	$(PYTHON) $< '$(KLEIDIAI_SOURCE)' > $@

$(call objects,aarch64,$(KLEIDIAI_LIST) adapters/kleidiai/test/findings.c): \
    FILE_FLAGS = -isystem $(KLEIDIAI_SOURCE)
$(LIB)/backends/kleidiai.so: $(call objects,aarch64,$(call sources,adapters/kleidiai) $(KLEIDIAI_LIST)) \
                             $(KLEIDIAI_LIBRARY)
	$(link_aarch64) $(SHARED) -Wl,--exclude-libs,ALL

HAVE_onednn := $(wildcard $(ONEDNN_PREFIX)/include/dnnl.h)
HAVE_onnxruntime := $(ONNXRUNTIME_HEADER)
HAVE_ggml := $(wildcard $(GGML_PREFIX)/include/ggml-cpu.h)
HAVE_pytorch := $(PYTORCH_PYTHON)
HAVE_kleidiai := $(if $(KLEIDIAI_SOURCE),$(wildcard $(KLEIDIAI_LIBRARY)))
LACKS_onednn := ONEDNN_PREFIX has no include/dnnl.h
LACKS_onnxruntime := ONNXRUNTIME_PREFIX has no include/onnxruntime_c_api.h
LACKS_ggml := GGML_PREFIX has no include/ggml-cpu.h
LACKS_pytorch := PYTORCH_PYTHON is not set
LACKS_kleidiai := $(if $(KLEIDIAI_SOURCE),there is no $(KLEIDIAI_LIBRARY),KLEIDIAI_SOURCE is not set)
OPTIONAL := onednn onnxruntime ggml pytorch kleidiai
PRESENT := $(foreach name,$(OPTIONAL),$(if $(HAVE_$(name)),$(name)))
ABSENT := $(filter-out $(PRESENT),$(OPTIONAL))
LIBRARIES := acl xnnpack $(if $(ARM_ROOT),xnnpack-aarch64) $(PRESENT)

# $(call built,NAMES): the files of those adapters that can be built.
built = $(if $(filter pytorch,$(filter $(LIBRARIES),$(1))),$(PYTORCH_BACKEND)) \
        $(patsubst %,$(LIB)/backends/%.so,$(filter-out pytorch,$(filter $(LIBRARIES),$(1))) \
                                          $(if $(filter onednn,$(filter $(PRESENT),$(1))),onednn-reordered))

.PHONY: adapters
adapters: all $(call built,$(LIBRARIES))
	@$(foreach name,$(ABSENT),echo '$(name) is left out: $(LACKS_$(name)). See docs/libraries.md.';)

FINDINGS_OF := $(BUILD)/test/findings
$(FINDINGS_OF)/acl: $(BUILD)/obj/aarch64/adapters/acl/test/findings.o
	$(link_aarch64) $(ACL_LIBS) $(if $(ARM_ROOT),-Xlinker -rpath=$(abspath $(ARM_ROOT))/$(ARM_FOLDER)) -lstdc++ -lm

$(FINDINGS_OF)/xnnpack: $(call objects,host,adapters/xnnpack/test/findings.c)
	$(link_host) $(XNNPACK_LIBS) -lm

$(FINDINGS_OF)/onednn: $(call objects,host,adapters/onednn/test/findings.c)
	$(link_host) $(ONEDNN_LIBS) -lm

$(FINDINGS_OF)/ggml: $(call objects,host,adapters/ggml/test/findings.c)
	$(link_host) $(GGML_LIBS) -lm

$(FINDINGS_OF)/kleidiai: $(call objects,aarch64,adapters/kleidiai/test/findings.c) $(KLEIDIAI_LIBRARY)
	$(link_aarch64) -lm

# $(call on_libraries,NAMES): the options that run them beside their known failures.
on_libraries = $(foreach name,$(1),--backend $(name)) \
               $(foreach name,$(sort $(1:%-aarch64=%)),--known known/$(name).yaml)
QUICK_CASES := cases --skip-tag slow --skip-tag huge

NATIVE_LIBRARIES := $(filter-out acl %-aarch64 kleidiai,$(LIBRARIES))

# So that oneDNN and PyTorch have the same faults on every x86 processor, and idle threads sleep.
LIBRARY_GOALS := check-adapters check-libraries published-report
$(LIBRARY_GOALS): export DNNL_MAX_CPU_ISA := AVX2
$(LIBRARY_GOALS): export ATEN_CPU_CAPABILITY := avx2
$(LIBRARY_GOALS): export OMP_WAIT_POLICY := PASSIVE
check-adapters: export PYTORCH_PYTHON := $(abspath $(PYTORCH_PYTHON))
check-adapters: export ONNXRUNTIME_PYTHON ?= $(abspath $(wildcard $(ONNXRUNTIME_PREFIX)/bin/python))

# Compute Library never gets a thick slice, since it starts again after each of its many overruns.
.PHONY: check-adapters check-kleidiai check-libraries
check-adapters: adapters $(if $(HAVE_kleidiai),check-kleidiai) \
                $(addprefix $(FINDINGS_OF)/,$(filter acl xnnpack onednn ggml kleidiai,$(LIBRARIES)))
	ulimit -c 0; $(PYTEST) --numprocesses auto adapters/test
	$(PLUMBLINE) run $(QUICK_CASES) --skip-tag model --shard $(if $(QUICK),96/96,4/4) \
	    --out $(OUT)/libraries $(call on_libraries,$(filter-out acl kleidiai,$(LIBRARIES)))
	$(PLUMBLINE) run cases/sweeps --skip-tag slow --shard $(if $(QUICK),96/96,24/24) \
	    --out $(OUT)/acl $(call on_libraries,acl)
	$(PLUMBLINE) bench bench/cases --time 0.001 --filter 'shufflenet-*' --filter 'gemm-*N=64' \
	    --filter 'global-*' --backend xnnpack \
	    $(if $(HAVE_onednn),--backend onednn --backend onednn-reordered) > $(OUT)/bench.txt

# These cases have each kernel's format, so a hundred kernels need no stand-ins.
KLEIDIAI_RUN = $(PLUMBLINE) run adapters/kleidiai/formats.yaml cases/libraries/kleidiai.yaml --no-fit \
               $(call on_libraries,kleidiai)
check-kleidiai: adapters
	$(KLEIDIAI_RUN) $(if $(QUICK),--shard 8/8) --out $(OUT)/kleidiai

# All the quick cases. Compute Library is left out, since its overruns and hangs take over an hour
# under emulation.
LIBRARIES_RUN = $(PLUMBLINE) run cases --skip-tag slow --timeout 120 \
                $(call on_libraries,$(NATIVE_LIBRARIES))
check-libraries: adapters
	$(LIBRARIES_RUN) --out $(OUT)/libraries

# The report that is kept in the repository. Its results.jsonl is too large for that, and its
# tracebacks lose the path of the checkout.
.PHONY: published-report
published-report: adapters
	$(LIBRARIES_RUN) $(addprefix --backend ,$(sort neon $(NATIVE_OPT))) --out $(BUILD)/published
	for file in index.html summary.md; do \
	    sed 's|$(CURDIR)/||g' $(BUILD)/published/$$file > reports/published/$$file || exit 1; done
ifneq ($(HAVE_kleidiai),)
	$(KLEIDIAI_RUN) --out $(BUILD)/published-kleidiai
	cp $(BUILD)/published-kleidiai/index.html reports/published/kleidiai.html
endif
