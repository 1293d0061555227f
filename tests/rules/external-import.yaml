- id: example
  files:
    repo/CLAUDE.md: |
      @~/team/conventions.md
  expect:
  - {rule: external-import, severity: warning}
- id: import-external
  files:
    repo/CLAUDE.md: |
      # A

      @{root}/home/notes.md
    home/notes.md: |
      x = 1
  expect: [{rule: external-import, path: repo/CLAUDE.md, line: 3}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: in-a-personal-file
  files:
    repo/CLAUDE.local.md: |
      @~/team/conventions.md
  untracked:
  - repo/CLAUDE.local.md
  expect:
  - {rule: external-import, severity: note}
- id: note-below-min-severity
  files:
    repo/CLAUDE.local.md: |
      @~/team/conventions.md
  untracked:
  - repo/CLAUDE.local.md
  min_severity: warning
  quiet:
  - external-import
