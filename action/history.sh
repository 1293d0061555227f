#!/usr/bin/env bash
# Fetches the history that a default checkout lacks, and picks the commit to compare with.
set -euo pipefail
export GIT_TERMINAL_PROMPT=0

warn() {
  echo "::warning title=lorelint::$1"
  printf '> **lorelint:** %s\n\n' "$1" >>"$GITHUB_STEP_SUMMARY"
}

# First with the checkout's own credentials: git would send two headers if it had both.
fetch() {
  local command=(git fetch --quiet --no-tags --no-recurse-submodules "$@") login
  "${command[@]}" && return
  [[ -n $INPUT_TOKEN ]] || return 1
  login=$(printf 'x-access-token:%s' "$INPUT_TOKEN" | base64 | tr -d '\n')
  GIT_CONFIG_COUNT=1 GIT_CONFIG_KEY_0="http.$GITHUB_SERVER_URL/.extraheader" \
    GIT_CONFIG_VALUE_0="Authorization: basic $login" "${command[@]}"
}

pull_request_base() {
  # GitHub's merge commit has the base as its first parent, however far the branch has moved since.
  if [[ ${GITHUB_REF:-} == refs/pull/*/merge && $(git rev-parse HEAD) == "${GITHUB_SHA:-}" ]]; then
    git rev-parse --quiet --verify 'HEAD^1' && return
  fi
  local base=refs/remotes/origin/$GITHUB_BASE_REF
  fetch origin "+refs/heads/$GITHUB_BASE_REF:$base" || true
  git merge-base "$base" HEAD
}

folder=$INPUT_PATH
[[ -d $folder ]] || folder=$(dirname -- "$folder")
if root=$(git -C "$folder" rev-parse --show-toplevel); then
  cd "$root"
  echo "root=$root" >>"$GITHUB_OUTPUT"
  if [[ $(git rev-parse --is-shallow-repository) == true ]] && ! fetch --unshallow origin "$(git rev-parse HEAD)"; then
    warn "Could not fetch the history, so stale paths, names and memories are unproven. Check out with fetch-depth: 0."
  fi
else
  warn "This is not a git checkout, so stale paths, names and memories are unproven."
fi

since=
if [[ $INPUT_SINCE == auto && -n ${GITHUB_BASE_REF:-} ]]; then
  since=$(pull_request_base) || warn "Could not find the base of the pull request, so older findings count too."
elif [[ $INPUT_SINCE != auto && $INPUT_SINCE != none ]]; then
  since=${INPUT_SINCE%%$'\n'*}
fi
echo "since=$since" >>"$GITHUB_OUTPUT"
