# `make deps GOAL...` installs the Debian packages that the goals need, then makes them.
GOALS := $(filter-out deps,$(MAKECMDGOALS))
BUILD ?= build

BUILD_PACKAGES := gcc libc6-dev libyaml-dev libjansson-dev qemu-user
ADAPTER_PACKAGES := libxnnpack-dev libpthreadpool-dev
ifeq ($(shell uname -m),aarch64)
ADAPTER_PACKAGES += g++ libarm-compute-dev
else
BUILD_PACKAGES += gcc-aarch64-linux-gnu libc6-dev-arm64-cross
ADAPTER_PACKAGES += g++-aarch64-linux-gnu
endif
PYTHON_PACKAGES := python3 python3-yaml python3-numpy python3-onnx python3-pytest
CHECK_PACKAGES := check pkg-config $(PYTHON_PACKAGES) libonnx-testdata python3-jsonschema \
                  python3-junitparser python3-pytest-xdist locales
REMOTE_PACKAGES := openssh-client libwrap0 libnss-wrapper
MANUAL_PACKAGES := gdb gdbserver gdb-multiarch parallel man-db clang git cmake g++
LINT_PACKAGES := check clang-format clang-tidy $(PYTHON_PACKAGES) python3-flake8 python3-mypy \
                 python3-typeshed

WANT_LIBRARIES := $(filter %adapters check-kleidiai check-libraries published-report lint bench%,$(GOALS))
FETCHED := $(BUILD)/libraries/fetched-1 $(if $(ONNXRUNTIME_PREFIX),,$(BUILD)/onnxruntime/fetched-1)
CONDA := micromamba create --yes --quiet --override-channels --channel conda-forge

# On its own, `deps` prepares for `check`.
PACKAGES := $(sort $(BUILD_PACKAGES) \
    $(if $(filter-out check-huge check-giant,$(filter check% tests sanitize,$(or $(GOALS),check))),$(CHECK_PACKAGES)) \
    $(if $(filter %mutants coverage sweeps,$(GOALS)),$(PYTHON_PACKAGES)) \
    $(if $(filter bench%,$(GOALS)),check pkg-config python3) \
    $(if $(filter check-manual,$(GOALS)),$(MANUAL_PACKAGES)) \
    $(if $(filter check-own-kernels,$(GOALS)),g++) \
    $(if $(filter %-remote check-board,$(GOALS)),$(REMOTE_PACKAGES)) \
    $(if $(filter check-board,$(GOALS)),qemu-system-arm cpio) \
    $(if $(filter check-portable,$(GOALS)),musl) $(if $(filter check-clang,$(GOALS)),clang) \
    $(if $(filter fuzz,$(GOALS)),clang libclang-rt-dev python3-numpy python3-yaml) \
    $(if $(filter check-page,$(GOALS)),chromium chromium-driver python3-selenium) \
    $(if $(WANT_LIBRARIES),$(ADAPTER_PACKAGES)) \
    $(if $(filter lint% format,$(GOALS)),$(LINT_PACKAGES)))

# A shell function. apt-get can be told to wait for dpkg's lock, but not for the locks of its lists
# and its downloads, so this tries again for as long as another process holds any of them.
define APT_GET
apt_get() { \
    told=; \
    until { errors=$$($$sudo env LC_ALL=C DEBIAN_FRONTEND=noninteractive \
                apt-get "$$@" 2>&1 >&3); } 3>&1; do \
        held=$$(printf '%s\n' "$$errors" | sed -n 's/^E: Could not get lock //p'); \
        [ -n "$$held" ] || { printf '%s\n' "$$errors" >&2; return 1; }; \
        [ "$$held" = "$$told" ] || echo "Waiting for the package lock $$held"; \
        told=$$held; \
        sleep 2; \
    done; \
    [ -z "$$errors" ] || printf '%s\n' "$$errors" >&2; \
}
endef

.PHONY: deps after-deps $(GOALS)
deps: $(if $(shell command -v micromamba),$(BUILD)/qemu $(if $(WANT_LIBRARIES),$(FETCHED)))
	@missing=; for package in $(PACKAGES); do \
	    dpkg-query -W -f '$${Status}\n' $$package 2>/dev/null | grep -q 'ok installed' || \
	        missing="$$missing $$package"; \
	done; \
	[ -n "$$missing" ] || { echo "All packages are installed."; exit 0; }; \
	command -v apt-get >/dev/null || { echo "No apt-get. Install the like of:$$missing"; exit 1; }; \
	echo "Installing:$$missing"; \
	if [ "$$(id -u)" = 0 ]; then sudo=; else sudo=sudo; fi; \
	$(APT_GET); \
	apt_get -q update && apt_get -qy --no-install-recommends install $$missing

# Debian 12's qemu has no SME2, and gets SME wrong. The package's own AArch64 root is not needed.
$(BUILD)/qemu:
	@$(CONDA) --prefix '$(abspath $@)' qemu-execve-aarch64=10.2 && rm -rf $@/aarch64-* $@/share $@/include || \
	    { rm -rf $@; echo "qemu 10 could not be fetched, so there will be no SME."; }

# The number in these two names rises with the versions, so that an older folder is made again.
$(BUILD)/libraries/fetched-1:
	@rm -rf $(@D); $(CONDA) --prefix '$(abspath $(@D))' 'onednn=3.13=omp*' 'llama.cpp=9222=cpu*' \
	    'pytorch=2.14=cpu*' && touch $@ || \
	    { rm -rf $(@D); echo "oneDNN, ggml and PyTorch could not be fetched."; }

# The newest library is in the Python package, which has no header. An older header serves, as the
# C interface is versioned.
$(BUILD)/onnxruntime/fetched-1:
	@rm -rf $(@D); $(CONDA) --prefix '$(abspath $(@D))' 'onnxruntime=1.26=*cpu*' onnx=1.22 pyyaml pytest && \
	    $(CONDA) --prefix '$(abspath $(@D))/older' --no-deps 'onnxruntime-cpp=1.24.2=*cpu*' && \
	    (cd $(@D) && mv older/include/onnxruntime include/ && rm -r older && cd lib && \
	     ln -s python3.??/site-packages/onnxruntime/capi/libonnxruntime.so.* libonnxruntime.so.1 && \
	     ln -s libonnxruntime.so.1 libonnxruntime.so) && touch $@ || \
	    { rm -rf $(@D); echo "ONNX Runtime could not be fetched."; }

after-deps: deps
	@$(MAKE) --no-print-directory $(GOALS)

$(GOALS): after-deps
	@:
