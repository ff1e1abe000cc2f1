# The relay, which `--remote` copies to another machine, and the tests that need one.
RELAY := $(call sources,harness/relay) \
         $(addprefix harness/transport/,frames.c local_link.c page_file.c pipes.c) \
         $(addprefix harness/os/,cgroup.c machine.c mapping.c memory_budget.c parallel.c process.c) \
         $(addprefix harness/base/,allocate.c text.c)

$(LIB)/relay-x86_64: $(call objects,host,$(RELAY))
	$(link_host)

$(LIB)/relay-aarch64: $(call objects,aarch64,$(RELAY))
	$(link_aarch64)

all: $(addprefix $(LIB)/relay-,$(sort $(HOST) $(if $(HAVE_AARCH64),aarch64)))

# $(call private_apt,ARCHITECTURE): an apt-get that keeps all below the folder in which it runs,
# and to which no package is installed.
private_apt = apt-get -qq -oAPT::Architecture=$(1) -oAPT::Architectures=$(1) -oDir::Cache="$$PWD" \
              -oDir::State::Lists="$$PWD"/lists -oDir::State::status=/dev/null \
              -oDebug::NoLocking=1 -oAPT::Sandbox::User=$$(id -un)

# Unpacked, because Debian starts a server for all comers when it installs this.
SSHD := $(BUILD)/sshd/usr/sbin/sshd
$(SSHD): APT = $(call private_apt,$$(dpkg --print-architecture))
$(SSHD):
	@rm -rf $(BUILD)/sshd && mkdir -p $(BUILD)/sshd/lists/partial
	cd $(BUILD)/sshd && $(APT) update && $(APT) download openssh-server && dpkg -x *.deb . && \
	    rm -rf *.deb *.bin lists

$(BUILD)/test/small_machine.so: $(call objects,host,harness/test/backends/small_machine.c)
	$(link_host) $(SHARED)

.PHONY: check-remote bench-remote check-board
check-remote: all $(SSHD) $(patsubst %,$(BUILD)/test/%.so,faulty threaded small_machine)
	$(PYTEST) --numprocesses auto harness/transport/test --ignore harness/transport/test/test_board.py

bench-remote: all $(SSHD)
	@PYTHONPATH=harness/transport/test $(PYTHON) -B bench/harness/remote.py $(BUILD)

# An AArch64 machine. Its own root has a shell and an ssh server, and no compiler or libyaml.
# /debian has what `make deps` would install.
BOARD := $(BUILD)/board
BOARD_BASE := busybox-static dropbear-bin
BOARD_DEBIAN := gcc libc6-dev libyaml-dev libjansson-dev qemu-user \
                make dpkg dash coreutils findutils grep sed
BOARD_SHARD ?= 100/100

# $(call unpack_for_board,PACKAGES,ROOT): with all that they depend on.
define unpack_for_board
cd $(BOARD) && $(APT) -y --download-only --no-install-recommends install $(1) && \
    mkdir -p $(2)/var/lib/dpkg && for package in archives/*.deb; do \
        dpkg -x $$package $(2) && dpkg -f $$package && printf 'Status: install ok installed\n\n' || \
        exit 1; done > $(2)/var/lib/dpkg/status && rm archives/*.deb
endef

$(BOARD)/unpacked: APT = $(call private_apt,arm64)
$(BOARD)/unpacked:
	@rm -rf $(BOARD) && mkdir -p $(BOARD)/lists/partial $(BOARD)/archives/partial
	cd $(BOARD) && $(APT) update && $(APT) download linux-image-arm64 && \
	    $(APT) download $$(dpkg -f linux-image-arm64_*.deb Depends | cut -d' ' -f1) && \
	    dpkg -x linux-image-[0-9]*.deb kernel && rm *.deb
	$(call unpack_for_board,$(BOARD_BASE),root)
	$(call unpack_for_board,$(BOARD_DEBIAN),root/debian)
	@cd $(BOARD) && ln -s gcc root/debian/usr/bin/cc && rm -rf lists archives *.bin && touch unpacked

# Under emulation the compiler would take hours, so the board finds the objects made.
BOARD_MAKE = $(MAKE) --no-print-directory BUILD=$(BOARD)/build CC=$(AARCH64_CC) \
             CPPFLAGS='-idirafter $(BOARD)/root/debian/usr/include'
.PHONY: board-objects
board-objects: $(call objects,host,$(call sources,harness/cli) $(DRIVER) $(REF_BACKEND)) \
               $(patsubst %,$(LIB)/backends/%.so,ref sve $(OPT_BACKENDS)) $(MUTANTS:%=$(LIB)/mutants/%.so) \
               $(LIB)/worker-aarch64 $(LIB)/relay-aarch64 $(PYTHON_HOST) $(BUILD)/test/faulty.so

check-board: $(PLUMBLINE) $(LIB)/worker-aarch64 $(LIB)/relay-aarch64 $(LIB)/backends/neon.so \
             $(BOARD)/unpacked
	@$(BOARD_MAKE) board-objects
	BOARD_SHARD=$(BOARD_SHARD) $(PYTEST) --durations 5 -rP harness/transport/test/test_board.py
