# Says which package is missing before a compiler trips over it. A file below $(NEEDS) records
# that a check has held.
NEEDS := $(BUILD)/needs

# $(call missing,WHAT,PACKAGE,GOAL)
missing = { echo "$(1) is missing (Debian's $(2)). 'make deps $(3)' installs it." >&2; exit 1; }

# $(call need_header,HEADER,PACKAGE,GOAL,OBJECTS)
define need_header
$(4): | $(NEEDS)/$(1)
$(NEEDS)/$(1): | $(NEEDS)/cc
	@$$(CC) $$(CPPFLAGS) $$(CFLAGS) -M -include $(1) -x c /dev/null >/dev/null 2>&1 || \
	    $$(call missing,The header $(1),$(2),$(3))
	@mkdir -p $$(@D) && touch $$@
endef

# $(call need_program,NAME,VARIABLE,PACKAGE,GOAL,TARGETS)
define need_program
$(5): | $(NEEDS)/$(1)
$(NEEDS)/$(1):
	@command -v $$(firstword $$($(2))) >/dev/null || \
	    $$(call missing,The compiler $$(firstword $$($(2))),$(3),$(4))
	@mkdir -p $$(@D) && touch $$@
endef

DRIVER_OBJECTS := $(call objects,host,$(call sources,harness/cli) $(DRIVER))
UNIT_TEST_OBJECTS := $(call objects,host,$(wildcard ref/test/*.c opt/test/*.c harness/test/*.c))
# $(call users_of,LIBRARY)
users_of = $(call objects,host,$(call sources,adapters/$(1)) adapters/$(1)/test/findings.c)
ACL_OBJECTS := $(patsubst %.cpp,$(BUILD)/obj/aarch64/%.o,$(ACL_SOURCES) adapters/acl/test/findings.cpp)
CROSS := $(if $(ARM_ROOT),-aarch64-linux-gnu)

$(eval $(call need_program,cc,CC,gcc,all,$(DRIVER_OBJECTS)))
$(eval $(call need_header,yaml.h,libyaml-dev,all,$(DRIVER_OBJECTS)))
$(eval $(call need_header,jansson.h,libjansson-dev,all,$(DRIVER_OBJECTS)))
$(eval $(call need_header,check.h,check,check,$(UNIT_TEST_OBJECTS)))

$(eval $(call need_header,xnnpack.h,libxnnpack-dev,adapters,$(call users_of,xnnpack)))
$(eval $(call need_header,pthreadpool.h,libpthreadpool-dev,adapters,$(call users_of,xnnpack)))
$(eval $(call need_program,aarch64-cxx,AARCH64_CXX,g++$(CROSS),adapters,$(ACL_OBJECTS)))
$(eval $(call need_program,aarch64-cc,AARCH64_CC,gcc$(CROSS),adapters,$(ARM_XNNPACK)))
# On another host, the build itself fetches Compute Library.
ifeq ($(HOST),aarch64)
$(ACL_OBJECTS): | $(NEEDS)/acl
$(NEEDS)/acl: | $(NEEDS)/aarch64-cxx
	@$(AARCH64_CXX) $(ACL_FLAGS) -M -include arm_compute/core/Types.h -x c++ /dev/null \
	    >/dev/null 2>&1 || $(call missing,Compute Library,libarm-compute-dev,adapters)
	@touch $@
endif
