export CGO_ENABLED := 0

GO      ?= go
BUILD    = $(GO) build -trimpath
MODULES := $(patsubst %/go.mod,%,$(shell find . -name go.mod -not -path '*/testdata/*'))

.PHONY: build test lint experiments clean

build:
	$(BUILD) -o bin/inferlab ./cmd/inferlab

test:
	@set -e; for module in $(MODULES); do (cd $$module && $(GO) test ./...); done

# go.mod pins staticcheck. It is built once so that it can also check the nested modules.
lint:
	@unformatted=$$(gofmt -l .); test -z "$$unformatted" || { echo "not gofmt-clean: $$unformatted"; exit 1; }
	@set -e; staticcheck=$$($(GO) tool -n staticcheck); \
	for module in $(MODULES); do (cd $$module && $(GO) vet ./... && "$$staticcheck" ./...); done

experiments: build
	bin/inferlab experiment --out out/experiments

clean:
	rm -rf bin dist out
