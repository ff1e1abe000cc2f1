ORACLE := $(filter-out ref/entry.c ref/backend.c,$(call sources,ref))
$(LIB)/backends/ref.so: $(call objects,host,$(call sources,ref))
	$(link_host) $(SHARED)
