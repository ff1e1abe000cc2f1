# The tuned library, once for each instruction set. Code in opt/neon/, opt/avx2/ and opt/sve/ belongs
# to one.
OPT_COMMON := $(filter-out opt/neon/% opt/avx2/% opt/sve/%,$(call sources,opt))
NEON_SOURCES := $(OPT_COMMON) $(call sources,opt/neon)
AVX2_SOURCES := $(OPT_COMMON) $(call sources,opt/avx2)
# sve has its own of these. For packing and transposing, which turn squares of four lanes, it links
# neon's objects.
SVE_REPLACED := opt/conv/depthwise_tile.c $(addprefix opt/gemm/,finish_panel.c tile_s32.c tile_turned.c)
SVE_BORROWED := opt/conv/depthwise_tile_codes.c opt/core/turn.c opt/ops/move/transposition.c \
                $(filter-out $(SVE_REPLACED) %/epilogue.c opt/gemm/tile_narrow%,$(call sources,opt/gemm))
SVE_SOURCES := $(filter-out $(SVE_REPLACED) $(SVE_BORROWED),$(OPT_COMMON)) $(call sources,opt/sve)
SVE_FLAGS := -DOPT_SVE -march=armv8.2-a+sve
AVX2_FLAGS := -mavx2 -mfma -mf16c
NEON_DOT_FLAGS := -march=armv8.2-a+dotprod
NEON_I8MM_FLAGS := -march=armv8.2-a+i8mm
NEON_BF16_FLAGS := -march=armv8.2-a+bf16
NEON_FHM_FLAGS := -march=armv8.2-a+fp16+fp16fml
AVX2_DOT_FLAGS := $(AVX2_FLAGS) -mavxvnni
AVX2_512_FLAGS := $(AVX2_FLAGS) -mavx512f -mavx512bw -mavx512vl
AVX2_DOT512_FLAGS := $(AVX2_512_FLAGS) -mavx512vnni

$(eval $(call flavour,neon,$$(AARCH64_CC),$$(AARCH64_CFLAGS)))
$(eval $(call flavour,sve,$$(AARCH64_CC),$$(AARCH64_CFLAGS)))
$(eval $(call flavour,avx2,$$(CC),$$(CPPFLAGS) $$(CFLAGS)))

$(BUILD)/obj/avx2/%.o: FILE_FLAGS = $(AVX2_FLAGS)
# The entry point must run on any processor, to say when the rest cannot.
$(BUILD)/obj/avx2/opt/entry.o $(BUILD)/obj/avx2/opt/avx2/choice.o: FILE_FLAGS =
$(BUILD)/obj/avx2/%_dot.o: FILE_FLAGS = $(AVX2_DOT_FLAGS)
$(BUILD)/obj/avx2/%_512.o: FILE_FLAGS = $(AVX2_512_FLAGS)
$(BUILD)/obj/avx2/%_dot512.o: FILE_FLAGS = $(AVX2_DOT512_FLAGS)
$(BUILD)/obj/neon/%_dot.o: FILE_FLAGS = $(NEON_DOT_FLAGS)
$(BUILD)/obj/neon/%_i8mm.o: FILE_FLAGS = $(NEON_I8MM_FLAGS) $(AS_WRITTEN)
$(BUILD)/obj/neon/%_bf16.o: FILE_FLAGS = $(NEON_BF16_FLAGS) $(AS_WRITTEN)
$(BUILD)/obj/neon/%_fhm.o: FILE_FLAGS = $(NEON_FHM_FLAGS) $(AS_WRITTEN)
$(BUILD)/obj/sve/%.o: FILE_FLAGS = $(SVE_FLAGS) $(SVE_TUNING)
$(BUILD)/obj/sve/opt/entry.o $(BUILD)/obj/sve/opt/sve/choice.o: FILE_FLAGS = -DOPT_SVE
$(BUILD)/obj/sve/%_bf16.o: FILE_FLAGS = $(SVE_FLAGS)+bf16 $(SVE_TUNING)
$(BUILD)/obj/sve/%_sve2.o: FILE_FLAGS = $(SVE_FLAGS)+sve2 $(SVE_TUNING)
# Tracking variables for a debugger would take a quarter of the build.
SVE_TUNING = $(if $(AS_WRITTEN),-fno-schedule-insns -fno-var-tracking)
# gcc's first scheduler starts all the conversions of these tiles at once, and then spills.
AS_WRITTEN = $(shell $(AARCH64_CC) -Werror -fno-schedule-insns -E -x c /dev/null >/dev/null 2>&1 \
                     && echo -fno-schedule-insns)
$(BUILD)/obj/neon/opt/neon/tile_f16.o $(BUILD)/obj/neon/opt/conv/depthwise_tile_codes.o: \
    FILE_FLAGS = $(AS_WRITTEN)
$(BUILD)/obj/neon/opt/neon/tile_limbs_dot.o: FILE_FLAGS = $(NEON_DOT_FLAGS) $(AS_WRITTEN)
$(BUILD)/obj/neon/opt/gemm/tile_narrow%.o: FILE_FLAGS = $(AS_WRITTEN)
tidy/opt/neon/%: NEON_DOT_FLAGS = -march=armv8.2-a+dotprod+i8mm+bf16+fp16+fp16fml

$(LIB)/backends/neon.so: $(call objects,neon,$(NEON_SOURCES))
	$(link_aarch64) $(SHARED)

$(LIB)/backends/sve.so: $(call objects,sve,$(SVE_SOURCES)) $(call objects,neon,$(SVE_BORROWED))
	$(link_aarch64) $(SHARED)

all: $(if $(HAVE_AARCH64),$(LIB)/backends/sve.so)

$(LIB)/backends/avx2.so: $(call objects,avx2,$(AVX2_SOURCES))
	$(link_host) $(SHARED)

ifeq ($(HOST),aarch64)
NATIVE_OPT := neon
NATIVE_OPT_SOURCES := $(NEON_SOURCES)
else
NATIVE_OPT := avx2
NATIVE_OPT_SOURCES := $(AVX2_SOURCES)
endif
OPT_BACKENDS := $(sort $(NATIVE_OPT) $(if $(HAVE_AARCH64),neon))

$(BUILD)/test/opt: $(call objects,$(NATIVE_OPT),$(NATIVE_OPT_SOURCES) $(wildcard opt/test/*.c))
	$(link_host) $(CHECK_LIBS)

SVE_LENGTHS := $(addprefix --backend sve@sve,128 256 512 2048)
TILES_RUN = $(PLUMBLINE) run opt/test/tiles.yaml $(RUN_FLAGS)

.PHONY: check-cpus check-tiles
# `check` has neon on a Neoverse N1.
check-cpus: all check-plain-neon check-tiles
	$(PLUMBLINE) run cases $(SVE_LENGTHS) --backend neon@neon-i8mm $(RUN_FLAGS) --skip-tag slow \
	    --skip-tag huge $(call sample,200) --out $(OUT)/cpus

check-tiles: all
	$(TILES_RUN) $(SVE_LENGTHS) $(addprefix --backend neon@,cortex-a53 neoverse-n1 neon-i8mm) \
	    --out $(OUT)/tiles-emulated
	for bits in 0 256 512; do PLUMBLINE_DOT_BITS=$$bits $(TILES_RUN) --backend $(NATIVE_OPT) \
	    --out $(OUT)/tiles-$$bits || exit 1; done
	@$(PYTHON) opt/test/tiles_run.py $(patsubst %,$(LIB)/backends/%.so,$(OPT_BACKENDS) sve) \
	    $(addprefix $(OUT)/tiles-,emulated 0 256 512)
