- id: example
  files:
    repo/CLAUDE.md: |
      - Write clean code and follow best practices.
  expect:
  - {rule: vague-directive, severity: note}
- id: says-what-it-means
  files:
    repo/CLAUDE.md: |
      - Write clean code: no function over 40 lines, and no more than three parameters.
  quiet:
  - vague-directive
