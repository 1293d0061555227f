- id: comment-kept
  about: Comments inside a paragraph, list, quote, HTML block or code reach the model.
  host: claude-code
  version: 2.1.358
  files:
    repo/CLAUDE.md: |
      Text <!-- amber --> text.

      - item
        <!-- basalt -->

      > <!-- cobalt -->

      <div>
      <!-- dahlia -->
      </div>

      ```
      <!-- fennel -->
      ```
  cwd: repo
  loaded:
  - repo/CLAUDE.md
  visible:
  - amber
  - basalt
  - cobalt
  - dahlia
  - fennel
- id: comment-unclosed
  about: An unclosed comment is kept, and disables the imports after it.
  host: claude-code
  version: 2.1.358
  files:
    repo/CLAUDE.md: |
      <!-- amber

      basalt @a.md
    repo/a.md: |
      Note 2.
  cwd: repo
  loaded:
  - repo/CLAUDE.md
  visible:
  - amber
  - basalt
- id: comment-after-bom
  about: A comment straight after a byte order mark is not stripped.
  host: claude-code
  version: 2.1.358
  files:
    repo/CLAUDE.md: "\uFEFF<!-- amber -->\nbasalt\n"
  cwd: repo
  loaded:
  - repo/CLAUDE.md
  visible:
  - amber
  - basalt
- id: utf-16
  about: 'A UTF-16 file is read as UTF-8: it loads as garbage, its imports are lost, and it still hides AGENTS.md.'
  host: claude-code
  version: 2.1.358
  files:
    repo/CLAUDE.md: !!binary |
      //5hAG0AYgBlAHIAIABAAGEALgBtAGQACgA=
    repo/a.md: |
      Note 2.
    repo/AGENTS.md: |
      Note 3.
  cwd: repo
  loaded:
  - repo/CLAUDE.md
  hidden:
  - amber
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
