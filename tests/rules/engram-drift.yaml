- id: example
  files:
    repo/.claude/rules/engram/use-pnpm.md: |
      <!-- engram:workspace:rules/use-pnpm.md sha:1a2b3c4d -->
      Text that someone has since changed by hand.
    repo/.agents/.engram/rules/use-pnpm.md: |
      ---
      id: use-pnpm
      type: rule
      ---
      Use pnpm.
  expect:
  - {rule: engram-drift, severity: warning}
- id: engram-healthy-crlf
  files:
    repo/.claude/rules/engram/api.md: "---\r\npaths:\r\n  - \"**/src/a.ts\"\r\n  - \"src/a.ts/**\"\r\n---\r\n<!-- engram:workspace:rules/api.md\
      \ sha:5d661f0c -->\r\n### api [rule, instruction]\r\n\r\nUse REST.\r\n"
    repo/.agents/.engram/rules/api.md: |
      ---
      id: api
      type: rule
      author: a@b.example
      applies_to: src/a.ts
      ---

      # API

      ## Content

      Use REST.
    repo/src/a.ts: |
      x = 1
  quiet: [engram-drift, dead-glob, invalid-memory-type, orphan-memory, duplicate-directive]
- id: engram-edited
  files:
    repo/.claude/rules/engram/api.md: |
      ---
      paths:
        - "**/src/a.ts"
        - "src/a.ts/**"
      ---
      <!-- engram:workspace:rules/api.md sha:5d661f0c -->
      ### api [rule, instruction]

      Use REST.
      And gRPC.
    repo/.agents/.engram/rules/api.md: |
      ---
      id: api
      type: rule
      author: a@b.example
      applies_to: src/a.ts
      ---

      # API

      ## Content

      Use REST.
    repo/src/a.ts: |
      x = 1
  expect: [{rule: engram-drift, path: repo/.claude/rules/engram/api.md}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: engram-memory-gone
  files:
    repo/.claude/rules/engram/api.md: |
      ---
      paths:
        - "**/src/a.ts"
        - "src/a.ts/**"
      ---
      <!-- engram:workspace:rules/api.md sha:5d661f0c -->
      ### api [rule, instruction]

      Use REST.
    repo/.agents/.engram/README.md: |
      s
    repo/src/a.ts: |
      x = 1
  expect: [{rule: engram-drift, path: repo/.claude/rules/engram/api.md}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: engram-unpaired
  files:
    repo/CLAUDE.md: |
      # A

      <!-- engram:start -->
      Hi.
    repo/.agents/.engram/rules/api.md: |
      ---
      id: api
      type: rule
      author: a@b.example
      applies_to: src/a.ts
      ---

      # API

      ## Content

      Use REST.
    repo/src/a.ts: |
      x = 1
  expect: [{rule: engram-drift, path: repo/CLAUDE.md, line: 3}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: engram-absent
  files:
    repo/CLAUDE.md: |
      # A

      <!-- engram:start -->
      Hi.
  quiet: [engram-drift]
- id: unknown-dependency
  files:
    repo/CLAUDE.md: |
      # A
    repo/.agents/.engram/rules/use-pnpm.md: |
      ---
      id: use-pnpm
      type: rule
      depends_on: [node-version]
      ---
      Use pnpm.
  expect:
  - {rule: engram-drift, severity: note}
- id: invalid-type
  files:
    repo/CLAUDE.md: |
      # A
    repo/.agents/.engram/rules/use-pnpm.md: |
      ---
      id: use-pnpm
      type: habit
      ---
      Use pnpm.
  expect:
  - {rule: engram-drift, severity: warning}
