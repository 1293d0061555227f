- id: agents-hidden-by-flattened-link
  about: A link checked out as a plain file holds only the target name, and hides AGENTS.md.
  host: claude-code
  version: 2.1.358
  files:
    repo/CLAUDE.md: AGENTS.md
    repo/AGENTS.md: |
      Note 2.
  cwd: repo
  loaded:
  - repo/CLAUDE.md
- id: symlink-claude-to-agents
  about: CLAUDE.md linked to AGENTS.md loads once under the name of the link, and hides nested AGENTS.md.
  host: claude-code
  version: 2.1.358
  files:
    repo/AGENTS.md: |
      Note 1.
    repo/a/AGENTS.md: |
      Note 2.
    repo/a/x.ts: |
      x
  symlinks:
    repo/CLAUDE.md: AGENTS.md
  cwd: repo
  touch:
  - repo/a/x.ts
  loaded:
  - repo/CLAUDE.md
  loaded_on_touch: []
- id: symlink-agents-to-claude
  about: AGENTS.md linked to CLAUDE.md loads once, even when both kinds are read.
  host: claude-code
  version: 2.1.358
  files:
    home/.claude/settings.json: |
      {"pluginConfigs": {"cc-plugin-agents-md@builtin": {"options": {"instructionFiles": "claude-md-and-agents-md"}}}}
    repo/CLAUDE.md: |
      Note 2.
  symlinks:
    repo/AGENTS.md: CLAUDE.md
  cwd: repo
  loaded:
  - repo/CLAUDE.md
- id: symlink-dangling
  about: A dangling CLAUDE.md link does not hide AGENTS.md.
  host: claude-code
  version: 2.1.358
  files:
    repo/AGENTS.md: |
      Note 1.
  symlinks:
    repo/CLAUDE.md: gone.md
  cwd: repo
  loaded:
  - repo/AGENTS.md
- id: symlink-import-base
  about: Imports in a linked file resolve from the target's folder, not the link's.
  host: claude-code
  version: 2.1.358
  files:
    repo/docs/main.md: |
      @a.md
    repo/a.md: |
      Note 2.
    repo/docs/a.md: |
      Note 3.
  symlinks:
    repo/CLAUDE.md: docs/main.md
  cwd: repo
  loaded:
  - repo/CLAUDE.md
  - repo/docs/a.md
- id: symlink-claude-md-outside
  about: A CLAUDE.md linked to a file outside the project loads without approval.
  host: claude-code
  version: 2.1.358
  files:
    home/shared.md: |
      Note 1.
  symlinks:
    repo/CLAUDE.md: ../home/shared.md
  cwd: repo
  loaded:
  - repo/CLAUDE.md
- id: symlink-rule
  about: A linked rule loads under the path of its target; one that points outside the project does not load.
  host: claude-code
  version: 2.1.358
  files:
    repo/shared/s.md: |
      Note 1.
    home/far.md: |
      Note 2.
  symlinks:
    repo/.claude/rules/near.md: ../../shared/s.md
    repo/.claude/rules/far.md: ../../../home/far.md
  cwd: repo
  loaded:
  - repo/shared/s.md
- id: symlink-import-extension
  about: An imported link is judged by its own extension, not its target's.
  host: claude-code
  version: 2.1.358
  files:
    repo/CLAUDE.md: |
      @a.md
      @b.mdx
    repo/docs/a.mdx: |
      Note 2.
    repo/docs/b.md: |
      Note 3.
  symlinks:
    repo/a.md: docs/a.mdx
    repo/b.mdx: docs/b.md
  cwd: repo
  loaded:
  - repo/CLAUDE.md
  - repo/a.md
- id: touch-through-folder-link
  about: A file is read through a linked folder.
  host: claude-code
  version: 2.1.358
  files:
    repo/.claude/rules/r.md: |
      ---
      paths:
        - '/real/*.ts'
      ---
      Scoped.
    home/.claude/rules/u.md: |
      ---
      paths:
        - '/link/*.ts'
      ---
      Scoped.
    repo/real/x.ts: |
      x
    repo/real/CLAUDE.md: |
      Note 3.
  symlinks:
    repo/link: real
  cwd: repo
  touch:
  - repo/link/x.ts
  loaded: []
  loaded_on_touch:
  - home/.claude/rules/u.md
  - repo/link/CLAUDE.md
- id: approved-imports-and-links
  about: Approval lets in outside imports and linked rules, but not those of a nested file.
  host: claude-code
  version: 2.1.358
  files:
    home/.claude.json: |
      {"projects": {"{root}/repo": {"hasClaudeMdExternalIncludesApproved": true}}}
    repo/CLAUDE.md: |
      @~/a.md
    repo/app/CLAUDE.md: |
      @~/b.md
    home/s.md: |
      ---
      paths:
        - '*.ts'
      ---
      Scoped.
    home/a.md: |
      Note 4.
    home/b.md: |
      Note 5.
    home/r.md: |
      Note 6.
    repo/app/x.ts: |
      x
  symlinks:
    repo/.claude/rules/r.md: ../../../home/r.md
    repo/.claude/rules/s.md: ../../../home/s.md
  cwd: repo
  touch:
  - repo/app/x.ts
  loaded:
  - repo/CLAUDE.md
  - home/a.md
  - home/r.md
  loaded_on_touch:
  - repo/app/CLAUDE.md
- id: linked-rule-from-subfolder
  about: A root rule is a link to a file outside the start folder.
  host: claude-code
  version: 2.1.358
  files:
    repo/docs/r.md: |
      Note 0.
  symlinks:
    repo/.claude/rules/r.md: ../../docs/r.md
  cwd: repo/app
  loaded: []
- id: linked-rules-folder-from-subfolder
  about: The root rules folder is a link to a folder outside the start folder.
  host: claude-code
  version: 2.1.358
  files:
    repo/docs/r.md: |
      Note 0.
  symlinks:
    repo/.claude/rules: ../docs
  cwd: repo/app
  loaded: []
- id: linked-rules-folder-outside
  about: The whole rules folder is a link out of the project.
  host: claude-code
  version: 2.1.358
  files:
    home/shared/r.md: |
      Note 0.
  symlinks:
    repo/.claude/rules: ../../home/shared
  cwd: repo
  loaded: []
- id: linked-dot-claude-outside
  about: .claude is a link out of the project.
  host: claude-code
  version: 2.1.358
  files:
    home/shared/rules/r.md: |
      Note 0.
    home/shared/CLAUDE.md: |
      Note 1.
  symlinks:
    repo/.claude: ../home/shared
  cwd: repo
  loaded:
  - repo/.claude/CLAUDE.md
- id: linked-nested-memory-outside
  about: Nested CLAUDE.md and root AGENTS.md are links out of the project.
  host: claude-code
  version: 2.1.358
  files:
    home/a.md: |
      Note 0.
    home/b.md: |
      Note 1.
    repo/app/x.ts: |
      x
  symlinks:
    repo/app/CLAUDE.md: ../../home/a.md
    repo/AGENTS.md: ../home/b.md
  cwd: repo
  touch:
  - repo/app/x.ts
  loaded:
  - repo/AGENTS.md
  loaded_on_touch:
  - repo/app/CLAUDE.md
- id: linked-rule-extension
  about: Rules whose link and target have different extensions.
  host: claude-code
  version: 2.1.358
  files:
    repo/docs/a.mdc: |
      Note 0.
    repo/docs/b.md: |
      Note 1.
    repo/docs/c.txt: |
      Note 2.
  symlinks:
    repo/.claude/rules/a.md: ../../docs/a.mdc
    repo/.claude/rules/b.mdc: ../../docs/b.md
    home/.claude/rules/c.md: ../../../repo/docs/c.txt
  cwd: repo
  loaded:
  - repo/docs/c.txt
- id: linked-scoped-rule-imports
  about: A linked scoped rule imports from its real folder and matches from the link.
  host: claude-code
  version: 2.1.358
  files:
    repo/docs/r.md: |
      ---
      paths:
        - '/src/*.ts'
      ---
      @n.md
    repo/docs/n.md: |
      Note 1.
    repo/src/x.ts: |
      x
  symlinks:
    repo/.claude/rules/r.md: ../../docs/r.md
  cwd: repo
  touch:
  - repo/src/x.ts
  loaded:
  - repo/docs/n.md
  loaded_on_touch:
  - repo/docs/r.md
