import lorelint

RELEASED = """
    Block BlockKind Commit Document Edit Evidence Finding Fix Frontmatter Grades Import IndexEntry Kind MEMORY_TYPES
    Memory MemoryFolder Mention MentionKind Project Rule Scope Sentence Session Severity Snapshot Span Unchecked rule
"""


def test_no_name_comes_or_goes_unnoticed():
    assert sorted(lorelint.__all__) == sorted(RELEASED.split())
    assert all(hasattr(lorelint, name) for name in lorelint.__all__)
