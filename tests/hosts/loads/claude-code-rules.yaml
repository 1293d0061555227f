- id: leading-rule-swallows-text
  about: A file that opens with a --- line loses everything up to the next ---, YAML or not.
  host: claude-code
  version: 2.1.358
  files:
    repo/CLAUDE.md: |
      ---

      # Style

      Prefer amber.

      ---

      Prefer basalt.
  cwd: repo
  loaded:
  - repo/CLAUDE.md
  visible:
  - basalt
  hidden:
  - amber
- id: rule-subfolders
  about: Rules are found at any depth, hidden and ignored ones included.
  host: claude-code
  version: 2.1.358
  files:
    repo/.gitignore: |
      .draft/
    repo/.claude/rules/web/.draft/README.md: |
      Note 2.
  cwd: repo
  loaded:
  - repo/.claude/rules/web/.draft/README.md
- id: rule-extensions
  about: Only a lower-case .md ending makes a rule.
  host: claude-code
  version: 2.1.358
  files:
    repo/.claude/rules/a.md: |
      Note 1.
    repo/.claude/rules/b.mdc: |
      Note 2.
    repo/.claude/rules/c.txt: |
      Note 3.
    repo/.claude/rules/d.markdown: |
      Note 4.
    repo/.claude/rules/e.MD: |
      Note 5.
    repo/.claude/rules/f: |
      Note 6.
  cwd: repo
  loaded:
  - repo/.claude/rules/a.md
- id: rule-paths-list
  about: A rule with paths waits for a matching read, loads once, and loses its frontmatter.
  host: claude-code
  version: 2.1.358
  files:
    repo/.claude/rules/r.md: |
      ---
      description: amber
      paths:
        - 'lib/*.py'
        - 'src/**/*.ts'
      ---
      basalt
    repo/src/a/x.ts: |
      x
    repo/lib/y.py: |
      x
  cwd: repo
  touch:
  - repo/src/a/x.ts
  - repo/lib/y.py
  loaded: []
  loaded_on_touch:
  - repo/.claude/rules/r.md
  visible:
  - basalt
  hidden:
  - amber
- id: rule-paths-string
  about: paths may be one string, split at commas but not at spaces.
  host: claude-code
  version: 2.1.358
  files:
    repo/.claude/rules/comma.md: |
      ---
      paths: lib/*.py, src/*.ts
      ---
      Scoped note.
    repo/.claude/rules/space.md: |
      ---
      paths: lib/*.py src/*.ts
      ---
      Scoped note.
    repo/src/x.ts: |
      x
  cwd: repo
  touch:
  - repo/src/x.ts
  loaded: []
  loaded_on_touch:
  - repo/.claude/rules/comma.md
- id: rule-paths-double-star
  about: A lone ** makes the rule unconditional, but **/* waits for a read.
  host: claude-code
  version: 2.1.358
  files:
    repo/.claude/rules/always.md: |
      ---
      paths:
        - '**'
      ---
      Scoped note.
    repo/.claude/rules/any.md: |
      ---
      paths:
        - '**/*'
      ---
      Scoped note.
    repo/x.ts: |
      x
  cwd: repo
  touch:
  - repo/x.ts
  loaded:
  - repo/.claude/rules/always.md
  loaded_on_touch:
  - repo/.claude/rules/any.md
- id: rule-other-keys
  about: globs, applyTo and path are not read, so the rule is unconditional.
  host: claude-code
  version: 2.1.358
  files:
    repo/.claude/rules/r.md: |
      ---
      globs: src/*.ts
      applyTo: src/*.ts
      path: src/*.ts
      alwaysApply: false
      ---
      Scoped note.
  cwd: repo
  loaded:
  - repo/.claude/rules/r.md
- id: rule-unquoted-star-scalar
  about: An unquoted star glob on the paths line is invalid YAML, but is repaired and works.
  host: claude-code
  version: 2.1.358
  files:
    repo/.claude/rules/r.md: |
      ---
      paths: **/*.ts
      ---
      Scoped note.
    repo/src/x.ts: |
      x
  cwd: repo
  touch:
  - repo/src/x.ts
  loaded: []
  loaded_on_touch:
  - repo/.claude/rules/r.md
- id: rule-unquoted-star-list
  about: One unquoted star glob in a block list voids the frontmatter, so the rule is unconditional.
  host: claude-code
  version: 2.1.358
  files:
    repo/.claude/rules/r.md: |
      ---
      paths:
        - src/*.ts
        - **/*.py
      ---
      Scoped note.
  cwd: repo
  loaded:
  - repo/.claude/rules/r.md
- id: rule-unquoted-star-flow
  about: An unquoted star glob in a bracketed list matches nothing, so the rule never loads.
  host: claude-code
  version: 2.1.358
  files:
    repo/.claude/rules/r.md: |
      ---
      paths: [**/*.ts]
      ---
      Scoped note.
    repo/src/x.ts: |
      x
  cwd: repo
  touch:
  - repo/src/x.ts
  loaded: []
  loaded_on_touch: []
- id: rule-colon-in-description
  about: An unquoted colon in another key is repaired and paths still works.
  host: claude-code
  version: 2.1.358
  files:
    repo/.claude/rules/r.md: |
      ---
      description: Scope: the API
      paths:
        - 'src/*.ts'
      ---
      Scoped note.
    repo/src/x.ts: |
      x
  cwd: repo
  touch:
  - repo/src/x.ts
  loaded: []
  loaded_on_touch:
  - repo/.claude/rules/r.md
- id: rule-dashes-in-frontmatter
  about: Three dashes in the middle of a line end the frontmatter, so a later paths key becomes body text.
  host: claude-code
  version: 2.1.358
  files:
    repo/.claude/rules/r.md: |
      ---
      description: amber --- basalt
      paths:
        - 'src/*.ts'
      ---
      Scoped note.
  cwd: repo
  loaded:
  - repo/.claude/rules/r.md
  visible:
  - basalt
  hidden:
  - amber
- id: rule-blank-line-before-frontmatter
  about: After a blank first line the frontmatter is body text and the rule is unconditional.
  host: claude-code
  version: 2.1.358
  files:
    repo/.claude/rules/r.md: |2

      ---
      paths:
        - 'amber/*.ts'
      ---
      Scoped note.
  cwd: repo
  loaded:
  - repo/.claude/rules/r.md
  visible:
  - amber
- id: rule-bom-and-crlf
  about: Frontmatter works after a byte order mark and with CRLF line ends.
  host: claude-code
  version: 2.1.358
  files:
    repo/.claude/rules/r.md: "\uFEFF---\r\npaths:\r\n  - 'src/*.ts'\r\n---\r\nScoped note.\r\n"
    repo/src/x.ts: |
      x
  cwd: repo
  touch:
  - repo/src/x.ts
  loaded: []
  loaded_on_touch:
  - repo/.claude/rules/r.md
- id: rule-glob-bare
  about: A pattern with no slash matches at any depth; a leading slash ties it to the root.
  host: claude-code
  version: 2.1.358
  files:
    repo/.claude/rules/bare.md: |
      ---
      paths:
        - '*.ts'
      ---
      Scoped note.
    repo/.claude/rules/rooted.md: |
      ---
      paths:
        - '/*.ts'
      ---
      Scoped note.
    repo/src/a/x.ts: |
      x
  cwd: repo
  touch:
  - repo/src/a/x.ts
  loaded: []
  loaded_on_touch:
  - repo/.claude/rules/bare.md
- id: rule-glob-folder-any-depth
  about: src/** matches a folder named src at any depth, while src/**/* matches only at the root.
  host: claude-code
  version: 2.1.358
  files:
    repo/.claude/rules/loose.md: |
      ---
      paths:
        - 'src/**'
      ---
      Scoped note.
    repo/.claude/rules/tight.md: |
      ---
      paths:
        - 'src/**/*'
      ---
      Scoped note.
    repo/lib/src/x.ts: |
      x
  cwd: repo
  touch:
  - repo/lib/src/x.ts
  loaded: []
  loaded_on_touch:
  - repo/.claude/rules/loose.md
- id: rule-glob-folder
  about: A pattern that matches a folder matches everything below it.
  host: claude-code
  version: 2.1.358
  files:
    repo/.claude/rules/slash.md: |
      ---
      paths:
        - 'docs/'
      ---
      Scoped note.
    repo/.claude/rules/star.md: |
      ---
      paths:
        - 'src/*'
      ---
      Scoped note.
    repo/docs/a/x.txt: |
      x
    repo/src/a/b/x.ts: |
      x
  cwd: repo
  touch:
  - repo/docs/a/x.txt
  - repo/src/a/b/x.ts
  loaded: []
  loaded_on_touch:
  - repo/.claude/rules/slash.md
  - repo/.claude/rules/star.md
- id: rule-glob-braces
  about: Braces expand to alternatives, but ranges and extended globs do not work.
  host: claude-code
  version: 2.1.358
  files:
    repo/.claude/rules/braces.md: |
      ---
      paths:
        - '{src,lib}/*.{ts,tsx}'
      ---
      Scoped note.
    repo/.claude/rules/fancy.md: |
      ---
      paths:
        - 'lib/{a..z}.tsx'
        - 'lib/x.@(ts|tsx)'
      ---
      Scoped note.
    repo/lib/x.tsx: |
      x
  cwd: repo
  touch:
  - repo/lib/x.tsx
  loaded: []
  loaded_on_touch:
  - repo/.claude/rules/braces.md
- id: rule-glob-brackets
  about: Square brackets are a character class, so a route folder must be escaped.
  host: claude-code
  version: 2.1.358
  files:
    repo/.claude/rules/plain.md: |
      ---
      paths:
        - 'app/[id]/*.ts'
      ---
      Scoped note.
    repo/.claude/rules/escaped.md: |
      ---
      paths:
        - 'app/\[id\]/*.ts'
      ---
      Scoped note.
    repo/app/[id]/x.ts: |
      x
  cwd: repo
  touch:
  - repo/app/[id]/x.ts
  loaded: []
  loaded_on_touch:
  - repo/.claude/rules/escaped.md
- id: rule-glob-negated-class
  about: 'A class that starts with ! is not negated: it matches the listed letters.'
  host: claude-code
  version: 2.1.358
  files:
    repo/.claude/rules/has.md: |
      ---
      paths:
        - 'src/[!x].ts'
      ---
      Scoped note.
    repo/.claude/rules/lacks.md: |
      ---
      paths:
        - 'src/[!y].ts'
      ---
      Scoped note.
    repo/src/x.ts: |
      x
  cwd: repo
  touch:
  - repo/src/x.ts
  loaded: []
  loaded_on_touch:
  - repo/.claude/rules/has.md
- id: rule-glob-negation
  about: A later negated file pattern takes a file out, but a negated folder does not.
  host: claude-code
  version: 2.1.358
  files:
    repo/.claude/rules/file.md: |
      ---
      paths:
        - 'src/**/*.ts'
        - '!src/gen/*.ts'
      ---
      Scoped note.
    repo/.claude/rules/folder.md: |
      ---
      paths:
        - 'src/**/*.ts'
        - '!src/gen/**'
      ---
      Scoped note.
    repo/src/gen/x.ts: |
      x
  cwd: repo
  touch:
  - repo/src/gen/x.ts
  loaded: []
  loaded_on_touch:
  - repo/.claude/rules/folder.md
- id: rule-glob-negation-under-folder
  about: Nothing can be negated out of a matched folder, and a lone negation matches nothing.
  host: claude-code
  version: 2.1.358
  files:
    repo/.claude/rules/folder.md: |
      ---
      paths:
        - 'src/**'
        - '!src/*.test.ts'
      ---
      Scoped note.
    repo/.claude/rules/lone.md: |
      ---
      paths:
        - '!docs/**'
      ---
      Scoped note.
    repo/src/x.test.ts: |
      x
  cwd: repo
  touch:
  - repo/src/x.test.ts
  loaded: []
  loaded_on_touch:
  - repo/.claude/rules/folder.md
- id: rule-base-nested
  about: A nested rule's patterns start at the folder that holds its .claude.
  host: claude-code
  version: 2.1.358
  files:
    repo/app/.claude/rules/own.md: |
      ---
      paths:
        - 'src/*.ts'
      ---
      Scoped note.
    repo/app/.claude/rules/root.md: |
      ---
      paths:
        - 'app/src/*.ts'
      ---
      Scoped note.
    repo/app/src/x.ts: |
      x
  cwd: repo
  touch:
  - repo/app/src/x.ts
  loaded: []
  loaded_on_touch:
  - repo/app/.claude/rules/own.md
- id: rule-base-ancestor
  about: Started in a subfolder, a root rule's patterns still start at the root.
  host: claude-code
  version: 2.1.358
  files:
    repo/.claude/rules/root.md: |
      ---
      paths:
        - 'app/src/*.ts'
      ---
      Scoped note.
    repo/.claude/rules/start.md: |
      ---
      paths:
        - 'src/*.ts'
      ---
      Scoped note.
    repo/app/src/x.ts: |
      x
  cwd: repo/app
  touch:
  - repo/app/src/x.ts
  loaded: []
  loaded_on_touch:
  - repo/.claude/rules/root.md
- id: rule-base-user
  about: A user rule's patterns start at the start folder.
  host: claude-code
  version: 2.1.358
  files:
    home/.claude/rules/root.md: |
      ---
      paths:
        - 'app/src/*.ts'
      ---
      Scoped note.
    home/.claude/rules/start.md: |
      ---
      paths:
        - 'src/*.ts'
      ---
      Scoped note.
    repo/app/src/x.ts: |
      x
  cwd: repo/app
  touch:
  - repo/app/src/x.ts
  loaded: []
  loaded_on_touch:
  - home/.claude/rules/start.md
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
