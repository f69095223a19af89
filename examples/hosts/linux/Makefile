# A static arm64 Linux program. `make run` needs the SDK's bin on PATH, and its lib/pkgconfig on
# PKG_CONFIG_PATH.

CLANG ?= clang-19
SOURCES ?= main.m
COMPILE = $(CLANG) $(shell pkg-config --variable=objcflags objrt-linux) --target=aarch64-linux-gnu \
    $(shell pkg-config --cflags objrt-linux) $(CFLAGS)
OBJECTS = $(SOURCES:%=%.o)

app: $(OBJECTS)
	objrt-link -- $(CLANG) --target=aarch64-linux-gnu $(LDFLAGS) $^ \
	    $(shell pkg-config --libs objrt-linux) -o $@

$(OBJECTS): %.o: %
	$(COMPILE) -MMD -MP -c $< -o $@

-include $(SOURCES:%=%.d)

run: app
	qemu-aarch64 ./app

.PHONY: run
