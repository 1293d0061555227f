#!/usr/bin/env bash
# Fetches the history that a default checkout lacks, and picks the commit to compare with.
set -euo pipefail
export GIT_TERMINAL_PROMPT=0

fail() {
  echo "::error title=lorelint::$1"
  printf '> **lorelint:** %s\n\n' "$1" >>"$GITHUB_STEP_SUMMARY"
  exit 2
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

# A default checkout holds one ref, so a branch, tag or commit that is named has to be fetched.
named_commit() {
  git rev-parse --quiet --verify --end-of-options "$1^{commit}" && return
  local name=${1%%[~^]*}
  local ancestry=${1#"$name"}
  name=${name#refs/remotes/}
  name=${name#origin/}
  [[ $name != [-+]* ]] && git check-ref-format --allow-onelevel "$name" && fetch origin "$name" &&
    git rev-parse --quiet --verify "FETCH_HEAD$ancestry^{commit}"
}

[[ $INPUT_HISTORY == true || $INPUT_HISTORY == false ]] || fail "The history input must be true or false."
[[ -e $INPUT_PATH ]] || fail "The path input names nothing in the workspace."
folder=$INPUT_PATH
[[ -d $folder ]] || folder=$(dirname -- "$folder")
without="To check only what needs no history, set history: false."
if root=$(git -C "$folder" rev-parse --show-toplevel); then
  cd "$root"
  echo "root=$root" >>"$GITHUB_OUTPUT"
elif [[ $INPUT_HISTORY == true ]]; then
  fail "Git finds no checkout that it can read here; the log says why. $without"
fi

if [[ $INPUT_HISTORY == true && $(git rev-parse --is-shallow-repository) == true ]]; then
  fetch --unshallow origin "$(git rev-parse HEAD)" ||
    fail "Could not fetch the history; the log says why. Check out with fetch-depth: 0. $without"
fi

since=
if [[ $INPUT_SINCE == auto && $INPUT_HISTORY == true && -n ${GITHUB_BASE_REF:-} ]]; then
  since=$(pull_request_base) ||
    fail "Could not find the base of the pull request. Check out with fetch-depth: 0, or set since: none."
elif [[ -n $INPUT_SINCE && $INPUT_SINCE != auto && $INPUT_SINCE != none ]]; then
  since=$(named_commit "${INPUT_SINCE%%$'\n'*}") ||
    fail "The revision that the since input names is not in the checkout, and could not be fetched."
fi
echo "since=$since" >>"$GITHUB_OUTPUT"
