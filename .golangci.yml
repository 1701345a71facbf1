version: "2"
run:
  allow-parallel-runners: true
linters:
  default: standard
  enable: [bodyclose, errorlint, forbidigo, gocognit, misspell, nilerr, unconvert, usestdlibvars]
  settings:
    forbidigo:
      forbid:
        - pattern: ^rapid\.(Check|MakeCheck)$
          msg: use property.Check of internal/testenv/property, which is seeded
    gocognit:
      min-complexity: 25
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
