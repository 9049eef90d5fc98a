export CGO_ENABLED := 0
# With one set of flags, building, testing and linting share what they compile.
export GOFLAGS += -trimpath

GO      ?= go
MODULES := $(patsubst %/go.mod,%,$(shell find . -name go.mod -not -path '*/testdata/*'))
JULIA_TESTS = $(shell grep -rl --include='*_test.go' '^func TestJulia' . | sort)
RUNS    ?= 50000
PLATFORMS ?= linux-amd64 linux-arm64 darwin-amd64 darwin-arm64 windows-amd64

.PHONY: build test test-julia lint experiments conformance fuzz bench dist clean

build:
	$(GO) build -o bin/inferlab ./cmd/inferlab

test:
	@set -e; for module in $(MODULES); do (cd $$module && $(GO) test -skip '^TestJulia' ./...); done
	@echo "Skipped for want of Julia; 'make test-julia JULIA=PATH' runs them:"
	@grep -hoE '^func TestJulia[[:alnum:]]*' $(JULIA_TESTS) | sed 's/^func/   /'

# These need Julia 1.12. They share the image of Base, which one of them damages, so packages take turns.
test-julia:
	@julia=$$(command -v '$(or $(JULIA),julia)') || { echo "no Julia found: make test-julia JULIA=PATH"; exit 2; }; \
	INFERLAB_JULIA=$$(cd "$$(dirname "$$julia")" && pwd)/$$(basename "$$julia") $(GO) test -p 1 -run '^TestJulia' $(sort $(dir $(JULIA_TESTS)))

# go.mod pins staticcheck. It is built once so that it can also check the nested modules.
lint:
	@unformatted=$$(gofmt -l .); test -z "$$unformatted" || { echo "not gofmt-clean: $$unformatted"; exit 1; }
	@set -e; staticcheck=$$($(GO) tool -n staticcheck); \
	for module in $(MODULES); do (cd $$module && $(GO) vet ./... && "$$staticcheck" ./...); done

# JULIA=path adds the experiments on real code.
experiments: build
	bin/inferlab experiment --out out/experiments $(if $(JULIA),--julia '$(JULIA)')

conformance:
	@$(GO) run ./tools/conformance

# A longer campaign than the tests run, on the properties that must hold.
fuzz: build
	bin/inferlab fuzz --property soundness --runs $(RUNS) --out out/fuzz/soundness
	bin/inferlab fuzz --property verify --runs $(RUNS) --out out/fuzz/verify

# JULIA=path times a real Julia in the same run.
bench: build
	@$(GO) run ./tools/bench -julia '$(JULIA)'

# One archive for each platform, with the docs and the licences of all that is linked in.
dist:
	rm -rf dist && mkdir -p dist/work
	$(GO) list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}' ./cmd/inferlab | sort -u | \
	while read -r module folder; do printf '\n==== %s\n\n' "$$module"; cat $$(find "$$folder" -maxdepth 2 -type f -ipath "$$folder/*licen[cs]e*" ! -name "*.go" | sort) </dev/null; done > dist/work/THIRD-PARTY.txt
	@set -e; for platform in $(PLATFORMS); do \
		os=$${platform%-*}; name=inferlab-$$platform; binary=dist/work/inferlab; format=tar.gz; \
		if [ $$os = windows ]; then binary=$$binary.exe; format=zip; fi; \
		GOOS=$$os GOARCH=$${platform#*-} $(GO) build -ldflags '-s -w' -o $$binary ./cmd/inferlab; \
		git archive --prefix=$$name/ --add-file=$$binary --add-file=dist/work/THIRD-PARTY.txt -o dist/$$name.$$format HEAD README.md LICENSE docs; \
		echo dist/$$name.$$format; \
	done
	rm -rf dist/work

clean:
	rm -rf bin dist out
