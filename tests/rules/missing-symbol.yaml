- id: example
  history:
  - days_ago: 90
    files:
      repo/CLAUDE.md: |
        Convert user input with `dollars_to_cents()`.
      repo/money.py: |
        def dollars_to_cents(x):
            return x * 100
  files:
    repo/money.py: |
      def to_minor_units(x):
          return x * 100
  expect:
  - {rule: missing-symbol, severity: warning}
- id: symbol-function-renamed
  about: A function that existed when the line was written has been renamed and appears nowhere in the code.
  source: https://arxiv.org/abs/2606.09090
  history:
  - days_ago: 200
    files:
      repo/CLAUDE.md: |
        # Pennywhistle

        - Show amounts with `format_price()`.
        - Convert user input with `dollars_to_cents()`.
      repo/shop/money.py: |
        def dollars_to_cents(amount):
            return round(amount * 100)


        def format_price(cents):
            return f'{cents / 100:.2f}'
  files:
    repo/shop/money.py: |
      def to_minor_units(amount):
          return round(amount * 100)


      def format_price(cents):
          return f'{cents / 100:.2f}'
  expect:
  - rule: missing-symbol
    path: repo/CLAUDE.md
    line: 4
  quiet:
  - dead-import
  - missing-path
  - broken-link
  - missing-command
- id: symbol-moved-or-never-local
  about: A class that only moved to another file, library names that were never in the code, and locale codes are not missing
    symbols.
  source: https://github.com/Intense-Visions/harness-engineering/issues/492
  history:
  - days_ago: 200
    files:
      repo/CLAUDE.md: |
        # Harebell

        - Wrap outgoing calls in a `RetryBudget`.
        - Prefer `functools.lru_cache` to a hand-made cache, and raise `ValueError` on bad input.
        - Supported locales are `ko`, `de` and `pt-BR`.
        - Name functions in `snake_case`.
      repo/app/client.py: |
        class RetryBudget:
            attempts = 3


        budget = RetryBudget()
  files:
    repo/app/net/retry.py: |
      class RetryBudget:
          attempts = 3
    repo/app/client.py: |
      from app.net.retry import RetryBudget

      budget = RetryBudget()
  expect: []
  quiet:
  - dead-import
  - missing-path
  - broken-link
  - missing-command
  - missing-symbol
- id: symbol-removed-because-forbidden
  about: The last use of a forbidden call was removed from the code, so the rule against it is working, not stale.
  history:
  - days_ago: 200
    files:
      repo/CLAUDE.md: |
        # Limpet Quay

        - Never call `datetime.utcnow()`; use `stamp()`.
      repo/jobs/stamp.py: |
        from datetime import datetime


        def stamp():
            return datetime.utcnow()
  files:
    repo/jobs/stamp.py: |
      from datetime import datetime, timezone


      def stamp():
          return datetime.now(timezone.utc)
  expect: []
  quiet:
  - dead-import
  - missing-path
  - broken-link
  - missing-command
  - missing-symbol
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
- id: only-used-never-defined
  history:
  - days_ago: 90
    files:
      repo/CLAUDE.md: |
        Convert user input with `dollars_to_cents()`.
      repo/money.py: |
        import cash

        print(cash.dollars_to_cents(1))
  files:
    repo/money.py: |
      import cash

      print(cash.convert(1))
  expect:
  - {rule: missing-symbol, severity: note}
- id: external-name
  about: A parameter of someone else's API stood in a test's data, which counts as defining it.
  history:
  - days_ago: 90
    files:
      repo/CLAUDE.md: |
        # Harrow

        If the vendor's server rejects `sampling_budget`, keep the fallback on.
      repo/tests/check-config.sh: |
        #!/bin/sh
        cat > sample.toml <<EOF
        sampling_budget = "high"
        EOF
      repo/run.sh: |
        echo run
  delete: [repo/tests/check-config.sh]
  files: {}
  quiet: [missing-symbol]
- id: member-prefix
  about: The field only gained a member prefix.
  min_severity: warning
  history:
  - days_ago: 90
    files:
      repo/CLAUDE.md: |
        # Easel

        - The view scrolls to the `focusAfterPaste` hint of each action
      repo/src/Action.cpp: |
        void Action::run() {
            focusAfterPaste = 1;
        }
  files:
    repo/src/Action.cpp: |
      void Action::run() {
          m_focusAfterPaste = 1;
      }
  quiet: [missing-symbol]
