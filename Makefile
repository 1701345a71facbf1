PREFIX ?= $(HOME)/.local
VERSION := $(shell git describe --tags --always --dirty 2>/dev/null || echo unknown)
PLATFORMS ?= $(shell go env GOOS)/$(shell go env GOARCH)
ENPITSU := -ldflags '-s -w -X main.version=$(VERSION)' ./generator/cmd/enpitsu
CHECKER := generator/internal/upgrade/wasm
PACKAGES ?= ./...
OLDEST_HUGO := 165

.PHONY: build checker hugo serve site sync quick test lint bench verify install dist clean

build: hugo checker
	go build -o bin/enpitsu $(ENPITSU)

# The check of files for the planner's page, which the command embeds.
checker:
	GOOS=js GOARCH=wasm go build -trimpath -buildvcs=false -ldflags '-s -w' -o $(CHECKER)/built/checker.wasm ./$(CHECKER)/program
	@runtime="$$(go env GOROOT)/lib/wasm/wasm_exec.js"; \
	cmp -s "$$runtime" $(CHECKER)/built/wasm_exec.js || cat "$$runtime" > $(CHECKER)/built/wasm_exec.js

# Uses $HUGO or the Hugo on PATH if it is recent enough, and builds the pinned one otherwise.
hugo:
	@for hugo in "$(HUGO)" bin/hugo hugo; do \
		minor=$$("$$hugo" version 2>/dev/null | sed -n 's/^hugo v0\.\([0-9]*\).*/\1/p'); \
		[ "$${minor:-0}" -ge $(OLDEST_HUGO) ] && exit 0; \
	done; \
	echo "Building Hugo into bin/. This takes a few minutes, once." >&2; \
	CGO_ENABLED=0 go build -C tools/hugo -o ../../bin/hugo github.com/gohugoio/hugo

serve: build
	bin/enpitsu serve $(if $(PORT),--port $(PORT))

site: build
	bin/enpitsu build

sync: build
	bin/enpitsu sync $(if $(FROM),--from "$(FROM)")

# The tests that need no browser, real data or Hugo.
quick:
	@go test -json -short $(PACKAGES) | go run ./internal/testreport

test: hugo checker
	@go run ./internal/testenv/share go test -json -timeout 40m $(PACKAGES) | go run ./internal/testreport

lint: bin/golangci-lint node_modules
	bin/golangci-lint run
	GOOS=js GOARCH=wasm bin/golangci-lint run ./$(CHECKER)/program
	npx biome ci
	npx tsc
	@if command -v actionlint >/dev/null; then actionlint; else echo "Skipped actionlint: it is not on PATH."; fi

bench: build node_modules
	go run ./bench/search; search=$$?; go run ./bench/build && exit $$search

# The first run installs some 10 GB of programs into bin/verify, and takes about ten minutes.
verify:
	go run ./generator/cmd/verify -project kubernetes -dir bin/verify \
		-packages kubernetes-server,kubernetes-node -gates-of kube-apiserver -gate-lists "kubeadm init" -fields-from 1.29 $(if $(ONLY_FIELDS),-only-fields)

# Hugo goes beside the binary only where this Makefile had to build it.
install: build
	mkdir -p "$(DESTDIR)$(PREFIX)/bin"
	install bin/enpitsu "$(DESTDIR)$(PREFIX)/bin"
	@if [ -x bin/hugo ]; then install bin/hugo "$(DESTDIR)$(PREFIX)/bin/enpitsu-hugo"; \
	else echo "No Hugo was installed. enpitsu will use $(if $(HUGO),$(HUGO) for as long as HUGO is set,the one on PATH)." >&2; fi

# An archive for each of PLATFORMS, such as "linux/amd64 darwin/arm64 windows/amd64", with its own Hugo and the synced data.
dist: sync
	@mkdir -p dist/enpitsu-data
	cp .cache/upstream.json dist/enpitsu-data/
	go run ./generator/cmd/credits > dist/enpitsu-data/CREDITS.md
	@set -e; for platform in $(PLATFORMS); do \
		export CGO_ENABLED=0 GOOS=$${platform%/*} GOARCH=$${platform#*/}; \
		name=enpitsu-$(VERSION)-$$GOOS-$$GOARCH; \
		echo "Building dist/$$name.tar.gz. Hugo takes a few minutes, once for each platform." >&2; \
		rm -rf dist/$$name; mkdir -p dist/$$name; \
		go build -o dist/$$name/ $(ENPITSU); \
		go build -C tools/hugo -ldflags '-s -w' -o ../../dist/$$name/ github.com/gohugoio/hugo; \
		cat "$$(go list -C tools/hugo -m -f '{{.Dir}}' github.com/gohugoio/hugo)/LICENSE" > dist/$$name/LICENSE.hugo; \
		cp -R LICENSE README.md README.ja.md CHANGELOG.md CONTRIBUTING.md docs dist/enpitsu-data dist/$$name/; \
		tar -C dist -czf dist/$$name.tar.gz $$name; rm -r dist/$$name; \
	done
	@rm -r dist/enpitsu-data

clean:
	rm -rf bin dist public $(CHECKER)/built/checker.wasm $(CHECKER)/built/wasm_exec.js

bin/golangci-lint: tools/golangci-lint/go.mod
	@echo "Building golangci-lint into bin/. This takes a few minutes, once." >&2
	go build -C tools/golangci-lint -o ../../$@ github.com/golangci/golangci-lint/v2/cmd/golangci-lint

node_modules: package-lock.json
	npm ci
	@touch $@
