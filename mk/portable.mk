# Other systems and compilers, each in a build folder of its own.
ZIG ?= $(BUILD)/zig/bin/zig
PORTS := aarch64-macos $(HOST)-linux-musl
PORT_CFLAGS := $(if $(QUICK),-O0 -g0,-O2)
PORT_CASES := examples/pool.yaml bench/harness/small.yaml

.PHONY: programs check-portable check-clang $(PORTS:%=port-%)
programs: $(PLUMBLINE) $(LIB)/worker-$(HOST) $(LIB)/relay-$(HOST) $(LIB)/backends/ref.so

$(BUILD)/zig/bin/zig:
	micromamba create --yes --quiet --prefix '$(abspath $(BUILD)/zig)' --override-channels \
	    --channel conda-forge zig=0.15

# This machine has libyaml and Jansson only for itself. A port gets their headers, and is linked
# against their names alone, so that any other name which its system lacks is still an error.
FOREIGN := $(BUILD)/foreign
$(FOREIGN)/names.c:
	@mkdir -p $(@D)
	@cp $$(pkg-config --variable=includedir jansson)/jansson*.h \
	    $$(pkg-config --variable=includedir yaml-0.1)/yaml.h $(@D)
	@for library in yaml jansson; do nm -D --defined-only $$($(CC) -print-file-name=lib$$library.so); \
	    done | sed -n 's/.* T \([a-z0-9_]*\).*/char \1;/p' > $@

$(PORTS:%=port-%): export ZIG_GLOBAL_CACHE_DIR := $(abspath $(BUILD))/zig-cache
$(PORTS:%=port-%): port-%: $(filter $(BUILD)/%,$(ZIG)) $(FOREIGN)/names.c
	@$(MAKE) --no-print-directory programs BUILD=$(BUILD)/$* CC='$(ZIG) cc -target $*' \
	    CPPFLAGS='-isystem $(FOREIGN)' CFLAGS='$(PORT_CFLAGS) -fno-sanitize=undefined' \
	    AARCH64_CFLAGS='$(PORT_CFLAGS) -fno-sanitize=undefined' \
	    LDFLAGS='$(if $(findstring musl,$*),-dynamic)' DRIVER_LIBS='$(FOREIGN)/names.c -lm'

# The musl worker then runs here, under this machine's own driver.
MUSL := $(BUILD)/$(HOST)-linux-musl
check-portable: $(PORTS:%=port-%) $(PLUMBLINE)
	@cp $(PLUMBLINE) $(MUSL)/native-plumbline
	$(MUSL)/native-plumbline run $(PORT_CASES) --backend ref --strict --out $(OUT)/musl

check-clang:
	@$(MAKE) --no-print-directory $(if $(QUICK),programs,all) BUILD=$(BUILD)/clang CC=clang \
	    CFLAGS='$(PORT_CFLAGS)'
	$(BUILD)/clang/plumbline run --strict --out $(OUT)/clang \
	    $(if $(QUICK),$(PORT_CASES) --backend ref,cases --skip-tag slow --backend opt)
