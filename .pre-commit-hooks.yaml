# A commit that only deletes a file can break an untouched CLAUDE.md, so both hooks always run, on
# the whole project. Without `verbose`, pre-commit would hide the warnings of a run that passes.
# pre-commit sets unstaged edits aside, and `--tracked-only` does the same for untracked files.
- id: lorelint
  name: lorelint
  description: Check the files that coding agents load as instructions and memory.
  entry: lorelint check --tracked-only
  language: python
  always_run: true
  pass_filenames: false
  verbose: true
  stages: [pre-commit, pre-merge-commit, pre-push, manual]
  minimum_pre_commit_version: "3.2.0"

- id: lorelint-since
  name: lorelint (this commit only)
  description: The same, but report only what this commit introduces.
  entry: lorelint check --tracked-only --since HEAD
  language: python
  always_run: true
  pass_filenames: false
  verbose: true
  stages: [pre-commit, manual]
  minimum_pre_commit_version: "3.2.0"
