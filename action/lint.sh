#!/usr/bin/env bash
# Annotates, writes SARIF and the job summary, and exits with lorelint's status.
set -euo pipefail

# Without -I, `python -m` would import from the linted checkout.
lorelint() {
  "$PYTHON" -I -m lorelint "$@" \
    ${INPUT_SELECT:+"--select=$INPUT_SELECT"} ${INPUT_IGNORE:+"--ignore=$INPUT_IGNORE"} \
    ${INPUT_CONFIG:+"--config=$INPUT_CONFIG"} -- "$INPUT_PATH"
}

check() {
  lorelint check "--fail-on=$INPUT_FAIL_ON" ${INPUT_BASELINE:+"--baseline=$INPUT_BASELINE"} "$@"
}

# Findings are no failure here, and the first run has already said all that goes to stderr.
completes() {
  "$@" 2>"$work/stderr" || [[ $? == 1 ]] || {
    cat "$work/stderr" >&2
    return 1
  }
}

work=$(mktemp -d "$RUNNER_TEMP/lorelint.XXXXXX")
status=0
check --format=github ${SINCE:+"--since=$SINCE"} || status=$?
if ((status > 1)); then
  echo "::error title=lorelint::lorelint could not finish the check. The log says why."
  echo "lorelint could not finish the check. The log says why." >>"$GITHUB_STEP_SUMMARY"
  exit "$status"
fi

# Never with --since: code scanning would close the alert of every older finding.
sarif=${INPUT_SARIF_FILE:-$work/lorelint.sarif}
if completes check --format=sarif "--output=$sarif"; then
  echo "sarif-file=$sarif" >>"$GITHUB_OUTPUT"
else
  status=2
fi

# Annotations stop at ten, and a pull request hides those on untouched lines, so the summary lists
# the findings again. GitHub drops a summary over 1 MiB.
NO_COLOR=1 completes check ${SINCE:+"--since=$SINCE"} >"$work/findings" || status=2
completes lorelint audit --format=markdown >"$work/audit" ||
  echo "::warning title=lorelint::The audit report in the summary is incomplete."
{
  printf '## lorelint: %s\n\n' "$([[ -n $SINCE ]] && echo "what this change introduces" || echo findings)"
  # An indented block is one that no text in it can close.
  head -c 200000 "$work/findings" | sed 's/^/    /'
  printf '\n\n'
  head -c 600000 "$work/audit"
} >>"$GITHUB_STEP_SUMMARY"
exit "$status"
