- id: example
  files:
    repo/.claude/rules/r.md: |
      ---
      paths:
        - **/*.ts
      ---
      Use named exports.
    repo/a.ts: |
      x
  expect:
  - {rule: invalid-frontmatter, severity: error}
- id: subagent-without-name
  about: A subagent's frontmatter lacks the required name and description; the subagent beside it is complete.
  source: https://github.com/Yeachan-Heo/oh-my-claudecode/issues/33
  files:
    repo/.claude/agents/log-reader.md: |
      ---
      tools: Read, Grep
      ---

      Summarise the errors in the log you are given.
    repo/.claude/agents/diff-reader.md: |
      ---
      name: diff-reader
      description: Summarises a diff. Use before writing a commit message.
      tools: Read, Grep
      ---

      Summarise the diff you are given.
  expect:
  - rule: invalid-frontmatter
    path: repo/.claude/agents/log-reader.md
  quiet: []
- id: skill-frontmatter-never-closed
  about: A skill opens its frontmatter and never closes it.
  files:
    repo/.claude/skills/tidy-imports/SKILL.md: |
      ---
      name: tidy-imports
      description: Sorts and prunes imports. Use after moving code.

      # Tidy imports

      Remove unused imports, then sort the rest.
  expect:
  - rule: invalid-frontmatter
    path: repo/.claude/skills/tidy-imports/SKILL.md
  quiet: []
- id: frontmatter-valid-forms
  about: Host-specific skill fields, a folded description, scoped tools with spaces, and a command with no frontmatter but
    a horizontal rule are all valid.
  source: https://github.com/anthropics/claude-code/issues/25380
  files:
    repo/.claude/skills/draft-notes/SKILL.md: |
      ---
      name: draft-notes
      description: >
        Drafts release notes. Use when: a version is about to be tagged.
      argument-hint: "[version]"
      user-invocable: true
      context: fork
      allowed-tools: Read, Bash(git log *)
      ---

      Draft the notes for $ARGUMENTS from the commit log.
    repo/.claude/commands/recap.md: |
      Summarise the open changes.

      ---

      Format: one line per file.

      ---
  expect: []
  quiet:
  - invalid-frontmatter
- id: frontmatter-korean-crlf
  about: Korean frontmatter with CRLF and a quoted colon is valid, and a skill's reference file needs no frontmatter.
  source: https://github.com/wuxiran/cc-pane/issues/34
  files:
    repo/.claude/skills/minutes/SKILL.md: "---\r\nname: minutes\r\ndescription: \"회의록 정리: 결정 사항, 할 일 순서로 요약합니다.\"\r\n---\r\
      \n\r\n[양식](form.md)에 맞춰 정리합니다.\r\n"
    repo/.claude/skills/minutes/form.md: "# 양식\r\n\r\n결정 사항을 먼저 적습니다.\r\n"
  expect: []
  quiet:
  - invalid-frontmatter
  - broken-link
  - hidden-text
- id: rule-unquoted-list-glob
  files:
    repo/.claude/rules/r.md: |
      ---
      paths:
        - **/*.ts
      ---
      Rule.
    repo/src/a.ts: |
      x = 1
  expect: [{rule: invalid-frontmatter, path: repo/.claude/rules/r.md}]
  quiet: [dead-glob]
- id: rule-globs-key
  files:
    repo/.claude/rules/r.md: |
      ---
      globs: "src/**"
      ---
      Rule.
    repo/src/a.ts: |
      x = 1
  expect: [{rule: invalid-frontmatter, path: repo/.claude/rules/r.md}]
- id: subagent-list-description
  files:
    repo/.claude/agents/r.md: |
      ---
      name: r
      description: [reviews, code]
      ---
      Go.
  expect: [{rule: invalid-frontmatter, path: repo/.claude/agents/r.md}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: skill-name-is-not-its-folder
  files:
    repo/.claude/skills/ship/SKILL.md: |
      ---
      name: deploy
      description: Ships a change
      ---
      Staging first.
  expect:
  - {rule: invalid-frontmatter, severity: note}
- id: memory-is-at-most-a-warning
  files:
    repo/.claude/memory/MEMORY.md: |
      - [N](n.md) — a note
    repo/.claude/memory/n.md: |
      ---
      name: n
      type: project

      One queue.
  expect:
  - {rule: invalid-frontmatter, severity: warning}
- id: misspelt-key-that-asks-for-the-default
  files:
    repo/.claude/skills/ship/SKILL.md: "---\nname: ship\ndescription: Ships\nuser_invocable: true\n---\nShip.\n"
    repo/.claude/skills/style/SKILL.md: "---\nname: style\ndescription: Style\nuser_invocable: false\n---\nIndent.\n"
  expect:
  - {rule: invalid-frontmatter, path: repo/.claude/skills/ship/SKILL.md, severity: note}
  - {rule: invalid-frontmatter, path: repo/.claude/skills/style/SKILL.md, severity: warning}
