# Make reads its probes (compilers, pkg-config) before any recipe runs. So when `deps` is a goal,
# this file only installs, then hands the other goals to a fresh Make that sees the new tools.
ifneq ($(filter deps,$(MAKECMDGOALS)),)
include mk/deps.mk
else
include mk/toolchain.mk
include mk/opt.mk
include mk/harness.mk
include mk/python.mk
include mk/adapters.mk
include mk/needs.mk
include mk/checks.mk
include mk/mutants.mk
include mk/boards.mk
include mk/portable.mk
include mk/bench-harness.mk
include mk/instrumented.mk
include mk/bench.mk
include mk/lint.mk
include mk/install.mk
endif
