- id: nested-scoped-rule-import-unmatched
  about: A scoped rule in a subfolder imports a file, and a read there does not match it.
  host: claude-code
  version: 2.1.358
  files:
    repo/app/.claude/rules/r.md: |
      ---
      paths:
        - '*.py'
      ---
      @../../n.md
    repo/app/n.md: |
      Note 1.
    repo/app/x.ts: |
      x
  cwd: repo
  touch:
  - repo/app/x.ts
  loaded: []
  loaded_on_touch:
  - repo/app/n.md
- id: nested-scoped-rule-import-matched
  about: A scoped rule in a subfolder imports a file, and a read matches it.
  host: claude-code
  version: 2.1.358
  files:
    repo/app/.claude/rules/r.md: |
      ---
      paths:
        - '*.ts'
      ---
      @../../n.md
    repo/app/n.md: |
      Note 1.
    repo/app/x.ts: |
      x
  cwd: repo
  touch:
  - repo/app/x.ts
  loaded: []
  loaded_on_touch:
  - repo/app/n.md
  - repo/app/.claude/rules/r.md
- id: nested-memory-imports-scoped-file
  about: A nested CLAUDE.md imports a file whose paths do not match.
  host: claude-code
  version: 2.1.358
  files:
    repo/app/CLAUDE.md: |
      @n.md
    repo/app/n.md: |
      ---
      paths:
        - '*.py'
      ---
      Scoped.
    repo/app/x.ts: |
      x
  cwd: repo
  touch:
  - repo/app/x.ts
  loaded: []
  loaded_on_touch:
  - repo/app/CLAUDE.md
  - repo/app/n.md
- id: nested-imports-what-is-loaded
  about: A nested CLAUDE.md imports the root file and its deepest import.
  host: claude-code
  version: 2.1.358
  files:
    repo/CLAUDE.md: |
      @1.md
    repo/1.md: |
      @2.md
    repo/2.md: |
      @3.md
    repo/3.md: |
      @4.md
    repo/4.md: |
      @5.md
    repo/app/CLAUDE.md: |
      @../4.md
    repo/5.md: |
      Note 6.
    repo/app/x.ts: |
      x
  cwd: repo
  touch:
  - repo/app/x.ts
  loaded:
  - repo/CLAUDE.md
  - repo/1.md
  - repo/2.md
  - repo/3.md
  - repo/4.md
  loaded_on_touch:
  - repo/app/CLAUDE.md
  - repo/5.md
- id: scoped-rule-imported-by-local
  about: CLAUDE.local.md, which comes after the rules, imports a scoped rule.
  host: claude-code
  version: 2.1.358
  files:
    repo/CLAUDE.local.md: |
      @.claude/rules/r.md
    repo/.claude/rules/r.md: |
      ---
      paths:
        - '*.ts'
      ---
      Scoped.
    repo/x.ts: |
      x
  cwd: repo
  touch:
  - repo/x.ts
  loaded:
  - repo/CLAUDE.local.md
  loaded_on_touch:
  - repo/.claude/rules/r.md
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
- id: touch-an-imported-file
  about: The file that is read is one that the nested CLAUDE.md imports.
  host: claude-code
  version: 2.1.358
  files:
    repo/a/CLAUDE.md: |
      @n.md
      @m.md
    repo/a/m.md: |
      Note 1.
    repo/a/n.md: |
      x
  cwd: repo
  touch:
  - repo/a/n.md
  loaded: []
  loaded_on_touch:
  - repo/a/CLAUDE.md
  - repo/a/m.md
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
- id: import-of-file-and-its-link
  about: A file is imported by its name and then through a link.
  host: claude-code
  version: 2.1.358
  files:
    repo/CLAUDE.md: |
      @a.md @b.md
    repo/a.md: |
      Note 1.
  symlinks:
    repo/b.md: a.md
  cwd: repo
  loaded:
  - repo/CLAUDE.md
  - repo/a.md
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
- id: managed-only-with-rules
  about: The managed-only mode, with scoped rules, nested files and memory.
  host: claude-code
  version: 2.1.358
  files:
    home/.claude/settings.json: |
      {"pluginConfigs": {"agents-md@builtin": {"options": {"instructionFiles": "managed-only"}}}}
    repo/.claude/rules/r.md: |
      ---
      paths:
        - '*.ts'
      ---
      Scoped.
    home/.claude/rules/u.md: |
      ---
      paths:
        - '*.ts'
      ---
      Scoped.
    home/.claude/projects/{project}/memory/MEMORY.md: |
      - a
    repo/CLAUDE.md: |
      Note 4.
    home/.claude/CLAUDE.md: |
      Note 5.
    repo/a/CLAUDE.md: |
      Note 6.
    repo/a/b/AGENTS.md: |
      Note 7.
    repo/a/b/x.ts: |
      x
  cwd: repo
  touch:
  - repo/a/b/x.ts
  loaded:
  - home/.claude/projects/{project}/memory/MEMORY.md
  loaded_on_touch:
  - home/.claude/rules/u.md
  - repo/a/CLAUDE.md
  - repo/.claude/rules/r.md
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
- id: list-items-raw-scan
  about: Loose, nested and quoted list items are scanned raw too.
  host: claude-code
  version: 2.1.358
  files:
    repo/CLAUDE.md: |
      - `see @a.md now`

      - b

        `see @b.md now`
        - `see @c.md now`

        > `see @d.md now`

        # `see @e.md now`

      > - `see @f.md now`
    repo/a.md: |
      Note 1.
    repo/b.md: |
      Note 2.
    repo/c.md: |
      Note 3.
    repo/d.md: |
      Note 4.
    repo/e.md: |
      Note 5.
    repo/f.md: |
      Note 6.
  cwd: repo
  loaded:
  - repo/CLAUDE.md
  - repo/a.md
  - repo/b.md
  - repo/c.md
  - repo/f.md
- id: list-item-order
  about: The raw scan of a list item comes before its parsed scan.
  host: claude-code
  version: 2.1.358
  files:
    repo/CLAUDE.md: |
      - **@a.md** then @b.md
      - @p/__init__.py
    repo/a.md: |
      Note 1.
    repo/b.md: |
      Note 2.
    repo/p/__init__.py: |
      Note 3.
  cwd: repo
  loaded:
  - repo/CLAUDE.md
  - repo/b.md
  - repo/a.md
  - repo/p/__init__.py
- id: inline-edges
  about: Imports beside tags, code, entities, escapes, breaks and links.
  host: claude-code
  version: 2.1.358
  files:
    repo/CLAUDE.md: |
      <b>@a.md</b> `x`@b.md &nbsp;@c.md \*@d.md [x](y)@e.md <http://x.y>@f.md @g.md<br>
      @h.md\
      next @i&amp;.md [@j.md][ref] [see @k.md] <code> @l.md </code> *@m.md

      <!-- c --> `x @n.md y`

      [ref]: x

      @o.md<!-- x -->

      @p.md*

      _@q.md_ x_@r.md
    repo/a.md: |
      Note 1.
    repo/b.md: |
      Note 2.
    repo/c.md: |
      Note 3.
    repo/d.md: |
      Note 4.
    repo/e.md: |
      Note 5.
    repo/f.md: |
      Note 6.
    repo/g.md: |
      Note 7.
    repo/h.md: |
      Note 8.
    repo/i&.md: |
      Note 9.
    repo/j.md: |
      Note 10.
    repo/k.md: |
      Note 11.
    repo/l.md: |
      Note 12.
    repo/m.md: |
      Note 13.
    repo/n.md: |
      Note 14.
    repo/o.md: |
      Note 15.
    repo/p.md: |
      Note 16.
    repo/q.md: |
      Note 17.
    repo/r.md: |
      Note 18.
  cwd: repo
  loaded:
  - repo/CLAUDE.md
  - repo/a.md
  - repo/b.md
  - repo/d.md
  - repo/e.md
  - repo/f.md
  - repo/g.md
  - repo/h.md
  - repo/j.md
  - repo/k.md
  - repo/l.md
  - repo/n.md
  - repo/o.md
  - repo/q.md
- id: html-blocks-and-imports
  about: Imports under tags, after a blank line and in a comment inside a list.
  host: claude-code
  version: 2.1.358
  files:
    repo/CLAUDE.md: |
      <rules>
      @a.md

      @b.md
      </rules>

      <details>
      <summary>@c.md</summary>

      - x
        <!-- y --> @d.md

      Text
      <!-- z -->
      @e.md

      <!-- one -->
      @f.md

      Title @g.md
      ===

      Text
          @h.md

      [x]: y "@i.md"
    repo/a.md: |
      Note 1.
    repo/b.md: |
      Note 2.
    repo/c.md: |
      Note 3.
    repo/d.md: |
      Note 4.
    repo/e.md: |
      Note 5.
    repo/f.md: |
      Note 6.
    repo/g.md: |
      Note 7.
    repo/h.md: |
      Note 8.
    repo/i.md: |
      Note 9.
  cwd: repo
  loaded:
  - repo/CLAUDE.md
  - repo/b.md
  - repo/d.md
  - repo/e.md
  - repo/f.md
  - repo/g.md
  - repo/h.md
- id: comments-in-crlf-import
  about: Comments in several places of an imported CRLF file.
  host: claude-code
  version: 2.1.358
  files:
    repo/CLAUDE.md: |
      @a.md
    repo/a.md: "Text\r\n<!-- amber -->\r\nmore\r\n\r\n  <!-- basalt --> cobalt <!-- dahlia -->\r\n\r\n<!-- elm --> fennel <!-- garnet\r\nhazel -->\r\n\r\n- item\r\n<!-- iris -->\r\n\r\n> quote\r\n<!-- jade\
      \ -->\r\n\r\n| a |\r\n|---|\r\n<!-- kelp -->\r\n\r\n[lime]: http://x\r\n"
  cwd: repo
  loaded:
  - repo/CLAUDE.md
  - repo/a.md
  visible:
  - cobalt
  - fennel
  - garnet
  - hazel
  - lime
  hidden:
  - amber
  - basalt
  - dahlia
  - elm
  - iris
  - jade
  - kelp
- id: bom-then-import
  about: A byte order mark stands before an import, a fence and frontmatter with a comment.
  host: claude-code
  version: 2.1.358
  files:
    repo/CLAUDE.md: "\uFEFF@a.md @c.md\n"
    repo/a.md: "\uFEFF```\n@b.md\n```\n"
    repo/c.md: "\uFEFF---\nx: 1\n---\n    @d.md\n<!-- amber -->\n"
    repo/b.md: |
      Note 3.
    repo/d.md: |
      Note 4.
  cwd: repo
  loaded:
  - repo/CLAUDE.md
  - repo/a.md
  - repo/b.md
  - repo/c.md
  - repo/d.md
  hidden:
  - amber
- id: imported-code-is-markdown
  about: An imported YAML file loses its first document, and its imports are followed.
  host: claude-code
  version: 2.1.358
  files:
    repo/CLAUDE.md: |
      @a.yml @b.py
    repo/a.yml: |
      ---
      amber: 1
      ---
      basalt: 2
    repo/b.py: |
      # see @c.md
    repo/c.md: |
      Note 3.
  cwd: repo
  loaded:
  - repo/CLAUDE.md
  - repo/a.yml
  - repo/b.py
  - repo/c.md
  visible:
  - basalt
  hidden:
  - amber
- id: import-token-edges
  about: Fragments, punctuation and slashes at the end of an import.
  host: claude-code
  version: 2.1.358
  files:
    repo/CLAUDE.md: "@a.md.#x @b.md#x. @c.MD), @d.md/ @e/../f.md @g. @h.md... @.i.mdc @~ @j.md\\ \n"
    repo/a.md: |
      Note 1.
    repo/b.md: |
      Note 2.
    repo/c.MD: |
      Note 3.
    repo/d.md: |
      Note 4.
    repo/f.md: |
      Note 5.
    repo/g.: |
      Note 6.
    repo/h.md: |
      Note 7.
    repo/.i.mdc: |
      Note 8.
    repo/j.md: |
      Note 9.
  cwd: repo
  loaded:
  - repo/CLAUDE.md
  - repo/a.md
  - repo/b.md
  - repo/c.MD
  - repo/d.md
  - repo/f.md
  - repo/h.md
  - repo/j.md
- id: nested-rule-glob-forms
  about: Unusual patterns, each in the rules of its own subfolder.
  host: claude-code
  version: 2.1.358
  files:
    repo/a/.claude/rules/r.md: |
      ---
      paths:
        - 'src/{a,{b,c}}/*.ts'
      ---
      Scoped.
    repo/b/.claude/rules/r.md: |
      ---
      paths:
        - 'src/{b}/*.ts'
      ---
      Scoped.
    repo/c/.claude/rules/r.md: |
      ---
      paths:
        - 'SRC/B/*.TS'
      ---
      Scoped.
    repo/d/.claude/rules/r.md: |
      ---
      paths:
        - 'src/**.ts'
      ---
      Scoped.
    repo/e/.claude/rules/r.md: |
      ---
      paths:
        - 'src/b/'
      ---
      Scoped.
    repo/f/.claude/rules/r.md: |
      ---
      paths:
        - 'src/***/x.ts'
      ---
      Scoped.
    repo/g/.claude/rules/r.md: |
      ---
      paths:
        - 'src/{ a , b }/x.ts'
      ---
      Scoped.
    repo/h/.claude/rules/r.md: |
      ---
      paths:
        - '#x.ts'
      ---
      Scoped.
    repo/i/.claude/rules/r.md: |
      ---
      paths:
        - 'src/b/x.ts/'
      ---
      Scoped.
    repo/j/.claude/rules/r.md: |
      ---
      paths:
        - '**/b/**/**'
      ---
      Scoped.
    repo/k/.claude/rules/r.md: |
      ---
      paths:
        - '/**'
      ---
      Scoped.
    repo/l/.claude/rules/r.md: |
      ---
      paths:
        - 'src/[a-c]/?.ts'
      ---
      Scoped.
    repo/m/.claude/rules/r.md: |
      ---
      paths:
        - 'src/{,b/}x.ts'
      ---
      Scoped.
    repo/n/.claude/rules/r.md: |
      ---
      paths:
        - 'src//b/x.ts'
      ---
      Scoped.
    repo/o/.claude/rules/r.md: |
      ---
      paths:
        - '*/'
      ---
      Scoped.
    repo/p/.claude/rules/r.md: |
      ---
      paths:
        - 's**/x.ts'
      ---
      Scoped.
    repo/q/.claude/rules/r.md: |
      ---
      paths:
        - 'src/b/**/'
      ---
      Scoped.
    repo/r/.claude/rules/r.md: |
      ---
      paths:
        - '**/'
      ---
      Scoped.
    repo/s/.claude/rules/r.md: |
      ---
      paths:
        - 'src/[[:alpha:]]/x.ts'
      ---
      Scoped.
    repo/t/.claude/rules/r.md: |
      ---
      paths:
        - 'src/[b/*'
      ---
      Scoped.
    repo/u/.claude/rules/r.md: |
      ---
      paths:
        - 'src/[c-a]/x.ts'
      ---
      Scoped.
    repo/v/.claude/rules/r.md: |
      ---
      paths:
        - 'src/(b)/x.ts'
      ---
      Scoped.
    repo/a/src/b/x.ts: |
      x
    repo/b/src/b/x.ts: |
      x
    repo/c/src/b/x.ts: |
      x
    repo/d/src/b/x.ts: |
      x
    repo/e/src/b/x.ts: |
      x
    repo/f/src/b/x.ts: |
      x
    repo/g/src/b/x.ts: |
      x
    repo/h/src/b/x.ts: |
      x
    repo/i/src/b/x.ts: |
      x
    repo/j/src/b/x.ts: |
      x
    repo/k/src/b/x.ts: |
      x
    repo/l/src/b/x.ts: |
      x
    repo/m/src/b/x.ts: |
      x
    repo/n/src/b/x.ts: |
      x
    repo/o/src/b/x.ts: |
      x
    repo/p/src/b/x.ts: |
      x
    repo/q/src/b/x.ts: |
      x
    repo/r/src/b/x.ts: |
      x
    repo/s/src/b/x.ts: |
      x
    repo/t/src/b/x.ts: |
      x
    repo/u/src/b/x.ts: |
      x
    repo/v/src/b/x.ts: |
      x
  cwd: repo
  touch:
  - repo/a/src/b/x.ts
  - repo/b/src/b/x.ts
  - repo/c/src/b/x.ts
  - repo/d/src/b/x.ts
  - repo/e/src/b/x.ts
  - repo/f/src/b/x.ts
  - repo/g/src/b/x.ts
  - repo/h/src/b/x.ts
  - repo/i/src/b/x.ts
  - repo/j/src/b/x.ts
  - repo/k/src/b/x.ts
  - repo/l/src/b/x.ts
  - repo/m/src/b/x.ts
  - repo/n/src/b/x.ts
  - repo/o/src/b/x.ts
  - repo/p/src/b/x.ts
  - repo/q/src/b/x.ts
  - repo/r/src/b/x.ts
  - repo/s/src/b/x.ts
  - repo/t/src/b/x.ts
  - repo/u/src/b/x.ts
  - repo/v/src/b/x.ts
  loaded: []
  loaded_on_touch:
  - repo/a/.claude/rules/r.md
  - repo/b/.claude/rules/r.md
  - repo/c/.claude/rules/r.md
  - repo/e/.claude/rules/r.md
  - repo/f/.claude/rules/r.md
  - repo/g/.claude/rules/r.md
  - repo/j/.claude/rules/r.md
  - repo/k/.claude/rules/r.md
  - repo/l/.claude/rules/r.md
  - repo/m/.claude/rules/r.md
  - repo/o/.claude/rules/r.md
  - repo/q/.claude/rules/r.md
  - repo/r/.claude/rules/r.md
  - repo/t/.claude/rules/r.md
- id: nested-rule-yaml-forms
  about: 'Unusual frontmatter that names only Python files, each in its own subfolder: a rule that loads has lost its scope.'
  host: claude-code
  version: 2.1.358
  files:
    repo/a/.claude/rules/r.md: |
      ---
      paths: [1, "*.py"]
      ---
      Scoped.
    repo/b/.claude/rules/r.md: |
      ---
      paths: [["*.py"]]
      ---
      Scoped.
    repo/c/.claude/rules/r.md: |
      ---
      paths: yes
      ---
      Scoped.
    repo/d/.claude/rules/r.md: |
      ---
      paths: 2024-01-01
      ---
      Scoped.
    repo/e/.claude/rules/r.md: "---\npaths:\n\t- \"*.py\"\n---\nScoped.\n"
    repo/f/.claude/rules/r.md: |
      ---
      paths: "*.py" # note
      ---
      Scoped.
    repo/g/.claude/rules/r.md: |
      ---
      paths:
      - "*.py"
      x: @y
      ---
      Scoped.
    repo/h/.claude/rules/r.md: |
      ---
      x2: a: b
      paths: "*.py"
      ---
      Scoped.
    repo/i/.claude/rules/r.md: |
      ---
      paths: !x
      ---
      Scoped.
    repo/j/.claude/rules/r.md: |
      ---
      paths:
        - !src/*.py
      ---
      Scoped.
    repo/k/.claude/rules/r.md: |
      ---
      paths: "*.py"
      x: "a\qb"
      ---
      Scoped.
    repo/l/.claude/rules/r.md: |
      ---
      paths: "*.py"
      x: "a" b "c"
      ---
      Scoped.
    repo/m/.claude/rules/r.md: "---\r\ndescription: a: b\r\npaths: \"*.py\"\r\n---\r\nScoped.\r\n"
    repo/n/.claude/rules/r.md: "---\npaths:\t\"*.py\"\n---\nScoped.\n"
    repo/o/.claude/rules/r.md: |
      ---
      paths:
        - "*.py"
        -
      ---
      Scoped.
    repo/p/.claude/rules/r.md: |
      ---
      paths: "*.py"
      x: =
      y: 2024-13-45
      ---
      Scoped.
    repo/q/.claude/rules/r.md: |
      ---
      paths:"*.py"
      ---
      Scoped.
    repo/r/.claude/rules/r.md: |
      ---
      paths: "*.py"
      x: a
        b: c
      ---
      Scoped.
    repo/s/.claude/rules/r.md: |
      ---
      paths: "*.py"
      x: [a] [b]
      ---
      Scoped.
    repo/t/.claude/rules/r.md: |
      ---
      paths: "*.py"
      x: - a
      ---
      Scoped.
    repo/u/.claude/rules/r.md: |
      ---
      paths: "*.py"
      x: a:
      ---
      Scoped.
    repo/v/.claude/rules/r.md: "---\npaths: \"*.py\"\nx: \x7F\e\n---\nScoped.\n"
    repo/w/.claude/rules/r.md: |
      ---
      paths: "*.py"
      x: {{a}}
      ---
      Scoped.
    repo/a/x.ts: |
      x
    repo/b/x.ts: |
      x
    repo/c/x.ts: |
      x
    repo/d/x.ts: |
      x
    repo/e/x.ts: |
      x
    repo/f/x.ts: |
      x
    repo/g/x.ts: |
      x
    repo/h/x.ts: |
      x
    repo/i/x.ts: |
      x
    repo/j/x.ts: |
      x
    repo/k/x.ts: |
      x
    repo/l/x.ts: |
      x
    repo/m/x.ts: |
      x
    repo/n/x.ts: |
      x
    repo/o/x.ts: |
      x
    repo/p/x.ts: |
      x
    repo/q/x.ts: |
      x
    repo/r/x.ts: |
      x
    repo/s/x.ts: |
      x
    repo/t/x.ts: |
      x
    repo/u/x.ts: |
      x
    repo/v/x.ts: |
      x
    repo/w/x.ts: |
      x
  cwd: repo
  touch:
  - repo/a/x.ts
  - repo/b/x.ts
  - repo/c/x.ts
  - repo/d/x.ts
  - repo/e/x.ts
  - repo/f/x.ts
  - repo/g/x.ts
  - repo/h/x.ts
  - repo/i/x.ts
  - repo/j/x.ts
  - repo/k/x.ts
  - repo/l/x.ts
  - repo/m/x.ts
  - repo/n/x.ts
  - repo/o/x.ts
  - repo/p/x.ts
  - repo/q/x.ts
  - repo/r/x.ts
  - repo/s/x.ts
  - repo/t/x.ts
  - repo/u/x.ts
  - repo/v/x.ts
  - repo/w/x.ts
  loaded: []
  loaded_on_touch:
  - repo/h/.claude/rules/r.md
  - repo/i/.claude/rules/r.md
  - repo/j/.claude/rules/r.md
  - repo/k/.claude/rules/r.md
  - repo/l/.claude/rules/r.md
  - repo/q/.claude/rules/r.md
  - repo/r/.claude/rules/r.md
  - repo/t/.claude/rules/r.md
  - repo/u/.claude/rules/r.md
- id: nested-rule-yaml-repair
  about: Frontmatter that needs repair and names the file that is read.
  host: claude-code
  version: 2.1.358
  files:
    repo/a/.claude/rules/r.md: |
      ---
      x: a: b
      paths: ["*.ts"]
      ---
      Scoped.
    repo/b/.claude/rules/r.md: |
      ---
      x: a: b
      paths:
        - "*.ts"
      ---
      Scoped.
    repo/c/.claude/rules/r.md: |
      ---
      paths: *.ts # note
      ---
      Scoped.
    repo/d/.claude/rules/r.md: |
      ---
      paths: {a,x}.ts
      ---
      Scoped.
    repo/e/.claude/rules/r.md: |
      ---
      paths: >
        *.ts
      ---
      Scoped.
    repo/f/.claude/rules/r.md: |
      ---
      x: a: b
      paths: |
        *.ts
      ---
      Scoped.
    repo/g/.claude/rules/r.md: |
      ---
      paths: ["*.py, *.ts"]
      ---
      Scoped.
    repo/h/.claude/rules/r.md: |
      ---
      paths: [*.ts]
      ---
      Scoped.
    repo/i/.claude/rules/r.md: "---\npaths: *.ts  \n---\nScoped.\n"
    repo/a/x.ts: |
      x
    repo/b/x.ts: |
      x
    repo/c/x.ts: |
      x
    repo/d/x.ts: |
      x
    repo/e/x.ts: |
      x
    repo/f/x.ts: |
      x
    repo/g/x.ts: |
      x
    repo/h/x.ts: |
      x
    repo/i/x.ts: |
      x
  cwd: repo
  touch:
  - repo/a/x.ts
  - repo/b/x.ts
  - repo/c/x.ts
  - repo/d/x.ts
  - repo/e/x.ts
  - repo/f/x.ts
  - repo/g/x.ts
  - repo/h/x.ts
  - repo/i/x.ts
  loaded: []
  loaded_on_touch:
  - repo/a/.claude/rules/r.md
  - repo/b/.claude/rules/r.md
  - repo/d/.claude/rules/r.md
  - repo/e/.claude/rules/r.md
  - repo/f/.claude/rules/r.md
  - repo/g/.claude/rules/r.md
  - repo/i/.claude/rules/r.md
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
- id: memory-index-imported
  about: CLAUDE.md imports the memory index, which has an import of its own.
  host: claude-code
  version: 2.1.358
  files:
    repo/.claude/settings.json: '{"autoMemoryDirectory": "{root}/repo/m"}'
    repo/CLAUDE.md: |
      @m/MEMORY.md
    repo/m/MEMORY.md: |
      @n.md
    repo/m/n.md: |
      Note 3.
  cwd: repo
  loaded:
  - repo/CLAUDE.md
  - repo/m/MEMORY.md
  - repo/m/n.md
- id: memory-off-by-variable
  about: An environment variable turns memory off.
  host: claude-code
  version: 2.1.358
  files:
    home/.claude/projects/{project}/memory/MEMORY.md: |
      - a
    repo/CLAUDE.md: |
      Note 1.
  env:
    CLAUDE_CODE_DISABLE_AUTO_MEMORY: '1'
  cwd: repo
  loaded:
  - repo/CLAUDE.md
- id: memory-off-by-settings-variable
  about: The env table of the settings turns memory off.
  host: claude-code
  version: 2.1.358
  files:
    home/.claude/projects/{project}/memory/MEMORY.md: |
      - a
    repo/.claude/settings.json: '{"env": {"CLAUDE_CODE_DISABLE_AUTO_MEMORY": "1"}}'
    repo/CLAUDE.md: |
      Note 2.
  cwd: repo
  loaded:
  - repo/CLAUDE.md
- id: memory-crlf-comments-and-cut
  about: Comments between the entries of a long CRLF index.
  host: claude-code
  version: 2.1.358
  files:
    home/.claude/projects/{project}/memory/MEMORY.md: "- a\r\n<!-- x -->\r\n\r\n\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n\
      - a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n\
      - a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n\
      - a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n\
      - a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n\
      - a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n\
      - a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n\
      - a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- a\r\n- amber\r\n- basalt\r\n- cobalt\r\n- dahlia\r\n- elm\r\n"
  cwd: repo
  loaded:
  - home/.claude/projects/{project}/memory/MEMORY.md
  visible:
  - amber
  - basalt
  - cobalt
  hidden:
  - dahlia
  - elm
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
- id: user-scoped-rule-under-home
  about: The project is under home, so the user rules are also the rules of an ancestor.
  host: claude-code
  version: 2.1.358
  files:
    home/.claude/rules/u.md: |
      ---
      paths:
        - 'code/*.ts'
      ---
      @~/n.md
    home/n.md: |
      Note 1.
    home/code/x.ts: |
      x
  cwd: home/code
  touch:
  - home/code/x.ts
  loaded:
  - home/n.md
  loaded_on_touch: []
- id: nested-rule-yaml-strictness
  about: Frontmatter on which YAML parsers disagree, naming only Python files.
  host: claude-code
  version: 2.1.358
  files:
    repo/a/.claude/rules/r.md: |
      ---
      x: a: b
      paths: ["*.py"]
      ---
      Scoped.
    repo/b/.claude/rules/r.md: |
      ---
      paths: [
        "*.py",
      ]
      ---
      Scoped.
    repo/c/.claude/rules/r.md: |
      ---
      paths: [
      "*.py"
        ]
      ---
      Scoped.
    repo/d/.claude/rules/r.md: |
      ---
      paths: "*.py"
      x: "a
      b"
      ---
      Scoped.
    repo/e/.claude/rules/r.md: |
      ---
      paths: "*.py"
      x: !foo bar
      ---
      Scoped.
    repo/f/.claude/rules/r.md: "---\npaths: \"*.py\"\nx: a\tb\t\n---\nScoped.\n"
    repo/g/.claude/rules/r.md: |
      ---
      paths: "*.py"
      ...
      x: 1
      ---
      Scoped.
    repo/h/.claude/rules/r.md: |
      ---
        paths: "*.py"
      ---
      Scoped.
    repo/i/.claude/rules/r.md: |
      ---
      paths: "*.py"
      <<: 1
      ---
      Scoped.
    repo/j/.claude/rules/r.md: |
      ---
      paths: "*.py"
      x: *a
      ---
      Scoped.
    repo/k/.claude/rules/r.md: |
      ---
      paths: 1_0
      ---
      Scoped.
    repo/l/.claude/rules/r.md: |
      ---
      paths: 1e3
      ---
      Scoped.
    repo/m/.claude/rules/r.md: |
      ---
      paths: "*.py"
      x: ,a
      ---
      Scoped.
    repo/n/.claude/rules/r.md: |
      ---
      paths:
        - {a,b}
      ---
      Scoped.
    repo/o/.claude/rules/r.md: |
      ---
      paths: "*.py"
      x: "a"#b
      ---
      Scoped.
    repo/p/.claude/rules/r.md: |
      ---


      paths: "*.py"
      ---
      Scoped.
    repo/q/.claude/rules/r.md: |
      ---
      paths: "*.py"
      ? x
      ---
      Scoped.
    repo/r/.claude/rules/r.md: |
      ---
      paths: "*.py"
      [a]: b
      ---
      Scoped.
    repo/a/x.ts: |
      x
    repo/b/x.ts: |
      x
    repo/c/x.ts: |
      x
    repo/d/x.ts: |
      x
    repo/e/x.ts: |
      x
    repo/f/x.ts: |
      x
    repo/g/x.ts: |
      x
    repo/h/x.ts: |
      x
    repo/i/x.ts: |
      x
    repo/j/x.ts: |
      x
    repo/k/x.ts: |
      x
    repo/l/x.ts: |
      x
    repo/m/x.ts: |
      x
    repo/n/x.ts: |
      x
    repo/o/x.ts: |
      x
    repo/p/x.ts: |
      x
    repo/q/x.ts: |
      x
    repo/r/x.ts: |
      x
  cwd: repo
  touch:
  - repo/a/x.ts
  - repo/b/x.ts
  - repo/c/x.ts
  - repo/d/x.ts
  - repo/e/x.ts
  - repo/f/x.ts
  - repo/g/x.ts
  - repo/h/x.ts
  - repo/i/x.ts
  - repo/j/x.ts
  - repo/k/x.ts
  - repo/l/x.ts
  - repo/m/x.ts
  - repo/n/x.ts
  - repo/o/x.ts
  - repo/p/x.ts
  - repo/q/x.ts
  - repo/r/x.ts
  loaded: []
  loaded_on_touch:
  - repo/c/.claude/rules/r.md
  - repo/d/.claude/rules/r.md
  - repo/g/.claude/rules/r.md
  - repo/l/.claude/rules/r.md
  - repo/n/.claude/rules/r.md
- id: nested-rule-repair-keeps-lists
  about: A flow list beside a value that needs repair.
  host: claude-code
  version: 2.1.358
  files:
    repo/a/.claude/rules/r.md: |
      ---
      x: a: b
      paths: ["*.ts"]
      ---
      Scoped.
    repo/b/.claude/rules/r.md: |
      ---
      x: a: b
      paths: [x.ts]
      ---
      Scoped.
    repo/c/.claude/rules/r.md: |
      ---
      paths:
        - '{a,{b,x}}.ts'
      ---
      Scoped.
    repo/d/.claude/rules/r.md: |
      ---
      paths:
        - '{a,{x,b}}.ts'
      ---
      Scoped.
    repo/e/.claude/rules/r.md: |
      ---
      paths:
        - '[!x].ts'
      ---
      Scoped.
    repo/f/.claude/rules/r.md: |
      ---
      paths:
        - '[^x].ts'
      ---
      Scoped.
    repo/g/.claude/rules/r.md: |
      ---
      paths:
        - '\x.ts'
      ---
      Scoped.
    repo/h/.claude/rules/r.md: |
      ---
      paths:
        - 'x.t[s'
      ---
      Scoped.
    repo/i/.claude/rules/r.md: |
      ---
      paths:
        - '*.ts'
        - '!x.ts'
      ---
      Scoped.
    repo/j/.claude/rules/r.md: |
      ---
      paths:
        - '!x.ts'
        - '*.ts'
      ---
      Scoped.
    repo/k/.claude/rules/r.md: |
      ---
      paths:
        - '**'
        - '*.py'
      ---
      Scoped.
    repo/l/.claude/rules/r.md: |
      ---
      paths:
        - '***/x.ts'
      ---
      Scoped.
    repo/m/.claude/rules/r.md: |
      ---
      paths:
        - '/**/x.ts'
      ---
      Scoped.
    repo/n/.claude/rules/r.md: |
      ---
      paths:
        - 'x.ts/**'
      ---
      Scoped.
    repo/o/.claude/rules/r.md: |
      ---
      paths:
        - '/'
      ---
      Scoped.
    repo/p/.claude/rules/r.md: |
      ---
      paths:
        - '**/**'
      ---
      Scoped.
    repo/q/.claude/rules/r.md: |
      ---
      paths:
        - '{x.ts'
      ---
      Scoped.
    repo/r/.claude/rules/r.md: |
      ---
      paths:
        - '/*'
      ---
      Scoped.
    repo/a/x.ts: |
      x
    repo/b/x.ts: |
      x
    repo/c/x.ts: |
      x
    repo/d/x.ts: |
      x
    repo/e/x.ts: |
      x
    repo/f/x.ts: |
      x
    repo/g/x.ts: |
      x
    repo/h/x.ts: |
      x
    repo/i/x.ts: |
      x
    repo/j/x.ts: |
      x
    repo/k/x.ts: |
      x
    repo/l/x.ts: |
      x
    repo/m/x.ts: |
      x
    repo/n/x.ts: |
      x
    repo/o/x.ts: |
      x
    repo/p/x.ts: |
      x
    repo/q/x.ts: |
      x
    repo/r/x.ts: |
      x
  cwd: repo
  touch:
  - repo/a/x.ts
  - repo/b/x.ts
  - repo/c/x.ts
  - repo/d/x.ts
  - repo/e/x.ts
  - repo/f/x.ts
  - repo/g/x.ts
  - repo/h/x.ts
  - repo/i/x.ts
  - repo/j/x.ts
  - repo/k/x.ts
  - repo/l/x.ts
  - repo/m/x.ts
  - repo/n/x.ts
  - repo/o/x.ts
  - repo/p/x.ts
  - repo/q/x.ts
  - repo/r/x.ts
  loaded: []
  loaded_on_touch:
  - repo/a/.claude/rules/r.md
  - repo/b/.claude/rules/r.md
  - repo/c/.claude/rules/r.md
  - repo/d/.claude/rules/r.md
  - repo/e/.claude/rules/r.md
  - repo/f/.claude/rules/r.md
  - repo/g/.claude/rules/r.md
  - repo/j/.claude/rules/r.md
  - repo/k/.claude/rules/r.md
  - repo/m/.claude/rules/r.md
  - repo/n/.claude/rules/r.md
  - repo/p/.claude/rules/r.md
  - repo/r/.claude/rules/r.md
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
- id: import-of-link-and-its-file
  about: A file is imported through a link, a linked folder, and then by its name.
  host: claude-code
  version: 2.1.358
  files:
    repo/CLAUDE.md: |
      @b.md @a.md @l/c.md
    repo/d/c.md: |
      @../e.md
    repo/a.md: |
      Note 2.
    repo/e.md: |
      Note 3.
  symlinks:
    repo/b.md: a.md
    repo/l: d
  cwd: repo
  loaded:
  - repo/CLAUDE.md
  - repo/b.md
  - repo/l/c.md
  - repo/e.md
- id: scoped-rule-read-itself
  about: A scoped rule that matches Markdown is itself the file that is read.
  host: claude-code
  version: 2.1.358
  files:
    repo/.claude/rules/r.md: |
      ---
      paths:
        - '*.md'
      ---
      Scoped.
    repo/y.md: |
      x
  cwd: repo
  touch:
  - repo/.claude/rules/r.md
  - repo/y.md
  loaded: []
  loaded_on_touch: []
- id: scoped-import-of-nested-rule
  about: An unscoped nested rule imports a scoped file, and a user rule imports one too.
  host: claude-code
  version: 2.1.358
  files:
    repo/a/.claude/rules/r.md: |
      @../../n.md
    repo/a/n.md: |
      ---
      paths:
        - '/x.ts'
      ---
      Scoped.
    home/.claude/rules/u.md: |
      @~/n.md
    home/n.md: |
      ---
      paths:
        - '/a/x.ts'
      ---
      Scoped.
    repo/a/x.ts: |
      x
  cwd: repo
  touch:
  - repo/a/x.ts
  loaded:
  - home/.claude/rules/u.md
  loaded_on_touch:
  - home/n.md
  - repo/a/.claude/rules/r.md
  - repo/a/n.md
- id: ancestor-scoped-rule-import-outside
  about: From a subfolder, a root rule imports a file outside it and one inside.
  host: claude-code
  version: 2.1.358
  files:
    repo/.claude/rules/r.md: |
      ---
      paths:
        - 'app/*.ts'
      ---
      @../../n.md @../../app/m.md
    repo/n.md: |
      Note 1.
    repo/app/m.md: |
      Note 2.
    repo/app/x.ts: |
      x
  cwd: repo/app
  touch:
  - repo/app/x.ts
  loaded:
  - repo/app/m.md
  loaded_on_touch:
  - repo/.claude/rules/r.md
