"""Small rules for tests of the engine and the command line, which should not depend on the built-in ones."""

import re

from lorelint import Finding, Fix, Severity, rule


def matches(project, pattern):
    for document in project.documents:
        for match in re.finditer(pattern, document.text):
            yield document.span(*match.span()), match


@rule("bad-word", Severity.ERROR)
def bad_word(project, *, words=("BAD",), strict=False, most=100):
    """A word is bad.

    With a question mark after it, it is only probably bad.

    Example:
        BAD
    """
    for span, match in list(matches(project, rf"((?:{'|'.join(words)})\w*)(\??)"))[:most]:
        severity = Severity.WARNING if match[2] and not strict else Severity.ERROR
        yield Finding(span, f"`{match[1]}` is bad", severity, subject=match[1])


@rule("worse-word", Severity.WARNING, supersedes=["bad-word"])
def worse_word(project):
    """A word is bad in a particular way."""
    return (Finding(span, "worse") for span, _ in matches(project, "BADDER"))


@rule("advice", Severity.NOTE)
def advice(project):
    """Some advice."""
    return (Finding(span, "hmm") for span, _ in matches(project, "HMM"))


@rule("typo", Severity.ERROR)
def typo(project):
    """A word is misspelled."""
    for span, _ in matches(project, "teh"):
        yield Finding(span, "`teh` is a typo", fix=Fix(span, "the", "replace with `the`"))


@rule("needs-file", Severity.ERROR)
def needs_file(project):
    """A file is absent."""
    for span, match in matches(project, r"NEEDS (\S+)"):
        if not project.snapshot.is_file(match[1]):
            yield Finding(span, f"`{match[1]}` is absent")


@rule("fragile", Severity.ERROR)
def fragile(project):
    """Crashes on demand."""
    for _ in matches(project, "CRASH"):
        raise KeyError("boom")
    return []
