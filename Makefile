# objrt's build. `make help` lists the targets; mk/base/rules.mk has the templates that mk/*.mk use.

MAKEFLAGS += --jobs=$(shell nproc) --no-builtin-rules --no-builtin-variables
.DEFAULT_GOAL := sdk
.DELETE_ON_ERROR:

include mk/base/settings.mk
include mk/base/recipe.mk
include mk/base/rules.mk
include $(sort $(wildcard mk/*.mk))
include mk/base/targets.mk
