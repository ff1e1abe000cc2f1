# `make install` and `make dist`. The installed tree can be moved as a whole.
PREFIX ?= /usr/local
VERSION := $(shell sed -n 's/.*PLUMBLINE_VERSION "\(.*\)"/\1/p' harness/results/jsonl.h)
RELEASE := plumbline-$(VERSION)
SOURCE_TREE := Makefile README.md CHANGELOG.md LICENSE .ci .github .clang-format .clang-tidy .flake8 .gitignore \
               mk include python ref opt harness adapters mutants bench gen cases known docs examples packaging reports

# $(call pkg_config,INCLUDE,EXAMPLES,WORKERS): those folders, as seen from the file's own.
pkg_config = sed 's|@INCLUDE@|$(1)|; s|@EXAMPLES@|$(2)|; s|@WORKERS@|$(3)|; s|@VERSION@|$(VERSION)|' \
             packaging/plumbline.pc.in
CHECKOUT = $(shell realpath -m --relative-to=$(BUILD) .)

all: $(BUILD)/plumbline.pc
$(BUILD)/plumbline.pc: packaging/plumbline.pc.in harness/results/jsonl.h
	@mkdir -p $(@D)
	@$(call pkg_config,$(CHECKOUT)/include,$(CHECKOUT)/examples,lib) > $@

# $(call cmake_config,PROGRAM,INCLUDE,CASES): likewise.
cmake_config = sed 's|@PROGRAM@|$(1)|; s|@INCLUDE@|$(2)|; s|@CASES@|$(3)|' \
               packaging/plumbline-config.cmake.in

all: $(BUILD)/plumbline-config.cmake $(BUILD)/plumbline-config-version.cmake
$(BUILD)/plumbline-config.cmake: packaging/plumbline-config.cmake.in
	@mkdir -p $(@D)
	@$(call cmake_config,plumbline,$(CHECKOUT)/include,$(CHECKOUT)/cases) > $@
$(BUILD)/plumbline-config-version.cmake: packaging/plumbline-config-version.cmake.in harness/results/jsonl.h
	@mkdir -p $(@D)
	@sed 's|@VERSION@|$(VERSION)|' $< > $@

.PHONY: install uninstall dist
# Through the environment, so that the shell takes any name as it is.
install uninstall: export ROOT := $(DESTDIR)$(patsubst ~/%,$(HOME)/%,$(PREFIX))
install: all
	@install -d "$$ROOT"/bin "$$ROOT"/libexec/plumbline "$$ROOT"/share/plumbline \
	    "$$ROOT"/share/pkgconfig "$$ROOT"/share/doc/plumbline "$$ROOT"/share/cmake/plumbline \
	    "$$ROOT"/include
	@install -m 755 $(PLUMBLINE) "$$ROOT"/libexec/plumbline/
	@$(call copy_tree,$(BUILD),--exclude=include --exclude='*.a' --exclude=share lib,libexec/plumbline)
	@$(if $(wildcard $(BUILD)/qemu),$(call copy_tree,$(BUILD),qemu/bin/qemu-execve-aarch64 qemu/lib,libexec/plumbline))
	@$(call copy_tree,.,--exclude=test --exclude=mypy.ini cases known examples gen,share/plumbline)
	@$(call copy_tree,.,--exclude=test README.md CHANGELOG.md LICENSE docs reports/published,share/doc/plumbline)
	@install -m 644 $(BUILD)/case.schema.json "$$ROOT"/share/plumbline/
	@$(call copy_tree,.,--exclude=test include/*,.)
	@install -m 644 $(BUILD)/plumbline-config-version.cmake "$$ROOT"/share/cmake/plumbline/
	@$(call cmake_config,../../../bin/plumbline,../../../include,../../plumbline/cases) | \
	    install -m 644 /dev/stdin "$$ROOT"/share/cmake/plumbline/plumbline-config.cmake
	@install -Dm 644 packaging/plumbline.1 "$$ROOT"/share/man/man1/plumbline.1
	@install -Dm 644 packaging/completion.bash "$$ROOT"/share/bash-completion/completions/plumbline
	@$(call pkg_config,../../include,../plumbline/examples,../../libexec/plumbline/lib) | \
	    install -m 644 /dev/stdin "$$ROOT"/share/pkgconfig/plumbline.pc
	@ln -sf ../libexec/plumbline/plumbline ../share/plumbline/gen/plumbline-gen "$$ROOT"/bin/
	@echo "Installed. Try: $$ROOT/bin/plumbline run --skip-tag slow"

# $(call copy_tree,FROM,WHAT,TO)
copy_tree = tar -C $(1) -cf $(BUILD)/tree.tar --mode=u+w,go=u-w --exclude=__pycache__ $(2) && \
            tar -C "$$ROOT"/$(3) -xpf $(BUILD)/tree.tar --no-same-owner && rm $(BUILD)/tree.tar

uninstall:
	cd "$$ROOT" && rm -rf bin/plumbline bin/plumbline-gen include/plumbline.h libexec/plumbline \
	    include/plumbline_helper.h include/plumbline share/cmake/plumbline \
	    share/plumbline share/doc/plumbline share/pkgconfig/plumbline.pc share/man/man1/plumbline.1 \
	    share/bash-completion/completions/plumbline

dist:
	@mkdir -p $(BUILD)
	@tar -czf $(BUILD)/$(RELEASE).tar.gz --sort=name --owner=0 --group=0 --numeric-owner \
	    --exclude=__pycache__ --exclude=reports/latest --exclude=reports/rerun \
	    --exclude='examples/*.so' \
	    --transform='s,^,$(RELEASE)/,S' $(SOURCE_TREE)
	@echo "Wrote $(BUILD)/$(RELEASE).tar.gz"
