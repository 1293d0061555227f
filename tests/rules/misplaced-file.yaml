- id: example
  files:
    repo/.claude/skills/deploy.md: |
      Deploy to staging first.
  expect:
  - {rule: misplaced-file, severity: warning}
- id: misplaced
  files:
    repo/claude.md: |
      Be brief.
    repo/.claude/skills/x.md: |
      ---
      name: x
      description: Does x.
      ---
      Do x.
    repo/.claude/skills/y/skill.md: |
      ---
      name: x
      description: Does x.
      ---
      Do x.
    repo/.claude/CLAUDE.local.md: |
      a
    home/.claude/mcp.json: |
      {"mcpServers":{}}
  expect: [{rule: misplaced-file, path: repo/claude.md}, {rule: misplaced-file, path: repo/.claude/skills/x.md}, {rule: misplaced-file,
      path: repo/.claude/skills/y/skill.md}, {rule: misplaced-file, path: repo/.claude/CLAUDE.local.md}, {rule: misplaced-file,
      path: home/.claude/mcp.json}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: not-misplaced
  files:
    repo/CLAUDE.md: |
      # A
    repo/docs/providers/claude.md: |
      # The Claude provider
    repo/.claude/skills/README.md: |
      About.
    repo/.claude/skills/x/SKILL.md: |
      ---
      name: x
      description: Does x.
      ---
      Do x.
    repo/.claude/skills/x/ref.md: |
      r
  quiet: [misplaced-file]
- id: named-by-a-loaded-file
  files:
    repo/.claude/skills/deploy.md: |
      Deploy to staging first.
    repo/CLAUDE.md: |
      To deploy, read `.claude/skills/deploy.md`.
  expect:
  - {rule: misplaced-file, severity: note}
- id: passed-on-by-a-workflow
  files:
    repo/.claude/mcp.json: '{"mcpServers": {}}'
    repo/.github/workflows/review.yml: "run: claude -p --mcp-config .claude/mcp.json\n"
  expect: [{rule: misplaced-file, severity: note}]
