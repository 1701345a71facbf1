version: "2"
run:
  allow-parallel-runners: true
linters:
  default: standard
  enable: [bodyclose, depguard, errorlint, forbidigo, gocognit, misspell, nilerr, unconvert, usestdlibvars]
  settings:
    depguard: # the direction of imports, as docs/architecture.md gives it
      rules:
        text:
          files: ["**/generator/internal/text/**", "!$test"]
          deny:
            - pkg: github.com/enpitsu-kb/enpitsu/generator/internal/sys
            - pkg: github.com/enpitsu-kb/enpitsu/generator/internal/model
            - pkg: github.com/enpitsu-kb/enpitsu/generator/internal/source
            - pkg: github.com/enpitsu-kb/enpitsu/generator/internal/upgrade
            - pkg: github.com/enpitsu-kb/enpitsu/generator/internal/author
            - pkg: github.com/enpitsu-kb/enpitsu/generator/internal/site
        sys:
          files: ["**/generator/internal/sys/**", "!$test"]
          deny:
            - pkg: github.com/enpitsu-kb/enpitsu/generator/internal/model
            - pkg: github.com/enpitsu-kb/enpitsu/generator/internal/source
            - pkg: github.com/enpitsu-kb/enpitsu/generator/internal/upgrade
            - pkg: github.com/enpitsu-kb/enpitsu/generator/internal/author
            - pkg: github.com/enpitsu-kb/enpitsu/generator/internal/site
        model:
          files: ["**/generator/internal/model/**", "!$test"]
          deny:
            - pkg: github.com/enpitsu-kb/enpitsu/generator/internal/sys
            - pkg: github.com/enpitsu-kb/enpitsu/generator/internal/source
            - pkg: github.com/enpitsu-kb/enpitsu/generator/internal/upgrade
            - pkg: github.com/enpitsu-kb/enpitsu/generator/internal/author
            - pkg: github.com/enpitsu-kb/enpitsu/generator/internal/site
        source:
          files: ["**/generator/internal/source/**", "!$test"]
          deny:
            - pkg: github.com/enpitsu-kb/enpitsu/generator/internal/upgrade
            - pkg: github.com/enpitsu-kb/enpitsu/generator/internal/author
            - pkg: github.com/enpitsu-kb/enpitsu/generator/internal/site
        upgrade:
          files: ["**/generator/internal/upgrade/**", "!$test"]
          deny:
            - pkg: github.com/enpitsu-kb/enpitsu/generator/internal/source
            - pkg: github.com/enpitsu-kb/enpitsu/generator/internal/author
            - pkg: github.com/enpitsu-kb/enpitsu/generator/internal/site
        author:
          files: ["**/generator/internal/author/**", "!$test"]
          list-mode: lax
          allow: [github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/manifest] # to run detect rules on their examples
          deny:
            - pkg: github.com/enpitsu-kb/enpitsu/generator/internal/upgrade
            - pkg: github.com/enpitsu-kb/enpitsu/generator/internal/site
        checker: # what the browser downloads as WebAssembly
          files: ["**/generator/internal/upgrade/**", "!**/upgrade/assess/**", "!$test"]
          deny:
            - pkg: github.com/enpitsu-kb/enpitsu/generator/internal/text/markup$
            - pkg: github.com/enpitsu-kb/enpitsu/generator/internal/model/topic
            - pkg: github.com/enpitsu-kb/enpitsu/generator/internal/model/describe
        index:
          files: ["${base-path}/index/**"]
          deny:
            - pkg: github.com/enpitsu-kb/enpitsu/generator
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
