- id: file-became-folder
  history:
  - days_ago: 90
    files:
      repo/CLAUDE.md: |
        # A

        Posting is in `src/ledger.rs`.
      repo/src/ledger.rs: |
        pub fn post() {}
      repo/src/main.rs: |
        x = 1
  files: {}
  rename:
    repo/src/ledger.rs: repo/src/ledger/mod.rs
  expect: [{rule: missing-path, path: repo/CLAUDE.md, line: 3}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: wrong-case-path
  files:
    repo/CLAUDE.md: |
      # A

      Fill in `.github/RELEASE_NOTES.md` first.
    repo/.github/release_notes.md: |
      x = 1
  expect: [{rule: missing-path, path: repo/CLAUDE.md, line: 3}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: stale-example-go-test
  history:
  - days_ago: 90
    files:
      repo/CLAUDE.md: |
        # A

        ```sh
        go test ./internal/oldpkg
        go test ./...
        go test ./internal/core/...
        ```
      repo/go.mod: |
        module a
      repo/internal/oldpkg/a.go: |
        package oldpkg
      repo/internal/core/b.go: |
        package core
  files: {}
  delete: [repo/internal/oldpkg]
  expect: [{rule: missing-path, path: repo/CLAUDE.md, line: 4}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: tree-ascii-entry-deleted
  history:
  - days_ago: 90
    files:
      repo/CLAUDE.md: |
        # A

        ```
        proj/
        |-- app/
        |   |-- cart.py
        |   `-- tax.py
        `-- README.md
        ```
      repo/app/cart.py: |
        x = 1
      repo/app/tax.py: |
        y=2
      repo/README.md: |
        r
  files: {}
  delete: [repo/app/tax.py]
  expect: [{rule: missing-path, path: repo/CLAUDE.md, line: 7}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: tree-korean-comments
  history:
  - days_ago: 90
    files:
      repo/CLAUDE.md: |
        # 구조

        ```
        src/
        ├── 주문/        # 주문 처리
        │   └── api.ts
        └── pay.ts  ← 결제
        ```
      repo/src/주문/api.ts: |
        x = 1
      repo/src/pay.ts: |
        z
  files: {}
  delete: [repo/src/pay.ts]
  expect: [{rule: missing-path, path: repo/CLAUDE.md, line: 7}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: tree-entry-moved-to-sibling
  history:
  - days_ago: 90
    files:
      repo/CLAUDE.md: |
        # A

        ```
        src/
        ├── api/
        │   ├── auth.ts
        │   └── users.ts
        └── lib/
            └── db.ts
        ```
      repo/src/api/auth.ts: |
        auth
      repo/src/api/users.ts: |
        u
      repo/src/lib/db.ts: |
        d
  files: {}
  rename:
    repo/src/api/auth.ts: repo/src/lib/auth.ts
  expect: [{rule: missing-path, path: repo/CLAUDE.md, line: 6}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: japanese-glued-path
  history:
  - days_ago: 90
    files:
      repo/CLAUDE.md: |
        # 概要

        設定はconfig/app.ymlにあります。

        認証はsrc/auth/login.tsを参照してください。
      repo/config/app.yml: |
        x = 1
      repo/src/auth/login.ts: |
        l
      repo/src/a.ts: |
        a
  files: {}
  delete: [repo/src/auth/login.ts]
  expect: [{rule: missing-path, path: repo/CLAUDE.md, line: 5}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: chinese-glued-path
  history:
  - days_ago: 90
    files:
      repo/CLAUDE.md: |
        # 说明

        入口是src/main.py，路由见src/routes.py。

        文档（docs/api.md）要同步更新。
      repo/src/main.py: |
        x = 1
      repo/src/routes.py: |
        r
      repo/docs/api.md: |
        d
  files: {}
  rename:
    repo/src/routes.py: repo/src/web/urls.py
  expect: [{rule: missing-path, path: repo/CLAUDE.md, line: 3}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: gone-korean
  history:
  - days_ago: 90
    files:
      repo/src/old.py: |
        o
      repo/src/new.py: |
        x = 1
  files:
    repo/CLAUDE.md: |
      # A

      `src/old.py`는 삭제되었습니다. `src/new.py`를 사용하세요.
  delete: [repo/src/old.py]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: gone-japanese
  history:
  - days_ago: 90
    files:
      repo/src/old.py: |
        o
      repo/src/new.py: |
        x = 1
  files:
    repo/CLAUDE.md: |
      # A

      `src/old.py`は削除済みです。`src/new.py`を使ってください。
  delete: [repo/src/old.py]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: gone-chinese
  history:
  - days_ago: 90
    files:
      repo/src/old.py: |
        o
      repo/src/new.py: |
        x = 1
  files:
    repo/CLAUDE.md: |
      # A

      `src/old.py` 已删除，请使用 `src/new.py`。
  delete: [repo/src/old.py]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: gone-under-heading
  history:
  - days_ago: 90
    files:
      repo/src/old.py: |
        o
      repo/src/new.py: |
        x = 1
  files:
    repo/CLAUDE.md: |
      # A

      ## Removed modules

      - `src/old.py`
  delete: [repo/src/old.py]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: gone-formerly
  history:
  - days_ago: 90
    files:
      repo/src/old.py: |
        o
      repo/src/new.py: |
        x = 1
  files:
    repo/CLAUDE.md: |
      # A

      Mail goes through `src/new.py` (formerly `src/old.py`).
  delete: [repo/src/old.py]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: gone-arrow
  history:
  - days_ago: 90
    files:
      repo/src/old.py: |
        o
      repo/src/new.py: |
        x = 1
  files:
    repo/CLAUDE.md: |
      # A

      Renames:

      - `src/old.py` → `src/new.py`
  delete: [repo/src/old.py]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: example-excuses-token-not-line
  history:
  - days_ago: 90
    files:
      repo/CLAUDE.md: |
        # A

        Register tools in `src/registry.py`, e.g. `src/tools/my_tool.py`.
      repo/src/registry.py: |
        r
      repo/src/tools/a.py: |
        x = 1
  files: {}
  delete: [repo/src/registry.py]
  expect: [{rule: missing-path, path: repo/CLAUDE.md, line: 3}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: to-be-created
  files:
    repo/CLAUDE.md: |
      # A

      1. Create `tools/weather.py`.
      2. Add a test named `tests/test_weather.py`.
      3. `tools/forecast.py` 파일을 새로 만듭니다.
    repo/tools/a.py: |
      x = 1
    repo/tests/test_a.py: |
      x = 1
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: written-short
  files:
    repo/CLAUDE.md: |
      # A

      ## `crates/api/`

      - `routes/cart.rs`, `main.rs`
      - `src/**/*.rs` and `web/{a,b}.ts`
      - import from `@/lib/db` or `./lib/db`
      - `@web/a.ts`
    repo/crates/api/src/routes/cart.rs: |
      x = 1
    repo/crates/api/src/main.rs: |
      x = 1
    repo/web/a.ts: |
      x = 1
    repo/web/b.ts: |
      x = 1
    repo/web/lib/db.ts: |
      x = 1
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: not-paths
  files:
    repo/CLAUDE.md: |
      # A

      Use `res.json`, `/review`, `docs/update-readme` as a branch name, `text/html`, `actions/checkout@v4`, `lodash/fp`, Next.js and `2>/dev/null`.
    repo/docs/a.md: |
      x = 1
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: runtime-and-user-files
  files:
    repo/CLAUDE.md: |
      # A

      The tool writes `session.json` and `$XDG_DATA_HOME/a/db.sqlite`. Users put `acme.config.js` in their own project. The build goes to `target/release/acme`.
    repo/src/main.rs: |
      x = 1
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: path-with-line-suffixes
  history:
  - days_ago: 90
    files:
      repo/CLAUDE.md: |
        # A

        - `src/a.py:12`
        - `src/a.py#L3-L9`
        - `tests/test_a.py::test_one`
        - `src/b.py:40-52`
      repo/src/a.py: |
        x = 1
      repo/src/b.py: |
        b
      repo/tests/test_a.py: |
        def test_one(): pass
  files: {}
  delete: [repo/src/b.py]
  expect: [{rule: missing-path, path: repo/CLAUDE.md, line: 6}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: now-ignored-file
  history:
  - days_ago: 90
    files:
      repo/CLAUDE.md: |
        # A

        Keys are in `config/local.json`.
      repo/config/local.json: |
        {}
      repo/config/a.json: |
        []
  files:
    repo/.gitignore: |
      config/local.json
  delete: [repo/config/local.json]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: rewrapped-line-still-stale
  history:
  - days_ago: 90
    files:
      repo/CLAUDE.md: |
        # A

        Quotas are counted in `src/quota.ts` per tenant.
      repo/src/quota.ts: |
        q
      repo/src/a.ts: |
        x = 1
  - days_ago: 40
    delete: [repo/src/quota.ts]
  files:
    repo/CLAUDE.md: |
      # A

      Quotas are counted
      in `src/quota.ts` per tenant.
  expect: [{rule: missing-path, path: repo/CLAUDE.md, line: 4}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: instruction-file-renamed
  history:
  - days_ago: 90
    files:
      repo/CLAUDE.md: |
        # A

        Quotas are in `src/quota.ts`.
      repo/src/quota.ts: |
        q
      repo/src/a.ts: |
        x = 1
  - days_ago: 40
    delete: [repo/src/quota.ts]
  files: {}
  rename:
    repo/CLAUDE.md: repo/AGENTS.md
  expect: [{rule: missing-path, path: repo/AGENTS.md, line: 3}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: nested-file-own-package
  history:
  - days_ago: 90
    files:
      repo/packages/a/CLAUDE.md: |
        # A

        Start at `src/index.ts`.

        Helpers: `src/util.ts`.
      repo/packages/a/src/index.ts: |
        x = 1
      repo/packages/a/src/util.ts: |
        u
      repo/packages/b/src/util.ts: |
        other
      repo/packages/a/package.json: |
        {
          "name": "app",
          "scripts": {}
        }
      repo/packages/b/package.json: |
        {
          "name": "b",
          "scripts": {}
        }
  files: {}
  delete: [repo/packages/a/src/util.ts]
  expect: [{rule: missing-path, path: repo/packages/a/CLAUDE.md, line: 5}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: subagent-stale-path
  history:
  - days_ago: 90
    files:
      repo/.claude/agents/r.md: |
        ---
        name: r
        description: Reviews code.
        ---

        Read `docs/review.md` first.
      repo/docs/review.md: |
        r
      repo/docs/a.md: |
        x = 1
  files: {}
  delete: [repo/docs/review.md]
  expect: [{rule: missing-path, path: repo/.claude/agents/r.md, line: 6}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: skill-dir-variable
  history:
  - days_ago: 90
    files:
      repo/.claude/skills/pdf/SKILL.md: |
        ---
        name: pdf
        description: Reads PDFs.
        ---

        Run `python ${CLAUDE_SKILL_DIR}/scripts/a.py`.

        Then read `references/forms.md`.
      repo/.claude/skills/pdf/scripts/a.py: |
        x = 1
      repo/.claude/skills/pdf/references/forms.md: |
        f
  files: {}
  delete: [repo/.claude/skills/pdf/references/forms.md]
  expect: [{rule: missing-path, path: repo/.claude/skills/pdf/SKILL.md, line: 8}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: route-folder-brackets
  history:
  - days_ago: 90
    files:
      repo/CLAUDE.md: |
        # A

        - `app/(shop)/[id]/page.tsx`
        - `app/(shop)/[id]/edit.tsx`
      repo/app/(shop)/[id]/page.tsx: |
        x = 1
      repo/app/(shop)/[id]/edit.tsx: |
        e
  files: {}
  delete: ['repo/app/(shop)/[id]/edit.tsx']
  expect: [{rule: missing-path, path: repo/CLAUDE.md, line: 4}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: path-with-space
  history:
  - days_ago: 90
    files:
      repo/CLAUDE.md: |
        # A

        See `docs/Design Notes.md` and `docs/Release Plan.md`.
      repo/docs/Design Notes.md: |
        x = 1
      repo/docs/Release Plan.md: |
        p
  files: {}
  delete: [repo/docs/Release Plan.md]
  expect: [{rule: missing-path, path: repo/CLAUDE.md, line: 3}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: glob-folder-emptied
  history:
  - days_ago: 90
    files:
      repo/CLAUDE.md: |
        # A

        Schemas are `proto/v1/*.proto`.
      repo/proto/v1/a.proto: |
        a
      repo/src/a.py: |
        x = 1
  files: {}
  rename:
    repo/proto/v1/a.proto: repo/api/a.proto
  expect: [{rule: missing-path, path: repo/CLAUDE.md, line: 3}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: bare-root-files-deleted
  history:
  - days_ago: 90
    files:
      repo/CLAUDE.md: |
        # A

        The image is built from `Dockerfile`.

        Lint settings are in `.eslintrc.json`.
      repo/Dockerfile: |
        FROM a
      repo/.eslintrc.json: |
        {}
  files: {}
  delete: [repo/Dockerfile, repo/.eslintrc.json]
  expect: [{rule: missing-path, path: repo/CLAUDE.md, line: 3}, {rule: missing-path, path: repo/CLAUDE.md, line: 5}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: never-edit-path-is-stale
  history:
  - days_ago: 90
    files:
      repo/CLAUDE.md: |
        # A

        Never edit `src/schema.ts` by hand.
      repo/src/schema.ts: |
        s
      repo/src/a.ts: |
        x = 1
  files: {}
  rename:
    repo/src/schema.ts: repo/src/db/tables.ts
  expect: [{rule: missing-path, path: repo/CLAUDE.md, line: 3}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: remove-verb-is-not-history
  history:
  - days_ago: 90
    files:
      repo/CLAUDE.md: |
        # A

        Expired sessions are removed by `jobs/sweep.py`.
      repo/jobs/sweep.py: |
        s
      repo/jobs/a.py: |
        x = 1
  files: {}
  delete: [repo/jobs/sweep.py]
  expect: [{rule: missing-path, path: repo/CLAUDE.md, line: 3}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: link-wrong-depth
  files:
    repo/a/b/c/CLAUDE.md: |
      # A

      See [guide](../../docs/a.md).
    repo/docs/a.md: |
      x = 1
  expect: [{rule: broken-link, path: repo/a/b/c/CLAUDE.md, line: 3}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: link-absolute-home
  files:
    repo/CLAUDE.md: |
      # A

      See [guide](/Users/someone/app/docs/guide.md).
    repo/docs/guide.md: |
      x = 1
  expect: [{rule: broken-link, path: repo/CLAUDE.md, line: 3}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: link-site-relative
  files:
    repo/CLAUDE.md: |
      # A

      See [setup](/getting-started).

      And [root](/docs/a.md).
    repo/docs/a.md: |
      x = 1
  expect: [{rule: broken-link, path: repo/CLAUDE.md, line: 3}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: link-anchors
  files:
    repo/CLAUDE.md: |
      # A

      [a](#설치-방법) [b](docs/a.md#qa--tips) [c](#dup-1) [d](#custom)

      [e](docs/a.md#gone)

      ## 설치 방법

      ## Dup

      ## Dup

      <a id="custom"></a>
    repo/docs/a.md: |
      # Q&A & Tips
  expect: [{rule: broken-link, path: repo/CLAUDE.md, line: 5}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: link-reference-style
  files:
    repo/CLAUDE.md: |
      # A

      See [guide][g].

      [g]: docs/gone.md
    repo/docs/a.md: |
      x = 1
  expect: [{rule: broken-link, path: repo/CLAUDE.md}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: link-wrong-case
  files:
    repo/CLAUDE.md: |
      # A

      See [guide](docs/Guide.md).
    repo/docs/guide.md: |
      x = 1
  expect: [{rule: broken-link, path: repo/CLAUDE.md, line: 3}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: npm-workspace
  files:
    repo/CLAUDE.md: |
      # A

      ```sh
      npm run e2e -w @a/web
      npm run dev --workspace=packages/api
      npm --prefix packages/web run e2e
      npm run e2e -w @a/api
      npm run nope --if-present
      ```
    repo/package.json: |
      {
        "name": "app",
        "scripts": {},
        "workspaces": [
          "packages/*"
        ]
      }
    repo/packages/web/package.json: |
      {
        "name": "@a/web",
        "scripts": {
          "dev": "node x.js",
          "e2e": "node x.js"
        }
      }
    repo/packages/api/package.json: |
      {
        "name": "@a/api",
        "scripts": {
          "dev": "node x.js"
        }
      }
  expect: [{rule: missing-command, path: repo/CLAUDE.md, line: 7}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: yarn-workspace
  files:
    repo/CLAUDE.md: |
      # A

      ```sh
      yarn workspace @a/web e2e
      yarn workspaces foreach -A run dev
      yarn why react
      yarn workspace @a/api e2e
      ```
    repo/package.json: |
      {
        "name": "app",
        "scripts": {},
        "workspaces": [
          "packages/*"
        ]
      }
    repo/packages/web/package.json: |
      {
        "name": "@a/web",
        "scripts": {
          "dev": "node x.js",
          "e2e": "node x.js"
        }
      }
    repo/packages/api/package.json: |
      {
        "name": "@a/api",
        "scripts": {
          "dev": "node x.js"
        }
      }
  expect: [{rule: missing-command, path: repo/CLAUDE.md, line: 7}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: yarn-bare-script-removed
  history:
  - days_ago: 90
    files:
      repo/CLAUDE.md: |
        # A

        ```sh
        yarn lint
        yarn build
        ```
      repo/package.json: |
        {
          "name": "app",
          "scripts": {
            "lint": "node x.js",
            "build": "node x.js"
          }
        }
  files:
    repo/package.json: |
      {
        "name": "app",
        "scripts": {
          "build": "node x.js"
        }
      }
  expect: [{rule: missing-command, path: repo/CLAUDE.md, line: 4}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: npm-test-removed
  history:
  - days_ago: 90
    files:
      repo/CLAUDE.md: |
        # A

        ```sh
        npm test
        npm run build
        ```
      repo/package.json: |
        {
          "name": "app",
          "scripts": {
            "test": "node x.js",
            "build": "node x.js"
          }
        }
  files:
    repo/package.json: |
      {
        "name": "app",
        "scripts": {
          "build": "node x.js"
        }
      }
  expect: [{rule: missing-command, path: repo/CLAUDE.md, line: 4}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: npm-never-existed
  files:
    repo/CLAUDE.md: |
      # A

      ```sh
      $ npm run test:unit
      $ npm run test:fast
      ```
    repo/package.json: |
      {
        "name": "app",
        "scripts": {
          "test:fast": "node x.js"
        }
      }
  expect: [{rule: missing-command, path: repo/CLAUDE.md, line: 4}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: pnpm-package-renamed
  history:
  - days_ago: 90
    files:
      repo/CLAUDE.md: |
        # A

        ```sh
        pnpm -F @a/web dev
        pnpm --filter "@a/*" dev
        pnpm --filter ...@a/api dev
        pnpm -C packages/api dev
        ```
      repo/package.json: |
        {
          "name": "app",
          "scripts": {},
          "workspaces": [
            "packages/*"
          ]
        }
      repo/packages/web/package.json: |
        {
          "name": "@a/web",
          "scripts": {
            "dev": "node x.js",
            "e2e": "node x.js"
          }
        }
      repo/packages/api/package.json: |
        {
          "name": "@a/api",
          "scripts": {
            "dev": "node x.js"
          }
        }
      repo/pnpm-workspace.yaml: |
        packages:
          - packages/*
  files:
    repo/packages/web/package.json: |
      {
        "name": "@a/site",
        "scripts": {
          "dev": "node x.js"
        }
      }
  expect: [{rule: missing-command, path: repo/CLAUDE.md, line: 4}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: bun-files-and-scripts
  history:
  - days_ago: 90
    files:
      repo/CLAUDE.md: |
        # A

        ```sh
        bun run src/a.ts
        bun src/a.ts
        bun build src/a.ts
        bunx prettier .
        bun run gen
        ```
      repo/package.json: |
        {
          "name": "app",
          "scripts": {
            "gen": "node x.js"
          }
        }
      repo/src/a.ts: |
        x = 1
  files:
    repo/package.json: |
      {
        "name": "app",
        "scripts": {}
      }
  expect: [{rule: missing-command, path: repo/CLAUDE.md, line: 8}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: make-runner-replaced
  history:
  - days_ago: 90
    files:
      repo/CLAUDE.md: |
        # A

        ```sh
        make verify
        ```
      repo/Makefile: "verify:\n\ttrue\n"
  files:
    repo/justfile: |
      verify:
          true
  delete: [repo/Makefile]
  expect: [{rule: missing-command, path: repo/CLAUDE.md, line: 4}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: make-flags
  files:
    repo/CLAUDE.md: |
      # A

      ```sh
      make -C api test
      make -j4 build V=1
      make -f ci.mk ship
      make build lint
      make -C api deploy
      ```
    repo/Makefile: "build lint:\n\ttrue\n"
    repo/api/Makefile: "test:\n\ttrue\n"
    repo/ci.mk: "ship:\n\ttrue\n"
  expect: [{rule: missing-command, path: repo/CLAUDE.md, line: 8}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: make-second-target
  history:
  - days_ago: 90
    files:
      repo/CLAUDE.md: |
        # A

        ```sh
        make build docs
        ```
      repo/Makefile: "build:\n\ttrue\ndocs:\n\ttrue\n"
  files:
    repo/Makefile: "build:\n\ttrue\n"
  expect: [{rule: missing-command, path: repo/CLAUDE.md, line: 4}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: make-variable-targets
  files:
    repo/CLAUDE.md: |
      # A

      ```sh
      make api
      make test-web
      ```
    repo/Makefile: "S := api web\n$(S):\n\ttrue\n$(addprefix test-,$(S)):\n\ttrue\n"
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: just-modules
  files:
    repo/CLAUDE.md: |
      # A

      ```sh
      just db migrate
      just db::migrate
      just deploy prod
      just --list
      just db::seed
      ```
    repo/justfile: |
      mod db

      [group("x")]
      @deploy env="dev":
          true
    repo/db.just: |
      migrate:
          true
  expect: [{rule: missing-command, path: repo/CLAUDE.md, line: 8}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: task-aliases-wildcards
  history:
  - days_ago: 90
    files:
      repo/CLAUDE.md: |
        # A

        ```sh
        task b
        task start:web
        task lint -- --fix
        task docs
        ```
      repo/Taskfile.yml: |
        version: '3'
        tasks:
          build:
            aliases: [b]
          'start:*': echo
          lint: echo
          docs: echo
  files:
    repo/Taskfile.yml: |
      version: '3'
      tasks:
        build:
          aliases: [b]
        'start:*': echo
        lint: echo
  expect: [{rule: missing-command, path: repo/CLAUDE.md, line: 7}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: mise-tasks
  history:
  - days_ago: 90
    files:
      repo/CLAUDE.md: |
        # A

        ```sh
        mise run build
        mise run db:seed
        mise install
        mise run lint
        ```
      repo/mise.toml: |
        [tasks.build]
        run="a"
        [tasks.lint]
        run="a"
      repo/.mise/tasks/db/seed: |
        #!/bin/sh
  files:
    repo/mise.toml: |
      [tasks.build]
      run="a"
  expect: [{rule: missing-command, path: repo/CLAUDE.md, line: 7}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: poetry-script
  history:
  - days_ago: 90
    files:
      repo/CLAUDE.md: |
        # A

        ```sh
        poetry install
        poetry run pytest
        poetry run python -V
        poetry run serve
        ```
      repo/pyproject.toml: |
        [tool.poetry]
        name="a"
        [tool.poetry.group.dev.dependencies]
        pytest="*"
        [tool.poetry.scripts]
        serve="a:m"
  files:
    repo/pyproject.toml: |
      [tool.poetry]
      name="a"
      [tool.poetry.group.dev.dependencies]
      pytest="*"
      [tool.poetry.scripts]
      web="a:m"
  expect: [{rule: missing-command, path: repo/CLAUDE.md, line: 7}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: uv-fine
  files:
    repo/CLAUDE.md: |
      # A

      ```sh
      uv sync --all-extras
      uv run ruff check
      uv run --with httpie http x
      uvx black .
      uv run --package core pytest
      uv run tools/a.py
      ```
    repo/pyproject.toml: |
      [project]
      name="a"
      [dependency-groups]
      dev=["ruff","pytest"]
      [tool.uv.workspace]
      members=["libs/*"]
    repo/libs/core/pyproject.toml: |
      [project]
      name="core"
    repo/tools/a.py: |
      x = 1
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: tox-in-pyproject
  history:
  - days_ago: 90
    files:
      repo/CLAUDE.md: |
        # A

        ```sh
        tox -e lint
        tox -e py312
        tox run -e docs
        ```
      repo/pyproject.toml: |
        [tool.tox.env.lint]
        commands=[]
        [tool.tox.env.docs]
        commands=[]
  files:
    repo/pyproject.toml: |
      [tool.tox.env.lint]
      commands=[]
  expect: [{rule: missing-command, path: repo/CLAUDE.md, line: 6}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: nox-sessions
  history:
  - days_ago: 90
    files:
      repo/CLAUDE.md: |
        # A

        ```sh
        nox -s tests-3.12
        nox -s type-check
        nox -s docs
        ```
      repo/noxfile.py: |
        import nox
        @nox.session(python=["3.12"])
        def tests(s): pass
        @nox.session(name="type-check")
        def t(s): pass
        @nox.session
        def docs(s): pass
  files:
    repo/noxfile.py: |
      import nox
      @nox.session(python=["3.12"])
      def tests(s): pass
      @nox.session(name="type-check")
      def t(s): pass
  expect: [{rule: missing-command, path: repo/CLAUDE.md, line: 6}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: python-m
  history:
  - days_ago: 90
    files:
      repo/CLAUDE.md: |
        # A

        ```sh
        python -m pytest
        python3 -m http.server
        python -m shop
        python -m shop.seed
        ```
      repo/src/shop/__init__.py: ''
      repo/src/shop/__main__.py: |
        x = 1
      repo/src/shop/seed.py: |
        s=1
      repo/pyproject.toml: |
        [project]
        name="shop"
  files: {}
  delete: [repo/src/shop/seed.py]
  expect: [{rule: missing-command, path: repo/CLAUDE.md, line: 7}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: cargo-bin-and-alias
  history:
  - days_ago: 90
    files:
      repo/CLAUDE.md: |
        # A

        ```sh
        cargo xtask dist
        cargo nextest run -p app
        cargo update -p serde
        cargo run --bin seed
        ```
      repo/Cargo.toml: |
        [package]
        name="app"
        [dependencies]
        serde="1"
      repo/src/main.rs: |
        x = 1
      repo/src/bin/seed.rs: |
        s
      repo/.cargo/config.toml: |
        [alias]
        xtask="run --"
  files: {}
  delete: [repo/src/bin/seed.rs]
  expect: [{rule: missing-command, path: repo/CLAUDE.md, line: 7}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: gradle-project-path
  history:
  - days_ago: 90
    files:
      repo/CLAUDE.md: |
        # A

        ```sh
        ./gradlew :app:assembleDebug
        ./gradlew :core:data:test
        ./gradlew :legacy:test
        ./gradlew spotlessApply
        ```
      repo/gradlew: |
        #!/bin/sh
      repo/settings.gradle.kts: |
        include(":app", ":core:data")
        include(":legacy")
  files:
    repo/settings.gradle.kts: |
      include(":app", ":core:data")
  expect: [{rule: missing-command, path: repo/CLAUDE.md, line: 6}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: continuation-and-subshell
  files:
    repo/CLAUDE.md: |
      # A

      ```sh
      (cd packages/web && npm run e2e)
      FOO=1 \
        npm run build
      # npm run old
      echo "npm run older"
      ```
    repo/package.json: |
      {
        "name": "app",
        "scripts": {
          "build": "node x.js"
        }
      }
    repo/packages/web/package.json: |
      {
        "name": "@a/web",
        "scripts": {
          "dev": "node x.js",
          "e2e": "node x.js"
        }
      }
    repo/packages/api/package.json: |
      {
        "name": "@a/api",
        "scripts": {
          "dev": "node x.js"
        }
      }
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: japanese-chinese-commands
  history:
  - days_ago: 90
    files:
      repo/CLAUDE.md: |
        # A

        テストは`npm run test`で実行します。

        ビルドはnpm run buildを実行します。

        提交前运行make lint检查。
      repo/package.json: |
        {
          "name": "app",
          "scripts": {
            "test": "node x.js",
            "build": "node x.js"
          }
        }
      repo/Makefile: "lint:\n\ttrue\n"
  files:
    repo/package.json: |
      {
        "name": "app",
        "scripts": {
          "test": "node x.js"
        }
      }
    repo/Makefile: "all:\n\ttrue\n"
  expect: [{rule: missing-command, path: repo/CLAUDE.md, line: 5}, {rule: missing-command, path: repo/CLAUDE.md, line: 7}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: command-negated
  files:
    repo/CLAUDE.md: |
      # A

      There is no `npm run lint` script.

      `make deploy`는 더 이상 없습니다.
    repo/package.json: |
      {
        "name": "app",
        "scripts": {
          "test": "node x.js"
        }
      }
    repo/Makefile: "all:\n\ttrue\n"
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: symbol-kinds
  history:
  - days_ago: 90
    files:
      repo/CLAUDE.md: |
        # A

        - Dragging uses `useCartDrag`.
        - 재시도 횟수는 `MAX_RETRY_COUNT`로 정합니다.
        - Call `CartStore.addItem()`.
      repo/src/a.ts: |
        export function useCartDrag(){}
        export const MAX_RETRY_COUNT=3
        export class CartStore{ addItem(){} }
  files:
    repo/src/a.ts: |
      export function useDrag(){}
      export const RETRIES=3
      export class CartStore{ addItem(){} }
    repo/CHANGELOG.md: |
      Renamed useCartDrag
  expect: [{rule: missing-symbol, path: repo/CLAUDE.md, line: 3}, {rule: missing-symbol, path: repo/CLAUDE.md, line: 4}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: symbol-prefix-of-new-name
  history:
  - days_ago: 90
    files:
      repo/CLAUDE.md: |
        # A

        Load with `load_config()`.
      repo/a.py: |
        def load_config(): pass
  files:
    repo/a.py: |
      def load_config_file(): pass
  expect: [{rule: missing-symbol, path: repo/CLAUDE.md, line: 3}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: import-glued
  files:
    repo/CLAUDE.md: |
      # A

      @docs/a.md를 읽으세요.

      @규칙.md

      詳細は @docs/b.md。

      See @package.json.

      See @docs/c.md.
    repo/docs/a.md: |
      x = 1
    repo/docs/b.md: |
      x = 1
    repo/docs/c.md: |
      x = 1
    repo/규칙.md: |
      x = 1
    repo/package.json: |
      {
        "name": "app",
        "scripts": {}
      }
  expect: [{rule: dead-import, path: repo/CLAUDE.md, line: 3}, {rule: dead-import, path: repo/CLAUDE.md, line: 5}, {rule: dead-import,
      path: repo/CLAUDE.md, line: 7}, {rule: dead-import, path: repo/CLAUDE.md, line: 9}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: import-refused-extension
  files:
    repo/CLAUDE.md: |
      # A

      @prisma/schema.prisma

      @docs/a.mdx

      @Makefile
    repo/prisma/schema.prisma: |
      x = 1
    repo/docs/a.mdx: |
      x = 1
    repo/Makefile: |
      a:
  expect: [{rule: dead-import, path: repo/CLAUDE.md, line: 3}, {rule: dead-import, path: repo/CLAUDE.md, line: 5}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: import-css-style
  files:
    repo/app/CLAUDE.md: |
      @import "../CLAUDE.md"
    repo/CLAUDE.md: |
      # A
  expect: [{rule: dead-import, path: repo/app/CLAUDE.md, line: 1}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: import-in-rule-wrong-base
  files:
    repo/.claude/rules/s.md: |
      # S

      Types: @src/types.py
    repo/src/types.py: |
      x = 1
  expect: [{rule: dead-import, path: repo/.claude/rules/s.md, line: 3}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: import-handles
  files:
    repo/CLAUDE.md: |
      # A

      Ask @dana.kim or @acme/platform-team. Use @pytest.mark.slow, @tanstack/react-query and @media queries; pin react@18.2.
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: import-five-hops
  files:
    repo/CLAUDE.md: |
      @a.md
    repo/a.md: |
      @b.md
    repo/b.md: |
      @c.md
    repo/c.md: |
      @d.md
    repo/d.md: |
      @e.md
    repo/e.md: |
      x = 1
  expect: [{rule: import-too-deep, path: repo/d.md, line: 1}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol, import-cycle]
- id: import-diamond
  files:
    repo/CLAUDE.md: |
      @a.md
      @b.md
    repo/a.md: |
      @c.md
    repo/b.md: |
      @c.md
    repo/c.md: |
      x = 1
  quiet: [import-cycle, import-too-deep, external-import]
- id: import-cycle
  files:
    repo/CLAUDE.md: |
      @a.md
    repo/a.md: |
      A

      @CLAUDE.md
  expect: [{rule: import-cycle}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: import-external
  files:
    repo/CLAUDE.md: |
      # A

      @{root}/home/notes.md
    home/notes.md: |
      x = 1
  expect: [{rule: external-import, path: repo/CLAUDE.md, line: 3}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: user-file-import
  files:
    home/.claude/CLAUDE.md: |
      @~/notes.md
      @~/gone.md
    home/notes.md: |
      x = 1
  expect: [{rule: dead-import, path: home/.claude/CLAUDE.md, line: 2}]
  quiet: [external-import]
- id: agents-nested-hidden
  files:
    repo/CLAUDE.md: |
      @AGENTS.md
    repo/AGENTS.md: |
      Be brief.
    repo/api/AGENTS.md: |
      Use Go.
  expect: [{rule: shadowed-file, path: repo/api/AGENTS.md}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: agents-copy
  files:
    repo/CLAUDE.md: |
      # A
      Be brief.
    repo/AGENTS.md: |
      # A
      Be brief.
  quiet: [shadowed-file, duplicate-directive]
- id: agents-comment-only-claude
  files:
    repo/CLAUDE.md: |
      <!-- see AGENTS -->
    repo/AGENTS.md: |
      Be brief.
  quiet: [shadowed-file]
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
- id: glob-cannot-match
  files:
    repo/.claude/rules/r.md: |
      ---
      paths:
        - "./src/**"
        - "src/*.ts"
        - "app/[id]/*.tsx"
        - "SRC/**/*.TS"
      ---
      Rule.
    repo/src/a.ts: |
      x = 1
    repo/app/[id]/p.tsx: |
      x = 1
  expect: [{rule: dead-glob, path: repo/.claude/rules/r.md, line: 3}, {rule: dead-glob, path: repo/.claude/rules/r.md, line: 5}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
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
- id: tracked-local
  files:
    repo/CLAUDE.local.md: |
      a
    repo/.claude/settings.local.json: |
      {}
  expect: [{rule: tracked-local-file, path: repo/CLAUDE.local.md}, {rule: tracked-local-file, path: repo/.claude/settings.local.json}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: untracked-local
  files:
    repo/CLAUDE.md: |
      # A
    repo/CLAUDE.local.md: |
      a
  quiet: [tracked-local-file]
  untracked: [repo/CLAUDE.local.md]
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
- id: settings-trailing-comma
  files:
    repo/.claude/settings.json: |
      {
        "model": "opus",
      }
  expect: [{rule: invalid-settings, path: repo/.claude/settings.json}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: settings-misspelt-event
  files:
    repo/.claude/settings.json: |
      {
       "hooks": {
        "PreTooluse": [{"hooks":[{"type":"command","command":"true"}]}]
       }
      }
  expect: [{rule: invalid-settings, path: repo/.claude/settings.json, line: 3}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: settings-wrong-type
  files:
    repo/.claude/settings.json: |
      {"cleanupPeriodDays": "30"}
  expect: [{rule: invalid-settings, path: repo/.claude/settings.json, line: 1}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: settings-bom-unknown-key
  files:
    repo/.claude/settings.json: "\uFEFF{\"someFutureThing\": 1, \"permissions\":{\"allow\":[\"Bash(ls:*)\"]}}\r\n"
  quiet: [invalid-settings, invalid-encoding, hidden-text]
- id: mcp-script-gone
  history:
  - days_ago: 90
    files:
      repo/.mcp.json: |
        {"mcpServers":{"a":{"command":"node","args":["tools/mcp.js"]},
        "b":{"command":"npx","args":["-y","@a/b"]}}}
      repo/tools/mcp.js: |
        x = 1
  files: {}
  delete: [repo/tools/mcp.js]
  expect: [{rule: missing-hook-script, path: repo/.mcp.json, line: 1}]
  quiet: [invalid-settings]
- id: hook-uv-run-gone
  files:
    repo/.claude/settings.json: '{"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "uv run \"$CLAUDE_PROJECT_DIR\"/.claude/hooks/stop.py
      --x"}]}]}}'
  expect: [{rule: missing-hook-script, path: repo/.claude/settings.json}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: encodings
  files:
    repo/CLAUDE.md: !!binary |
      IyCx1MSiCgrF1726xq64piC41cD6IMDbvLrH1bTPtNkuCg==
    repo/a/CLAUDE.md: !!binary |
      //4jACAAUgB1AGwAZQBzAAoA
  expect: [{rule: invalid-encoding, path: repo/CLAUDE.md}, {rule: invalid-encoding, path: repo/a/CLAUDE.md}]
  quiet: [hidden-text]
- id: codex-budget-korean
  files:
    repo/AGENTS.md: "# 규칙\n\n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 \n가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차\
      \ 가나다라마바사아자차 가나다라마바사아자차 가나다라마바사아자차 \n"
  expect: [{rule: oversize-instructions, path: repo/AGENTS.md}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: over-limit-braces
  files:
    repo/.claude/rules/r.md: |
      ---
      paths: "{a,b}{a,b}{a,b}{a,b}{a,b}{a,b}{a,b}{a,b}{a,b}{a,b}{a,b}{a,b}{a,b}{a,b}/x"
      ---
      Rule.
  expect: [{rule: over-limit, path: repo/.claude/rules/r.md}]
- id: unused-ignore
  files:
    repo/CLAUDE.md: |
      # A

      See `a.py`. <!-- lorelint: ignore[missing-path] -->

      <!-- lorelint: ignore[broken-link] -->
      [x](gone.md)
    repo/a.py: |
      x = 1
  expect: [{rule: unused-ignore, path: repo/CLAUDE.md, line: 3}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: duplicate
  files:
    repo/CLAUDE.md: |
      # A

      - Use named exports in every TypeScript module.
    repo/.claude/rules/r.md: |
      - Use named exports in every TypeScript module.
  expect: [{rule: duplicate-directive}]
- id: needs-hook
  files:
    repo/CLAUDE.md: |
      # A

      - Always run `prettier --write` after every file edit.
      - Prefer small modules.
  expect: [{rule: needs-hook, path: repo/CLAUDE.md, line: 3}]
- id: needs-skill
  files:
    repo/CLAUDE.md: |
      # A

      ## Release procedure

      1. Run `git tag step1` and check that the output names build 1.
      2. Run `git tag step2` and check that the output names build 2.
      3. Run `git tag step3` and check that the output names build 3.
      4. Run `git tag step4` and check that the output names build 4.
      5. Run `git tag step5` and check that the output names build 5.
      6. Run `git tag step6` and check that the output names build 6.
      7. Run `git tag step7` and check that the output names build 7.
      8. Run `git tag step8` and check that the output names build 8.
      9. Run `git tag step9` and check that the output names build 9.
      10. Run `git tag step10` and check that the output names build 10.
      11. Run `git tag step11` and check that the output names build 11.
      12. Run `git tag step12` and check that the output names build 12.
      13. Run `git tag step13` and check that the output names build 13.
      14. Run `git tag step14` and check that the output names build 14.
      15. Run `git tag step15` and check that the output names build 15.
      16. Run `git tag step16` and check that the output names build 16.
      17. Run `git tag step17` and check that the output names build 17.
      18. Run `git tag step18` and check that the output names build 18.
      19. Run `git tag step19` and check that the output names build 19.
      20. Run `git tag step20` and check that the output names build 20.
      21. Run `git tag step21` and check that the output names build 21.
      22. Run `git tag step22` and check that the output names build 22.
      23. Run `git tag step23` and check that the output names build 23.
      24. Run `git tag step24` and check that the output names build 24.
      25. Run `git tag step25` and check that the output names build 25.
      26. Run `git tag step26` and check that the output names build 26.
      27. Run `git tag step27` and check that the output names build 27.
      28. Run `git tag step28` and check that the output names build 28.
      29. Run `git tag step29` and check that the output names build 29.
      30. Run `git tag step30` and check that the output names build 30.
  expect: [{rule: needs-skill, path: repo/CLAUDE.md}]
- id: retired-model
  files:
    repo/.claude/agents/r.md: |
      ---
      name: r
      description: CRITICAL, MUST be used for reviews.
      model: claude-3-5-sonnet-20241022
      ---
      Review.
    repo/CLAUDE.md: |
      # A

      IMPORTANT: keep the lock file, since CI reads it.
  expect: [{rule: outdated-prompting, path: repo/.claude/agents/r.md, line: 4}]
- id: memory-command-gone
  history:
  - days_ago: 90
    files:
      repo/.claude/memory/MEMORY.md: |
        - [N](n.md) — a note
      repo/.claude/memory/n.md: |
        ---
        name: n
        description: A note
        metadata:
          type: project
        ---

        Seed the database with `npm run seed`.
      repo/package.json: |
        {
          "name": "app",
          "scripts": {
            "seed": "node x.js"
          }
        }
  files:
    repo/package.json: |
      {
        "name": "app",
        "scripts": {
          "db:seed": "node x.js"
        }
      }
  expect: [{rule: stale-memory, path: repo/.claude/memory/n.md, line: 8}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: home-memory-korean-symbol
  history:
  - days_ago: 90
    files:
      home/.claude/projects/{project}/memory/MEMORY.md: |
        - [N](n.md) — a note
      home/.claude/projects/{project}/memory/n.md: |
        ---
        name: n
        description: A note
        metadata:
          type: project
        ---

        할인은 `apply_coupon_rate()`에서 계산한다.
      repo/a.py: |
        def apply_coupon_rate(): pass
  files:
    repo/a.py: |
      def disc(): pass
  expect: [{rule: stale-memory, path: 'home/.claude/projects/{project}/memory/n.md', line: 8}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: home-memory-japanese-file
  history:
  - days_ago: 90
    files:
      home/.claude/projects/{project}/memory/MEMORY.md: |
        - [N](n.md) — a note
      home/.claude/projects/{project}/memory/n.md: |
        ---
        name: n
        description: A note
        metadata:
          type: project
        ---

        認証はsrc/auth.tsにある。
      repo/src/auth.ts: |
        a
      repo/src/b.ts: |
        x = 1
  files: {}
  delete: [repo/src/auth.ts]
  expect: [{rule: stale-memory, path: 'home/.claude/projects/{project}/memory/n.md', line: 8}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: home-memory-modified-key
  history:
  - days_ago: 90
    files:
      repo/src/auth.ts: |
        a
      repo/src/b.ts: |
        x = 1
  - days_ago: 30
    delete: [repo/src/auth.ts]
  files:
    home/.claude/projects/{project}/memory/MEMORY.md: |
      - [N](n.md) — a note
    home/.claude/projects/{project}/memory/n.md: |
      ---
      name: n
      description: A note
      metadata:
        type: project
        modified: 2026-10-26T10:00:00Z
      ---

      Login is in `src/auth.ts`.
  expect: [{rule: stale-memory, path: 'home/.claude/projects/{project}/memory/n.md', line: 9}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: memory-value-korean
  history:
  - days_ago: 90
    files:
      repo/.claude/memory/MEMORY.md: |
        - [N](n.md) — a note
      repo/.claude/memory/n.md: |
        ---
        name: n
        description: A note
        metadata:
          type: project
        ---

        `src/c.py`의 `POOL_SIZE`는 `10`이다.
      repo/src/c.py: |
        POOL_SIZE = 10
  files:
    repo/src/c.py: |
      POOL_SIZE = 25
  expect: [{rule: stale-memory, path: repo/.claude/memory/n.md, line: 8}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: memory-value-same
  history:
  - days_ago: 90
    files:
      repo/.claude/memory/MEMORY.md: |
        - [N](n.md) — a note
      repo/.claude/memory/n.md: |
        ---
        name: n
        description: A note
        metadata:
          type: project
        ---

        `POOL_SIZE = 10000` in `src/c.py`.
      repo/src/c.py: |
        POOL_SIZE = 10000
  files:
    repo/src/c.py: |
      POOL_SIZE: int = 10_000  # max
  quiet: [stale-memory]
- id: memory-bare-name-moved
  history:
  - days_ago: 90
    files:
      repo/.claude/memory/MEMORY.md: |
        - [N](n.md) — a note
      repo/.claude/memory/n.md: |
        ---
        name: n
        description: A note
        metadata:
          type: project
        ---

        Retry logic is in `retry.py`.
      repo/a/retry.py: |
        x = 1
  files: {}
  rename:
    repo/a/retry.py: repo/b/retry.py
  quiet: [stale-memory, dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: deadline-0
  files:
    home/.claude/projects/{project}/memory/MEMORY.md: |
      - [N](n.md) — a note
    home/.claude/projects/{project}/memory/n.md: |
      ---
      name: n
      description: A note
      metadata:
        type: project
      ---

      Merge freeze until March 5, 2026.
  expect: [{rule: expired-date, path: 'home/.claude/projects/{project}/memory/n.md', line: 8}]
  quiet: [relative-date]
- id: deadline-1
  files:
    home/.claude/projects/{project}/memory/MEMORY.md: |
      - [N](n.md) — a note
    home/.claude/projects/{project}/memory/n.md: |
      ---
      name: n
      description: A note
      metadata:
        type: project
      ---

      2026년 3월 5일까지 배포 금지.
  expect: [{rule: expired-date, path: 'home/.claude/projects/{project}/memory/n.md', line: 8}]
  quiet: [relative-date]
- id: deadline-2
  files:
    home/.claude/projects/{project}/memory/MEMORY.md: |
      - [N](n.md) — a note
    home/.claude/projects/{project}/memory/n.md: |
      ---
      name: n
      description: A note
      metadata:
        type: project
      ---

      Deadline: 5 March 2026 for the migration.
  expect: [{rule: expired-date, path: 'home/.claude/projects/{project}/memory/n.md', line: 8}]
  quiet: [relative-date]
- id: deadline-3
  files:
    home/.claude/projects/{project}/memory/MEMORY.md: |
      - [N](n.md) — a note
    home/.claude/projects/{project}/memory/n.md: |
      ---
      name: n
      description: A note
      metadata:
        type: project
      ---

      마감: 2026.03.05
  expect: [{rule: expired-date, path: 'home/.claude/projects/{project}/memory/n.md', line: 8}]
  quiet: [relative-date]
- id: deadline-quiet
  files:
    home/.claude/projects/{project}/memory/MEMORY.md: |
      - [N](n.md) — a note
    home/.claude/projects/{project}/memory/n.md: |
      ---
      name: n
      description: A note
      metadata:
        type: project
      ---

      Freeze until 2099-01-01.

      The migration was due 2026-03-05 and shipped on time.

      2026-03-05에 배포 완료.
  quiet: [expired-date]
- id: relative-korean
  files:
    home/.claude/projects/{project}/memory/MEMORY.md: |
      - [N](n.md) — a note
    home/.claude/projects/{project}/memory/n.md: |
      ---
      name: n
      description: A note
      metadata:
        type: project
      ---

      다음 주 금요일까지 마이그레이션을 끝내야 한다.
  expect: [{rule: relative-date, path: 'home/.claude/projects/{project}/memory/n.md', line: 8}]
- id: index-korean-units
  files:
    home/.claude/projects/{project}/memory/MEMORY.md: |
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
      - 가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
  quiet: [oversize-index, long-index-entry]
- id: index-comments-stripped
  files:
    home/.claude/projects/{project}/memory/MEMORY.md: |
      <!--
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      -->
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
  quiet: [oversize-index]
- id: agent-index-comments-count
  files:
    repo/.claude/agents/r.md: |
      ---
      name: r
      description: R.
      memory: project
      ---
      Go.
    repo/.claude/agent-memory/r/MEMORY.md: |
      <!--
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      c
      -->
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
      - fact
  expect: [{rule: oversize-index, path: repo/.claude/agent-memory/r/MEMORY.md, line: 201}]
- id: memory-mixed-faults
  files:
    repo/.claude/memory/MEMORY.md: "- [가](규칙.md) — 규칙\r\n- [B](b.md) — b\r\n<!-- - [T](file.md) -->\r\n"
    repo/.claude/memory/규칙.md: |
      ---
      name: n
      description: A note
      metadata:
        type: 피드백
      ---

      See [[nothing-here]].
    repo/.claude/memory/o.md: |
      ---
      name: n
      description: A note
      metadata:
        type: feedback
      ---

      Do not mock.
  expect: [{rule: dead-index-entry, path: repo/.claude/memory/MEMORY.md, line: 2}, {rule: invalid-memory-type, path: repo/.claude/memory/규칙.md,
      line: 5}, {rule: dead-wikilink, path: repo/.claude/memory/규칙.md, line: 8}, {rule: orphan-memory, path: repo/.claude/memory/o.md},
    {rule: missing-rationale, path: repo/.claude/memory/o.md}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: engram-healthy-crlf
  files:
    repo/.claude/rules/engram/api.md: "---\r\npaths:\r\n  - \"**/src/a.ts\"\r\n  - \"src/a.ts/**\"\r\n---\r\n<!-- engram:workspace:rules/api.md\
      \ sha:5d661f0c -->\r\n### api [rule, instruction]\r\n\r\nUse REST.\r\n"
    repo/.agents/.engram/rules/api.md: |
      ---
      id: api
      type: rule
      author: a@b.example
      applies_to: src/a.ts
      ---

      # API

      ## Content

      Use REST.
    repo/src/a.ts: |
      x = 1
  quiet: [engram-drift, dead-glob, invalid-memory-type, orphan-memory, duplicate-directive]
- id: engram-edited
  files:
    repo/.claude/rules/engram/api.md: |
      ---
      paths:
        - "**/src/a.ts"
        - "src/a.ts/**"
      ---
      <!-- engram:workspace:rules/api.md sha:5d661f0c -->
      ### api [rule, instruction]

      Use REST.
      And gRPC.
    repo/.agents/.engram/rules/api.md: |
      ---
      id: api
      type: rule
      author: a@b.example
      applies_to: src/a.ts
      ---

      # API

      ## Content

      Use REST.
    repo/src/a.ts: |
      x = 1
  expect: [{rule: engram-drift, path: repo/.claude/rules/engram/api.md}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: engram-memory-gone
  files:
    repo/.claude/rules/engram/api.md: |
      ---
      paths:
        - "**/src/a.ts"
        - "src/a.ts/**"
      ---
      <!-- engram:workspace:rules/api.md sha:5d661f0c -->
      ### api [rule, instruction]

      Use REST.
    repo/.agents/.engram/README.md: |
      s
    repo/src/a.ts: |
      x = 1
  expect: [{rule: engram-drift, path: repo/.claude/rules/engram/api.md}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: engram-unpaired
  files:
    repo/CLAUDE.md: |
      # A

      <!-- engram:start -->
      Hi.
    repo/.agents/.engram/rules/api.md: |
      ---
      id: api
      type: rule
      author: a@b.example
      applies_to: src/a.ts
      ---

      # API

      ## Content

      Use REST.
    repo/src/a.ts: |
      x = 1
  expect: [{rule: engram-drift, path: repo/CLAUDE.md, line: 3}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: engram-absent
  files:
    repo/CLAUDE.md: |
      # A

      <!-- engram:start -->
      Hi.
  quiet: [engram-drift]
- id: jikime-cut
  files:
    repo/.claude/settings.json: '{"hooks": {"SessionStart": [{"hooks": [{"type": "command", "command": "jikime hooks session-start"}]}]}}'
    repo/.jikime/c.yaml: |
      a: 1
    home/.claude/projects/{project}/memory/MEMORY.md: |
      - [N](n.md) — a note
    home/.claude/projects/{project}/memory/n.md: |
      ---
      name: n
      description: A note
      metadata:
        type: project
      ---

      가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
  expect: [{rule: jikime-cutoff, path: 'home/.claude/projects/{project}/memory/n.md'}]
  quiet: [missing-hook-script]
- id: jikime-absent
  files:
    home/.claude/projects/{project}/memory/MEMORY.md: |
      - [N](n.md) — a note
    home/.claude/projects/{project}/memory/n.md: |
      ---
      name: n
      description: A note
      metadata:
        type: project
      ---

      가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가가
  quiet: [jikime-cutoff]
- id: secret-in-mcp-env
  files:
    repo/.mcp.json: |
      {"mcpServers":{"a":{"command":"npx","env":{
      "DB_PASSWORD":"{password}",
      "API_KEY":"${API_KEY}"}}}}
  expect: [{rule: secret, path: repo/.mcp.json, line: 2}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: secret-korean-memory
  files:
    home/.claude/projects/{project}/memory/MEMORY.md: |
      - [N](n.md) — a note
    home/.claude/projects/{project}/memory/n.md: |
      ---
      name: n
      description: A note
      metadata:
        type: project
      ---

      운영 DB 비밀번호: {password}
  expect: [{rule: secret, path: 'home/.claude/projects/{project}/memory/n.md', line: 8}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: secret-bearer
  files:
    repo/CLAUDE.md: |
      # A

      ```sh
      curl -H "Authorization: Bearer {password}{password}" https://api.acme.io
      ```
  expect: [{rule: secret, path: repo/CLAUDE.md, line: 4}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: secret-in-permission
  files:
    repo/.claude/settings.json: |
      {"permissions":{"allow":["Bash(PGPASSWORD={password} psql:*)"]}}
  expect: [{rule: secret, path: repo/.claude/settings.json, line: 1}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: secret-lookalikes
  files:
    repo/CLAUDE.md: |
      # A

      AKIAIOSFODNN7EXAMPLE, `token = os.environ["TOKEN"]`, `sk-ant-xxxxxxxxxxxxxxxxxxxxxxxx`, commit 3f2a9c1d5e6b7a8c9d0e1f2a3b4c5d6e7f8a9b0c, `password: op://vault/db/password`.
  quiet: [secret]
- id: hidden-bidi
  files:
    repo/CLAUDE.md: '# A


      Keep ‮etavirp ti‬ safe.

      '
  expect: [{rule: hidden-text, path: repo/CLAUDE.md, line: 3}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: hidden-zero-width-run
  files:
    repo/CLAUDE.md: '# A


      Hello​‌‌​​‌‌​​‌‌​​‌‌​​‌‌​​‌‌​​‌‌​​‌‌​​‌‌​​‌‌​​‌‌​​‌‌​ there.

      '
  expect: [{rule: hidden-text, path: repo/CLAUDE.md, line: 3}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: hidden-flag-emoji
  files:
    repo/CLAUDE.md: '# A


      Scotland 🏴󠁧󠁢󠁳󠁣󠁴󠁿 ⚠️ 葛󠄀城　です

      '
  quiet: [hidden-text]
- id: purpose-clause-is-not-history
  history:
  - days_ago: 90
    files:
      repo/CLAUDE.md: |
        # A

        Run `npm run clean` so that old builds are removed.
      repo/package.json: |
        {
          "name": "app",
          "scripts": {
            "clean": "node x.js"
          }
        }
  files:
    repo/package.json: |
      {
        "name": "app",
        "scripts": {}
      }
  expect: [{rule: missing-command, path: repo/CLAUDE.md, line: 3}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: make-in-prose-with-history
  history:
  - days_ago: 90
    files:
      repo/CLAUDE.md: |
        # A

        Run make lint before a commit.

        커밋 전에 make lint를 실행합니다.
      repo/Makefile: "lint:\n\ttrue\n"
  files:
    repo/Makefile: "all:\n\ttrue\n"
  expect: [{rule: missing-command, path: repo/CLAUDE.md, line: 3}, {rule: missing-command, path: repo/CLAUDE.md, line: 5}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: secret-short-api-key
  files:
    repo/CLAUDE.md: |
      # A

      API_KEY={password}

      CLIENT_SECRET={password}

      DB_PASS={password}
  expect: [{rule: secret, path: repo/CLAUDE.md, line: 3}, {rule: secret, path: repo/CLAUDE.md, line: 5}, {rule: secret, path: repo/CLAUDE.md,
      line: 7}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: secret-in-sentence
  files:
    repo/CLAUDE.md: |
      # A

      The staging password is `{password}`.

      운영 DB 비밀번호는 `{password}`입니다.

      `curl -u admin:{password} https://api.acme.io`

      `mysql -h db.acme.io -u root -p{password}`
  expect: [{rule: secret, path: repo/CLAUDE.md, line: 3}, {rule: secret, path: repo/CLAUDE.md, line: 5}, {rule: secret, path: repo/CLAUDE.md,
      line: 7}, {rule: secret, path: repo/CLAUDE.md, line: 9}]
  quiet: [dead-import, missing-path, broken-link, missing-command, missing-symbol]
- id: hook-script-untracked
  files:
    repo/.claude/settings.json: '{"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "bash scripts/h.sh"}]}]}}'
    repo/scripts/h.sh: |
      x = 1
  expect: [{rule: missing-hook-script, path: repo/.claude/settings.json}]
  untracked: [repo/scripts/h.sh]
