# Backends for other people's libraries. Nothing else needs these.
ADAPTERS := harness/adapters
COMMON_ADAPTER := $(call sources,$(ADAPTERS)/common)
ONNXRUNTIME_PREFIX ?= /usr/local
ONNXRUNTIME_HEADER := $(firstword $(wildcard $(addprefix $(ONNXRUNTIME_PREFIX)/include/, \
    $(addsuffix onnxruntime_c_api.h,./ onnxruntime/ onnxruntime/core/session/))))
ONNXRUNTIME_FLAGS := -isystem $(dir $(ONNXRUNTIME_HEADER))
ACL_SOURCES := $(wildcard $(ADAPTERS)/acl/*.cpp)

# $(call found_in,DIR): links against a folder, and finds its libraries and theirs there later.
found_in = -L$(1) -Wl,--disable-new-dtags,-rpath,$(abspath $(1)),-rpath-link,$(1)
ONNXRUNTIME_LIBS := $(call found_in,$(ONNXRUNTIME_PREFIX)/lib) -lonnxruntime
# XNNPACK does not know its own version.
XNNPACK_FLAGS = -DXNNPACK_VERSION='"$(shell dpkg-query -W -f '$${Version}' libxnnpack-dev 2>/dev/null)"'
XNNPACK_LIBS := -lXNNPACK
ONEDNN_LIBS := -ldnnl -fopenmp

# On another host, Debian's arm64 packages are unpacked here and not installed.
ifeq ($(HOST),aarch64)
AARCH64_CXX ?= $(CXX)
else
AARCH64_CXX ?= aarch64-linux-gnu-g++
ARM_ROOT := $(BUILD)/arm64
ARM_UNPACKED := $(ARM_ROOT)/unpacked
ARM_FLAGS := -isystem $(ARM_ROOT)/usr/include -isystem $(ARM_ROOT)/usr/include/aarch64-linux-gnu
ARM_LIBS := $(call found_in,$(ARM_ROOT)/usr/lib/aarch64-linux-gnu)
ARM_APT := apt-get -qq -oAPT::Architecture=arm64 -oAPT::Architectures=arm64 -oDir::Cache=. \
           -oDir::State::Lists=$(abspath $(ARM_ROOT))/lists -oAPT::Sandbox::User=$$(id -un)

$(ARM_UNPACKED):
	@mkdir -p $(@D)/lists/partial
	cd $(@D) && $(ARM_APT) update && $(ARM_APT) download libarm-compute-dev libarm-compute20 \
	    libxnnpack-dev libxnnpack0 libpthreadpool-dev libpthreadpool0 libcpuinfo0
	@cd $(@D) && for package in *.deb; do dpkg -x $$package . || exit 1; done && rm -r *.deb lists
	@touch $@
endif
ACL_FLAGS := -std=c++14 -I. -Iharness/include -pthread -Wall -Wextra -Wshadow $(if $(CI),-Werror) \
             $(ARM_FLAGS)
ACL_LIBS := $(ARM_LIBS) -larm_compute -larm_compute_core

$(BUILD)/obj/aarch64/%.o: %.cpp | $(ARM_UNPACKED)
	@mkdir -p $(@D)
	$(call quiet,CXX) $(AARCH64_CXX) $(ACL_FLAGS) -fPIC -fvisibility=hidden -MMD -MP -O1 -g1 -c $< -o $@

ARM_XNNPACK := $(call objects,aarch64,$(call sources,$(ADAPTERS)/xnnpack))
$(ARM_XNNPACK): FILE_FLAGS = $(ARM_FLAGS) $(XNNPACK_FLAGS)
$(BUILD)/obj/host/$(ADAPTERS)/xnnpack/%.o: FILE_FLAGS = $(XNNPACK_FLAGS)
$(ARM_XNNPACK): | $(ARM_UNPACKED)
$(BUILD)/obj/host/$(ADAPTERS)/onnxruntime/%.o: FILE_FLAGS = $(ONNXRUNTIME_FLAGS)

adapter_objects = $(call objects,host,$(COMMON_ADAPTER) $(call sources,$(ADAPTERS)/$(1)))

$(LIB)/backends/acl.so: $(call objects,aarch64,$(COMMON_ADAPTER)) \
                        $(ACL_SOURCES:%.cpp=$(BUILD)/obj/aarch64/%.o)
	$(link_aarch64) $(SHARED) $(ACL_LIBS) -lstdc++

$(LIB)/backends/xnnpack.so: $(call adapter_objects,xnnpack)
	$(link_host) $(SHARED) $(XNNPACK_LIBS)

$(LIB)/backends/xnnpack-aarch64.so: $(call objects,aarch64,$(COMMON_ADAPTER)) $(ARM_XNNPACK)
	$(link_aarch64) $(SHARED) $(ARM_LIBS) $(XNNPACK_LIBS)

$(LIB)/backends/onednn.so: $(call adapter_objects,onednn)
	$(link_host) $(SHARED) $(ONEDNN_LIBS)

$(LIB)/backends/onnxruntime.so: $(call adapter_objects,onnxruntime)
	$(link_host) $(SHARED) $(ONNXRUNTIME_LIBS)

LIBRARIES := acl xnnpack $(if $(ARM_ROOT),xnnpack-aarch64) onednn \
             $(if $(ONNXRUNTIME_HEADER),onnxruntime)

.PHONY: adapters
adapters: all $(LIBRARIES:%=$(LIB)/backends/%.so)
ifeq ($(ONNXRUNTIME_HEADER),)
	@echo "onnxruntime is not built: ONNXRUNTIME_PREFIX ($(ONNXRUNTIME_PREFIX)) has no" \
	    "include/onnxruntime_c_api.h. docs/libraries.md says how to get it."
endif
