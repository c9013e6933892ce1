# run, test, bench and package are the commands of the README.
TOOLS := $(CURDIR)/.tools
LINT := $(TOOLS)/golangci-lint-v2.15.0/golangci-lint
FYNE := $(TOOLS)/fyne-v1.7.4/fyne
FUZZTIME := 30s

.PHONY: run build test fuzz bench package package-linux package-windows package-macos notices

run: build
	./roan

build:
	@scripts/needs window
	go build -o roan .

test:
	@scripts/needs window screen pdf
	@$(MAKE) --no-print-directory $(LINT)
	go build ./...
	go vet ./...
	$(LINT) run
	go test -race ./...

fuzz:
	@for target in rules/roller:FuzzRead sheet/paste:FuzzRead sheet/fromtext:FuzzRead sheet/tomlfile:FuzzDecode; do \
		go test ./$${target%:*} -run '^$$' -fuzz "^$${target#*:}$$" -fuzztime $(FUZZTIME) || exit; \
	done

bench:
	@scripts/needs window screen bench
	scripts/bench

package: package-linux package-windows

package-linux package-windows package-macos: package-%: $(FYNE)
	scripts/package $* $(FYNE)

notices:
	scripts/notices > NOTICES.txt

$(LINT):
	GOBIN=$(@D) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0

$(FYNE):
	@scripts/needs window
	GOBIN=$(@D) go install fyne.io/tools/cmd/fyne@v1.7.4
