- id: nested-imports
  about: The imports of a nested file load with it.
  host: claude-code
  version: 2.1.358
  files:
    repo/a/CLAUDE.md: |
      @../docs/n.md
    repo/docs/n.md: |
      Note 2.
    repo/a/x.ts: |
      x
  cwd: repo
  touch:
  - repo/a/x.ts
  loaded: []
  loaded_on_touch:
  - repo/a/CLAUDE.md
  - repo/docs/n.md
- id: import-relative-to-file
  about: An import resolves from the folder of the file that holds it, with no fallback to the project root.
  host: claude-code
  version: 2.1.358
  files:
    repo/.claude/CLAUDE.md: |
      @a.md
      @docs/b.md
      @../docs/c.md
      @./d.md
    repo/a.md: |
      Note 2.
    repo/.claude/a.md: |
      Note 3.
    repo/docs/b.md: |
      Note 4.
    repo/docs/c.md: |
      Note 5.
    repo/.claude/d.md: |
      Note 6.
  cwd: repo
  loaded:
  - repo/.claude/CLAUDE.md
  - repo/.claude/a.md
  - repo/docs/c.md
  - repo/.claude/d.md
- id: import-depth-first
  about: Each file is followed at once by its own imports, and a file named twice loads once.
  host: claude-code
  version: 2.1.358
  files:
    repo/CLAUDE.md: |
      @a.md
      @b.md
      @./a.md
      @c.md
    repo/a.md: |
      @c.md
    repo/b.md: |
      Note 3.
    repo/c.md: |
      Note 4.
  cwd: repo
  loaded:
  - repo/CLAUDE.md
  - repo/a.md
  - repo/c.md
  - repo/b.md
- id: import-depth-limit
  about: Four hops load; the fifth does not.
  host: claude-code
  version: 2.1.358
  files:
    repo/CLAUDE.md: |
      @h1.md
    repo/h1.md: |
      @h2.md
    repo/h2.md: |
      @h3.md
    repo/h3.md: |
      @h4.md
    repo/h4.md: |
      @h5.md
    repo/h5.md: |
      Note 6.
  cwd: repo
  loaded:
  - repo/CLAUDE.md
  - repo/h1.md
  - repo/h2.md
  - repo/h3.md
  - repo/h4.md
- id: import-depth-first-visit-wins
  about: A file first reached at the fourth hop is not expanded again when a shorter route names it later.
  host: claude-code
  version: 2.1.358
  files:
    repo/CLAUDE.md: |
      @h1.md
      @h4.md
    repo/h1.md: |
      @h2.md
    repo/h2.md: |
      @h3.md
    repo/h3.md: |
      @h4.md
    repo/h4.md: |
      @h5.md
    repo/h5.md: |
      Note 6.
  cwd: repo
  loaded:
  - repo/CLAUDE.md
  - repo/h1.md
  - repo/h2.md
  - repo/h3.md
  - repo/h4.md
- id: import-cycle
  about: In a cycle each file loads once.
  host: claude-code
  version: 2.1.358
  files:
    repo/CLAUDE.md: |
      @a.md
    repo/a.md: |
      @b.md
    repo/b.md: |
      @a.md @b.md @CLAUDE.md
  cwd: repo
  loaded:
  - repo/CLAUDE.md
  - repo/a.md
  - repo/b.md
- id: import-external-unapproved
  about: Until approved, project and local files cannot import from outside the start folder.
  host: claude-code
  version: 2.1.358
  files:
    repo/CLAUDE.md: |
      @../up.md
      @~/a.md
    repo/CLAUDE.local.md: |
      @~/b.md
    up.md: |
      Note 3.
    home/a.md: |
      Note 4.
    home/b.md: |
      Note 5.
  cwd: repo
  loaded:
  - repo/CLAUDE.md
  - repo/CLAUDE.local.md
- id: import-external-from-subfolder
  about: Started in a subfolder, the root file's imports from elsewhere in the same repository count as external and do not
    load.
  host: claude-code
  version: 2.1.358
  files:
    repo/CLAUDE.md: |
      @AGENTS.md
      @app/b.md
    repo/AGENTS.md: |
      Note 2.
    repo/app/b.md: |
      Note 3.
  cwd: repo/app
  loaded:
  - repo/CLAUDE.md
  - repo/app/b.md
- id: import-user-file
  about: The user file may import from anywhere without approval.
  host: claude-code
  version: 2.1.358
  files:
    home/.claude/CLAUDE.md: |
      @~/a.md
      @b.md
      @{root}/c.md
    home/a.md: |
      Note 2.
    home/.claude/b.md: |
      Note 3.
    c.md: |
      Note 4.
  cwd: repo
  loaded:
  - home/.claude/CLAUDE.md
  - home/a.md
  - home/.claude/b.md
  - c.md
- id: import-link-to-outside
  about: An import of a link whose target is outside the project counts as external.
  host: claude-code
  version: 2.1.358
  files:
    repo/CLAUDE.md: |
      @a.md
    home/a.md: |
      Note 2.
  symlinks:
    repo/a.md: ../home/a.md
  cwd: repo
  loaded:
  - repo/CLAUDE.md
- id: import-gitignored
  about: Ignored files load, a .env file included.
  host: claude-code
  version: 2.1.358
  files:
    repo/CLAUDE.md: |
      @private.md
      @.env
    repo/.gitignore: |
      private.md
      .env
    repo/.env: |
      COLOUR=teal
    repo/private.md: |
      Note 4.
  cwd: repo
  loaded:
  - repo/CLAUDE.md
  - repo/private.md
  - repo/.env
- id: import-no-extension
  about: A file with no extension loads, but no extension is ever guessed.
  host: claude-code
  version: 2.1.358
  files:
    repo/CLAUDE.md: |
      @README
      @guide
    repo/README: |
      Note 2.
    repo/guide.md: |
      Note 3.
  cwd: repo
  loaded:
  - repo/CLAUDE.md
  - repo/README
- id: import-extensions-loaded
  about: Many text and source extensions load, in any case.
  host: claude-code
  version: 2.1.358
  files:
    repo/CLAUDE.md: |
      @a.txt
      @a.json
      @a.yml
      @a.toml
      @a.rst
      @a.py
      @a.ts
      @a.sql
      @a.MD
    repo/a.txt: |
      Note 2.
    repo/a.json: |
      Note 3.
    repo/a.yml: |
      Note 4.
    repo/a.toml: |
      Note 5.
    repo/a.rst: |
      Note 6.
    repo/a.py: |
      Note 7.
    repo/a.ts: |
      Note 8.
    repo/a.sql: |
      Note 9.
    repo/a.MD: |
      Note 10.
  cwd: repo
  loaded:
  - repo/CLAUDE.md
  - repo/a.txt
  - repo/a.json
  - repo/a.yml
  - repo/a.toml
  - repo/a.rst
  - repo/a.py
  - repo/a.ts
  - repo/a.sql
  - repo/a.MD
- id: import-extensions-skipped
  about: These text files exist but their extensions are not accepted.
  host: claude-code
  version: 2.1.358
  files:
    repo/CLAUDE.md: |
      @a.mdc
      @a.mdx
      @a.markdown
      @a.jsonc
      @a.prisma
      @a.tf
      @a.ipynb
      @a.svg
      @go.mod
      @.env.example
    repo/a.mdc: |
      Note 2.
    repo/a.mdx: |
      Note 3.
    repo/a.markdown: |
      Note 4.
    repo/a.jsonc: |
      Note 5.
    repo/a.prisma: |
      Note 6.
    repo/a.tf: |
      Note 7.
    repo/a.ipynb: |
      Note 8.
    repo/a.svg: |
      Note 9.
    repo/go.mod: |
      Note 10.
    repo/.env.example: |
      Note 11.
  cwd: repo
  loaded:
  - repo/CLAUDE.md
- id: import-empty
  about: A file with nothing left after stripping is not loaded.
  host: claude-code
  version: 2.1.358
  files:
    repo/CLAUDE.md: |
      @a.md
      @b.md
      @c.md
    repo/a.md: ''
    repo/b.md: |
      <!-- later -->
    repo/c.md: |
      ---
      title: x
      ---
  cwd: repo
  loaded:
  - repo/CLAUDE.md
- id: import-binary
  about: 'Content is not inspected: binary data with an accepted name loads.'
  host: claude-code
  version: 2.1.358
  files:
    repo/CLAUDE.md: |
      @blob
    repo/blob: "\0\x01\x02quartz\0"
  cwd: repo
  loaded:
  - repo/CLAUDE.md
  - repo/blob
  visible:
  - quartz
- id: import-trailing-punctuation
  about: Closing ASCII punctuation after .md is dropped.
  host: claude-code
  version: 2.1.358
  files:
    repo/CLAUDE.md: |
      See @a.md. Or @b.md, @c.md: and @d.md; (also @e.md). Why @f.md?! [or @g.md]
    repo/a.md: |
      Note 2.
    repo/b.md: |
      Note 3.
    repo/c.md: |
      Note 4.
    repo/d.md: |
      Note 5.
    repo/e.md: |
      Note 6.
    repo/f.md: |
      Note 7.
    repo/g.md: |
      Note 8.
  cwd: repo
  loaded:
  - repo/CLAUDE.md
  - repo/a.md
  - repo/b.md
  - repo/c.md
  - repo/d.md
  - repo/e.md
  - repo/f.md
  - repo/g.md
- id: import-trailing-other
  about: Quotes, line numbers and non-ASCII punctuation stay part of the path.
  host: claude-code
  version: 2.1.358
  files:
    repo/CLAUDE.md: |
      @a.md" @b.md's @c.md:12 @d.md。 @e.md—yes @f.md,@g.md
    repo/a.md: |
      Note 2.
    repo/b.md: |
      Note 3.
    repo/c.md: |
      Note 4.
    repo/d.md: |
      Note 5.
    repo/e.md: |
      Note 6.
    repo/f.md: |
      Note 7.
    repo/g.md: |
      Note 8.
  cwd: repo
  loaded:
  - repo/CLAUDE.md
- id: import-preceded-by-text
  about: The @ must follow white space or start a run of text, so brackets, letters and addresses do not import.
  host: claude-code
  version: 2.1.358
  files:
    repo/CLAUDE.md: |
      (@a.md) see:@b.md [@c.md] "@d.md" wren@e.md \@f.md
    repo/a.md: |
      Note 2.
    repo/b.md: |
      Note 3.
    repo/c.md: |
      Note 4.
    repo/d.md: |
      Note 5.
    repo/e.md: |
      Note 6.
    repo/f.md: |
      Note 7.
  cwd: repo
  loaded:
  - repo/CLAUDE.md
- id: import-fragment
  about: A fragment is dropped and the whole file loads.
  host: claude-code
  version: 2.1.358
  files:
    repo/CLAUDE.md: |
      @a.md#setup
    repo/a.md: |
      Note 2.
  cwd: repo
  loaded:
  - repo/CLAUDE.md
  - repo/a.md
- id: import-spaces
  about: Only a backslash keeps a space in the path; quotes and percent codes do not.
  host: claude-code
  version: 2.1.358
  files:
    repo/CLAUDE.md: |
      @a\ one.md
      @b two.md
      @"c three.md"
      @d%20four.md
    repo/a one.md: |
      Note 2.
    repo/b two.md: |
      Note 3.
    repo/c three.md: |
      Note 4.
    repo/d four.md: |
      Note 5.
  cwd: repo
  loaded:
  - repo/CLAUDE.md
  - repo/a one.md
- id: import-backslash-separator
  about: A backslash is not a path separator on Linux.
  host: claude-code
  version: 2.1.358
  files:
    repo/CLAUDE.md: |
      @docs\a.md
      @.\b.md
    repo/docs/a.md: |
      Note 2.
    repo/b.md: |
      Note 3.
  cwd: repo
  loaded:
  - repo/CLAUDE.md
- id: import-non-ascii-first-letter
  about: A path that starts with a non-ASCII letter is not an import; with ./ or an ASCII folder in front it is.
  host: claude-code
  version: 2.1.358
  files:
    repo/CLAUDE.md: |
      @규칙.md
      @문서/a.md
      @école.md
      @./안내.md
      @docs/용어.md
    repo/규칙.md: |
      Note 2.
    repo/문서/a.md: |
      Note 3.
    repo/école.md: |
      Note 4.
    repo/안내.md: |
      Note 5.
    repo/docs/용어.md: |
      Note 6.
  cwd: repo
  loaded:
  - repo/CLAUDE.md
  - repo/안내.md
  - repo/docs/용어.md
- id: import-first-character
  about: A path may start with a digit, dot, underscore or hyphen, but not with other signs.
  host: claude-code
  version: 2.1.358
  files:
    repo/CLAUDE.md: |
      @1.md

      @.b.md

      @_c.md

      @-d.md

      @+e.md

      @(f).md

      @$g.md
    repo/1.md: |
      Note 2.
    repo/.b.md: |
      Note 3.
    repo/_c.md: |
      Note 4.
    repo/-d.md: |
      Note 5.
    repo/+e.md: |
      Note 6.
    repo/(f).md: |
      Note 7.
    repo/$g.md: |
      Note 8.
  cwd: repo
  loaded:
  - repo/CLAUDE.md
  - repo/1.md
  - repo/.b.md
  - repo/_c.md
  - repo/-d.md
- id: import-unicode-space
  about: No-break and ideographic spaces delimit an import; a zero-width space does not.
  host: claude-code
  version: 2.1.358
  files:
    repo/CLAUDE.md: "x @a.md y　@b.md　z​@c.md\n"
    repo/a.md: |
      Note 2.
    repo/b.md: |
      Note 3.
    repo/c.md: |
      Note 4.
  cwd: repo
  loaded:
  - repo/CLAUDE.md
  - repo/a.md
  - repo/b.md
- id: import-package-name
  about: A scoped package name is looked up as a path, and loads only if such a file exists.
  host: claude-code
  version: 2.1.358
  files:
    repo/CLAUDE.md: |
      Use @kelp/ui and @reef/core here.
    repo/reef/core: |
      Note 2.
    repo/node_modules/@kelp/ui/index.js: |
      Note 3.
  cwd: repo
  loaded:
  - repo/CLAUDE.md
  - repo/reef/core
- id: import-dunder-in-paragraph
  about: In a paragraph, underscores that read as emphasis split the path; those inside a word do not.
  host: claude-code
  version: 2.1.358
  files:
    repo/CLAUDE.md: |
      @pkg/__init__.py

      @pkg/\_\_main\_\_.py

      @pkg/one_two_three.py
    repo/pkg/__init__.py: |
      Note 2.
    repo/pkg/__main__.py: |
      Note 3.
    repo/pkg/one_two_three.py: |
      Note 4.
  cwd: repo
  loaded:
  - repo/CLAUDE.md
  - repo/pkg/one_two_three.py
- id: import-keyword
  about: Words such as import or include after the @ are not syntax.
  host: claude-code
  version: 2.1.358
  files:
    repo/CLAUDE.md: |
      @import a.md
      @include b.md
      @ c.md
    repo/a.md: |
      Note 2.
    repo/b.md: |
      Note 3.
    repo/c.md: |
      Note 4.
  cwd: repo
  loaded:
  - repo/CLAUDE.md
- id: import-emphasis
  about: Imports load inside emphasis and straight after it, but strikethrough is plain text.
  host: claude-code
  version: 2.1.358
  files:
    repo/CLAUDE.md: |
      **@a.md** *@b.md* **See:**@c.md ~~@d.md~~ ~~old @e.md here~~
    repo/a.md: |
      Note 2.
    repo/b.md: |
      Note 3.
    repo/c.md: |
      Note 4.
    repo/d.md: |
      Note 5.
    repo/e.md: |
      Note 6.
  cwd: repo
  loaded:
  - repo/CLAUDE.md
  - repo/a.md
  - repo/b.md
  - repo/c.md
  - repo/e.md
- id: import-blocks
  about: Imports load in headings, quotes and lists.
  host: claude-code
  version: 2.1.358
  files:
    repo/CLAUDE.md: |
      # @a.md

      > @b.md

      1. @c.md
         - [ ] @d.md
    repo/a.md: |
      Note 2.
    repo/b.md: |
      Note 3.
    repo/c.md: |
      Note 4.
    repo/d.md: |
      Note 5.
  cwd: repo
  loaded:
  - repo/CLAUDE.md
  - repo/a.md
  - repo/b.md
  - repo/c.md
  - repo/d.md
- id: import-table
  about: 'A table is plain text: padded cells import and unpadded ones do not.'
  host: claude-code
  version: 2.1.358
  files:
    repo/CLAUDE.md: |
      | one | two |
      |---|---|
      | @a.md | x |
      |@b.md|y|
    repo/a.md: |
      Note 2.
    repo/b.md: |
      Note 3.
  cwd: repo
  loaded:
  - repo/CLAUDE.md
  - repo/a.md
- id: import-link
  about: Link text imports; a link target and image text do not.
  host: claude-code
  version: 2.1.358
  files:
    repo/CLAUDE.md: |
      [@a.md](x) [y](@b.md) ![see @c.md here](z)
    repo/a.md: |
      Note 2.
    repo/b.md: |
      Note 3.
    repo/c.md: |
      Note 4.
  cwd: repo
  loaded:
  - repo/CLAUDE.md
  - repo/a.md
- id: import-code-span-in-list
  about: In a list item a code span does import when the path has white space on both sides.
  host: claude-code
  version: 2.1.358
  files:
    repo/CLAUDE.md: |
      - Mention `@a.md` here
      - Run `cat @b.md now`
      - Run `cat @c.md`
    repo/a.md: |
      Note 2.
    repo/b.md: |
      Note 3.
    repo/c.md: |
      Note 4.
  cwd: repo
  loaded:
  - repo/CLAUDE.md
  - repo/b.md
- id: import-code-block
  about: Fenced and indented code does not import, in a list either.
  host: claude-code
  version: 2.1.358
  files:
    repo/CLAUDE.md: |
      ```
      @a.md
      ```

      ~~~
      @b.md
      ~~~

          @c.md

      - item
        ```
        @d.md
        ```
    repo/a.md: |
      Note 2.
    repo/b.md: |
      Note 3.
    repo/c.md: |
      Note 4.
    repo/d.md: |
      Note 5.
  cwd: repo
  loaded:
  - repo/CLAUDE.md
- id: import-unclosed-fence
  about: An unclosed fence disables every import after it.
  host: claude-code
  version: 2.1.358
  files:
    repo/CLAUDE.md: |
      @a.md

      ```sh
      make

      @b.md
    repo/a.md: |
      Note 2.
    repo/b.md: |
      Note 3.
  cwd: repo
  loaded:
  - repo/CLAUDE.md
  - repo/a.md
- id: import-html-comment
  about: A comment does not import, but text after it on the same line does.
  host: claude-code
  version: 2.1.358
  files:
    repo/CLAUDE.md: |
      <!-- @a.md -->

      Text <!-- @b.md --> text.

      <!-- note --> @c.md
    repo/a.md: |
      Note 2.
    repo/b.md: |
      Note 3.
    repo/c.md: |
      Note 4.
  cwd: repo
  loaded:
  - repo/CLAUDE.md
  - repo/c.md
- id: import-inline-comment-in-list
  about: An inline comment in a list item does import.
  host: claude-code
  version: 2.1.358
  files:
    repo/CLAUDE.md: |
      - Text <!-- was @a.md before --> text.
    repo/a.md: |
      Note 2.
  cwd: repo
  loaded:
  - repo/CLAUDE.md
  - repo/a.md
- id: import-frontmatter
  about: Frontmatter does not import.
  host: claude-code
  version: 2.1.358
  files:
    repo/CLAUDE.md: |
      ---
      note: see @a.md
      ---
      @b.md
    repo/a.md: |
      Note 2.
    repo/b.md: |
      Note 3.
  cwd: repo
  loaded:
  - repo/CLAUDE.md
  - repo/b.md
- id: import-from-rule
  about: A rule's imports resolve from the rule's own folder.
  host: claude-code
  version: 2.1.358
  files:
    repo/.claude/rules/r.md: |
      @docs/a.md
      @../../docs/b.md
    repo/docs/a.md: |
      Note 2.
    repo/docs/b.md: |
      Note 3.
  cwd: repo
  loaded:
  - repo/.claude/rules/r.md
  - repo/docs/b.md
- id: import-from-scoped-rule
  about: A file imported by a path-scoped rule loads at launch, though the rule itself waits.
  host: claude-code
  version: 2.1.358
  files:
    repo/.claude/rules/r.md: |
      ---
      paths:
        - 'src/*.ts'
      ---
      @../../docs/a.md
    repo/docs/a.md: |
      Note 2.
    repo/src/x.ts: |
      x
  cwd: repo
  touch:
  - repo/src/x.ts
  loaded:
  - repo/docs/a.md
  loaded_on_touch:
  - repo/.claude/rules/r.md
- id: import-scoped-file-from-rule
  about: A file imported by a rule is scoped by its own paths key.
  host: claude-code
  version: 2.1.358
  files:
    repo/.claude/rules/r.md: |
      @../../docs/a.md
    repo/docs/a.md: |
      ---
      paths:
        - 'src/*.ts'
      ---
      Scoped note.
    repo/src/x.ts: |
      x
  cwd: repo
  touch:
  - repo/src/x.ts
  loaded:
  - repo/.claude/rules/r.md
  loaded_on_touch:
  - repo/docs/a.md
- id: import-scoped-rule-from-claude-md
  about: A scoped rule that CLAUDE.md imports loads at launch, and not again.
  host: claude-code
  version: 2.1.358
  files:
    repo/CLAUDE.md: |
      @.claude/rules/r.md
    repo/.claude/rules/r.md: |
      ---
      paths:
        - 'src/*.ts'
      ---
      Scoped note.
    repo/src/x.ts: |
      x
  cwd: repo
  touch:
  - repo/src/x.ts
  loaded:
  - repo/CLAUDE.md
  - repo/.claude/rules/r.md
  loaded_on_touch: []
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
