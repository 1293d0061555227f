- id: example
  files:
    repo/.claude/settings.json: |
      {"permissions": {"deny": ["Read(.env)"],}}
  expect:
  - {rule: invalid-settings, severity: error}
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
- id: timeout-in-milliseconds
  files:
    repo/.claude/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [
        {"type": "command", "command": "true", "timeout": 30000}
      ]}]}}
  expect:
  - {rule: invalid-settings, severity: note}
- id: mcp-url-without-type
  files:
    repo/.mcp.json: |
      {"mcpServers": {"docs": {"url": "https://docs.example.com/mcp"}}}
  expect:
  - {rule: invalid-settings, severity: error}
