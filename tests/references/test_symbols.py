import pytest


def after(scratch, text, before, now):
    scratch.commit(before | {"CLAUDE.md": text}, days_ago=5)
    scratch.commit(now)
    return [finding["severity"] for finding in scratch.findings("missing-symbol")]


@pytest.mark.parametrize(
    ("mention", "source", "severity"),
    [
        ("Cart.add_item(sku)", "class Cart:\n    def add_item(self): ...\n", "warning"),
        ("<CartView />", "export function CartView() {}\n", "warning"),
        ("MAX_ITEMS", "MAX_ITEMS = 3\n", "warning"),
        ("CART_TOKEN", "os.environ['CART_TOKEN']\n", "warning"),
        ("useDebounce", "import { useDebounce } from 'hooks'\nuseDebounce(x)\n", "note"),
    ],
)
def test_a_name_of_the_project_counts_for_more_than_a_librarys(scratch, mention, source, severity):
    assert after(scratch, f"Use `{mention}`.\n", {"a.py": source}, {"a.py": "class Cart: ...\n"}) == [severity]


@pytest.mark.parametrize("now", [{"b.yaml": "call: add_item"}, {"add_item.py": "x"}, {"c.py": "add_item()"}])
def test_a_name_that_lives_on_is_quiet(scratch, now):
    assert after(scratch, "Use `add_item`.\n", {"a.py": "def add_item(): ..."}, {"a.py": None} | now) == []


def test_a_changelog_does_not_keep_a_name_alive(scratch):
    now = {"a.py": None, "CHANGELOG.md": "Removed add_item"}
    assert after(scratch, "Use `add_item`.\n", {"a.py": "def add_item(): ..."}, now) == ["warning"]


def test_an_uncommitted_rename_counts(scratch):
    assert after(scratch, "Use `add_item`.\n", {"a.py": "def add_item(): ..."}, {}) == []
    scratch.write({"a.py": "def put_item(): ..."})

    (finding,) = scratch.findings("missing-symbol")
    assert finding["evidence"][-1]["message"].startswith("an uncommitted change")


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("Use `get_user_name()` to avoid races.", 1),
        ("Do not log the result of `get_user_name()`.", 0),
        ("`get_user_name()` is banned.", 0),
        ("`get_user_name()`은 호출하지 않는다.", 0),
        ("The tool is `mcp__shop__get_user_name`.", 1),
    ],
)
def test_only_a_ban_on_the_name_itself_excuses_it(scratch, text, count):
    assert len(after(scratch, text, {"a.py": "def get_user_name(): ..."}, {"a.py": None})) == count


def test_a_qualified_name_gives_one_finding(scratch):
    source = {"a.py": "class OldCart:\n    def add_item(self): ...\n"}
    assert after(scratch, "Use `OldCart.add_item()`.\n", source, {"a.py": None}) == ["warning"]


@pytest.mark.parametrize("source", ["import {\n  CartView,\n} from 'ui'\n", "from ui import (\n    CartView,\n)\n"])
def test_a_name_in_a_long_import_list_is_a_librarys(scratch, source):
    assert after(scratch, "Use `CartView`.\n", {"a.ts": source}, {"a.ts": "export {}\n"}) == ["note"]
