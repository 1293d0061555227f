import lorelint

RELEASED = """
    Basis Block BlockKind Cue DeadReference Directive Document Evidence Finding Fix Flaw GlobDefect Harm Import
    IndexEntry Kind MEMORY_TYPES Memory MemoryFolder Place Project Severity Slip Span deadlines hidden_text_in
    relative_dates rule secrets_in spell_import
"""


def test_no_name_comes_or_goes_unnoticed():
    assert sorted(lorelint.__all__) == sorted(RELEASED.split())
    assert all(hasattr(lorelint, name) for name in lorelint.__all__)
