# How the portable workload compiles, for lint and clangd. The benchmarks build it themselves.
$(eval $(call describe,$(wildcard tests/bench/*.m),$(call board-compiler) -fno-objc-arc -Wno-unused-parameter))
