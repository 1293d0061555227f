- id: example
  files:
    repo/.claude/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [
        {"type": "command", "command": "python3 .claude/hooks/guard.py"}
      ]}]}}
  expect:
  - {rule: missing-hook-script, severity: error}
- id: hook-script-deleted
  about: One of two hook scripts was deleted and the settings still run it.
  source: https://github.com/alltuner/vibetuner/issues/500
  history:
  - days_ago: 80
    files:
      repo/.claude/settings.json: |
        {
          "hooks": {
            "PreToolUse": [
              {
                "matcher": "Bash",
                "hooks": [
                  {
                    "type": "command",
                    "command": "python3 \"$CLAUDE_PROJECT_DIR/.claude/hooks/guard.py\""
                  }
                ]
              }
            ],
            "PostToolUse": [
              {
                "matcher": "Edit|Write",
                "hooks": [
                  {
                    "type": "command",
                    "command": "bash \"$CLAUDE_PROJECT_DIR\"/.claude/hooks/tidy.sh"
                  }
                ]
              }
            ]
          }
        }
      repo/.claude/hooks/guard.py: |
        raise SystemExit(0)
      repo/.claude/hooks/tidy.sh: |
        exit 0
  files: {}
  delete:
  - repo/.claude/hooks/tidy.sh
  expect:
  - rule: missing-hook-script
    path: repo/.claude/settings.json
    line: 20
  quiet:
  - invalid-settings
  - missing-path
- id: hooks-that-need-no-missing-script
  about: An inline pipeline, an output file, a script run only if present and a script with arguments are all fine.
  source: https://github.com/YawLabs/ctxlint/pull/47
  files:
    repo/.claude/settings.json: |
      {
        "hooks": {
          "PreToolUse": [
            {
              "matcher": "Bash",
              "hooks": [
                {
                  "type": "command",
                  "command": "jq -r '.tool_input.command' >> \"$CLAUDE_PROJECT_DIR/.claude/commands.log\""
                }
              ]
            }
          ],
          "SessionStart": [
            {
              "hooks": [
                {
                  "type": "command",
                  "command": "if [ -f \"$CLAUDE_PROJECT_DIR/.claude/hooks/mine.sh\" ]; then sh \"$CLAUDE_PROJECT_DIR/.claude/hooks/mine.sh\"; fi"
                }
              ]
            }
          ],
          "Stop": [
            {
              "hooks": [
                {
                  "type": "command",
                  "command": "node \"${CLAUDE_PROJECT_DIR}/tools/recap.mjs\" --out build/recap.json 2>/dev/null"
                }
              ]
            }
          ]
        }
      }
    repo/tools/recap.mjs: |
      process.exit(0);
    repo/.gitignore: |
      build/
      .claude/commands.log
      .claude/hooks/mine.sh
  expect: []
  quiet:
  - missing-hook-script
  - invalid-settings
  - missing-path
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
- id: hook-script-untracked
  files:
    repo/.claude/settings.json: '{"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "bash scripts/h.sh"}]}]}}'
    repo/scripts/h.sh: |
      x = 1
  expect: [{rule: missing-hook-script, path: repo/.claude/settings.json}]
  untracked: [repo/scripts/h.sh]
- id: executable-script-is-there
  files:
    repo/.claude/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [
        {"type": "command", "command": ".claude/hooks/guard.sh"}
      ]}]}}
    repo/.claude/hooks/guard.sh: |
      #!/bin/sh
  executable:
  - repo/.claude/hooks/guard.sh
  quiet:
  - missing-hook-script
- id: script-in-another-letter-case
  files:
    repo/Scripts/lint.sh: "true\n"
    repo/.claude/settings.json: '{"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "bash scripts/lint.sh"}]}]}}'
  expect: [{rule: missing-hook-script, severity: warning}]
