- id: example
  files:
    repo/CLAUDE.md: |
      Requires Node.js 18+.
    repo/package.json: |
      {"engines": {"node": ">=22"}}
  expect:
  - {rule: contradicts-repo, severity: warning}
- id: en-repo-pm-field
  about: The file names pnpm while the manifest and the only lock file say npm.
  files:
    repo/AGENTS.md: |
      # Tools

      ## Requirements
      - Git
      - Package manager: pnpm
    repo/package.json: |
      {"name": "tools", "packageManager": "npm@10.9.0"}
    repo/package-lock.json: |
      {"lockfileVersion": 3}
  expect:
  - rule: contradicts-repo
- id: en-repo-node-floor
  about: The stated Node floor admits versions that the manifest refuses.
  files:
    repo/AGENTS.md: |
      # Setup

      | Layer | Technology |
      |---|---|
      | Runtime | Node.js 18+ |
      | Database | SQLite |
    repo/package.json: |
      {"name": "relay", "engines": {"node": ">=22"}}
    repo/.nvmrc: |
      22
  expect:
  - rule: contradicts-repo
- id: en-repo-line-length
  about: The stated line length differs from the formatter's.
  files:
    repo/CLAUDE.md: |
      ## Style
      - Format with ruff (line length 88).
    repo/pyproject.toml: |
      [project]
      name = "quarry"

      [tool.ruff]
      line-length = 120
  expect:
  - rule: contradicts-repo
- id: en-repo-test-runner
  about: The file names a test runner that the project has replaced.
  files:
    repo/CLAUDE.md: |
      ## Testing
      Tests use Jest. Keep them beside the code they cover.
    repo/package.json: |
      {"name": "tally", "scripts": {"test": "vitest run"}, "devDependencies": {"vitest": "^3.0.0"}}
  expect:
  - rule: contradicts-repo
- id: en-repo-install-command
  about: A setup block installs with npm in a project that is pinned to pnpm.
  files:
    repo/CLAUDE.md: |
      ## Setup

      ```bash
      npm install
      ```
    repo/package.json: |
      {"name": "lantern", "packageManager": "pnpm@10.4.0"}
    repo/pnpm-lock.yaml: |
      lockfileVersion: '9.0'
  expect:
  - rule: contradicts-repo
- id: en-repo-semicolons
  about: The file asks for semicolons that the formatter removes.
  files:
    repo/AGENTS.md: |
      ## Style
      - Always end statements with semicolons.
    repo/.prettierrc: |
      {"semi": false}
    repo/package.json: |
      {"name": "mosaic", "devDependencies": {"prettier": "^3.3.0"}}
  expect:
  - rule: contradicts-repo
- id: ko-repo-framework-version
  about: The stack list names a major version that the build file does not use.
  files:
    repo/CLAUDE.md: |
      ## 기술 스택
      - Spring Boot 2.7.18
      - MySQL
    repo/build.gradle: |
      plugins {
          id 'java'
          id 'org.springframework.boot' version '3.4.1'
      }
  expect:
  - rule: contradicts-repo
- id: ko-repo-node
  about: The Korean file pins a Node major that the repository does not.
  files:
    repo/CLAUDE.md: |
      ## 개발 환경
      Node 18을 사용합니다.
    repo/.nvmrc: |
      22.12.0
    repo/package.json: |
      {"name": "madang", "engines": {"node": ">=22 <23"}}
  expect:
  - rule: contradicts-repo
- id: zh-repo-python
  about: The Chinese file names a Python version below the project's floor.
  files:
    repo/AGENTS.md: |
      ## 环境
      本项目使用 Python 3.8。
    repo/pyproject.toml: |
      [project]
      name = "yunti"
      requires-python = ">=3.11"
  expect:
  - rule: contradicts-repo
- id: en-floor-and-pin
  about: A supported floor and a newer development version fit together.
  files:
    repo/CLAUDE.md: |
      - Requires Python 3.10+.
      - The local virtual environment uses Python 3.13.
    repo/pyproject.toml: |
      [project]
      name = "heron"
      requires-python = ">=3.10"
    repo/.python-version: |
      3.13
  quiet:
  - contradiction
  - contradicts-repo
