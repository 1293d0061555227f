- id: agents-excluded-claude-md
  about: An excluded CLAUDE.md does not hide AGENTS.md.
  host: claude-code
  version: 2.1.358
  files:
    repo/.claude/settings.json: |
      {"claudeMdExcludes": ["**/CLAUDE.md"]}
    repo/CLAUDE.md: |
      Note 2.
    repo/AGENTS.md: |
      Note 3.
  cwd: repo
  loaded:
  - repo/AGENTS.md
- id: excludes-glob
  about: Exclusions match absolute paths, cover rules, imports and the user file, and merge across settings files.
  host: claude-code
  version: 2.1.358
  files:
    repo/.claude/settings.json: |
      {"claudeMdExcludes": ["**/rules/**", "**/a.md"]}
    repo/.claude/settings.local.json: |
      {"claudeMdExcludes": ["{root}/home/.claude/CLAUDE.md"]}
    repo/CLAUDE.md: |
      @a.md
    home/.claude/CLAUDE.md: |
      Note 4.
    repo/.claude/rules/r.md: |
      Note 5.
    repo/a.md: |
      Note 6.
  cwd: repo
  loaded:
  - repo/CLAUDE.md
- id: excludes-relative
  about: Relative, tilde and bare folder patterns exclude nothing.
  host: claude-code
  version: 2.1.358
  files:
    repo/.claude/settings.json: |
      {"claudeMdExcludes": ["CLAUDE.md", "app/CLAUDE.md", "./app/**", "**/app", "~/.claude/CLAUDE.md"]}
    home/.claude/CLAUDE.md: |
      Note 2.
    repo/CLAUDE.md: |
      Note 3.
    repo/app/CLAUDE.md: |
      Note 4.
    repo/app/x.ts: |
      x
  cwd: repo
  touch:
  - repo/app/x.ts
  loaded:
  - home/.claude/CLAUDE.md
  - repo/CLAUDE.md
  loaded_on_touch:
  - repo/app/CLAUDE.md
- id: excludes-from-subfolder
  about: Started in a subfolder, the root's settings.json is not read but its settings.local.json is.
  host: claude-code
  version: 2.1.358
  files:
    repo/.claude/settings.json: |
      {"claudeMdExcludes": ["**/CLAUDE.md"]}
    repo/.claude/settings.local.json: |
      {"claudeMdExcludes": ["**/rules/**"]}
    repo/CLAUDE.md: |
      Note 3.
    repo/.claude/rules/r.md: |
      Note 4.
    repo/app/x.ts: |
      Note 5.
  cwd: repo/app
  loaded:
  - repo/CLAUDE.md
- id: excludes-invalid-json
  about: A trailing comma voids the whole settings file, so nothing is excluded.
  host: claude-code
  version: 2.1.358
  files:
    repo/.claude/settings.json: |
      {"claudeMdExcludes": ["**/CLAUDE.md"],}
    repo/CLAUDE.md: |
      Note 2.
  cwd: repo
  loaded:
  - repo/CLAUDE.md
- id: excludes-wrong-type-elsewhere
  about: A wrongly typed value under another key voids the whole settings file too.
  host: claude-code
  version: 2.1.358
  files:
    repo/.claude/settings.json: |
      {"claudeMdExcludes": ["**/CLAUDE.md"], "cleanupPeriodDays": "thirty"}
    repo/CLAUDE.md: |
      Note 2.
  cwd: repo
  loaded:
  - repo/CLAUDE.md
- id: exclude-link-name-or-target
  about: Excludes name the link of one import, the target of another and the link of a rule.
  host: claude-code
  version: 2.1.358
  files:
    repo/.claude/settings.json: '{"claudeMdExcludes": ["**/a.md", "**/real-b.md", "**/rules/c.md"]}'
    repo/CLAUDE.md: |
      @a.md @b.md
    repo/real-a.md: |
      Note 2.
    repo/real-b.md: |
      Note 3.
    repo/real-c.md: |
      Note 4.
  symlinks:
    repo/a.md: real-a.md
    repo/b.md: real-b.md
    repo/.claude/rules/c.md: ../../real-c.md
  cwd: repo
  loaded:
  - repo/CLAUDE.md
  - repo/b.md
- id: exclude-forms
  about: Braces, classes, extended globs and a trailing star in excludes.
  host: claude-code
  version: 2.1.358
  files:
    repo/.claude/settings.json: '{"claudeMdExcludes": ["**/{a,b}.md", "**/[!c-z]1.md", "**/@(d|e).md", "**/f/*", "**/G.md", "/**/h?.md", "**/[^c-z]2.md"]}'
    repo/CLAUDE.md: |
      @a.md @b1.md @c1.md @d.md @f/x.md @f/g/y.md @g.md @h1.md @b2.md @c2.md
    repo/a.md: |
      Note 2.
    repo/b1.md: |
      Note 3.
    repo/c1.md: |
      Note 4.
    repo/d.md: |
      Note 5.
    repo/f/x.md: |
      Note 6.
    repo/f/g/y.md: |
      Note 7.
    repo/g.md: |
      Note 8.
    repo/h1.md: |
      Note 9.
    repo/b2.md: |
      Note 10.
    repo/c2.md: |
      Note 11.
  cwd: repo
  loaded:
  - repo/CLAUDE.md
  - repo/b1.md
  - repo/f/g/y.md
  - repo/g.md
  - repo/c2.md
- id: exclude-agents-and-scoped-rule
  about: Excludes cover a nested AGENTS.md and a scoped rule with its import.
  host: claude-code
  version: 2.1.358
  files:
    home/.claude/settings.json: '{"claudeMdExcludes": ["**/a/AGENTS.md", "**/r.md"]}'
    repo/.claude/rules/r.md: |
      ---
      paths:
        - '*.ts'
      ---
      @../../n.md
    repo/n.md: |
      Note 2.
    repo/AGENTS.md: |
      Note 3.
    repo/a/AGENTS.md: |
      Note 4.
    repo/a/x.ts: |
      x
  cwd: repo
  touch:
  - repo/a/x.ts
  loaded:
  - repo/AGENTS.md
  loaded_on_touch: []
- id: config-dir-approval-and-excludes
  about: Approval and settings are read from CLAUDE_CONFIG_DIR.
  host: claude-code
  version: 2.1.358
  files:
    home/cfg/.claude.json: |
      {"projects": {"{root}/repo": {"hasClaudeMdExternalIncludesApproved": true}}}
    home/cfg/settings.json: '{"claudeMdExcludes": ["**/b.md"]}'
    repo/CLAUDE.md: |
      @~/a.md @~/b.md
    home/a.md: |
      Note 3.
    home/b.md: |
      Note 4.
  env:
    CLAUDE_CONFIG_DIR: '{root}/home/cfg'
  cwd: repo
  loaded:
  - repo/CLAUDE.md
  - home/a.md
