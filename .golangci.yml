version: "2"
linters:
  default: standard
  enable:
    - copyloopvar
    - depguard
    - errorlint
    - exhaustive
    - gocritic
    - intrange
    - misspell
    - modernize
    - nilerr
    - revive
    - unconvert
    - usetesting
    - wastedassign
  settings:
    exhaustive:
      default-signifies-exhaustive: true
      ignore-types: "^(fyne|color|bidi)"
    depguard:
      # Imports run one way: gui, export, sheet, rules.
      rules:
        rules:
          files: ["**/rules/**", "!$test"]
          deny: [{ pkg: roan/sheet }, { pkg: roan/export }, { pkg: roan/gui }, { pkg: fyne.io }, { pkg: os }, { pkg: time }]
        sheet:
          files: ["**/sheet/**", "!$test"]
          deny: [{ pkg: roan/export }, { pkg: roan/gui }, { pkg: fyne.io }]
        export:
          files: ["**/export/**"]
          deny: [{ pkg: roan/gui }, { pkg: fyne.io }]
        # A page is handed a desk. It cannot reach the window or another page.
        pages:
          files: ["**/gui/*/*.go", "**/gui/*/*/*.go"]
          list-mode: lax
          allow: [roan/gui/desk, roan/gui/parts, roan/gui/kit, roan/gui/bench]
          deny: [{ pkg: roan/gui, desc: have the window hand it a function }]
        kit:
          files: ["**/gui/kit/*.go", "!$test"]
          deny: [{ pkg: roan/rules }, { pkg: roan/sheet }, { pkg: roan/gui }, { pkg: roan/export/post }]
formatters:
  enable:
    - gofmt
    - goimports
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
