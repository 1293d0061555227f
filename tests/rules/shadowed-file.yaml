- id: example
  files:
    repo/AGENTS.md: |
      Every change needs a test.
    repo/CLAUDE.local.md: |
      My database runs on port 5433.
  untracked:
  - repo/CLAUDE.local.md
  expect:
  - {rule: shadowed-file, severity: warning}
- id: local-note-hides-agents-file
  about: An ignored personal note switches off the fallback to the team's AGENTS.md.
  source: https://github.com/anthropics/claude-code/issues/96117
  files:
    repo/AGENTS.md: |
      # Cobnut

      Every migration must be reversible.
    repo/CLAUDE.local.md: |
      My sandbox listens on port 8100.
    repo/.gitignore: |
      CLAUDE.local.md
  expect:
  - rule: shadowed-file
    path: repo/AGENTS.md
  quiet:
  - dead-import
  - tracked-local-file
- id: agents-file-imported-from-dot-claude
  about: AGENTS.md is not shadowed when the CLAUDE.md that would hide it imports it.
  source: https://github.com/omacom/omarchy/pull/6434
  files:
    repo/AGENTS.md: |
      # Periwinkle

      Public functions have docstrings.
    repo/.claude/CLAUDE.md: |
      @../AGENTS.md

      Use plan mode for schema changes.
  expect: []
  quiet:
  - shadowed-file
  - dead-import
  - tracked-local-file
- id: agents-nested-hidden
  files:
    repo/CLAUDE.md: |
      @AGENTS.md
    repo/AGENTS.md: |
      Be brief.
    repo/api/AGENTS.md: |
      Use Go.
  expect: [{rule: shadowed-file, path: repo/api/AGENTS.md}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: agents-copy
  files:
    repo/CLAUDE.md: |
      # A
      Be brief.
    repo/AGENTS.md: |
      # A
      Be brief.
  quiet: [shadowed-file, duplicate-directive]
- id: agents-comment-only-claude
  files:
    repo/CLAUDE.md: |
      <!-- see AGENTS -->
    repo/AGENTS.md: |
      Be brief.
  quiet: [shadowed-file]
- id: codex-override-with-text
  files:
    repo/AGENTS.md: |
      Every change needs a test.
    repo/AGENTS.override.md: |
      Only edit the docs.
  expect:
  - {rule: shadowed-file, severity: note}
