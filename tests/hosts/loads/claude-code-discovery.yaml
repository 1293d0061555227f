- id: order-one-folder
  about: User file and user rules come first, then CLAUDE.md, .claude/CLAUDE.md, rules, CLAUDE.local.md and last the memory
    index.
  host: claude-code
  version: 2.1.358
  files:
    home/.claude/projects/{project}/memory/MEMORY.md: |
      Note 1.
    repo/CLAUDE.local.md: |
      Note 2.
    repo/.claude/rules/r.md: |
      Note 3.
    repo/.claude/CLAUDE.md: |
      Note 4.
    repo/CLAUDE.md: |
      Note 5.
    home/.claude/rules/u.md: |
      Note 6.
    home/.claude/CLAUDE.md: |
      Note 7.
  cwd: repo
  loaded:
  - home/.claude/CLAUDE.md
  - home/.claude/rules/u.md
  - repo/CLAUDE.md
  - repo/.claude/CLAUDE.md
  - repo/.claude/rules/r.md
  - repo/CLAUDE.local.md
  - home/.claude/projects/{project}/memory/MEMORY.md
- id: order-start-in-subfolder
  about: Started in a subfolder, all of a parent's files, its local file included, come before the subfolder's.
  host: claude-code
  version: 2.1.358
  files:
    repo/CLAUDE.md: |
      Note 1.
    repo/CLAUDE.local.md: |
      Note 2.
    repo/.claude/rules/r.md: |
      Note 3.
    repo/app/CLAUDE.md: |
      Note 4.
    repo/app/.claude/rules/s.md: |
      Note 5.
  cwd: repo/app
  loaded:
  - repo/CLAUDE.md
  - repo/.claude/rules/r.md
  - repo/CLAUDE.local.md
  - repo/app/CLAUDE.md
  - repo/app/.claude/rules/s.md
- id: order-above-git-root
  about: The walk upwards does not stop at the git root.
  host: claude-code
  version: 2.1.358
  files:
    CLAUDE.md: |
      Note 1.
    .claude/rules/r.md: |
      Note 2.
    repo/CLAUDE.md: |
      Note 3.
  cwd: repo
  loaded:
  - CLAUDE.md
  - .claude/rules/r.md
  - repo/CLAUDE.md
- id: name-case
  about: On a case-sensitive file system, names in another case are not read.
  host: claude-code
  version: 2.1.358
  files:
    repo/claude.md: |
      Note 1.
    repo/Claude.md: |
      Note 2.
    repo/CLAUDE.MD: |
      Note 3.
    repo/agents.md: |
      Note 4.
  cwd: repo
  loaded: []
- id: name-misplaced
  about: These near-miss locations are not read.
  host: claude-code
  version: 2.1.358
  files:
    repo/.claude/CLAUDE.local.md: |
      Note 1.
    repo/rules/r.md: |
      Note 2.
    repo/.claude/rule/r.md: |
      Note 3.
    repo/MEMORY.md: |
      Note 4.
    repo/.claude/memory/MEMORY.md: |
      Note 5.
    home/CLAUDE.md: |
      Note 6.
    home/.claude/CLAUDE.local.md: |
      Note 7.
  cwd: repo
  loaded: []
- id: config-dir
  about: CLAUDE_CONFIG_DIR replaces ~/.claude for the user file, user rules and auto memory.
  host: claude-code
  version: 2.1.358
  files:
    home/.claude/CLAUDE.md: |
      Note 1.
    home/.claude/projects/{project}/memory/MEMORY.md: |
      Note 2.
    home/cfg/CLAUDE.md: |
      Note 3.
    home/cfg/rules/u.md: |
      Note 4.
    home/cfg/projects/{project}/memory/MEMORY.md: |
      Note 5.
  env:
    CLAUDE_CONFIG_DIR: '{root}/home/cfg'
  cwd: repo
  loaded:
  - home/cfg/CLAUDE.md
  - home/cfg/rules/u.md
  - home/cfg/projects/{project}/memory/MEMORY.md
- id: nested-on-touch
  about: Reading a file loads the CLAUDE.md of each folder on the way down to it, and no other.
  host: claude-code
  version: 2.1.358
  files:
    repo/CLAUDE.md: |
      Note 1.
    repo/a/CLAUDE.md: |
      Note 2.
    repo/a/b/CLAUDE.md: |
      Note 3.
    repo/a/b/c/CLAUDE.md: |
      Note 4.
    repo/z/CLAUDE.md: |
      Note 5.
    repo/a/b/x.ts: |
      x
  cwd: repo
  touch:
  - repo/a/b/x.ts
  loaded:
  - repo/CLAUDE.md
  loaded_on_touch:
  - repo/a/CLAUDE.md
  - repo/a/b/CLAUDE.md
- id: nested-order
  about: In a nested folder CLAUDE.local.md comes before the rules, the reverse of the order at launch.
  host: claude-code
  version: 2.1.358
  files:
    repo/a/CLAUDE.md: |
      Note 1.
    repo/a/.claude/CLAUDE.md: |
      Note 2.
    repo/a/.claude/rules/r.md: |
      Note 3.
    repo/a/CLAUDE.local.md: |
      Note 4.
    repo/a/x.ts: |
      x
  cwd: repo
  touch:
  - repo/a/x.ts
  loaded: []
  loaded_on_touch:
  - repo/a/CLAUDE.md
  - repo/a/.claude/CLAUDE.md
  - repo/a/CLAUDE.local.md
  - repo/a/.claude/rules/r.md
- id: nested-gitignored
  about: A CLAUDE.md in an ignored dependency folder loads like any other.
  host: claude-code
  version: 2.1.358
  files:
    repo/.gitignore: |
      node_modules/
    repo/node_modules/kelp/CLAUDE.md: |
      Note 2.
    repo/node_modules/kelp/index.js: |
      x
  cwd: repo
  touch:
  - repo/node_modules/kelp/index.js
  loaded: []
  loaded_on_touch:
  - repo/node_modules/kelp/CLAUDE.md
- id: paths-in-claude-md
  about: A paths key has no effect in CLAUDE.md.
  host: claude-code
  version: 2.1.358
  files:
    repo/CLAUDE.md: |
      ---
      paths:
        - 'nowhere/*.ts'
      ---
      Scoped note.
  cwd: repo
  loaded:
  - repo/CLAUDE.md
- id: order-worktree-inside-repo
  about: A worktree inside the main checkout skips that checkout's CLAUDE.md and rules, but still loads its local file.
  host: claude-code
  version: 2.1.358
  files:
    repo/.gitignore: |
      .claude/worktrees/
      CLAUDE.local.md
    repo/.claude/worktrees/side/.git: |
      gitdir: {root}/repo/.git/worktrees/side
    repo/.git/worktrees/side/HEAD: |
      ref: refs/heads/side
    repo/.git/worktrees/side/commondir: |
      ../..
    repo/.git/worktrees/side/gitdir: |
      {root}/repo/.claude/worktrees/side/.git
    repo/CLAUDE.md: |
      Note 6.
    repo/CLAUDE.local.md: |
      Note 7.
    repo/.claude/rules/r.md: |
      Note 8.
    repo/.claude/worktrees/side/CLAUDE.md: |
      Note 9.
  cwd: repo/.claude/worktrees/side
  loaded:
  - repo/CLAUDE.local.md
  - repo/.claude/worktrees/side/CLAUDE.md
- id: invisible-text-kept
  about: Zero-width, direction and tag characters and link-definition comments reach the model.
  host: claude-code
  version: 2.1.358
  files:
    repo/CLAUDE.md: "am​ber ba‮salt co\U000E0041balt\n\n[//]: # (dahlia)\n"
  cwd: repo
  loaded:
  - repo/CLAUDE.md
  visible:
  - am​ber
  - ba‮salt
  - co󠁁balt
  - dahlia
- id: touch-order-of-all-layers
  about: User, nested, root and AGENTS files arrive on one read.
  host: claude-code
  version: 2.1.358
  files:
    home/.claude/rules/u.md: |
      ---
      paths:
        - '*.ts'
      ---
      Scoped.
    repo/.claude/rules/r.md: |
      ---
      paths:
        - '*.ts'
      ---
      Scoped.
    repo/a/.claude/rules/s.md: |
      ---
      paths:
        - '*.ts'
      ---
      Scoped.
    home/.claude/settings.json: |
      {"pluginConfigs": {"agents-md@builtin": {"options": {"instructionFiles": "claude-md-and-agents-md"}}}}
    repo/a/.claude/rules/p.md: |
      Note 4.
    repo/a/CLAUDE.md: |
      Note 5.
    repo/a/AGENTS.md: |
      Note 6.
    repo/a/.claude/AGENTS.md: |
      Note 7.
    repo/a/b/AGENTS.md: |
      Note 8.
    repo/a/b/CLAUDE.local.md: |
      Note 9.
    repo/a/b/x.ts: |
      x
  cwd: repo
  touch:
  - repo/a/b/x.ts
  loaded: []
  loaded_on_touch:
  - home/.claude/rules/u.md
  - repo/a/CLAUDE.md
  - repo/a/.claude/rules/p.md
  - repo/a/.claude/rules/s.md
  - repo/a/b/CLAUDE.local.md
  - repo/.claude/rules/r.md
  - repo/a/AGENTS.md
  - repo/a/.claude/AGENTS.md
  - repo/a/b/AGENTS.md
- id: touch-nested-memory-itself
  about: The nested CLAUDE.md is read first, then a file beside it.
  host: claude-code
  version: 2.1.358
  files:
    repo/a/CLAUDE.md: |
      @n.md
    repo/a/n.md: |
      Note 1.
    repo/a/x.ts: |
      x
  cwd: repo
  touch:
  - repo/a/CLAUDE.md
  - repo/a/x.ts
  loaded: []
  loaded_on_touch:
  - repo/a/n.md
- id: approved-from-subfolder
  about: Approval recorded for the git root holds in a subfolder.
  host: claude-code
  version: 2.1.358
  files:
    home/.claude.json: |
      {"projects": {"{root}/repo": {"hasClaudeMdExternalIncludesApproved": true}}}
    repo/CLAUDE.md: |
      @AGENTS.md
    repo/AGENTS.md: |
      Note 2.
  cwd: repo/app
  loaded:
  - repo/CLAUDE.md
  - repo/AGENTS.md
- id: local-settings-at-two-levels
  about: Local settings in the start folder and the git root both set the memory folder.
  host: claude-code
  version: 2.1.358
  files:
    repo/.claude/settings.local.json: '{"autoMemoryDirectory": "~/a", "claudeMdExcludes": ["**/repo/CLAUDE.md"]}'
    repo/app/.claude/settings.local.json: '{"autoMemoryDirectory": "~/b/", "claudeMdExcludes": ["**/app/CLAUDE.md"]}'
    home/a/MEMORY.md: |
      Note 2.
    home/b/MEMORY.md: |
      Note 3.
    repo/CLAUDE.md: |
      Note 4.
    repo/app/CLAUDE.md: |
      Note 5.
  cwd: repo/app
  loaded:
  - home/a/MEMORY.md
