- id: example
  files:
    repo/CLAUDE.md: !!binary |
      //5VAHMAZQAgAHAAbgBwAG0ADQAKAA==
  expect:
  - {rule: invalid-encoding, severity: error}
- id: encodings
  files:
    repo/CLAUDE.md: !!binary |
      IyCx1MSiCgrF1726xq64piC41cD6IMDbvLrH1bTPtNkuCg==
    repo/a/CLAUDE.md: !!binary |
      //4jACAAUgB1AGwAZQBzAAoA
  expect: [{rule: invalid-encoding, path: repo/CLAUDE.md}, {rule: invalid-encoding, path: repo/a/CLAUDE.md}]
  quiet: [hidden-text]
