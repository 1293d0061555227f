- id: agents-fallback
  about: With no CLAUDE.md, AGENTS.md and .claude/AGENTS.md load from every ancestor, each after the rules of its folder.
  host: claude-code
  version: 2.1.358
  files:
    repo/AGENTS.md: |
      Note 1.
    repo/.claude/AGENTS.md: |
      Note 2.
    repo/.claude/rules/r.md: |
      Note 3.
    repo/app/AGENTS.md: |
      Note 4.
  cwd: repo/app
  loaded:
  - repo/.claude/rules/r.md
  - repo/AGENTS.md
  - repo/.claude/AGENTS.md
  - repo/app/AGENTS.md
- id: agents-hidden-by-local
  about: CLAUDE.local.md alone hides AGENTS.md.
  host: claude-code
  version: 2.1.358
  files:
    repo/AGENTS.md: |
      Note 1.
    repo/CLAUDE.local.md: |
      Note 2.
  untracked:
  - repo/CLAUDE.local.md
  cwd: repo
  loaded:
  - repo/CLAUDE.local.md
- id: agents-hidden-by-dot-claude
  about: .claude/CLAUDE.md hides AGENTS.md.
  host: claude-code
  version: 2.1.358
  files:
    repo/AGENTS.md: |
      Note 1.
    repo/.claude/CLAUDE.md: |
      Note 2.
  cwd: repo
  loaded:
  - repo/.claude/CLAUDE.md
- id: agents-hidden-by-ancestor
  about: A CLAUDE.md above the git root hides AGENTS.md.
  host: claude-code
  version: 2.1.358
  files:
    repo/AGENTS.md: |
      Note 1.
    CLAUDE.md: |
      Note 2.
  cwd: repo
  loaded:
  - CLAUDE.md
- id: agents-hidden-by-start-folder
  about: A CLAUDE.md in the start folder hides the AGENTS.md of a parent.
  host: claude-code
  version: 2.1.358
  files:
    repo/AGENTS.md: |
      Note 1.
    repo/app/CLAUDE.md: |
      Note 2.
  cwd: repo/app
  loaded:
  - repo/app/CLAUDE.md
- id: agents-empty-claude-md
  about: An empty CLAUDE.md does not hide AGENTS.md.
  host: claude-code
  version: 2.1.358
  files:
    repo/CLAUDE.md: ''
    repo/AGENTS.md: |
      Note 2.
  cwd: repo
  loaded:
  - repo/AGENTS.md
- id: agents-user-file
  about: The user file does not hide AGENTS.md, even when the home folder is an ancestor.
  host: claude-code
  version: 2.1.358
  files:
    home/.claude/CLAUDE.md: |
      Note 1.
    home/code/AGENTS.md: |
      Note 2.
  cwd: home/code
  loaded:
  - home/.claude/CLAUDE.md
  - home/code/AGENTS.md
- id: agents-other-names
  about: Other AGENTS-like names and places are not read.
  host: claude-code
  version: 2.1.358
  files:
    repo/AGENTS.local.md: |
      Note 1.
    repo/AGENTS.override.md: |
      Note 2.
    repo/AGENT.md: |
      Note 3.
    repo/.agents/AGENTS.md: |
      Note 4.
    home/.claude/AGENTS.md: |
      Note 5.
  cwd: repo
  loaded: []
- id: agents-home-as-ancestor
  about: ~/.claude/AGENTS.md does load when the project is inside the home folder, as an ancestor file.
  host: claude-code
  version: 2.1.358
  files:
    home/.claude/AGENTS.md: |
      Note 1.
    home/code/AGENTS.md: |
      Note 2.
  cwd: home/code
  loaded:
  - home/.claude/AGENTS.md
  - home/code/AGENTS.md
- id: agents-imports
  about: Imports inside AGENTS.md are followed.
  host: claude-code
  version: 2.1.358
  files:
    repo/AGENTS.md: |
      @docs/a.md
    repo/docs/a.md: |
      Note 2.
  cwd: repo
  loaded:
  - repo/AGENTS.md
  - repo/docs/a.md
- id: agents-nested-after-rules
  about: On touch, a nested AGENTS.md comes after deeper CLAUDE.md files and scoped rules.
  host: claude-code
  version: 2.1.358
  files:
    repo/.claude/rules/r.md: |
      ---
      paths:
        - '*.ts'
      ---
      Scoped note.
    repo/a/AGENTS.md: |
      Note 2.
    repo/a/b/CLAUDE.md: |
      Note 3.
    repo/a/b/x.ts: |
      x
  cwd: repo
  touch:
  - repo/a/b/x.ts
  loaded: []
  loaded_on_touch:
  - repo/a/b/CLAUDE.md
  - repo/.claude/rules/r.md
  - repo/a/AGENTS.md
- id: agents-nested-hidden-by-root
  about: A root CLAUDE.md hides every nested AGENTS.md, even when it imports the root AGENTS.md.
  host: claude-code
  version: 2.1.358
  files:
    repo/CLAUDE.md: |
      @AGENTS.md
    repo/AGENTS.md: |
      Note 2.
    repo/a/AGENTS.md: |
      Note 3.
    repo/a/x.ts: |
      x
  cwd: repo
  touch:
  - repo/a/x.ts
  loaded:
  - repo/CLAUDE.md
  - repo/AGENTS.md
  loaded_on_touch: []
- id: agents-nested-empty-claude-md
  about: An empty nested CLAUDE.md does not hide the AGENTS.md beside it.
  host: claude-code
  version: 2.1.358
  files:
    repo/a/CLAUDE.md: ''
    repo/a/AGENTS.md: |
      Note 2.
    repo/a/x.ts: |
      x
  cwd: repo
  touch:
  - repo/a/x.ts
  loaded: []
  loaded_on_touch:
  - repo/a/AGENTS.md
- id: agents-both
  about: With claude-md-and-agents-md in user settings, AGENTS.md loads after CLAUDE.local.md, and nested ones load too.
  host: claude-code
  version: 2.1.358
  files:
    home/.claude/settings.json: |
      {"pluginConfigs": {"cc-plugin-agents-md@builtin": {"options": {"instructionFiles": "claude-md-and-agents-md"}}}}
    repo/CLAUDE.md: |
      Note 2.
    repo/CLAUDE.local.md: |
      Note 3.
    repo/AGENTS.md: |
      Note 4.
    repo/a/CLAUDE.md: |
      Note 5.
    repo/a/AGENTS.md: |
      Note 6.
    repo/a/x.ts: |
      x
  cwd: repo
  touch:
  - repo/a/x.ts
  loaded:
  - repo/CLAUDE.md
  - repo/CLAUDE.local.md
  - repo/AGENTS.md
  loaded_on_touch:
  - repo/a/CLAUDE.md
  - repo/a/AGENTS.md
- id: agents-both-in-project-settings
  about: The setting is ignored in project and local settings.
  host: claude-code
  version: 2.1.358
  files:
    repo/.claude/settings.json: |
      {"pluginConfigs": {"cc-plugin-agents-md@builtin": {"options": {"instructionFiles": "claude-md-and-agents-md"}}}}
    repo/.claude/settings.local.json: |
      {"pluginConfigs": {"cc-plugin-agents-md@builtin": {"options": {"instructionFiles": "claude-md-and-agents-md"}}}}
    repo/CLAUDE.md: |
      Note 3.
    repo/AGENTS.md: |
      Note 4.
  cwd: repo
  loaded:
  - repo/CLAUDE.md
- id: agents-claude-md-only
  about: With claude-md there is no fallback.
  host: claude-code
  version: 2.1.358
  files:
    home/.claude/settings.json: |
      {"pluginConfigs": {"cc-plugin-agents-md@builtin": {"options": {"instructionFiles": "claude-md"}}}}
    repo/AGENTS.md: |
      Note 2.
  cwd: repo
  loaded: []
- id: touch-nested-agents-itself
  about: The nested AGENTS.md is itself the file that is read.
  host: claude-code
  version: 2.1.358
  files:
    repo/a/AGENTS.md: |
      @n.md
    repo/a/n.md: |
      Note 1.
    repo/a/x.ts: |
      x
  cwd: repo
  touch:
  - repo/a/AGENTS.md
  - repo/a/x.ts
  loaded: []
  loaded_on_touch:
  - repo/a/n.md
- id: approved-agents-import
  about: An AGENTS.md read by fallback has approved outside imports.
  host: claude-code
  version: 2.1.358
  files:
    home/.claude.json: |
      {"projects": {"{root}/repo": {"hasClaudeMdExternalIncludesApproved": true}}}
    repo/AGENTS.md: |
      @~/a.md
    repo/app/AGENTS.md: |
      @~/b.md
    home/a.md: |
      Note 3.
    home/b.md: |
      Note 4.
    repo/app/x.ts: |
      x
  cwd: repo
  touch:
  - repo/app/x.ts
  loaded:
  - repo/AGENTS.md
  - home/a.md
  loaded_on_touch:
  - repo/app/AGENTS.md
  - home/b.md
- id: fallback-with-rule-importing-claude-md
  about: A rule imports a file that is named CLAUDE.md, beside a root AGENTS.md.
  host: claude-code
  version: 2.1.358
  files:
    repo/.claude/rules/r.md: |
      @../../docs/CLAUDE.md
    repo/docs/CLAUDE.md: |
      Note 1.
    repo/AGENTS.md: |
      Note 2.
  cwd: repo
  loaded:
  - repo/.claude/rules/r.md
  - repo/docs/CLAUDE.md
  - repo/AGENTS.md
- id: fallback-with-user-importing-claude-md
  about: The user file imports the project CLAUDE.md, beside a root AGENTS.md.
  host: claude-code
  version: 2.1.358
  files:
    home/.claude/CLAUDE.md: |
      @{root}/repo/CLAUDE.md
    repo/CLAUDE.md: |
      Note 1.
    repo/AGENTS.md: |
      Note 2.
  cwd: repo
  loaded:
  - home/.claude/CLAUDE.md
  - repo/CLAUDE.md
- id: fallback-order-with-memory
  about: AGENTS.md at two levels, with rules at both and a memory index.
  host: claude-code
  version: 2.1.358
  files:
    home/.claude/projects/{project}/memory/MEMORY.md: |
      - a
    repo/AGENTS.md: |
      Note 1.
    repo/app/AGENTS.md: |
      Note 2.
    repo/app/.claude/rules/s.md: |
      Note 3.
    repo/.claude/rules/r.md: |
      Note 4.
  cwd: repo/app
  loaded:
  - repo/.claude/rules/r.md
  - repo/AGENTS.md
  - repo/app/.claude/rules/s.md
  - repo/app/AGENTS.md
  - home/.claude/projects/{project}/memory/MEMORY.md
- id: both-modes-with-copy
  about: In the mode that reads both, AGENTS.md is a copy of CLAUDE.md.
  host: claude-code
  version: 2.1.358
  files:
    home/.claude/settings.json: |
      {"pluginConfigs": {"agents-md@builtin": {"options": {"instructionFiles": "claude-md-and-agents-md"}}}}
    repo/CLAUDE.md: |
      Same.
    repo/AGENTS.md: |
      Same.
    repo/a/CLAUDE.md: |
      Twin.
    repo/a/AGENTS.md: |
      Twin.
    repo/a/x.ts: |
      x
  cwd: repo
  touch:
  - repo/a/x.ts
  loaded:
  - repo/CLAUDE.md
  loaded_on_touch:
  - repo/a/CLAUDE.md
- id: both-modes-with-import
  about: In the mode that reads both, CLAUDE.md imports AGENTS.md, which shares an import.
  host: claude-code
  version: 2.1.358
  files:
    home/.claude/settings.json: |
      {"pluginConfigs": {"agents-md@builtin": {"options": {"instructionFiles": "claude-md-and-agents-md"}}}}
    repo/CLAUDE.md: |
      @AGENTS.md
    repo/AGENTS.md: |
      @n.md
    repo/app/AGENTS.md: |
      Other. @m.md
    repo/app/CLAUDE.md: |
      @m.md
    repo/n.md: |
      Note 5.
    repo/app/m.md: |
      Note 6.
  cwd: repo/app
  loaded:
  - repo/CLAUDE.md
  - repo/AGENTS.md
  - repo/app/CLAUDE.md
  - repo/app/m.md
  - repo/app/AGENTS.md
- id: fallback-same-text-twice
  about: Two AGENTS.md files on the way down hold the same text.
  host: claude-code
  version: 2.1.358
  files:
    repo/AGENTS.md: |
      Same.
    repo/app/AGENTS.md: |
      Same.
    repo/app/b/AGENTS.md: |
      Same.
    repo/app/b/x.ts: |
      x
  cwd: repo/app
  touch:
  - repo/app/b/x.ts
  loaded:
  - repo/AGENTS.md
  - repo/app/AGENTS.md
  loaded_on_touch: []
- id: nested-agents-below-nested-claude
  about: A nested CLAUDE.local.md hides only its own folder.
  host: claude-code
  version: 2.1.358
  files:
    repo/AGENTS.md: |
      Note 0.
    repo/a/CLAUDE.local.md: |
      Note 1.
    repo/a/AGENTS.md: |
      Note 2.
    repo/a/b/AGENTS.md: |
      Note 3.
    repo/a/b/.claude/AGENTS.md: |
      Note 4.
    repo/a/b/x.ts: |
      x
    repo/a/y.ts: |
      x
  cwd: repo
  touch:
  - repo/a/b/x.ts
  - repo/a/y.ts
  loaded:
  - repo/AGENTS.md
  loaded_on_touch:
  - repo/a/CLAUDE.local.md
  - repo/a/b/AGENTS.md
  - repo/a/b/.claude/AGENTS.md
- id: worktree-fallback-and-rules
  about: 'In a worktree under the main checkout: scoped rules, AGENTS.md and local settings of the checkout.'
  host: claude-code
  version: 2.1.358
  files:
    repo/.gitignore: |
      w/
    repo/w/side/.git: |
      gitdir: {root}/repo/.git/worktrees/side
    repo/.git/worktrees/side/HEAD: |
      ref: refs/heads/side
    repo/.git/worktrees/side/commondir: |
      ../..
    repo/.git/worktrees/side/gitdir: |
      {root}/repo/w/side/.git
    repo/.claude/rules/r.md: |
      ---
      paths:
        - '*.ts'
      ---
      Scoped.
    repo/w/side/AGENTS.md: |
      Side.
    repo/.claude/settings.local.json: '{"claudeMdExcludes": ["**/u.md"]}'
    repo/w/side/.claude/settings.local.json: '{"claudeMdExcludes": ["**/v.md"]}'
    repo/CLAUDE.md: |
      Note 9.
    repo/AGENTS.md: |
      Note 10.
    repo/w/CLAUDE.md: |
      Note 11.
    home/.claude/rules/u.md: |
      Note 12.
    home/.claude/rules/v.md: |
      Note 13.
    repo/w/side/x.ts: |
      x
  cwd: repo/w/side
  touch:
  - repo/w/side/x.ts
  loaded:
  - repo/w/side/AGENTS.md
  loaded_on_touch: []
- id: agents-text-already-loaded
  about: AGENTS.md files repeat a rule, the user file and an import, apart from white space and comments.
  host: claude-code
  version: 2.1.358
  files:
    home/.claude/CLAUDE.md: |
      User.
    repo/.claude/rules/r.md: |
      Rule.
    repo/AGENTS.md: |2+

      Rule.
      <!-- x -->

    repo/.claude/AGENTS.md: |
      User.
    repo/a/AGENTS.md: |
      Own. @n.md @m.md
    repo/a/n.md: |
      Rule.
    repo/a/b/AGENTS.md: |
      Rule.
    repo/a/b/c/AGENTS.md: |
      User.
    repo/a/b/d/AGENTS.md: |
      Twin.
    repo/a/b/e/AGENTS.md: |
      Twin.
    repo/a/m.md: |
      Note 10.
    repo/a/b/c/x.ts: |
      x
    repo/a/b/d/x.ts: |
      x
    repo/a/b/e/x.ts: |
      x
  cwd: repo/a
  touch:
  - repo/a/b/c/x.ts
  - repo/a/b/d/x.ts
  - repo/a/b/e/x.ts
  loaded:
  - home/.claude/CLAUDE.md
  - repo/.claude/rules/r.md
  - repo/.claude/AGENTS.md
  - repo/a/AGENTS.md
  - repo/a/m.md
  loaded_on_touch:
  - repo/a/b/d/AGENTS.md
  - repo/a/b/e/AGENTS.md
- id: agents-copy-with-own-imports
  about: In the mode that reads both, a copy of CLAUDE.md stands in a folder where its import names another file.
  host: claude-code
  version: 2.1.358
  files:
    home/.claude/settings.json: |
      {"pluginConfigs": {"agents-md@builtin": {"options": {"instructionFiles": "claude-md-and-agents-md"}}}}
    repo/CLAUDE.md: |
      @n.md
    repo/.claude/AGENTS.md: |
      @n.md
    repo/n.md: |
      Note 3.
    repo/.claude/n.md: |
      Note 4.
  cwd: repo
  loaded:
  - repo/CLAUDE.md
  - repo/n.md
  - repo/.claude/n.md
- id: agents-after-last-project-file
  about: In the mode that reads both, AGENTS.md at three levels with CLAUDE files between.
  host: claude-code
  version: 2.1.358
  files:
    home/.claude/settings.json: |
      {"pluginConfigs": {"agents-md@builtin": {"options": {"instructionFiles": "claude-md-and-agents-md"}}}}
    repo/AGENTS.md: |
      Note 1.
    repo/a/CLAUDE.md: |
      Note 2.
    repo/a/AGENTS.md: |
      Note 3.
    repo/a/b/AGENTS.md: |
      Note 4.
    repo/a/b/CLAUDE.local.md: |
      Note 5.
    repo/.claude/rules/r.md: |
      Note 6.
    home/.claude/rules/u.md: |
      Note 7.
  cwd: repo/a/b
  loaded:
  - home/.claude/rules/u.md
  - repo/.claude/rules/r.md
  - repo/AGENTS.md
  - repo/a/CLAUDE.md
  - repo/a/AGENTS.md
  - repo/a/b/CLAUDE.local.md
  - repo/a/b/AGENTS.md
- id: fallback-with-imported-nested-claude
  about: A rule imports a nested .claude/CLAUDE.md, and nested rules stand beside a nested AGENTS.md.
  host: claude-code
  version: 2.1.358
  files:
    repo/.claude/rules/r.md: |
      @../../z/.claude/CLAUDE.md
    repo/z/.claude/CLAUDE.md: |
      Note 1.
    repo/z/AGENTS.md: |
      Note 2.
    repo/AGENTS.md: |
      Note 3.
    repo/a/AGENTS.md: |
      Note 4.
    repo/a/.claude/rules/s.md: |
      Note 5.
    repo/a/x.ts: |
      x
    repo/z/x.ts: |
      x
  cwd: repo
  touch:
  - repo/a/x.ts
  - repo/z/x.ts
  loaded:
  - repo/.claude/rules/r.md
  - repo/z/.claude/CLAUDE.md
  - repo/AGENTS.md
  loaded_on_touch:
  - repo/a/.claude/rules/s.md
  - repo/a/AGENTS.md
